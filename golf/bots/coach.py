"""Pro's opinion of a position. It is given a view, so it cannot judge with hindsight."""

from golf.bots.cast import PLAIN
from golf.bots.moves import Moves, ranked
from golf.bots.skills import FOR_POINTS, SKILLS
from golf.engine.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.steps import Steps

SLIP = 0.15  # a smaller loss is within the network's own noise


class Advice:
    def __init__(self, moves: Moves, values: list[tuple[str, float]], for_points: list[tuple[str, float]]) -> None:
        self.position = moves.position
        self.moves = [move for move, _ in ranked(values)]
        self.best = self.moves[0]
        self.then = ranked(moves.uses_of_discard())[0][0] if self.best == "t" else ""  # where the discard would go
        self.for_the_win = self.best != ranked(for_points)[0][0]
        self.points = dict(for_points)  # the margin that each move leads to
        self._values = dict(values)

    def cost(self, move: str) -> float:
        """Points given away. On a last hole, a move that is right for points or for the win gives none away."""
        return min(self._values[self.best] - self._values[move], max(self.points.values()) - self.points[move])


def advise(view: View) -> "Steps[Advice]":
    moves = Moves(view, SKILLS["pro"], PLAIN, tires=False)
    values = for_points = yield from moves.values()
    if view.hole and view.hole + 1 == view.rules.holes:
        for_points = yield from Moves(view, FOR_POINTS, PLAIN, tires=False).values()
    return Advice(moves, values, for_points)
