"""Plays the guided hole. It has no keeper and no listener, so nothing of it is kept, counted or announced."""

from golf.engine.events import Event
from golf.engine.game import Game
from golf.features.lesson import script
from golf.features.lesson.script import LEARNER, STEPS, Step
from golf.session.portraits import give_portrait
from golf.store.settings import Settings
from golf.table.drivers.driver import PUT_BACK, Driver, Update
from golf.table.drivers.mode import Mode
from golf.text.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

    from golf.table.drivers.driver import Action

READING_MS = 900  # before the teacher's turn, for what was just said


class LessonMode(Mode):
    occasion = "lesson"

    def title(self) -> str:
        return _("Lesson")


class LessonDriver(Driver):
    has_panel = True
    mode = LessonMode()

    def __init__(self, settings: Settings, pause: "Callable[[float], Awaitable[object]]") -> None:
        """`pause` takes milliseconds at normal speed."""
        super().__init__()
        self._game, self._pause = Game(script.record()), pause
        self._replies = list(script.TEACHERS_MOVES)
        self.steps_done = 0
        give_portrait(self._game.seats, settings)

    @property
    def step(self) -> Step:
        """While the learner is to move."""
        return STEPS[self.steps_done]

    def submit(self, seat: int, action: "Action") -> None:
        if self._game.turn != LEARNER or not self.is_shown():
            return
        if action is PUT_BACK and self._game.view(LEARNER).taken:
            self.steps_done -= 1
            self._publish(self._update(self._game.put_back()))
        elif action.text == self.step.move:
            self.steps_done += 1
            self._publish(self._update(self._game.play(action.text)))

    def _first_update(self) -> Update:
        return self._update(self._game.deal_events())

    async def _go_on(self) -> None:
        if self._game.turn in (LEARNER, None):
            await super()._go_on()
            return
        if self._replies[0] in ("d", "f0"):
            await self._pause(READING_MS)
        self._publish(self._update(self._game.play(self._replies.pop(0))))

    def _update(self, events: list[Event]) -> Update:
        """Only the step's own move is offered."""
        view, invites = self._game.view(LEARNER), self._game.turn == LEARNER
        if invites:
            view.legal_moves = [self.step.move]
        return Update(view=view, events=events, invites=invites)
