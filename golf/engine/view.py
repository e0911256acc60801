"""What one seat can know. A view holds no card that the seat has not seen, and no way to reach one."""

from golf.engine.events import Event
from golf.engine.fields import Fields
from golf.engine.moves import Move, parse
from golf.engine.rules import Rules
from golf.engine.scoring import Line, hand_lines, leaders, totals
from golf.engine.seats import Seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Literal, TypeAlias

    from golf.engine.rules import Json

    Phase: TypeAlias = Literal["opening", "peek", "draw", "place", "flip", "scored"]

# The fields that are plain data already.
_PLAIN = (
    "seat hole dealer turn phase turns_played hands known seen discards recycled deck_size held taken knocker"
    " legal_moves scores over"
).split()


class View(Fields):
    """Enough to draw the table, to tell the hole so far, and to choose a move."""

    seat: int  # whose view this is
    seats: list[Seat]
    rules: Rules
    hole: int  # counted from 0
    dealer: int
    turn: int | None  # None once the hole is scored
    phase: "Phase"
    turns_played: int  # by all seats, this hole
    hands: list[list[str | None]]  # None is face down, and "--" is swept away
    known: list[list[str | None]]  # `hands`, and the face-down cards that this seat has seen
    seen: list[list[int]]  # the slots of the face-down cards that their owner has seen, as anyone watching knows
    discards: list[str]  # the top card is last
    recycled: list[
        str
    ]  # the discards that were last shuffled into the deck, less those drawn since, if draws are public
    deck_size: int
    held: str | None  # None too while another seat holds a card that this one has not seen
    taken: bool  # the held card came from the discard pile
    knocker: int | None
    legal_moves: list[str]  # empty unless it is this seat's turn
    scores: list[list[int]]  # of finished holes
    sheets: list[list[Line]]  # each seat's lines, once this hole is scored
    over: bool  # the game is
    log: list[Event]  # what has been done in this hole, as this seat saw it

    def moves(self) -> list[Move]:
        """`legal_moves`, parsed."""
        return [parse(text) for text in self.legal_moves]

    def lines(self, seat: int) -> list[Line]:
        """What a seat's cards count as they lie."""
        return self.sheets[seat] if self.sheets else hand_lines(self.rules, seat, self.hands[seat])

    def totals(self) -> list[int]:
        return totals(self.scores, len(self.hands))

    def winners(self) -> list[int]:
        """The seats that share the lowest total, once the game is over."""
        return leaders(self.totals()) if self.over else []

    def face_down(self, seat: int) -> list[int]:
        return [slot for slot, card in enumerate(self.hands[seat]) if card is None]

    def for_onlookers(self) -> "View":
        """Less all that is private to this seat, for a screen that others can see."""
        view = self.copy()
        view.known, view.log = self.hands, [event.seen_by(None) for event in self.log]
        if self.rules.swap_face_down and not self.taken:
            view.held = None
        return view

    def data(self) -> "Json":
        """The view as plain JSON data."""
        data = {name: _copied(getattr(self, name)) for name in _PLAIN}
        data["seats"] = [seat.data() for seat in self.seats]
        data["rules"] = self.rules.changed()
        data["sheets"] = [[line.data() for line in lines] for lines in self.sheets]
        data["log"] = [event.data() for event in self.log]
        return data

    @classmethod
    def from_data(cls, data: "Json") -> "View":
        return cls(
            seats=[Seat.from_data(seat) for seat in data["seats"]],
            rules=Rules(data["rules"]),
            sheets=[[Line.from_data(line) for line in lines] for lines in data["sheets"]],
            log=[Event.from_data(event) for event in data["log"]],
            **{name: _copied(data[name]) for name in _PLAIN},
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self.data() == other.data()

    def __hash__(self) -> int:
        return hash((self.seat, self.hole, self.turns_played))

    def __repr__(self) -> str:
        hands = " | ".join([" ".join([card or "??" for card in hand]) for hand in self.known])
        doing = "scored" if self.turn is None else f"seat {self.turn} to move ({self.phase})"
        return f"<View for seat {self.seat}: hole {self.hole + 1}, {doing}: {hands}>"


def _copied(value: "Any") -> "Any":
    return [_copied(item) for item in value] if isinstance(value, list) else value
