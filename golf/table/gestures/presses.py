"""Tells taps from double taps, slow taps, holds and drags, by the times and places that events carry."""

# In milliseconds. These are about fingers, so no speed setting scales them.
REPEAT = 350  # between the halves of a double tap
REPEAT_OVER_RESULT = 1000  # a new game takes the result away, so it waits longer
SLOW = 400  # from here on, a touch may get no click from the browser
HOLD = 1200  # a face-up card is being read. input.css shows its value from the same moment
# In pixels.
SAME_SPOT, DRAG, WOBBLE = 12, 10, 24

CONFIRMING_KEYS = ("enter", " ")


def _is_near(x: float, y: float, other_x: float, other_y: float, limit: int) -> bool:
    return abs(x - other_x) < limit and abs(y - other_y) < limit


class _Press:
    def __init__(self, x: float, y: float, at: float, is_touch: bool) -> None:
        self.x, self.y, self.at, self.is_touch = x, y, at, is_touch
        self.is_drag = self.is_shared = False


class Presses:
    """Pointers that are down. The browser's click serves for a plain tap; these are the presses that it misses."""

    def __init__(self) -> None:
        self._down: dict[int, _Press] = {}
        self._spent = -1.0  # when a press ended whose click, if one comes, must do nothing
        self._awaits_click = False  # nothing has happened since
        self._click = (0.0, 0.0, -float(REPEAT))

    def down(self, pointer: int, x: float, y: float, at: float, is_touch: bool, is_first: bool) -> None:
        """`is_first` says that no other finger is down."""
        if is_first:
            self._down = {}
        self._down[pointer], self._awaits_click = _Press(x, y, at, is_touch), False
        for press in self._down.values():
            press.is_shared = not is_first

    def drags(self, pointer: int, x: float, y: float) -> bool:
        """A pointer has moved on something that can be dragged. Once a drag, always a drag."""
        press = self._down.get(pointer)
        if press and not _is_near(x, y, press.x, press.y, DRAG):
            press.is_drag = True
        return bool(press and press.is_drag)

    def up(self, pointer: int, x: float, y: float, at: float, can_be_read: bool) -> bool:
        """Whether this is a tap for which no click can be relied on: a slow one, or one of two fingers."""
        press = self._down.pop(pointer, None)
        if not press or not (press.is_drag or (press.is_touch and (press.is_shared or at - press.at >= SLOW))):
            return False
        self._spent, self._awaits_click = at, True
        is_reading = can_be_read and at - press.at >= HOLD
        return not press.is_drag and not is_reading and _is_near(x, y, press.x, press.y, WOBBLE)

    def is_spent(self, at: float) -> bool:
        """Whether a click only ends a press that has been dealt with. A busy page may hear of the next press first."""
        was_awaited, self._awaits_click = self._awaits_click, False
        return at <= self._spent or (was_awaited and at - self._spent < REPEAT)

    def is_double(self, x: float, y: float, at: float) -> bool:
        last_x, last_y, then = self._click
        return at - then < REPEAT and _is_near(x, y, last_x, last_y, SAME_SPOT)

    def clicked(self, x: float, y: float, at: float) -> None:
        self._click = (x, y, at)


class Keystrokes:
    """Tells a key that was pressed twice in haste."""

    def __init__(self) -> None:
        self._key, self._at = "", 0.0

    def is_double(self, key: str, at: float, is_over: bool) -> bool:
        """Time counts from the last press that was no double, so that a patient key always gets through."""
        key = CONFIRMING_KEYS[0] if key in CONFIRMING_KEYS else key
        if key == self._key and at - self._at < (REPEAT_OVER_RESULT if is_over else REPEAT):
            return True
        self._key, self._at = key, at
        return False
