"""Scores and names, as people type them."""

from golf.engine.errors import GolfError
from golf.engine.seats import MAX_NAME
from golf.features.scorepad.holes import MAX_SCORE
from golf.features.scorepad.pad import MAX_NAMES, MIN_NAMES
from golf.text import formats
from golf.text.language import _
from golf.text.names import are_alike, short
from golf.text.names import tidy as tidy_name
from golf.text.typed_numbers import LONGEST, plain, tidy, total

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

MINUS, RUB_OUT = "−", "rub-out"


def score(text: str) -> int | None:
    """A whole number, or a sum of them. None for an empty field."""
    if len(text) > LONGEST:
        raise GolfError(_("That is too long for a score."))
    written, points = plain(tidy(text)).rstrip("+ "), total(text)
    if not written:
        return None
    if written.endswith("-"):
        raise GolfError(_("Put a number after the minus sign."))
    if points is None:
        raise GolfError(_("Type a whole number like 12 or −3, or a sum like 12+10."))
    if abs(points) > MAX_SCORE:
        raise GolfError(_("A score must be from {low} to {high}.", low=formats.number(-MAX_SCORE), high=MAX_SCORE))
    return points


class Keypad:
    """The keys on screen, for one field. What the field held when it was chosen gives way to the first digit."""

    def __init__(self) -> None:
        self._start: str | None = ""  # what the next digit follows, if not the field's own text

    def note_typing(self) -> None:
        self._start = None

    def press(self, text: str, key: str) -> str:
        """The field's new text. Minus turns the last number's sign, so it may come before or after the digits."""
        start, self._start = self._start, None
        if key == RUB_OUT:
            return text[:-1] if start is None else ""
        written = plain(text)
        before_digits = written.rstrip("0123456789")
        digits, before_sign = written[len(before_digits) :], before_digits.rstrip("+-")
        if key == MINUS:
            self._start = None if start is None else "" if start else MINUS
            sign = "-" if not before_digits.endswith("-") else "+" if before_sign else ""
            return (before_sign + sign + digits).replace("-", MINUS)
        if key == "+":
            return text + key if digits else text
        return (text if start is None else start) + key


def name_problem(fields: list[str]) -> str:
    """What is wrong with the names so far, or ""."""
    seen: list[str] = []
    for name in [tidy_name(field) for field in fields]:
        if len(name) > MAX_NAME:
            return _("“{name}” is too long. A name can have up to {most} letters.", name=short(name), most=MAX_NAME)
        if name and any(are_alike(name, other) for other in seen):
            return _("Two players are called “{name}”. Add a letter to one of them.", name=short(name))
        seen.append(name)
    return ""


def names(fields: list[str], scored: "Sequence[int]" = ()) -> list[str]:
    """The fields that are filled in. Those of the seats that have `scored` must be."""
    given = [name for name in [tidy_name(field) for field in fields] if name]
    if name_problem(fields):
        raise GolfError(name_problem(fields))
    if not all(tidy_name(fields[seat]) for seat in scored):
        raise GolfError(_("Every player with a score needs a name. If someone has gone home, tick them below."))
    if not MIN_NAMES <= len(given) <= MAX_NAMES:
        raise GolfError(_("A scorepad needs {low} to {high} names.", low=MIN_NAMES, high=MAX_NAMES))
    return given
