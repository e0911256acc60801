"""The whole game from the keyboard: shortcuts and arrows."""

from golf.browser import dom
from golf.table.drawing.focus import Focus
from golf.table.drawing.table import Table
from golf.table.gestures import spots
from golf.table.gestures.presses import CONFIRMING_KEYS, Keystrokes
from golf.table.input.actions import Actions
from golf.table.input.elements import CONTROLS, spot_of
from golf.table.input.keys import key_meant
from golf.table.motion.sounds import Sounds
from golf.table.presenter import Presenter
from golf.text import shortcuts
from golf.widgets import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import DomEvent

_KEYS = {action: letter.lower() for action, letter in shortcuts.AT_THE_TABLE.items()}
_SPOTS = {
    _KEYS["draw"]: spots.DECK,
    _KEYS["take"]: spots.TAKE,
    _KEYS["discard"]: spots.DISCARD,
    _KEYS["pass"]: spots.PASS,
    _KEYS["knock"]: spots.KNOCK,
    _KEYS["next"]: spots.NEXT,
    _KEYS["back"]: spots.BACK,
}
_BUTTONS = {_KEYS[name]: "#" + name for name in ("hint", "review", "log", "mute")}
_BUTTONS["?"] = "#chips"
_SLOTS = {key: slot for slot, key in enumerate("1234567890-=")}
_ARROWS = {"arrowleft": (-1, 0), "arrowright": (1, 0), "arrowup": (0, -1), "arrowdown": (0, 1)}
_PASSIVE = ("tab", "shift", "control", "alt", "meta", "capslock")


class Keyboard:
    def __init__(self, table: Table, actions: Actions, presenter: Presenter, sounds: Sounds, focus: Focus) -> None:
        self._actions, self._presenter, self._sounds, self._focus = actions, presenter, sounds, focus
        self._keystrokes = Keystrokes()
        self._is_steering = False  # the last key moved the focus, so it is where the player wants it
        dom.listen_to_window("keydown", self._on_key)
        dom.listen_to_window("pointerdown", self._on_pointer)
        dom.listen(table.element, "click", lambda _: focus.keep())

    def _on_pointer(self, _: "DomEvent") -> None:
        self._focus.use_keyboard(False)
        self._is_steering = False

    def _on_key(self, event: "DomEvent") -> None:
        # Autofill sends key events that have no key.
        key = key_meant(event.key, event.code, event.shiftKey) if hasattr(event, "key") else ""
        self._focus.use_keyboard(True)
        self._sounds.wake()
        if key == "enter" and event.repeat:
            # Held down, it would press whichever button took the focus next: Undo after Delete.
            event.preventDefault()
        if event.ctrlKey or event.metaKey or event.altKey or event.target.closest("#panel"):
            return
        if dialogs.is_open() and not event.target.closest("#confirm-knock-dialog"):  # which may end the game
            return
        is_double = self._keystrokes.is_double(key, event.timeStamp, self._presenter.view.over)
        if dialogs.is_open():
            if is_double and key in CONFIRMING_KEYS and event.target.closest(".head"):
                event.preventDefault()  # it would close the question that the first press asked
        elif self._press(key, event, is_double):
            event.preventDefault()
        self._is_steering = key == "tab" or key in _ARROWS

    def _press(self, key: str, event: "DomEvent", is_double: bool) -> bool:
        """Whether the key was the table's, and so is not also the browser's."""
        if key in _PASSIVE or (key in CONFIRMING_KEYS and event.target.closest("header, #notes")):
            return False
        if key in _ARROWS:
            self._focus.step(*_ARROWS[key])
        elif event.repeat:
            pass
        elif key in _BUTTONS and not dom.find(_BUTTONS[key]).hidden:
            dom.find(_BUTTONS[key]).click()
        elif key in CONFIRMING_KEYS:
            return self._confirm(event, is_double)
        else:
            return self._shortcut(key, event.timeStamp, is_double)
        return True

    def _confirm(self, event: "DomEvent", is_double: bool) -> bool:
        presenter, spot = self._presenter, spot_of(event.target)
        if spot is None and event.target.closest(CONTROLS):
            return False
        if not presenter.invitation:
            if not is_double:
                is_meant = self._is_steering or spot == spots.PUT_DOWN
                self._actions.choose(spot if spot and is_meant else spots.FELT, event.timeStamp)
            return True
        # The opening is blind, so one card is as good as another. Any other move must be meant.
        if is_double and self._focus.was_placed_on(event.target) and presenter.view.phase != "opening":
            return True
        if spot:
            self._actions.choose(spot, event.timeStamp)
            self._focus.keep()
        return bool(spot)

    def _shortcut(self, key: str, at: float, is_double: bool) -> bool:
        view, is_invited = self._presenter.view, bool(self._presenter.invitation)
        spot = spots.card(view.seat, _SLOTS[key]) if key in _SLOTS else _SPOTS.get(key, spots.FELT)
        if key == "escape" and view.taken:
            spot = spots.BACK
        if not (is_double and (spot == spots.NEXT or not is_invited)):
            self._actions.choose(spot, at)
            if spot:
                self._focus.keep()
        return bool(spot)
