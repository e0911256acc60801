"""The one thing to learn from a game: its costliest habit."""

from golf.features.coach.habits import HABITS, Habit
from golf.features.coach.review import Decision, Review, review

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.rules import Json
    from golf.engine.steps import Steps


class Lesson:
    """`slips` are those that show the habit, the costliest first."""

    def __init__(self, habit: Habit, slips: list[Decision]) -> None:
        self.habit, self.slips = habit, slips
        self.title, self.advice = habit.title, habit.advice
        self.points = sum([slip.cost for slip in slips])


def lesson(record: "Json", seat: int) -> "Steps[Lesson | None]":
    """From a finished game. None if no habit cost the seat anything."""
    return lesson_of((yield from review(record, seat, range(len(record["holes"])))))


def lesson_of(result: Review) -> Lesson | None:
    ordered = result.costliest_first()
    lessons = [Lesson(habit, [slip for slip in ordered if slip.habit is habit]) for habit in HABITS]
    costliest = max(lessons, key=lambda one: one.points)
    return costliest if costliest.slips else None
