"""Replays and challenges as address fragments: `#KIND=LENGTH.DATA`, the data being gzipped JSON in base64url.

A replay's data goes on with its moves: see `turns`.
The length shows whether a link was cut off, and where it ends if something was pasted after it.
"""

import binascii
import gzip
import io

from golf.engine import jsontext
from golf.engine.errors import GolfError
from golf.engine.fields import Fields
from golf.engine.game import Game
from golf.engine.hole import MAX_MOVES
from golf.engine.record import new_record
from golf.engine.rules import MIN_DECK, Rules
from golf.engine.seats import MAX_NAME, home_seat
from golf.engine.size import MAX_SIZE, TOO_LARGE
from golf.play import names, players
from golf.play.keeping import fragments, turns
from golf.play.keeping.saves import About, Save
from golf.play.moments import LONG_SEED, shuffles_to_keep, unseeded_deals

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.rules import Json
    from golf.engine.steps import Steps

KINDS = ("replay", "challenge")
MAX_LENGTH = 200_000
MAX_SEED = 10_000
CUT_OFF = "This link was cut off. Ask for it again, and copy all of it"
DAMAGED = "This link is damaged"
TOO_LONG = "A link is limited to 200,000 characters"
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
_BETWEEN_HOLES = "-"
_NAMESAKE = " (your friend)"  # tells the sender from a computer of the same name


class Link(Fields):
    kind: str = ""  # "" if the fragment is not one of ours
    json: str = ""
    turns: str = ""  # a replay's moves. The first release wrote them in the JSON


def to_base64url(data: bytes) -> str:
    return binascii.b2a_base64(data).decode().rstrip("=\n").replace("+", "-").replace("/", "_")


def from_base64url(text: str) -> bytes:
    return binascii.a2b_base64((text.replace("-", "+").replace("_", "/") + "=" * (-len(text) % 4)).encode())


def _pack(kind: str, data: object, moves: str = "") -> str:
    unpacked = jsontext.dumps(data).encode()
    if len(unpacked) > MAX_SIZE:
        raise GolfError(TOO_LARGE)
    text = to_base64url(gzip.compress(unpacked))
    text += "." + moves if moves else ""
    if len(text) > MAX_LENGTH:
        raise GolfError(TOO_LONG)
    # Mail programs drop a link's last character if it looks like punctuation.
    return f"{kind}={len(text)}." + text + "z"


def unpack(fragment: str) -> Link:
    kind, rest = fragments.read(fragment)
    if kind not in KINDS:
        return Link()
    length, dot, text = rest.partition(".")
    if not dot or not length.isdigit():
        raise GolfError(DAMAGED if dot else CUT_OFF)
    if len(length) > 6 or int(length) > MAX_LENGTH:
        raise GolfError(TOO_LONG)
    data, _, moves = text[: int(length)].partition(".")
    if len(text) < int(length) or data.strip(_LETTERS) or moves.strip(_LETTERS):
        raise GolfError(CUT_OFF)
    return Link(kind=kind, json=_unzipped(data), turns=moves)


def _unzipped(text: str) -> str:
    try:
        data = gzip.GzipFile(fileobj=io.BytesIO(from_base64url(text))).read(MAX_SIZE + 1)
        if len(data) <= MAX_SIZE:
            return data.decode()
    except Exception:  # the two interpreters' decoders raise different things
        raise GolfError(DAMAGED) from None
    raise GolfError(TOO_LARGE)


def check_seed(seed: object) -> None:
    """A short link could otherwise ask for thousands of shuffles, each of which hashes a huge seed."""
    if isinstance(seed, str) and len(seed) > MAX_SEED:
        raise GolfError("A link’s seed is limited to 10,000 characters")


def _seed_to_send(game: Game) -> str:
    """The shuffles travel in place of a long one."""
    return game.seed if len(game.seed) <= LONG_SEED else ""


def _seats_to_send(game: Game, name: str) -> "list[list[str | None]]":
    """`name` is the sender's, for a seat that has none."""
    seats: list[list[str | None]] = [
        [seat.name, seat.bot] + ([] if seat.character is None else [seat.character]) for seat in game.seats
    ]
    home = home_seat(game.seats)
    if name and players.is_unnamed(game.seats[home].name):
        is_taken = any(names.are_alike(name, seat.name) for seat in game.seats)
        seats[home][0] = names.within(name, MAX_NAME - len(_NAMESAKE)) + _NAMESAKE if is_taken else name
    return seats


def challenge_link(save: Save, name: str = "") -> str:
    game = save.game
    deals = unseeded_deals(game.record())[: game.rules.most_holes]
    parts = [_seed_to_send(game), game.rules.changed(), _seats_to_send(game, name), game.scores(), deals]
    return _pack("challenge", parts + ([game.rules_name] if game.rules_name else []))


def result_link(save: Save, name: str, is_second_go: bool) -> str:
    """The answer to a challenge: both tables' scores, and no deals."""
    game, answered = save.game, dict(save.about.challenge or {}, again=is_second_go)
    seats = _seats_to_send(game, name)
    return _pack("challenge", ["", game.rules.changed(), seats, game.scores(), [], game.rules_name, answered])


def replay_link(save: Save) -> "Steps[str]":
    """Raises GolfError if the game is too long for a link."""
    game, record = save.game, save.record()
    head = new_record(game.rules.given(), game.seats, _seed_to_send(game), rules_name=game.rules_name)
    kept = yield from shuffles_to_keep(record)
    if any(kept):
        head["holes"] = [{"shuffles": shuffles} for shuffles in kept]
    holes = []
    for hole in record["holes"]:
        holes.append(turns.written(hole["moves"]))
        yield
    return _pack("replay", head, _BETWEEN_HOLES.join(holes))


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
        if players.is_unnamed(seat.name):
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
