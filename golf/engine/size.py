"""The limit on a record's size. It leaves out what play writes, so no move takes a record past it."""

from golf.engine import jsontext
from golf.engine.errors import BadRecord
from golf.engine.hole import MAX_MOVES
from golf.engine.seats import MAX_SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.rules import Json

MAX_SIZE = 1_000_000
TOO_LARGE = "A record is limited to 1 MB"
# More than play writes in 99 holes of 5,000 moves, with their shuffles.
MAX_PLAY = 3_000_000
_ROOM_FOR_A_HOLES_SHUFFLES = 12_000  # the pack, and 2,500 cards as long as "-10" drawn from decks of ten
# A turn averages three characters a move, even "d s10 ". Only a flip or a peek by itself, in slot 10 or 11, takes more.
_ROOM_FOR_LONG_MOVES = 4 * MAX_SEATS


def compact(data: object) -> str:
    """JSON text, as its size is measured."""
    try:
        return jsontext.dumps(data)
    except (TypeError, ValueError, RuntimeError):
        raise BadRecord("A record must be plain JSON data, not deeply nested", "not_json") from None


def check(size: int) -> None:
    if size > MAX_SIZE:
        raise BadRecord(TOO_LARGE, "record_too_large", limit=MAX_SIZE)


def check_record(record: "Json") -> None:
    """Comes before the holes and deals are read, so they may be of any type."""
    # Saving adds an empty seed and empty rules to a record that lacks them.
    rest = {key: value for key, value in record.items() if key not in ("rules", "seed") or value}
    holes, size = rest.pop("holes", None), 0
    if isinstance(rest.get("deals"), list):
        # A replay writes down the deal of each hole played.
        played = len(holes) if isinstance(holes, list) else 0
        size += _beyond_play(rest["deals"][:played], played * _ROOM_FOR_A_HOLES_SHUFFLES)
        rest["deals"] = rest["deals"][played:]
        if not rest["deals"]:
            del rest["deals"]
    size += len(compact(rest))
    written = [hole for hole in holes if isinstance(hole, dict)] if isinstance(holes, list) else []
    if size + sum([_at_most(hole) for hole in written]) <= MAX_SIZE:
        return
    for hole in written:
        check(size)
        size += _beyond_play(hole.get("shuffles"), _ROOM_FOR_A_HOLES_SHUFFLES) + _spacing(hole.get("moves"))
    check(size)


def _at_most(hole: "Json") -> int:
    """A quick bound on what a hole adds, which spares nearly every record the measuring."""
    try:
        return 6 * len(" ".join(hole.get("shuffles", []) + [hole.get("moves", "")]))  # JSON may escape each
    except TypeError:
        return MAX_SIZE + 1


def _beyond_play(shuffles: object, room: int) -> int:
    return max(0, len(compact(shuffles)) - room)


def _spacing(moves: object) -> int:
    """The characters in a hole's moves beyond what the most moves take."""
    if not isinstance(moves, str):
        return 0
    return max(0, len(moves) - 3 * min(MAX_MOVES, len(moves.split(None, MAX_MOVES))) - _ROOM_FOR_LONG_MOVES)
