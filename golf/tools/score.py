"""The scorecard of a record, or of every game in an exported history."""

import json
import unicodedata
from pathlib import Path

from golf.engine import Game, GolfError
from golf.play.keeping import exports

JOINERS = "\u200c\u200d"  # part of ordinary spelling, and of emoji


def _number(text: str) -> float:
    """As in a browser, 9.0 is 9."""
    return int(float(text)) if float(text).is_integer() else float(text)


def read_games(path: Path) -> tuple[list[Game], bool]:
    """The games in a file, and whether it is a history."""
    exports.check_size(path.stat().st_size)
    try:
        data = json.loads(path.read_bytes(), parse_float=_number)
    except (ValueError, RecursionError) as error:
        raise GolfError(f"{path} is not valid JSON: {error}") from None
    if not isinstance(data, dict) or not exports.holds_many(data.get("format")):
        return [Game(data)], False
    if not isinstance(data.get("games"), list):
        raise GolfError('"games" must be a list')
    games = []
    for number, record in enumerate(data["games"], 1):
        try:
            games.append(Game(record))
        except GolfError as error:
            raise GolfError(f"Game {number}: {error}") from None
    return games, True


def as_data(game: Game) -> dict[str, object]:
    names = [seat.name for seat in game.seats]
    return {
        "names": names,
        "scores": game.scores(),
        "totals": game.totals(),
        "over": game.over,
        "winners": game.winners(),
    }


def printable(text: str) -> str:
    """Text that cannot steer a terminal."""
    return "".join(c if c.isprintable() or c in JOINERS else c.encode("unicode_escape").decode() for c in text)


def _width(text: str) -> int:
    """In a terminal's columns."""
    return sum(
        1 + (unicodedata.east_asian_width(c) in "WF") for c in text if unicodedata.category(c) not in ("Mn", "Cf")
    )


def as_text(game: Game) -> str:
    names, scores = [printable(seat.name) for seat in game.seats], game.scores()
    rows: list[list[object]] = [["Hole", *range(1, len(scores) + 1), "Total"]]
    rows += [[name, *(hole[seat] for hole in scores), game.totals()[seat]] for seat, name in enumerate(names)]
    width = max(_width(str(row[0])) for row in rows)
    lines = [
        f"{name}{' ' * (width - _width(str(name)))}" + "".join(f"{n:>5}" for n in holes) + f"{total:>7}"
        for name, *holes, total in rows
    ]
    winners = ", ".join(names[seat] for seat in game.winners())
    return "\n".join([*lines, f"Won by {winners}" if game.over else f"Unfinished, at hole {len(scores) + 1}"])
