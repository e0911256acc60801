"""Replays and challenges as address fragments: `#KIND=LENGTH.DATA`, the data being gzipped JSON in base64url.

The length shows whether a link was cut off, and where it ends if something was pasted after it.
"""

import binascii
import gzip
import io
import json

from golf.engine.errors import GolfError
from golf.engine.fields import Fields
from golf.engine.game import Game
from golf.engine.record import new_record
from golf.engine.seats import Seat, home_seat
from golf.engine.size import MAX_SIZE, TOO_LARGE
from golf.play import players
from golf.play.keeping.saves import About, Save
from golf.play.moments import unseeded_deals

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
        data = gzip.GzipFile(fileobj=io.BytesIO(packed)).read(MAX_SIZE + 1)
        if len(data) <= MAX_SIZE:
            return kind.lower(), data.decode()
    except Exception:  # the two interpreters' decoders raise different things
        raise GolfError(DAMAGED) from None
    raise GolfError(TOO_LARGE)


def replay_link(save: Save) -> str:
    record = save.record()
    # Shuffles that the seed gives need not travel. A reshuffle is kept, since a record may bring its own.
    if not unseeded_deals(record):
        for hole in record["holes"]:
            if len(hole["shuffles"]) == 1:
                del hole["shuffles"]
    return _pack("replay", record)


def challenge_link(save: Save) -> str:
    game = save.game
    seats = [[seat.name, seat.bot] + ([] if seat.character is None else [seat.character]) for seat in game.seats]
    return _pack("challenge", [game.seed, game.rules.changed(), seats, game.scores(), unseeded_deals(game.record())])


class Challenge(Fields):
    """A friend's result on the same deals."""

    name: str
    scores: list[list[int]]  # the whole table's, hole by hole

    def total(self, seat: int) -> int:
        return sum([hole[seat] for hole in self.scores])


def read_challenge(data: object) -> Save:
    """The game for the friend to play, with the challenger's result in its `about`."""
    if not isinstance(data, list) or len(data) != 5 or not isinstance(data[2], list):
        raise GolfError(DAMAGED)
    seed, rules, entries, scores, deals = data
    if not all(isinstance(entry, list) and len(entry) in (2, 3) for entry in entries):
        raise GolfError(DAMAGED)
    seats = [Seat.from_data(dict(zip(("name", "bot", "character"), entry))) for entry in entries]
    seats = Game(new_record(rules, seats, seed, deals)).seats
    home = home_seat(seats)
    about = About(challenge={"name": seats[home].name, "scores": scores})
    seats[home] = Seat(name=players.UNNAMED)
    save = Save(Game(new_record(rules, seats, seed, deals)), about)
    if not challenge_of(save):
        raise GolfError(DAMAGED)
    return save


def challenge_of(save: Save) -> Challenge | None:
    """The result to beat, if the game has one that fits it."""
    data, game = save.about.challenge or {}, save.game
    name, scores = data.get("name"), data.get("scores")
    if not isinstance(name, str) or not isinstance(scores, list) or len(scores) != game.rules.holes:
        return None
    fits = all(isinstance(hole, list) and [type(n) for n in hole] == [int] * len(game.seats) for hole in scores)
    return Challenge(name=name, scores=scores) if fits else None
