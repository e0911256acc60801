"""Where nothing matches, some moves beat others whatever the unseen cards are. No estimate may say otherwise.

The cards of a hand and the one in play always come to the same points. So of two moves that turn up as many cards,
the one that throws the higher card both keeps a lower hand and gives the next seat less.
"""

from golf.bots.pack import UNSEEN
from golf.bots.position import Position
from golf.engine.moves import DISCARD, Move
from golf.engine.rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.bots.move_values import Values

SURE_SHARE = 0.05  # the least that a point off my hand is worth, however likely that card is to be replaced later


def lower_is_better(rules: Rules) -> bool:
    """Whether a lower card is always the better one to hold. Rarer rules that reward a higher score are left out."""
    return not rules.lines and not rules.blackjack


class Dominance:
    """`after_discard` is what may follow discarding a drawn card."""

    def __init__(self, position: Position, after_discard: tuple[str, ...]) -> None:
        self._position, self._after_discard = position, after_discard
        odds = position.odds
        self._points = points = odds.pack.points
        unseen = [each for each, chance in zip(points, odds.face_down) if chance]
        self._highest_draw = max([each for each, chance in zip(points, odds.deck) if chance])
        # By slot: the least, the mean and the most that its card can count.
        self._thrown: dict[int, tuple[float, float, float]] = {}
        for slot in position.slots:
            kind = position.hand[slot]
            self._thrown[slot] = (min(unseen), odds.mean, max(unseen)) if kind == UNSEEN else self._exactly(kind)

    def _exactly(self, kind: int) -> tuple[float, float, float]:
        return self._points[kind], self._points[kind], self._points[kind]

    def in_order(self, placings: "Values", kind: int) -> "Values":
        """What can be done with a card of this kind, with no move valued as highly as one that beats it."""
        rows = []
        for index, (move, _) in enumerate(placings):
            least, mean, most = self._exactly(kind) if move is DISCARD else self._thrown[move.slot]
            rows.append((-mean, index, least, most, move.slot in self._position.turned_by_swap))
        rows.sort()
        values = [value for _, value in placings]
        discard = 0 if placings[0][0] is DISCARD else None
        # A flip after it makes a discard more than the throwing of a card.
        may_beat, may_be_beaten = "pass" in self._after_discard, "flip" not in self._after_discard
        for place, (mean, index, _, most, turns_up) in enumerate(rows):
            for its_mean, other, its_least, _, it_turns_up in rows[:place] if index != discard or may_be_beaten else ():
                if its_least >= most and it_turns_up == turns_up and (other != discard or may_beat):
                    values[index] = min(values[index], values[other] - SURE_SHARE * (mean - its_mean))
        return [(move, value) for (move, _), value in zip(placings, values)]

    def draw_beats(self, swap: Move, top: int) -> bool:
        """Whether a draw is sure to do as well as taking a discard of this kind for this swap."""
        if self._points[top] >= self._highest_draw:
            return True
        may_stand = "pass" in self._after_discard and swap.slot not in self._position.turned_by_swap
        return may_stand and self._points[top] >= self._thrown[swap.slot][2]
