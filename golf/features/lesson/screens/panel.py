"""The teacher's panel, and the finger that points at what to tap."""

from golf.browser import dom
from golf.engine.moves import parse
from golf.features.lesson import script
from golf.features.lesson.driver import LessonDriver
from golf.features.lesson.script import STEPS
from golf.session.session import Session
from golf.shell.panels import open_panel
from golf.table.drawing.table import Table
from golf.table.drivers.driver import Update
from golf.text.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class LessonPanel:
    def __init__(self, driver: LessonDriver, session: Session, table: Table, on_passed: "Callable[[], object]") -> None:
        self._driver, self._table, self._on_passed = driver, table, on_passed
        self._finger, self._said = dom.clone("finger"), ""
        self._panel = open_panel("lesson", driver, session)
        dom.set_icon(self._panel.querySelector(".teacher"), "portrait-" + script.TEACHER.id)
        dom.mark(self._panel.querySelector("progress"), "max", len(STEPS))
        self._say(script.WELCOME)

    def follow(self, update: Update) -> None:
        """As an update starts to be shown."""
        self.stop_pointing()
        done = self._driver.steps_done
        dom.mark(self._panel.querySelector("progress"), "value", done)
        if update.view.over:
            self._say(script.COUNTING)
        elif done and STEPS[done - 1].then and update.events and update.events[0].seat == script.LEARNER:
            self._say(STEPS[done - 1].then)

    def rest(self, update: Update) -> None:
        """Once it has been."""
        if update.invites:
            step = self._driver.step
            target = self._table.target(script.LEARNER, parse(step.move))
            self._say(step.asks)
            target.append(self._finger)
            dom.focus(target)
        elif update.view.over:
            self._say(script.verdict(update.view))
            leave = self._panel.querySelector(".leave")
            leave.className, leave.textContent = "leave primary", _("Let’s play!")
            dom.focus(leave)
            self._on_passed()

    def stop_pointing(self) -> None:
        self._finger.remove()

    def _say(self, text: str) -> None:
        if text != self._said:
            self._said = text
            dom.fill(self._panel, text=text)
