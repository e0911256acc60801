"""Replays and challenges as address fragments: `#KIND=LENGTH.DATA`, the data being gzipped JSON in base64url.

The length shows whether a link was cut off, and where it ends if something was pasted after it.
"""

import binascii
import gzip
import io
import json

from golf.engine import Game, GolfError
from golf.engine.record import FORMAT, MAX_BYTES, TOO_LARGE
from golf.play.options import same_table
from golf.play.replay import unseeded_deals
from golf.play.saves import home_seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.rules import Json

KINDS = ("replay", "challenge")
MAX_LENGTH = 200_000
CUT_OFF = "This link was cut off. Ask for it again, and copy all of it"
DAMAGED = "This link is damaged"
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"


def _pack(kind: str, data: object) -> str:
    packed = gzip.compress(json.dumps(data, separators=(",", ":")).encode())
    text = binascii.b2a_base64(packed).decode().rstrip("=\n").replace("+", "-").replace("/", "_")
    # Mail programs drop a link's last character if it looks like punctuation.
    return f"{kind}={len(text)}.{text}z"


def unpack(fragment: str) -> tuple[str, str]:
    """A link's kind and JSON text. The kind is "" if the fragment is not one of ours."""
    kind, _, rest = fragment.replace("%3D", "=").partition("=")
    if kind.lower() not in KINDS:
        return "", ""
    length, dot, text = rest.partition(".")
    if not dot or not length.isdigit():
        raise GolfError(DAMAGED if dot else CUT_OFF)
    if len(length) > 6 or int(length) > MAX_LENGTH:
        raise GolfError("A link is limited to 200,000 characters")
    text = text[: int(length)]
    if len(text) < int(length) or text.strip(_LETTERS):
        raise GolfError(CUT_OFF)
    try:
        packed = binascii.a2b_base64((text.replace("-", "+").replace("_", "/") + "=" * (-len(text) % 4)).encode())
        data = gzip.GzipFile(fileobj=io.BytesIO(packed)).read(MAX_BYTES + 1)
        if len(data) <= MAX_BYTES:
            return kind.lower(), data.decode()
    except Exception:  # the two interpreters' decoders raise different things
        raise GolfError(DAMAGED) from None
    raise GolfError(TOO_LARGE)


def replay_link(game: Game) -> str:
    record = game.record()
    # Shuffles that the seed gives need not travel. A reshuffle is kept, since a record may bring its own.
    if not unseeded_deals(record):
        for hole in record["holes"]:
            if len(hole["shuffles"]) == 1:
                del hole["shuffles"]
    return _pack("replay", record)


def challenge_link(game: Game) -> str:
    seats = [[seat.name, seat.bot] for seat in game.seats]
    return _pack("challenge", [game.seed, game.rules.changed(), seats, game.scores(), unseeded_deals(game.record())])


def read_challenge(data: object) -> "tuple[Json, Json]":
    """The game for the friend to play, and the challenger's name and scores."""
    if not isinstance(data, list) or len(data) != 5 or not isinstance(data[2], list):
        raise GolfError(DAMAGED)
    seed, rules, seats, scores, deals = data
    if not all(isinstance(seat, list) and len(seat) == 2 for seat in seats):
        raise GolfError(DAMAGED)
    entries = [{"name": name, "bot": level} for name, level in seats]
    game = Game({"format": FORMAT, "rules": rules, "seats": entries, "seed": seed, "deals": deals})
    challenge = {"name": game.seats[home_seat(game)].name, "scores": scores}
    if not is_challenge(challenge, game):
        raise GolfError(DAMAGED)
    record = same_table(game, game.seed)
    record["seats"][home_seat(game)] = {"name": "You"}
    return dict(record, deals=deals) if deals else record, challenge


def is_challenge(challenge: "Json", game: Game) -> bool:
    """Whether this holds a name, and a scorecard that fits the game."""
    scores = challenge.get("scores")
    if not isinstance(challenge.get("name"), str) or not isinstance(scores, list) or len(scores) != game.rules.holes:
        return False
    return all(isinstance(hole, list) and [type(n) for n in hole] == [int] * len(game.seats) for hole in scores)
