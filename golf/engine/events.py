"""What a move did."""

from golf.engine.fields import Fields
from golf.engine.scoring import Line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Literal, TypeAlias

    from golf.engine.rules import Json

    Kind: TypeAlias = Literal[
        "dealt",  # seat: the dealer; card: the first discard
        "reshuffled",
        "peeked",  # slots, card
        "drew",  # card
        "took",  # card; other: the discard now on top, if any
        "put_back",  # card
        "swapped",  # slots, card, which may lie `face_down`; other: the card that left, `blind` if it was face down
        "discarded",  # card
        "passed",
        "knocked",
        "flipped",  # slots, cards; rule: the key of the house rule that allowed it, if any
        "shows",  # lines: all that the seat's face-up cards now count
        "matched",  # lines: the matches that this move made
        "swept",  # slots, cards: a matched column that has left the table
        "went_out",
        "revealed",  # slots, cards: turned up because the hole is over, or by the `rule` "open_last_turn"
        "scored",  # lines; one event for each seat, the knocker's first
    ]

_DETAILS = ("card", "other", "rule", "blind", "face_down", "slots", "cards", "lines", "private")


class Event(Fields):
    """Events are shared between a game and its views, so none is ever changed."""

    kind: "Kind"
    seat: int
    card: str = ""
    other: str = ""
    rule: str = ""
    blind: bool = False
    face_down: bool = False
    slots: "Sequence[int]" = ()
    cards: "Sequence[str]" = ()
    lines: list[Line] = []  # noqa: RUF012 - never changed in place
    private: bool = False  # only `seat` saw `card`

    def seen_by(self, seat: int | None) -> "Event":
        """As a seat may see it. None is an onlooker."""
        if not self.private or seat == self.seat:
            return self
        event = self.copy()
        event.card = ""
        return event

    def data(self) -> "Json":
        data: Json = {"kind": self.kind, "seat": self.seat}
        for name in _DETAILS:
            value = getattr(self, name)
            if value:
                data[name] = list(value) if isinstance(value, (list, tuple)) else value
        if self.lines:
            data["lines"] = [line.data() for line in self.lines]
        return data

    @classmethod
    def from_data(cls, data: "Json") -> "Event":
        details = {name: data[name] for name in _DETAILS if name in data}
        details["lines"] = [Line.from_data(line) for line in data.get("lines", ())]
        return cls(kind=data["kind"], seat=data["seat"], **details)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and self.data() == other.data()

    def __hash__(self) -> int:
        return hash((self.kind, self.seat))

    def __repr__(self) -> str:
        details = [f", {name}={getattr(self, name)!r}" for name in _DETAILS if getattr(self, name)]
        return f"Event({self.kind!r}, seat={self.seat}{''.join(details)})"
