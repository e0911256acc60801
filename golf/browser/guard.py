"""Calls into the browser that can throw.

A JavaScript exception that passes through MicroPython corrupts it, so `static/guard.js` catches the
exception first and hands it over as a value.
"""

from pyscript import window
from pyscript.ffi import to_js

from golf.engine import jsontext
from golf.engine.errors import BadRecord
from golf.engine.size import MAX_PLAY, MAX_SIZE, TOO_LARGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_guard = window.golfGuard
_MAX_PART = MAX_SIZE + 100_000  # with room for the deals that a replay writes down, or for what is noted in `about`


class BrowserError(OSError):
    """The browser refused, or lacks, what was asked of it."""


def _through(action: str, target: object, path: str, arguments: tuple[object, ...]) -> "Any":
    plain = [to_js(value) if isinstance(value, (dict, list)) else value for value in arguments]
    result = _guard(action, target, path, *plain)
    if result.error:
        raise BrowserError(result.error)
    return result.value


def call(path: str, *arguments: object) -> "Any":
    """Call a global function by its path, such as "localStorage.getItem"."""
    return _through("call", None, path, arguments)


def call_on(target: object, path: str, *arguments: object) -> "Any":
    return _through("call", target, path, arguments)


def construct(path: str, *arguments: object) -> "Any":
    return _through("new", None, path, arguments)


def read(path: str, target: object = None) -> "Any":
    """A property, or None where it is missing."""
    return _through("read", target, path, ())


def has(path: str) -> bool:
    """Whether there is such a global function."""
    return read(path + ".name") is not None


def same(path: str, global_path: str, target: object = None) -> bool:
    """Whether two properties are one window. Python may not touch a window of another origin."""
    return bool(_through("same", target, path, (global_path,)))


async def settled(promise: "Any") -> "Any":
    """The value of a promise. A rejection becomes a BrowserError."""
    result = await _through("settle", promise, "", ())
    if result.error:
        raise BrowserError(result.error)
    return result.value


def to_json(value: object) -> str:
    """The JSON text of a JavaScript value no larger than a kept game: a record, its `about`, and what play adds."""
    try:
        text: str | None = _through("json", None, "", (value, _MAX_PART, MAX_PLAY))
    except BrowserError as error:
        raise BadRecord(f"This is not plain JSON data: {error}", "not_json") from None
    if text is None:
        raise BadRecord(TOO_LARGE, "record_too_large", limit=MAX_SIZE)
    return text


def is_deeper(value: object, levels: int) -> bool:
    """Whether parsed JSON has lists or objects inside each other, more than so many deep."""
    return bool(_through("isDeeper", None, "", (value, levels)))


def to_python(value: object) -> "Any":
    return jsontext.loads(to_json(value))


def to_javascript(value: object) -> "Any":
    return call("JSON.parse", jsontext.dumps(value))


def parse_json(text: str) -> "Any":
    """MicroPython's own parser accepts broken JSON, so the browser's goes first."""
    try:
        value = call("JSON.parse", text)
    except BrowserError as error:
        raise BadRecord(f"This is not valid JSON: {error}", "not_json") from None
    return to_python(value)
