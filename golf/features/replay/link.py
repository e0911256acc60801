"""A game as a link: its record without the shuffles that its seed gives, and then its moves as `turns`."""

from golf.engine.errors import GolfError
from golf.engine.game import Game
from golf.engine.hole import MAX_MOVES
from golf.engine.record import new_record
from golf.engine.rules import MIN_DECK, Rules
from golf.features.replay import turns
from golf.session.links import DAMAGED, check_seed, pack, seed_to_send
from golf.store.positions import shuffles_to_keep
from golf.store.saves import About, Save
from golf.text import players

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.rules import Json
    from golf.engine.steps import Steps

_BETWEEN_HOLES = "-"


def replay_link(save: Save) -> "Steps[str]":
    """Raises GolfError if the game is too long for a link."""
    game, record = save.game, save.record()
    head = new_record(game.rules.given(), game.seats, seed_to_send(game), rules_name=game.rules_name)
    kept = yield from shuffles_to_keep(record)
    if any(kept):
        head["holes"] = [{"shuffles": shuffles} for shuffles in kept]
    holes = []
    for hole in record["holes"]:
        holes.append(turns.written(hole["moves"]))
        yield
    return pack("replay", head, _BETWEEN_HOLES.join(holes))


def read_replay(data: object, moves: str) -> "Steps[Save]":
    """The sender's game, in which nobody is "You". Whatever else the link holds is left behind."""
    if not isinstance(data, dict):
        raise GolfError(DAMAGED)
    check_seed(data.get("seed"))
    record = {
        key: data[key] for key in ("format", "rules", "rules_name", "seats", "seed", "holes", "deals") if key in data
    }
    if moves:
        record["holes"] = yield from _with_moves(record, moves.split(_BETWEEN_HOLES))
    if isinstance(record.get("holes"), list):
        record["holes"] = [_without_spare_shuffles(hole) for hole in record["holes"]]
    if isinstance(record.get("deals"), list):
        record["deals"] = record["deals"][: Rules(record.get("rules", {})).most_holes]
    yield
    game = yield from Game.opening(record)
    for seat in game.seats:
        if players.is_unnamed(seat):
            seat.name = players.SENDER
    return Save(game, About())


def _without_spare_shuffles(hole: object) -> object:
    """A hole with no more shuffles than its draws could reach. One that is malformed is left for the engine to name."""
    if not isinstance(hole, dict) or not isinstance(hole.get("shuffles"), list):
        return hole
    moves = hole.get("moves")
    draws = moves.count("d") if isinstance(moves, str) else 0
    return dict(hole, shuffles=hole["shuffles"][: 1 + draws // MIN_DECK])


def _with_moves(record: "Json", written: list[str]) -> "Steps[list[Json]]":
    given, holes = record.get("holes"), []
    if len(written) > Rules(record.get("rules", {})).most_holes:
        raise GolfError(DAMAGED)
    for number, letters in enumerate(written):
        if len(letters) > MAX_MOVES:
            raise GolfError(DAMAGED)
        try:
            holes.append({"shuffles": given[number]["shuffles"] if given else [], "moves": turns.read(letters)})
        except (LookupError, TypeError):
            raise GolfError(DAMAGED) from None
        yield
    return holes
