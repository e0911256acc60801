"""A seat's decisions against the best ones, with skill and luck told apart."""

from golf.bots.coach import SLIP, Advice, advise
from golf.engine.fields import Fields
from golf.engine.game import Game
from golf.engine.moves import DRAW, Move
from golf.engine.view import View
from golf.play.moments import hole_as_dealt, moves_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.rules import Json
    from golf.engine.steps import Steps


class Decision(Fields):
    view: View  # the position as it stood
    move: Move
    cost: float


class Review:
    """Luck is in points, and above zero when it was good."""

    def __init__(self) -> None:
        self.decisions: list[Decision] = []
        self.deal_luck = 0.0
        self.draw_luck = 0.0

    def given_away(self) -> float:
        return sum([decision.cost for decision in self.decisions])

    def costliest_first(self) -> list[Decision]:
        order = sorted([(-decision.cost, index) for index, decision in enumerate(self.decisions)])
        return [self.decisions[index] for _, index in order]


def review(record: "Json", seat: int, holes: range) -> "Steps[Review]":
    """`holes` are finished ones, counted from 0."""
    result = Review()
    for hole in holes:
        game: Game = yield from hole_as_dealt(record, hole)
        result.deal_luck += _deal_luck(game, record["holes"][hole]["shuffles"][0].split(), seat)
        drawing: float | None = None
        for move in moves_of(record, hole):
            if game.turn == seat:
                view = game.view(seat)
                advice: Advice = yield from advise(view)
                if drawing is not None:
                    result.draw_luck += max(advice.points.values()) - drawing
                drawing = advice.points[DRAW] if move is DRAW else None
                if len(view.legal_moves) > 1:
                    cost = advice.cost(move)
                    result.decisions.append(Decision(view=view, move=move, cost=cost * (cost >= SLIP)))
            game.play(move.text)
            yield
    return result


def _deal_luck(game: Game, pack: list[str], seat: int) -> float:
    size, points = game.rules.layout.size, [game.rules.points[card] for card in pack]
    return size * sum(points) / len(points) - sum(points[seat * size : (seat + 1) * size])
