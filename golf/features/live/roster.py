"""Who is at the table, who deals, and what they play. Every message of the dealer's carries it."""

from golf.engine import jsontext
from golf.engine.fields import Fields
from golf.engine.record import Record, new_record
from golf.engine.rules import Rules
from golf.engine.seats import LEVELS, MAX_SEATS, MIN_SEATS, Seat
from golf.features.live import checks, protocol

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal, TypeAlias

    from golf.engine.rules import Json

    # "" is a computer's seat. In a "stand-in" seat, a computer plays for a person who is away. "unknown" is never
    # sent: a device says it of others while it could not tell if they left.
    Presence: TypeAlias = Literal["", "here", "away", "stand-in", "unknown"]

MOST_HOLES = 99
_PRESENCES = ("", "here", "away", "stand-in")
_FLEETING = ("presence", "ready", "movable", "heir")


class Roster(Fields):
    dealer: str  # the key of the device that holds the deck
    term: int  # goes up whenever the deck changes hands, or its holder defends it
    heir: str  # the key that the deck is passing to, or ""
    game: int  # how many have been dealt at this table
    has_begun: bool  # the last of them is on the table, and not the choosing of the next
    seed_hash: str  # of the game on the table, or else of the next
    seeded_from: int  # the first hole that this seed dealt. Any before it were an earlier dealer's
    holes: list[str]  # a digest of each finished hole of the last game,
    earlier_holes: list[str]  # and of the one before it
    rules: Rules
    rules_name: str
    level: str  # of computers that join or stand in
    decks: int  # the fewest that were asked for
    seats: list[Seat]
    keys: list[str]  # of the device that holds each seat, or ""
    presence: "list[Presence]"
    ready: list[int]  # the seats that are ready for the next deal
    movable: list[int]  # the seats that their players may claim from another device
    granted: dict[str, int]  # by key, the number of its latest wish
    asking: list[str]  # the keys of those who are waiting for a seat
    refused: list[str]  # and of those who were sent away, or have left
    closed: bool

    @property
    def rank(self) -> tuple[int, str]:
        """Of two dealers, the one with the lower rank gives way, or else raises its term."""
        return self.term, self.dealer

    @property
    def dealers_seat(self) -> int:
        return self.keys.index(self.dealer)

    @property
    def guests(self) -> list[str]:
        """The keys of the other devices that have seats."""
        return sorted({key for key in self.keys if key and key != self.dealer})

    def seats_of(self, key: str) -> list[int]:
        return [seat for seat, holder in enumerate(self.keys) if key and holder == key]

    def can_add_seat(self) -> bool:
        return not self.has_begun and len(self.seats) < MAX_SEATS and self.rules.can_seat(len(self.seats) + 1)

    def can_drop_seat(self, seat: int) -> bool:
        return not self.has_begun and len(self.seats) > MIN_SEATS and not self.keys[seat]

    def holes_of(self, game: int) -> list[str]:
        return self.holes if game == self.game else self.earlier_holes if game == self.game - 1 else []

    def record(self, seed: str) -> "Json":
        return new_record(self.rules.given(), self.seats, seed, rules_name=self.rules_name)

    def copy(self) -> "Roster":
        return Roster.from_data(self.data())

    def data(self) -> "Json":
        data = {name: list(value) if isinstance(value, list) else value for name, value in self.__dict__.items()}
        return dict(
            data, rules=self.rules.given(), seats=[seat.data() for seat in self.seats], granted=dict(self.granted)
        )

    def text(self, only_lasting: bool = False) -> str:
        """Changes whenever the roster does, or whenever it does in a way that should outlast the page."""
        return jsontext.dumps(
            sorted([each for each in self.data().items() if not (only_lasting and each[0] in _FLEETING)])
        )

    @classmethod
    def from_data(cls, data: "Json") -> "Roster":
        """Raises BadRecord where the rules or the seats are beyond this release."""
        seats = checks.items(data.get("seats"), MAX_SEATS, checks.fields)
        table = Record(dict(new_record(checks.fields(data.get("rules")), [], ""), seats=seats))
        count, granted = len(seats), checks.fields(data.get("granted"))
        keys = checks.items(data.get("keys"), count, protocol.key, count)

        def some_seats(name: str) -> list[int]:
            return checks.items(data.get(name), count, lambda seat: checks.whole(seat, 0, count - 1))

        def digests(name: str) -> list[str]:
            return checks.items(data.get(name), MOST_HOLES, protocol.key)

        return cls(
            dealer=checks.one_of(data.get("dealer"), [key for key in keys if key]),
            term=checks.whole(data.get("term"), 0, checks.MOST - 1),
            heir=protocol.key(data.get("heir")),
            game=checks.whole(data.get("game")),
            has_begun=checks.flag(data.get("has_begun")),
            seed_hash=protocol.key(data.get("seed_hash")),
            seeded_from=checks.whole(data.get("seeded_from"), 0, MOST_HOLES),
            holes=digests("holes"),
            earlier_holes=digests("earlier_holes"),
            rules=table.rules,
            rules_name=protocol.name(data.get("rules_name")),
            level=checks.one_of(data.get("level"), LEVELS),
            decks=checks.whole(data.get("decks"), 1, table.rules.decks),
            seats=table.seats,
            keys=keys,
            presence=checks.items(data.get("presence"), count, lambda each: checks.one_of(each, _PRESENCES), count),
            ready=some_seats("ready"),
            movable=some_seats("movable"),
            granted={key: checks.whole(granted[key]) for key in keys if key in granted},
            asking=checks.items(data.get("asking"), protocol.MOST_ASKING, protocol.key),
            refused=checks.items(data.get("refused"), protocol.MOST_REFUSED, protocol.key),
            closed=checks.flag(data.get("closed")),
        )


def first_roster(dealer: str, seat: Seat, rules: Rules) -> Roster:
    """Of a table with only its dealer's seat."""
    return Roster(
        dealer=dealer,
        term=0,
        heir="",
        game=0,
        has_begun=False,
        seed_hash="",
        seeded_from=0,
        holes=[],
        earlier_holes=[],
        rules=rules,
        rules_name="",
        level="",
        decks=1,
        seats=[seat],
        keys=[dealer],
        presence=["here"],
        ready=[],
        movable=[],
        granted={},
        asking=[],
        refused=[],
        closed=False,
    )
