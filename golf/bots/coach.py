"""Pro's opinion of a position. It is given a view, so it cannot judge with hindsight."""

from golf.bots.cast import PLAIN
from golf.bots.ending import SLIM, is_deciding_hole
from golf.bots.last_turn import WIN
from golf.bots.move_values import MoveValues, ranked
from golf.bots.skills import FOR_POINTS, SKILLS
from golf.engine.moves import TAKE, Move
from golf.engine.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.bots.move_values import Values
    from golf.engine.steps import Steps

SLIP = 0.15  # a smaller loss is within the network's own noise


class Advice:
    """All in points, cards, slots and seats, however the position was valued.

    `values` are Pro's. `for_points` differ from them only on a deciding hole, where Pro plays for the game.
    """

    def __init__(self, decision: MoveValues, values: "Values", for_points: "Values") -> None:
        self._decision, self._position = decision, decision.position
        self.moves = ranked(values)  # every legal move, best first
        self.best = self.moves[0]
        self.points = dict(for_points)  # the margin that each move leads to
        self.best_for_points = ranked(for_points)[0]
        self.for_the_win = self.points[self.best_for_points] - self.points[self.best] >= SLIP  # it gives up points
        self.unit = self._position.odds.pack.unit  # a point, scaled to what the cards are worth
        self._values = dict(values)
        self._use: Move | None = None

    @property
    def then(self) -> Move | None:
        """Where the discard would go, if the best move is to take it."""
        return self.use_of_discard() if self.best is TAKE else None

    def use_of_discard(self) -> Move:
        """The best swap to follow taking the discard."""
        self._use = self._use or ranked(self._decision.uses_of_discard())[0]
        return self._use

    def cost(self, move: Move) -> float:
        """Points given away. On a deciding hole, a move that is right for points or for the win gives none away."""
        return min(self._values[self.best] - self._values[move], max(self.points.values()) - self.points[move])

    def gains_chances_over(self, move: Move) -> bool:
        """Whether the best move pays points for a better chance of winning, and one too large to be an error."""
        points = self.points[move] - self.points[self.best]
        return points >= SLIP and self._values[self.best] - self._values[move] + points >= SLIM * WIN * self.unit

    def gain(self, slot: int, card: str) -> float:
        """What this card in this slot would take off the seat's expected score."""
        return self._position.gain(slot, self._position.odds.pack.kind[card])

    def gift(self, card: str | None) -> float:
        """How much more than a draw the next seat can be expected to gain from this card, or from an unseen one."""
        following = self._position.rivals[0]
        following.study()
        return following.edges[self._position.odds.pack.kind[card]]


def advise(view: View) -> "Steps[Advice]":
    decision = MoveValues(view, SKILLS["pro"], PLAIN, tires=False)
    values = for_points = yield from decision.values()
    if is_deciding_hole(view):
        for_points = yield from MoveValues(view, FOR_POINTS, PLAIN, tires=False).values()
    return Advice(decision, values, for_points)
