"""The scorecard of a record or a scorepad, or of each that is in an exported history."""

import codecs
import json
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from golf.engine import Game, GolfError
from golf.engine.steps import finish
from golf.features.history import exports
from golf.features.scorepad import sentences
from golf.features.scorepad.pad import Pad
from golf.features.scorepad.reading import is_scorepad, read_pad
from golf.store.saves import Save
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


def read_games(path: Path) -> tuple[Iterator[Game | Pad], bool]:
    """The games in a file, and whether it is a history. They come one at a time, since a file may hold 100,000."""
    data = _read_json(path)
    if not isinstance(data, dict) or "format" not in data:
        raise GolfError(f'{path} is not a Golf game or history: it has no "format"')
    if is_scorepad(data["format"]):
        return iter([read_pad(data)]), False
    if not exports.holds_many(data["format"]):
        return iter([finish(Save.opening(data)).game]), False
    if not isinstance(data.get("games"), list):
        raise GolfError('"games" must be a list')
    if not isinstance(data.get("scorepads", []), list):
        raise GolfError('"scorepads" must be a list')
    return _each_game(data["games"], data.get("scorepads", [])), True


def _each_game(records: list[object], pads: list[object]) -> Iterator[Game | Pad]:
    for number, record in enumerate(records, 1):
        try:
            yield finish(Save.opening(record)).game
        except GolfError as error:
            raise GolfError(f"Game {number}: {error}") from None
    for number, pad in enumerate(pads, 1):
        try:
            yield read_pad(pad)
        except GolfError as error:
            raise GolfError(f"Scorepad {number}: {error}") from None


def _names(game: Game | Pad) -> list[str]:
    return game.names if isinstance(game, Pad) else [seat.name for seat in game.seats]


def as_data(game: Game | Pad) -> dict[str, object]:
    return {
        "names": _names(game),
        "scores": game.scores(),
        "totals": game.totals(),
        "over": game.over,
        "winners": game.winners(),
    } | (_pad_data(game) if isinstance(game, Pad) else {})


def _pad_data(pad: Pad) -> dict[str, object]:
    return {"scorepad": True, **({"away": [absence.data() for absence in pad.away]} if pad.away else {})}


def _cells(game: Game | Pad, scores: list[list[int]], seat: int) -> list[str]:
    """In ASCII, so that they line up in any locale."""
    if not isinstance(game, Pad):
        return [str(hole[seat]) for hole in scores]
    cells = [sentences.on_card(game, number, seat, hole[seat]) for number, hole in enumerate(scores)]
    return [cell.replace("−", "-").replace("–", "-") for cell in cells]


def _width(text: str) -> int:
    """In a terminal's columns."""
    return sum(
        1 + (unicodedata.east_asian_width(c) in "WF") for c in text if unicodedata.category(c) not in ("Mn", "Me", "Cf")
    )


def as_text(game: Game | Pad) -> str:
    names, scores = [printable(name) for name in _names(game)], game.scores()
    rows: list[list[object]] = [["Hole", *range(1, len(scores) + 1), "Total"]]
    rows += [[name, *_cells(game, scores, seat), game.totals()[seat]] for seat, name in enumerate(names)]
    width = max(_width(str(row[0])) for row in rows)
    lines = [
        f"{name}{' ' * (width - _width(str(name)))}" + "".join(f"{n:>5}" for n in holes) + f"{total:>7}"
        for name, *holes, total in rows
    ]
    if isinstance(game, Pad) and (comings := sentences.comings_and_goings(game)):
        lines.append(printable(comings))
    winners = ", ".join(names[seat] for seat in game.winners())
    return "\n".join([*lines, f"Won by {winners}" if game.over else f"Unfinished, at hole {len(scores) + 1}"])
