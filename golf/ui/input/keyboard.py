"""The whole game from the keyboard: shortcuts and arrows."""

from golf.browser import dom
from golf.engine import moves
from golf.play.drivers.driver import NEXT_HOLE, PUT_BACK
from golf.ui import dialogs
from golf.ui.input.actions import Actions
from golf.ui.input.focus import Focus
from golf.ui.input.keys import key_meant
from golf.ui.motion.animator import Animator
from golf.ui.motion.sounds import Sounds
from golf.ui.table.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import DomEvent
    from golf.play.drivers.driver import Action

_ACTIONS: "dict[str, Action]" = {
    "d": moves.DRAW,
    "t": moves.TAKE,
    "x": moves.DISCARD,
    "p": moves.PASS,
    "k": moves.KNOCK,
    "n": NEXT_HOLE,
    "u": PUT_BACK,
    "escape": PUT_BACK,
}
_BUTTONS = {"h": "#hint", "r": "#review", "l": "#log", "m": "#mute", "?": "#chips"}
_SLOTS = {key: slot for slot, key in enumerate("1234567890")}
_ARROWS = {"arrowleft": (-1, 0), "arrowright": (1, 0), "arrowup": (0, -1), "arrowdown": (0, 1)}
_PASSIVE = ("tab", "shift", "control", "alt", "meta", "capslock")


class Keyboard:
    def __init__(self, table: Table, actions: Actions, animator: Animator, sounds: Sounds, focus: Focus) -> None:
        self._table, self._actions, self._animator, self._sounds, self._focus = table, actions, animator, sounds, focus
        dom.listen_to_window("keydown", self._on_key)
        dom.listen_to_window("pointerdown", self._on_pointer)
        dom.listen(table.element, "click", lambda _: focus.keep())

    def _on_pointer(self, _: "DomEvent") -> None:
        self._focus.keyboard_in_use = False

    def _on_key(self, event: "DomEvent") -> None:
        # Autofill sends key events that have no key.
        key = key_meant(event.key, event.code, event.shiftKey) if hasattr(event, "key") else ""
        self._focus.keyboard_in_use = True
        self._sounds.wake()
        if key == "enter" and event.repeat:
            # Held down, it would press whichever button took the focus next: Undo after Delete.
            event.preventDefault()
        if key in _PASSIVE or event.ctrlKey or event.metaKey or event.altKey or dialogs.is_open():
            return
        if event.target.closest("#panel") or (event.target.closest("header, #notes") and key in ("enter", " ")):
            return
        if key in _ARROWS:
            self._focus.step(*_ARROWS[key])
        elif event.repeat:
            pass
        elif key in _BUTTONS and not dom.find(_BUTTONS[key]).hidden:
            dom.find(_BUTTONS[key]).click()
        elif not self._table.targets:
            self._animator.hurry()
            if key not in ("enter", " "):
                return
        elif not self._shortcut(key):
            return
        event.preventDefault()

    def _shortcut(self, key: str) -> bool:
        for _, action in self._table.targets:
            if action is _ACTIONS.get(key) or (isinstance(action, moves.Move) and action.slot == _SLOTS.get(key)):
                self._actions.take(action)
                self._focus.keep()
                return True
        return False
