"""A seat's decisions against the best ones, with skill and luck told apart."""

import hashlib

from golf.bots.coach import SLIP, Advice, advise
from golf.engine.fields import Fields
from golf.engine.game import Game
from golf.engine.moves import DRAW, Move
from golf.engine.view import View
from golf.features.coach.habits import Habit, habit_of
from golf.store.positions import hole_as_dealt, moves_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.engine.rules import Json
    from golf.engine.steps import Steps

KEPT_HOLES = 24  # reviewed ones, so that a game's review is ready when its last hole's is
_kept: "list[tuple[object, Review]]" = []


class Decision(Fields):
    view: View  # the position as it stood
    move: Move
    cost: float
    habit: Habit | None = None

    def is_trifle(self) -> bool:
        """A slip of less than a point, with no habit to learn from."""
        return 0 < self.cost < 1 and not self.habit


class Review:
    """Luck is in points, and above zero when it was good."""

    def __init__(self) -> None:
        self.decisions: list[Decision] = []
        self.deal_luck = 0.0
        self.draw_luck = 0.0

    def add(self, other: "Review") -> None:
        self.decisions += other.decisions
        self.deal_luck += other.deal_luck
        self.draw_luck += other.draw_luck

    def given_away(self) -> float:
        return sum([decision.cost for decision in self.decisions])

    def costliest_first(self) -> list[Decision]:
        """Those that are worth a look."""
        order = sorted([(-each.cost, index) for index, each in enumerate(self.decisions) if not each.is_trifle()])
        return [self.decisions[index] for _, index in order]


def review(
    record: "Json", seat: int, holes: range, so_far: "Callable[[Review, int], object] | None" = None
) -> "Steps[Review]":
    """`holes` are finished ones, counted from 0. `so_far` hears of each that had to be worked out."""
    result, game = Review(), None
    # With these, the game that ends one hole deals the next, and the earlier holes need no replaying.
    dealt = dict(record, deals=[hole["shuffles"][0] for hole in record["holes"]])
    for hole in holes:
        key = (seat, _course(record, hole), record["rules"], record["seats"])
        part = next((kept for its_key, kept in _kept if its_key == key), None)
        if part:
            game = None
        else:
            if game and len(record["holes"][hole]["shuffles"]) == 1:
                game.next_hole()
            else:
                game = yield from hole_as_dealt(dealt, hole)
            part = yield from _review_hole(game, record, seat)
            _kept[:] = _kept[1 - KEPT_HOLES :] + [(key, part)]
        result.add(part)
        if game and so_far:
            so_far(result, hole)
    return result


def _course(record: "Json", hole: int) -> bytes:
    """Stands for the deals and moves up to the end of a hole."""
    digest = hashlib.sha256(b"")
    for played in record["holes"][: hole + 1]:
        digest.update(" ".join(played["shuffles"] + [played["moves"]]).encode())
    return digest.digest()


def _review_hole(game: Game, record: "Json", seat: int) -> "Steps[Review]":
    result, hole = Review(), game.hole
    result.deal_luck = _deal_luck(game, record["holes"][hole]["shuffles"][0].split(), seat)
    drawing: float | None = None
    for move in moves_of(record, hole):
        if game.turn == seat:
            view = game.view(seat)
            advice: Advice = yield from advise(view)
            if drawing is not None:
                result.draw_luck += max(advice.points.values()) - drawing
            drawing = advice.points[DRAW] if move is DRAW else None
            if len(view.legal_moves) > 1:
                result.decisions.append(judged(view, advice, move))
        game.play(move.text)
        yield
    return result


def judged(view: View, advice: Advice, move: Move) -> Decision:
    cost = advice.cost(move)
    if cost < SLIP:
        return Decision(view=view, move=move, cost=0.0)
    return Decision(view=view, move=move, cost=cost, habit=habit_of(view, advice, move))


def _deal_luck(game: Game, pack: list[str], seat: int) -> float:
    size, points = game.rules.layout.size, [game.rules.points[card] for card in pack]
    return size * sum(points) / len(points) - sum(points[seat * size : (seat + 1) * size])
