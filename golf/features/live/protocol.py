"""What a table's devices say to each other, and how often. `roster.py` has the seats, and `updates.py` the cards."""

import hashlib

from golf.engine.errors import GolfError
from golf.engine.fields import Fields
from golf.engine.seats import MAX_NAME, MAX_SEATS
from golf.features.live import checks
from golf.features.live.checks import Malformed
from golf.relays.addresses import MOST_RELAYS
from golf.text.players import PORTRAITS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from golf.engine.rules import Json

VERSION = 2

LONGEST_MESSAGE, KEY_LENGTH, LONGEST_SEED = 40_000, 64, 200  # characters
MOST_ASKING, MOST_REFUSED, MOST_UPDATES_A_MESSAGE = 8, 16, 12
IDLE_AFTER, BETWEEN_REACTIONS = 600_000, 3000  # milliseconds
REACTIONS = ("nice", "ouch", "lucky", "laugh", "good-game")


class Pace(Fields):
    """In milliseconds."""

    first_retry: int  # of an unanswered call. Each later one waits twice as long
    soonest_retry: int  # when the dealer has just been heard
    unanswered_after: int
    heartbeat: int
    gone_after: int
    carry_on_after: int


USUAL = Pace(
    first_retry=2500,
    soonest_retry=700,
    unanswered_after=7000,
    heartbeat=30_000,
    gone_after=70_000,
    carry_on_after=60_000,
)
# While the relays ration what is sent, an answer can be minutes late, and repeats would use up the ration.
SLOW = Pace(
    first_retry=45_000,
    soonest_retry=15_000,
    unanswered_after=150_000,
    heartbeat=240_000,
    gone_after=500_000,
    carry_on_after=300_000,
)


class OtherVersion(GolfError):
    """The sender runs another release."""

    def __init__(self, is_newer: bool) -> None:
        self.is_newer = is_newer


def read(text: str, parse_json: "Callable[[str], Any]") -> "Json":
    """Raises Malformed or OtherVersion."""
    try:
        message = checks.fields(parse_json(checks.text(text, LONGEST_MESSAGE)))
    except (ValueError, RuntimeError):  # the second is a message nested too deeply
        raise Malformed("A message is not a JSON object") from None
    if checks.whole(message.get("v")) != VERSION:
        raise OtherVersion(message["v"] > VERSION)
    return message


def seed_hash(seed: str) -> str:
    return hashlib.sha256(seed.encode()).digest().hex()


def key(value: object) -> str:
    return checks.text(value, KEY_LENGTH)


def name(value: object) -> str:
    return checks.text(value, MAX_NAME)


def portrait(value: object) -> str:
    """A face that this release lacks is no reason to refuse a seat."""
    return name(value) if name(value) in PORTRAITS else ""


def relays_heard(value: object) -> list[str]:
    return checks.items(value, MOST_RELAYS, lambda each: checks.text(each, 8))


class Wish(Fields):
    """The seats that a device wants. With no names and no claim it is only looking, or watching."""

    number: int = 0  # goes up with each change, so that the dealer grants each once
    names: list[str] = []  # noqa: RUF012 - never changed in place. Of the people at the device
    claims: str = ""  # the name of a seat that is this player's, from another device
    is_namesake: bool = False  # somebody other than the player who already has that name
    watches: bool = False
    portrait: str = ""  # the face that the first of those people has chosen

    @property
    def wants_a_seat(self) -> bool:
        return bool(self.names or self.claims) and not self.watches

    def data(self) -> "Json":
        return dict(self.__dict__)

    @classmethod
    def from_data(cls, data: "Json") -> "Wish":
        return cls(
            number=checks.whole(data.get("number", 0)),
            names=checks.items(data.get("names", []), MAX_SEATS, name),
            claims=name(data.get("claims", "")),
            is_namesake=checks.flag(data.get("is_namesake")),
            watches=checks.flag(data.get("watches")),
            portrait=portrait(data.get("portrait", "")),
        )


class Call(Fields):
    """A guest's message. Each says all that the guest wants, so any one of them will do for those that were lost."""

    count: int  # goes up with each call, so that a repeated or overtaken one is known
    dealer: str  # the key of the dealer that the guest follows,
    term: int  # and the term of its roster
    wish: Wish
    at: int = -1  # the number of the last update that the guest has
    action: str = ""  # what the guest does at that update
    asks: bool = False  # for an answer, even if there is no news
    game: int = 0  # the game whose finished holes the guest is collecting,
    holes: int = 0  # and how many it has
    reaction: str = ""
    leaves: str = ""  # "for now" or "for good"
    hears: list[str] = []  # noqa: RUF012 - never changed in place. The relays that reach it
    is_hidden: bool = False  # its page is out of sight
    is_slowed: bool = False  # by the relays

    def data(self) -> "Json":
        return dict(self.__dict__, wish=self.wish.data(), v=VERSION)

    @classmethod
    def from_data(cls, data: "Json") -> "Call":
        return cls(
            count=checks.whole(data.get("count")),
            dealer=key(data.get("dealer")),
            term=checks.whole(data.get("term")),
            wish=Wish.from_data(checks.fields(data.get("wish"))),
            at=checks.whole(data.get("at", -1), -1),
            action=checks.text(data.get("action", ""), 4),
            asks=checks.flag(data.get("asks")),
            game=checks.whole(data.get("game", 0)),
            holes=checks.whole(data.get("holes", 0)),
            reaction=checks.one_of(data.get("reaction", ""), ("",) + REACTIONS),
            leaves=checks.one_of(data.get("leaves", ""), ("", "for now", "for good")),
            hears=relays_heard(data.get("hears", [])),
            is_hidden=checks.flag(data.get("is_hidden")),
            is_slowed=checks.flag(data.get("is_slowed")),
        )
