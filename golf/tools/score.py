"""The scorecard of a record of any kind that has one, or of each that is in an exported history."""

import codecs
import json
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from golf.engine import GolfError
from golf.engine.steps import finish
from golf.features import declarations
from golf.features.history import exports
from golf.store.keeper import GAMES
from golf.store.kinds import Kind
from golf.store.printed import PrintedCard
from golf.tools.terminal import printable

MOST_VALUES = 8_000_000  # 50 MB of the shortest games hold a third of this


def _number(text: str) -> float:
    """As in a browser, 9.0 is 9."""
    return int(float(text)) if float(text).is_integer() else float(text)


def _read_json(path: Path) -> object:
    with path.open("rb") as file:
        content = file.read(exports.MAX_BYTES + 1)
    exports.check_size(len(content))
    if not content.removeprefix(codecs.BOM_UTF8).strip():
        raise GolfError(f"{path} is empty")
    # Parsed, each value takes up to 200 bytes, however few it is written in.
    if sum(map(content.count, (b",", b"[", b"{"))) > MOST_VALUES:
        raise GolfError(f"{path} is not a Golf game or history: it holds too many values")
    try:
        return json.loads(content, parse_float=_number)
    except UnicodeDecodeError:
        raise GolfError(f"{path} is not text in UTF-8. If it is a Golf file, save it again as UTF-8") from None
    except (ValueError, RecursionError) as error:
        place = f" at line {error.lineno}, column {error.colno}" if isinstance(error, json.JSONDecodeError) else ""
        raise GolfError(f"{path} is not a Golf game or history: it is not valid JSON{place}, or was cut off") from None


def read_cards(path: Path) -> tuple[Iterator[PrintedCard], bool]:
    """The cards in a file, and whether it is a history. They come one at a time, since a file may hold 100,000."""
    data = _read_json(path)
    if not isinstance(data, dict) or "format" not in data:
        raise GolfError(f'{path} is not a Golf game or history: it has no "format"')
    declared = [feature.records() for feature in declarations() if feature.records]
    others = [kind for kind in declared if kind.printed]
    if not exports.holds_many(data["format"]):
        kind = next((kind for kind in others if str(data["format"]).startswith(kind.file_format)), GAMES)
        return iter([_card(kind, data)]), False
    lists = [(GAMES, data.get(GAMES.export_list))] + [(kind, data.get(kind.export_list, [])) for kind in others]
    return _each_card([(kind, _a_list(kind, records)) for kind, records in lists]), True


def _a_list(kind: "Kind[Any]", records: object) -> list[object]:
    if not isinstance(records, list):
        raise GolfError(f'"{kind.export_list}" must be a list')
    return records


def _card(kind: "Kind[Any]", data: object) -> PrintedCard:
    assert kind.printed
    return kind.printed(finish(kind.opening(data)))


def _each_card(lists: "list[tuple[Kind[Any], list[object]]]") -> Iterator[PrintedCard]:
    for kind, records in lists:
        for number, record in enumerate(records, 1):
            try:
                yield _card(kind, record)
            except GolfError as error:
                raise GolfError(f"{kind.export_list.removesuffix('s').capitalize()} {number}: {error}") from None


def as_data(card: PrintedCard) -> dict[str, object]:
    return {name: getattr(card, name) for name in ("names", "scores", "totals", "over", "winners")} | (card.more or {})


def _cells(card: PrintedCard, seat: int) -> list[str]:
    """In ASCII, so that they line up in any locale."""
    return [str(hole[seat]).replace("−", "-").replace("–", "-") for hole in card.cells or card.scores]


def _width(text: str) -> int:
    """In a terminal's columns."""
    return sum(
        1 + (unicodedata.east_asian_width(c) in "WF") for c in text if unicodedata.category(c) not in ("Mn", "Me", "Cf")
    )


def as_text(card: PrintedCard) -> str:
    names, scores = [printable(name) for name in card.names], card.scores
    rows: list[list[object]] = [["Hole", *range(1, len(scores) + 1), "Total"]]
    rows += [[name, *_cells(card, seat), card.totals[seat]] for seat, name in enumerate(names)]
    width = max(_width(str(row[0])) for row in rows)
    lines = [
        f"{name}{' ' * (width - _width(str(name)))}" + "".join(f"{n:>5}" for n in holes) + f"{total:>7}"
        for name, *holes, total in rows
    ]
    if card.remark:
        lines.append(printable(card.remark))
    winners = ", ".join(names[seat] for seat in card.winners)
    return "\n".join([*lines, f"Won by {winners}" if card.over else f"Unfinished, at hole {len(scores) + 1}"])
