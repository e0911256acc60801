"""What a dealer and its guests say to each other, and how often. `updates.py` has the cards."""

import hashlib

from golf.engine import jsontext
from golf.engine.errors import GolfError
from golf.engine.fields import Fields
from golf.engine.record import Record, new_record
from golf.engine.rules import Rules
from golf.engine.seats import MAX_NAME, MAX_SEATS, Seat
from golf.features.live import checks
from golf.features.live.checks import Malformed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Literal, Protocol, TypeAlias

    from golf.engine.rules import Json

    # "" is a computer's seat. In a "stand-in" seat, a computer plays for a person who is away.
    Presence: TypeAlias = Literal["", "here", "away", "stand-in"]

    class Channel(Protocol):
        """The room. Only those who hold its link can read it, and each message is signed by its sender's key."""

        key: str  # this device's

        def send(self, text: str) -> None:
            """It may be dropped, delayed, repeated or overtaken."""

        def seal(self, key: str, text: str) -> str:
            """Text that only the holder of that key, and this device, can read."""

        def unseal(self, key: str, sealed: str) -> str | None: ...


VERSION = 1
DEALER = 0  # the dealer's seat

# In characters. Encrypted, the dealer's longest message is within the 64 KB that relays take.
LONGEST_FROM_GUEST, LONGEST_FROM_DEALER = 1000, 40_000
MOST_ASKING, MOST_REFUSED = 8, 16
KEY_LENGTH, LONGEST_SEED = 64, 200

# In milliseconds.
HEARTBEAT, GONE_AFTER, IDLE_AFTER = 30_000, 70_000, 600_000
BETWEEN_REACTIONS = 3000

REACTIONS = ("nice", "ouch", "lucky", "laugh", "good-game")
_PRESENCES = ("", "here", "away", "stand-in")


class OtherVersion(GolfError):
    """The sender runs another release."""

    def __init__(self, is_newer: bool) -> None:
        self.is_newer = is_newer


def read(text: str, longest: int, parse_json: "Callable[[str], Any]") -> "Json":
    """Raises Malformed or OtherVersion."""
    try:
        message = checks.fields(parse_json(checks.text(text, longest)))
    except (ValueError, RuntimeError):  # the second is a message nested too deeply
        raise Malformed("A message is not a JSON object") from None
    if checks.whole(message.get("v")) != VERSION:
        raise OtherVersion(message["v"] > VERSION)
    return message


def seed_hash(seed: str) -> str:
    return hashlib.sha256(seed.encode()).digest().hex()


def _key(value: object) -> str:
    return checks.text(value, KEY_LENGTH)


class Call(Fields):
    """A guest's message. Each says all that the guest wants, so any one of them will do for those that were lost."""

    count: int  # goes up with each call, so that a repeated or overtaken one is known
    name: str
    at: int = -1  # the number of the last update that the guest has
    action: str = ""  # what the guest does at that update
    asks: bool = False  # for an answer, even if there is no news
    game: int = 0  # the game whose finished holes the guest is collecting,
    holes: int = 0  # and how many it has
    reaction: str = ""
    leaves: str = ""  # "for now" or "for good"

    def data(self) -> "Json":
        return dict(self.__dict__, v=VERSION)

    @classmethod
    def from_data(cls, data: "Json") -> "Call":
        return cls(
            count=checks.whole(data.get("count")),
            name=checks.text(data.get("name"), MAX_NAME),
            at=checks.whole(data.get("at", -1), -1),
            action=checks.text(data.get("action", ""), 4),
            asks=checks.flag(data.get("asks")),
            game=checks.whole(data.get("game", 0)),
            holes=checks.whole(data.get("holes", 0)),
            reaction=checks.one_of(data.get("reaction", ""), ("",) + REACTIONS),
            leaves=checks.one_of(data.get("leaves", ""), ("", "for now", "for good")),
        )


class Roster(Fields):
    """Who is at the table, and what they play. Every message of the dealer's carries it."""

    game: int  # 0 until the start, and one more for each rematch
    seed_hash: str  # of the game in play, or of the first before the start
    rules: Rules
    rules_name: str
    seats: list[Seat]
    keys: list[str]  # of the device that holds each seat, or ""
    presence: "list[Presence]"
    ready: list[int]  # the seats that are ready for the next deal
    asking: list[str]  # the keys of those who are waiting for a seat
    refused: list[str]  # and of those who were sent away, or have left
    closed: bool = False

    @property
    def has_begun(self) -> bool:
        return self.game > 0

    @property
    def has_guests(self) -> bool:
        return any(self.keys[DEALER + 1 :])

    def seat_of(self, key: str) -> int | None:
        return self.keys.index(key) if key and key in self.keys else None

    def record(self, seed: str) -> "Json":
        return new_record(self.rules.given(), self.seats, seed, rules_name=self.rules_name)

    def data(self) -> "Json":
        data = {name: list(value) if isinstance(value, list) else value for name, value in self.__dict__.items()}
        return dict(data, rules=self.rules.given(), seats=[seat.data() for seat in self.seats])

    def text(self) -> str:
        """Changes whenever the roster does."""
        return jsontext.dumps(sorted(self.data().items()))

    @classmethod
    def from_data(cls, data: "Json") -> "Roster":
        """Raises BadRecord where the rules or the seats are beyond this release."""
        seats = checks.items(data.get("seats"), MAX_SEATS, checks.fields)
        table = Record(dict(new_record(checks.fields(data.get("rules")), [], ""), seats=seats))
        count = len(seats)
        return cls(
            game=checks.whole(data.get("game")),
            seed_hash=_key(data.get("seed_hash")),
            rules=table.rules,
            rules_name=checks.text(data.get("rules_name"), MAX_NAME),
            seats=table.seats,
            keys=checks.items(data.get("keys"), count, _key, count),
            presence=checks.items(data.get("presence"), count, lambda each: checks.one_of(each, _PRESENCES), count),
            ready=checks.items(data.get("ready"), count, lambda seat: checks.whole(seat, 0, count - 1)),
            asking=checks.items(data.get("asking"), MOST_ASKING, _key),
            refused=checks.items(data.get("refused"), MOST_REFUSED, _key),
            closed=checks.flag(data.get("closed")),
        )
