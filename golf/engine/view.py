"""What one seat can know. A view holds no face-down card and no way to reach one."""

from golf.engine.fields import Fields
from golf.engine.rules import Rules
from golf.engine.scoring import Line, hand_lines

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal, TypeAlias

    Phase: TypeAlias = Literal["opening", "draw", "place", "flip", "scored"]


class View(Fields):
    seat: int
    rules: Rules
    hole: int  # counted from 0
    dealer: int
    turn: int | None
    phase: "Phase"
    turns_played: int  # by all seats, this hole
    hands: list[list[str | None]]  # None is face down
    discards: list[str]  # the top card is last
    recycled: list[str]  # the discards that were last shuffled into the deck, less those drawn since
    deck_size: int
    held: str | None
    taken: bool  # the held card came from the discard pile
    knocker: int | None
    legal_moves: list[str]  # empty unless it is this seat's turn
    scores: list[list[int]]  # of finished holes
    sheets: list[list[Line]]  # each seat's lines, once this hole is scored

    def lines(self, seat: int) -> list[Line]:
        """What a seat's cards count as they lie."""
        return self.sheets[seat] if self.sheets else hand_lines(self.rules, seat, self.hands[seat])

    def totals(self) -> list[int]:
        return [sum([hole[seat] for hole in self.scores]) for seat in range(len(self.hands))]

    def face_down(self, seat: int) -> list[int]:
        return [slot for slot, card in enumerate(self.hands[seat]) if card is None]
