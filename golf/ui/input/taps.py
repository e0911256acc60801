"""Turns a tap into an action. Taps are timed from when they were made, however late a busy page hears of them."""

from golf.browser import dom, guard
from golf.ui.input.actions import Actions
from golf.ui.motion import timing
from golf.ui.motion.animator import Animator
from golf.ui.motion.sounds import Sounds
from golf.ui.opener import Opener
from golf.ui.table.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import DomEvent, Element

SAME_SPOT = 12  # pixels between the two taps of one double tap
_CONTROLS = "button, label, summary, a"


class Taps:
    def __init__(self, table: Table, actions: Actions, animator: Animator, sounds: Sounds, opener: Opener) -> None:
        self._table, self._actions, self._animator, self._sounds, self._opener = (
            table,
            actions,
            animator,
            sounds,
            opener,
        )
        self._last_tap: tuple[float, float, float, Element | None] = (-timing.REPEAT_TAP, 0, 0, None)
        self._last_move: tuple[float, Element | None] = (0, None)
        self._repeat = False
        self._touched = 0.0
        dom.listen_to_window("click", self._on_any_click, capture=True)
        dom.listen(table.element, "click", self._on_table_click)
        dom.listen(table.element, "pointerdown", self._on_press)
        dom.listen(table.element, "contextmenu", self._on_context_menu)

    def _on_press(self, event: "DomEvent") -> None:
        self._touched = event.timeStamp if event.pointerType == "touch" else 0

    def _on_context_menu(self, event: "DomEvent") -> None:
        # A long press shows a card's value.
        if self._touched:
            event.preventDefault()

    def _on_any_click(self, event: "DomEvent") -> "object":
        self._sounds.wake()
        target = event.target.closest(_CONTROLS) or (event.target if event.target.matches("dialog") else None)
        then, x, y, last = self._last_tap
        near = abs(event.clientX - x) < SAME_SPOT and abs(event.clientY - y) < SAME_SPOT
        self._repeat = bool(event.detail) and near and event.timeStamp - then < timing.REPEAT_TAP
        if self._repeat and target and target != last:
            # Something new has come under the finger between the two halves of a double tap.
            guard.call_on(event, "stopPropagation")
            event.preventDefault()
            return None
        if event.detail:
            self._last_tap = (event.timeStamp, event.clientX, event.clientY, target)
        screen = target.getAttribute("data-screen") if target else None
        return self._opener.by_button[screen]() if screen else None

    def _on_table_click(self, event: "DomEvent") -> None:
        button, now = event.target.closest("button"), event.timeStamp
        long_press, self._touched = self._touched and now - self._touched > timing.LONG_PRESS, 0
        if not self._table.targets:
            if not self._repeat and not event.target.closest("#desk button, #panel"):
                self._animator.hurry()
            return
        if not button or (long_press and button.hasAttribute("data-value")):
            return
        action = self._table.action_at(button)
        then, last = self._last_move
        if action and not (button == last and now - then < timing.REPEAT_TAP):
            self._last_move = (now, button)
            self._actions.take(action)
