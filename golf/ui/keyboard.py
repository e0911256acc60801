"""The whole game from the keyboard: shortcuts, arrows, and a focus that is never lost."""

from golf.browser import dom
from golf.ui import dialogs
from golf.ui.app import App
from golf.ui.controls import Controls

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import DomEvent, Element

_MOVES = {"d": "d", "t": "t", "x": "x", "p": "p", "k": "k", "n": "next", "u": "back", "escape": "back"}
_BUTTONS = {"h": "#hint", "r": "#review", "l": "#log", "m": "#mute", "?": "#chips"}
_SLOTS = "1234567890"
_ARROWS = {"arrowleft": (-1, 0), "arrowright": (1, 0), "arrowup": (0, -1), "arrowdown": (0, 1)}
_PASSIVE = ("tab", "shift", "control", "alt", "meta", "capslock")


class Keyboard:
    def __init__(self, app: App, controls: Controls) -> None:
        self._app, self._controls = app, controls
        self._in_use = False
        dom.listen_to_window("keydown", self._on_key)
        dom.listen_to_window("pointerdown", self._on_pointer)
        dom.listen(app.table.element, "click", lambda _: self.keep_focus())

    def _on_pointer(self, _: "DomEvent") -> None:
        self._in_use = False

    def _on_key(self, event: "DomEvent") -> None:
        # Autofill sends key events that have no key.
        key = getattr(event, "key", "").lower()
        self._in_use = True
        self._app.sounds.wake()
        if key in _PASSIVE or event.ctrlKey or event.metaKey or event.altKey or dialogs.is_open():
            return
        if event.target.closest("#panel") or (event.target.closest("header, #notes") and key in ("enter", " ")):
            return
        if key in _ARROWS:
            self._step(*_ARROWS[key])
        elif event.repeat:
            pass
        elif key in _BUTTONS and not dom.find(_BUTTONS[key]).hidden:
            dom.find(_BUTTONS[key]).click()
        elif not self._app.table.targets:
            self._app.director.hurry()
            if key not in ("enter", " "):
                return
        elif not self._shortcut(key):
            return
        event.preventDefault()

    def _shortcut(self, key: str) -> bool:
        slot = str(_SLOTS.find(key)) if len(key) == 1 else ""
        for _, move in self._app.table.targets:
            if move in (_MOVES.get(key), "s" + slot, "f" + slot):
                self._controls.make(move)
                self.keep_focus()
                return True
        return False

    def _step(self, across: int, down: int) -> None:
        """Move the focus to the nearest card or button in that direction."""
        current = dom.focused()
        if not current:
            self.keep_focus()
            return
        x, y, _ = dom.box(current)
        nearest: tuple[float, Element] | None = None
        for button in self._app.table.element.querySelectorAll("button"):
            other_x, other_y, width = dom.box(button)
            ahead = (other_x - x) * across + (other_y - y) * down
            distance = ahead + 2.5 * abs((other_x - x) * down + (other_y - y) * across)
            if width and ahead > width / 4 and (not nearest or distance < nearest[0]):
                nearest = (distance, button)
        if nearest:
            dom.focus(nearest[1])

    def keep_focus(self) -> None:
        """Bring the focus to a legal move, or at least off a button that has gone."""
        if not self._in_use or dialogs.is_open():
            return
        table, current = self._app.table, dom.focused()
        lost = not current or not dom.box(current)[2]
        if table.targets and (lost or (current and current.matches(".place:not([data-legal])"))):
            dom.focus(table.targets[0][0])
        elif lost:
            dom.focus(table.seats[0].places[0].element)
