"""Positions in which to practise a habit: the player's own slips, and new ones. Each has a clear answer."""

from golf.bots.cast import CAST
from golf.bots.coach import SLIP, Advice, advise
from golf.engine import house
from golf.engine.fields import Fields
from golf.engine.game import Game
from golf.engine.moves import DRAW, TAKE, Move
from golf.engine.record import new_record
from golf.engine.rules import Rules
from golf.engine.seats import Seat
from golf.engine.view import View
from golf.features.coach.effects import Effect, same_rank
from golf.features.coach.habits import DELAY, FEEDING, HABITS, HASTE, HIDDEN, PAIRS, Habit, habit_of
from golf.features.coach.review import Decision
from golf.text import players

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.engine.steps import Steps

RUN, MOST_OWN = 5, 2  # positions
CLEAR = 2.0  # units: an answer is wrong only if it costs so much, which is well beyond the coach's own error
OBVIOUS = 6.0  # a mistake that costs more teaches little
MOST_DEALS, MOST_TURNS = 60, 30  # to search, since some rules leave no room for a habit
TURNS_A_CARD = 5  # if that comes to more: a large hand takes longer to go out
_GREEDY = (HASTE, FEEDING, HIDDEN)  # these tempt because they gain more at once


class Exercise(Fields):
    view: View
    advice: Advice
    slip: Move  # the wrong move that shows the habit
    is_own: bool = False  # the player made that move in a game

    def is_right(self, move: Move) -> bool:
        return self.advice.cost(move) < CLEAR * self.advice.unit


def habits_under(rules: Rules) -> list[Habit]:
    """Those that can be practised. Where swaps are face down, two are too rarely clear."""
    left_out = ([] if rules.lines else [PAIRS]) + ([FEEDING, HIDDEN] if rules.swap_face_down else [])
    return [habit for habit in HABITS if habit not in left_out]


class Run:
    """A few positions on one habit. `slips` are the player's, the costliest first."""

    def __init__(self, habit: Habit, rules: Rules, slips: list[Decision], seed: str) -> None:
        self.habit, self._rules, self._seed = habit, rules, seed
        self._slips = [slip for slip in slips if slip.habit is habit]
        self._set = self._own = 0

    def following(self, is_abandoned: "Callable[[], bool]" = lambda: False) -> "Steps[Exercise | None]":
        """None once the run is over."""
        if self._set == RUN:
            return None
        self._set += 1
        while self._slips and self._own < MOST_OWN:
            exercise = yield from own_exercise(self._slips.pop(0))
            if exercise:
                self._own += 1
                return exercise
            self._slips = []  # the rest cost less still
        found = yield from new_exercise(self.habit, self._rules, f"{self._seed} {self._set}", is_abandoned)
        return found[0] if found else None


def own_exercise(slip: Decision) -> "Steps[Exercise | None]":
    advice = yield from advise(slip.view)
    exercise = Exercise(view=slip.view, advice=advice, slip=slip.move, is_own=True)
    return None if exercise.is_right(slip.move) else exercise


def new_exercise(
    habit: Habit, rules: Rules, seed: str, is_abandoned: "Callable[[], bool]" = lambda: False
) -> "Steps[tuple[Exercise, Game] | None]":
    """The first that turns up while the coach plays against itself, and the game as it stands there."""
    keys = house.with_enough_decks(dict(rules.changed(), holes=1, target=0), 2)
    rival = CAST[sum(seed.encode()) % len(CAST)]
    seats = [players.person(), Seat(name=rival.name, bot="pro", character=rival.id)]
    for deal in range(MOST_DEALS):
        if is_abandoned():
            break
        game = Game(new_record(keys, seats, f"{seed} {deal}"))
        while game.turn is not None:
            view = game.view(game.turn)
            if view.turns_played > max(MOST_TURNS, TURNS_A_CARD * rules.layout.size):
                break
            if _plainly_draws(view):
                game.play(DRAW.text)
                continue
            advice = yield from advise(view)
            slip = _tempting_slip(habit, view, advice)
            if slip:
                view.seats = seats[::-1] if view.seat else seats  # whoever is to move is the player
                return Exercise(view=view, advice=advice, slip=slip), game
            # The coach goes out as soon as that is best by a hair. Holding it back lets the case become clear.
            held_back = (move for move in advice.moves if not Effect(view, advice, move).goes_out)
            game.play((next(held_back, advice.best) if habit is DELAY else advice.best).text)
            yield
    return None


def _plainly_draws(view: View) -> bool:
    """To price a draw is most of the search's work, and nobody wants a high discard that matches nothing."""
    points, pack, top = view.rules.points, view.rules.pack, view.discards[-1] if view.discards else ""
    may_match = any(same_rank(view.rules, top, card) for card in view.known[view.seat])
    if view.legal_moves != [DRAW.text, TAKE.text] or may_match:
        return False
    return 2 * sum([points[card] < points[top] for card in pack]) > len(pack)


def _tempting_slip(habit: Habit, view: View, advice: Advice) -> Move | None:
    """The cheapest move that shows the habit, if it is clearly wrong and yet a person might make it."""
    for move in advice.moves:
        cost = advice.cost(move)
        if cost > OBVIOUS * advice.unit:
            break
        if cost >= SLIP and habit_of(view, advice, move) is habit:
            least_gain = Effect(view, advice, advice.best).gain if habit in _GREEDY else 0.0
            return move if cost >= CLEAR * advice.unit and Effect(view, advice, move).gain >= least_gain else None
    return None
