"""Whole numbers and their sums, as any keyboard types them."""

from golf.text import formats

LONGEST = 60
_SIGNS = dict(dict.fromkeys("-−–—‐‑‒﹣－ー", "-"), **{"+": "+", "＋": "+"})
_ZEROS = (0x30, 0x660, 0x6F0, 0x966, 0xFF10)  # Western, Arabic, Persian, Devanagari and full-width digits
_SPACES = "\t\n\r \u00a0\u2009\u202f\u3000"
_UNSEEN = "\u200b\u200e\u200f\ufeff"


def tidy(text: str) -> str:
    """With single, ordinary spaces, and nothing unseen."""
    return " ".join("".join([" " if c in _SPACES else c for c in text if c not in _UNSEEN]).split())


def plain(text: str) -> str:
    """With ASCII digits and signs."""
    return "".join([_plain(letter) for letter in text])


def _plain(letter: str) -> str:
    digit = next((str(ord(letter) - zero) for zero in _ZEROS if 0 <= ord(letter) - zero <= 9), "")
    return digit or _SIGNS.get(letter, letter)


def total(text: str) -> int | None:
    """None unless it is a whole number or a sum of them."""
    terms = plain(tidy(text)).replace("-", "+-").split("+") if len(text) <= LONGEST else []
    numbers = [_signed(term.strip()) for term in terms if term.strip()]
    return sum([number or 0 for number in numbers]) if numbers and None not in numbers else None


def _signed(term: str) -> int | None:
    sign, rest = (-1, term[1:].strip()) if term[0] == "-" else (1, term)
    digits, _, fraction = _ungrouped(rest).replace(",", ".").partition(".")
    is_whole = digits and all(digit in "0123456789" for digit in digits) and not fraction.strip("0")
    return sign * int(digits) if is_whole else None


def _ungrouped(number: str) -> str:
    """Without its thousands marks: spaces, apostrophes, or this language's own. As it was, if one is out of place."""
    if number.isdigit():
        return number
    written = number
    for mark in ("'", "’", formats.number(10000)[2]):
        number = number.replace(mark, " ")
    first, *groups = number.split(" ")
    sizes = [len(group.replace(",", ".").split(".")[0]) for group in groups]
    is_grouped = first.isdigit() and len(first) <= 3 and first[0] != "0" and set(sizes) == {3}
    return first + "".join(groups) if is_grouped else written


def within(text: str, low: int, high: int) -> int | None:
    number = total(text)
    return number if number is not None and low <= number <= high else None
