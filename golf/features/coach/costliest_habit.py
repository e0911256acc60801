"""The one thing to learn from a game: its costliest habit."""

from golf.features.coach.habits import HABITS, Habit
from golf.features.coach.review import Decision, Review, review

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.rules import Json
    from golf.engine.steps import Steps


class CostlyHabit:
    """`slips` are those that show the habit, the costliest first."""

    def __init__(self, habit: Habit, slips: list[Decision]) -> None:
        self.habit, self.slips = habit, slips
        self.title, self.advice = habit.title, habit.advice
        self.points = sum([slip.cost for slip in slips])


def costliest_habit(record: "Json", seat: int) -> "Steps[CostlyHabit | None]":
    """From a finished game. None if no habit cost the seat anything."""
    return costliest_in((yield from review(record, seat, range(len(record["holes"])))))


def costliest_in(result: Review) -> CostlyHabit | None:
    ordered = result.costliest_first()
    habits = [CostlyHabit(habit, [slip for slip in ordered if slip.habit is habit]) for habit in HABITS]
    costliest = max(habits, key=lambda one: one.points)
    return costliest if costliest.slips else None
