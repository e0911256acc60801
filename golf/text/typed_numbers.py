"""Whole numbers and their sums, as any keyboard types them."""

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
    digits, _, fraction = rest.replace(",", ".").partition(".")
    is_whole = digits and all(digit in "0123456789" for digit in digits) and fraction in ("", "0")
    return sign * int(digits) if is_whole else None


def within(text: str, low: int, high: int) -> int | None:
    number = total(text)
    return number if number is not None and low <= number <= high else None
