"""JSON text of any length, in time that grows only with the length.

MicroPython's `json` grows a buffer 16 bytes at a time and rescans it each time, so a megabyte takes it seconds.
"""

import io
import json
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_IS_CPYTHON = sys.implementation.name != "micropython"
_LONG = 16_000  # characters
_MANY = 5000  # values
_ROOM_FOR_MANY = 1_000_000


def dumps(data: object, separators: tuple[str, str] = (",", ":")) -> str:
    """Letters are left unescaped, so that the text is as long on both interpreters."""
    if _IS_CPYTHON:
        return json.dumps(data, separators=separators, ensure_ascii=False)
    stream = io.StringIO(_room_for(data))  # type: ignore[arg-type]  # MicroPython takes a size to set aside
    json.dump(data, stream, separators=separators)
    return stream.getvalue()


def _room_for(data: object) -> int:
    room, values = 0, [data]
    for value in values:
        room += 8
        if isinstance(value, str):
            size = len(value.encode())
            room += size + size // 8 if size > _LONG else size
        elif isinstance(value, (list, dict)):
            if len(values) + len(value) > _MANY:
                return room + _ROOM_FOR_MANY
            values.extend(value)
            if isinstance(value, dict):
                values.extend(value.values())
    return room


def loads(text: str) -> "Any":
    if _IS_CPYTHON or len(text) <= _LONG:
        return json.loads(text)
    # With no escaped quotation mark left, every second piece is a string.
    pieces = text.replace("\\\\", "\\u005c").replace('\\"', "\\u0022").split('"')
    lifted: dict[str, str] = {}
    for number in range(1, len(pieces), 2):
        if len(pieces[number]) > _LONG:
            stand_in = str(number) + " " * _LONG  # longer than any string that stays
            lifted[stand_in], pieces[number] = _unescaped(pieces[number]), stand_in
    return _put_back(json.loads('"'.join(pieces)), lifted) if lifted else json.loads(text)


def _unescaped(text: str) -> str:
    parts = text.split("\\")
    return "".join(parts[:1] + [json.loads('"\\' + part[:5] + '"') + part[5:] for part in parts[1:]])


def _put_back(data: object, lifted: dict[str, str]) -> "Any":
    top = [data]
    holders: list[Any] = [top]
    for holder in holders:
        for key in list(holder) if isinstance(holder, dict) else range(len(holder)):
            value = holder[key]
            if isinstance(value, (list, dict)):
                holders.append(value)
            elif value in lifted:
                holder[key] = lifted[value]
            if key in lifted:
                holder[lifted[key]] = holder.pop(key)
    return top[0]
