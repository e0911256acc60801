"""Hears taps and clicks."""

from golf.browser import dom, guard, tasks
from golf.table.drawing.table import Table
from golf.table.gestures.presses import Presses
from golf.table.gestures.spots import FELT
from golf.table.input.actions import Actions
from golf.table.input.elements import CONTROLS, seat_explained_by, seat_named_by, spot_of
from golf.table.motion.sounds import Sounds
from golf.table.presenter import Presenter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

    from golf.browser.web import DomEvent, Element


class Taps:
    def __init__(
        self,
        table: Table,
        actions: Actions,
        presenter: Presenter,
        presses: Presses,
        sounds: Sounds,
        open_screen: "Callable[..., Awaitable[None]]",
    ) -> None:
        self._actions, self._presenter, self._presses = actions, presenter, presses
        self._sounds, self._open_screen = sounds, open_screen
        self._last_control: Element | None = None
        self._is_touch = self._is_double = False
        dom.listen_to_window("pointerdown", self._on_press, capture=True)
        dom.listen_to_window("click", self._on_any_click, capture=True)
        dom.listen(table.element, "pointerup", self._on_lift)
        dom.listen(table.element, "click", self._on_table_click)
        dom.listen(table.element, "contextmenu", self._on_context_menu)

    def _on_press(self, event: "DomEvent") -> None:
        self._is_touch = event.pointerType != "mouse"
        x, y = event.clientX, event.clientY
        self._presses.down(event.pointerId, x, y, event.timeStamp, self._is_touch, event.isPrimary)

    def _on_context_menu(self, event: "DomEvent") -> None:
        if self._is_touch:  # it would cancel a slow tap
            event.preventDefault()

    def _on_lift(self, event: "DomEvent") -> None:
        spot = spot_of(event.target)
        if spot is not None:
            can_be_read = bool(event.target.closest("[data-value]"))
            if self._presses.up(event.pointerId, event.clientX, event.clientY, event.timeStamp, can_be_read):
                self._choose(spot, event)

    def _on_any_click(self, event: "DomEvent") -> "object":
        self._sounds.wake()
        control = event.target.closest(CONTROLS) or (event.target if event.target.matches("dialog") else None)
        if control and control.matches("label"):  # its click is passed on to its field, which is no second tap
            control = guard.read("control", control) or control
        self._is_double = False
        if event.detail:  # a key's click, or a script's, has no place and no press
            x, y, at = event.clientX, event.clientY, event.timeStamp
            self._is_double = self._presses.is_double(x, y, at)
            # Something new may have come under the finger between the two halves of a double tap.
            if self._presses.is_spent(at) or (self._is_double and control and control != self._last_control):
                guard.call_on(event, "stopPropagation")
                event.preventDefault()
                return None
            self._presses.clicked(x, y, at)
            self._last_control = control
        screen = control.getAttribute("data-screen") if control else None
        return self._open_screen(screen) if screen else None

    def _on_table_click(self, event: "DomEvent") -> None:
        spot, seat, explained = spot_of(event.target), seat_named_by(event.target), seat_explained_by(event.target)
        if explained is not None:
            tasks.spawn(self._open_screen("workings", explained))
            return
        if seat is not None and not self._presenter.is_tallying:
            tasks.spawn(self._open_screen("player", seat))
            return
        spot = spot if seat is None else FELT
        if spot is not None:
            self._choose(spot, event, may_hurry=not self._is_double)

    def _choose(self, spot: str, event: "DomEvent", may_hurry: bool = True) -> None:
        self._actions.choose(spot, event.timeStamp, may_hurry)
        tasks.run_due()  # so that the very next frame has the answer
