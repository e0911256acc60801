"""What a move did. Events name only cards that the whole table has seen."""

from golf.engine.fields import Fields
from golf.engine.scoring import Line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Literal, TypeAlias

    Kind: TypeAlias = Literal[
        "dealt",  # seat: the dealer; card: the first discard
        "reshuffled",
        "drew",  # card
        "took",  # card; other: the discard now on top, if any
        "put_back",  # card
        "swapped",  # slots, card; other: the card that left, `blind` if it was face down
        "discarded",  # card
        "passed",
        "knocked",
        "flipped",  # slots, cards; rule: the key of the house rule that allowed it, if any
        "shows",  # lines: all that the seat's face-up cards now count
        "matched",  # lines: the matches that this move made
        "went_out",
        "revealed",  # slots, cards: turned up because the hole is over
        "scored",  # lines; one event for each seat, the knocker's first
    ]


class Event(Fields):
    kind: "Kind"
    seat: int
    card: str = ""
    other: str = ""
    rule: str = ""
    blind: bool = False
    slots: "Sequence[int]" = ()
    cards: "Sequence[str]" = ()
    lines: list[Line] = []  # noqa: RUF012 - never changed in place
