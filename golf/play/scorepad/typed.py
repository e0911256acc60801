"""Scores and names, as people type them."""

from golf.engine.errors import GolfError
from golf.engine.seats import MAX_NAME
from golf.play import words
from golf.play.scorepad.holes import MAX_SCORE
from golf.play.scorepad.pad import MAX_NAMES, MIN_NAMES

MINUS, RUB_OUT = "−", "rub-out"
_LONGEST = 60
_SIGNS = dict(dict.fromkeys("-−–—‐‑‒﹣－ー", "-"), **{"+": "+", "＋": "+"})
_ZEROS = (0x30, 0x660, 0x6F0, 0x966, 0xFF10)  # Western, Arabic, Persian, Devanagari and full-width digits
_SPACES = "\t\n\r \u00a0\u2009\u202f\u3000"
_UNSEEN = "\u200b\u200e\u200f\ufeff"


def _plain(letter: str) -> str:
    digit = next((str(ord(letter) - zero) for zero in _ZEROS if 0 <= ord(letter) - zero <= 9), "")
    return digit or _SIGNS.get(letter, letter)


def _tidy(text: str) -> str:
    return " ".join("".join([" " if c in _SPACES else c for c in text if c not in _UNSEEN]).split())


def score(text: str) -> int | None:
    """A whole number, or a sum of them. None for an empty field."""
    if len(text) > _LONGEST:
        raise GolfError(f"A score is limited to {_LONGEST} characters")
    plain = "".join([_plain(letter) for letter in _tidy(text)]).rstrip("+ ")
    if not plain:
        return None
    if plain.endswith("-"):
        raise GolfError("A minus sign needs a number after it")
    terms = [term.strip() for term in plain.replace("-", "+-").split("+") if term.strip()]
    points = sum([-_whole(term[1:].strip()) if term[0] == "-" else _whole(term) for term in terms])
    if abs(points) > MAX_SCORE:
        raise GolfError(f"A score must be from {words.number(-MAX_SCORE)} to {MAX_SCORE}")
    return points


def _whole(term: str) -> int:
    digits, _, fraction = term.replace(",", ".").partition(".")
    if not digits or any(digit not in "0123456789" for digit in digits) or fraction not in ("", "0"):
        raise GolfError("A score is a whole number such as 12 or −3, or a sum such as 12+10")
    return int(digits)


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
        plain = "".join([_plain(letter) for letter in text])
        before_digits = plain.rstrip("0123456789")
        digits, before_sign = plain[len(before_digits) :], before_digits.rstrip("+-")
        if key == MINUS:
            self._start = None if start is None else "" if start else MINUS
            sign = "-" if not before_digits.endswith("-") else "+" if before_sign else ""
            return (before_sign + sign + digits).replace("-", MINUS)
        if key == "+":
            return text + key if digits else text
        return (text if start is None else start) + key


def length(text: str, low: int, high: int, what: str) -> int:
    """A number of holes, or a target."""
    try:
        number = score(text)
    except GolfError:
        number = None
    if number is None or not low <= number <= high:
        raise GolfError(f"{what} must be a whole number from {low} to {high}")
    return number


def name_problem(fields: list[str]) -> str:
    """What is wrong with the names so far, or ""."""
    seen = []
    for name in [_tidy(field) for field in fields]:
        if len(name) > MAX_NAME:
            return f"A name is limited to {MAX_NAME} characters, and {words.short(name)} has {len(name)}"
        if name and name.lower() in seen:
            return words.ended(f"Two players are called {words.short(name)}") + " Add an initial to one"
        seen.append(name.lower())
    return ""


def names(fields: list[str], seats: int = 0) -> list[str]:
    """The fields that are filled in. `seats` is how many there must be, if that is settled."""
    given = [name for name in [_tidy(field) for field in fields] if name]
    if name_problem(fields):
        raise GolfError(name_problem(fields))
    if seats and len(given) != seats:
        raise GolfError("Every player needs a name")
    if not MIN_NAMES <= len(given) <= MAX_NAMES:
        raise GolfError(f"A scorepad needs {MIN_NAMES} to {MAX_NAMES} names")
    return given
