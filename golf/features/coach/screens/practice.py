"""Practice: the list of skills, a run of positions on one of them, and how it went."""

import asyncio

from golf.bots.coach import SLIP
from golf.browser import dom, page, tasks
from golf.engine.moves import Move
from golf.engine.rules import Rules
from golf.engine.view import View
from golf.features.coach.habits import Habit
from golf.features.coach.practice import RUN, Exercise, Run, habits_under
from golf.features.coach.review import Decision, review
from golf.features.coach.screens.question import QuestionPanel
from golf.session.session import Session
from golf.table.drawing.table import Table
from golf.text import words
from golf.text.language import _, ngettext
from golf.widgets import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element

LOOK_AHEAD_DELAY = 100  # lets a position reach the screen before the search for the next


class Practice:
    def __init__(self, session: Session, table: Table, rules: Rules) -> None:
        self._session, self._table, self._rules = session, table, rules
        self._marks: list[bool] = []  # for each position so far, whether the answer was right

    def offer_habits(self) -> None:
        dialog = dialogs.show("practice", _("Practice"))
        starting = dialogs.jobs(dialog)
        for habit in habits_under(self._rules):
            dialog.querySelector(".skills").append(self._row(habit, starting))

    def _row(self, habit: Habit, starting: tasks.OneAtATime) -> "Element":
        row = dom.fill(dom.clone("skill"), name=habit.skill, advice=habit.advice)
        dialogs.on(row, "button", lambda: starting.start(self._choose(habit, row)))
        return row

    async def _choose(self, habit: Habit, row: "Element") -> None:
        """With the player's slips in the game on the table."""
        save, slips = await self._session.shown(), []
        view = save.view() if save else None
        if save and view and view.rules == self._rules and not view.seats[view.seat].bot:
            slips = (await tasks.sliced(review(save.record(), view.seat, range(len(view.scores))))).costliest_first()
        await self.start(habit, slips, row.querySelector(".advice"))

    async def start(self, habit: Habit, slips: list[Decision], status: "Element") -> None:
        """`status` is where to say that it is on its way."""
        status.textContent = _("Setting out the cards…")
        run, self._marks = Run(habit, self._rules, slips, page.random_text()), []
        exercise = await tasks.sliced(run.following())
        if exercise:
            self._ask(run, exercise)
        else:
            status.textContent = _("The coach found no good puzzle for these rules.")

    def _ask(self, run: Run, exercise: Exercise) -> None:
        number = len(self._marks) + 1

        def judge(move: Move | None) -> None:
            if len(self._marks) == number:
                return
            is_right = bool(move and exercise.is_right(move))
            self._marks.append(is_right)
            question.reveal(
                _praise(exercise, move) if move and is_right else _("Here is the best move."),
                move or exercise.advice.best,
            )
            if move and not is_right:
                question.explain(_("Not quite"))

        async def go_on() -> None:
            if not is_found.is_set():
                question.say(_("Setting out the next cards…"))
            await is_found.wait()
            if question.panel.isConnected:
                if found:
                    self._ask(run, found[0])
                else:
                    self._conclude(run)

        async def look_ahead() -> None:
            await tasks.sleep(LOOK_AHEAD_DELAY)
            following = await tasks.sliced(run.following(lambda: not question.panel.isConnected))
            found.extend([following] if following else [])
            is_found.set()

        found: list[Exercise] = []
        is_found = asyncio.Event()
        question = QuestionPanel(exercise.view, exercise.advice, judge, self._session, self._table, "")
        place = _("{skill}, {number} of {total}.", skill=run.habit.skill, number=number, total=RUN)
        source = [_("From hole {hole} of your game.", hole=exercise.view.hole + 1)] if exercise.is_own else []
        question.say(" ".join([place] + source + _task(exercise.view)))
        dialogs.on(question.panel, ".answer", lambda: judge(None))
        dialogs.on(question.panel, ".following", go_on).hidden = True
        dom.focus(question.panel.querySelector(".text"))
        tasks.spawn(look_ahead())

    def _conclude(self, run: Run) -> None:
        self._session.take_back()
        dialog, marks = dialogs.show("practised", run.habit.skill), self._marks
        score = _("{right} of {total} right", right=sum(marks), total=len(marks))
        if all(marks) and len(marks) > 1:
            score = ngettext("{count} right!", "All {count} right!", len(marks))
        dom.fill(dialog, headline=score, advice=run.habit.advice)
        for number, is_right in enumerate(marks):
            dom.make("span", "right" * is_right, str(number + 1), dialog.querySelector(".answers"))
        starting = dialogs.jobs(dialog)
        dialogs.on(dialog, ".others", self.offer_habits)
        again = dialogs.on(dialog, ".again", lambda: starting.start(self.start(run.habit, [], again)))
        dom.focus(again)


def _praise(exercise: Exercise, move: Move) -> str:
    """It leads in to the best move."""
    if move is exercise.advice.best:
        return _("Yes!")
    if exercise.advice.cost(move) < SLIP:
        return _("Yes! This move is about as good.")
    return _("That will do. This move is even better.")


def _task(view: View) -> list[str]:
    last = [_("This is your last turn.")] if view.knocker is not None else []
    if view.held and view.taken:
        return last + [_("Where would you put {card}?", card=words.the_rank(view.held))]
    if view.held:
        return last + [_("You drew {card}. What now?", card=words.a_rank(view.held))]
    has_many = len(view.legal_moves) > 2 or view.phase != "draw"
    return last + [_("What is your best move?") if has_many else _("Draw, or take the discard?")]
