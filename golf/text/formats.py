"""Lists, numbers and dates as the player's language writes them. The page hands in `Intl`, and the tests Babel."""

from golf.text.language import pgettext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Locale(Protocol):
        def joined(self, items: list[str], is_choice: bool) -> str: ...

        def number(self, value: float, places: int) -> str: ...

        def ordinal_kind(self, place: int) -> str:
            """Unicode's name for the group of ordinals that are written as this one is."""

        def date(self, when: str, fields: str) -> str:
            """`fields` is one of Unicode's date skeletons, such as "yMMMd"."""


class PlainEnglish:
    """The little that the command line needs, with no library."""

    def joined(self, items: list[str], is_choice: bool) -> str:
        return (" or " if is_choice else " and ").join([", ".join(items[:-1]), items[-1]])

    def number(self, value: float, places: int) -> str:
        return ("{:,." + str(places) + "f}").format(value) if places else f"{int(value):,}"

    def ordinal_kind(self, place: int) -> str:
        return "other" if place % 100 in (11, 12, 13) else {1: "one", 2: "two", 3: "few"}.get(place % 10, "other")

    def date(self, when: str, fields: str) -> str:
        return when[:10]


_locale: "list[Locale]" = [PlainEnglish()]


def use_locale(locale: "Locale") -> None:
    _locale[0] = locale


def all_of(items: list[str]) -> str:
    """
    >>> all_of([]), all_of(["Ann"]), all_of(["Ann", "Bo", "Cy"])
    ('', 'Ann', 'Ann, Bo and Cy')
    """
    return _locale[0].joined(items, False) if len(items) > 1 else "".join(items)


def one_of(items: list[str]) -> str:
    """
    >>> one_of(["Ann", "Bo", "Cy"])
    'Ann, Bo or Cy'
    """
    return _locale[0].joined(items, True) if len(items) > 1 else "".join(items)


def number(value: float, signed: bool = False) -> str:
    """The nearest whole number. A small one never waits for `Intl`, which is slow to start.

    >>> number(-2), number(3, signed=True), number(0, signed=True), number(5.9), number(12000)
    ('−2', '+3', '0', '6', '12,000')
    """
    size = int(abs(value) + 0.5)
    return _sign(value if size else 0, signed) + (str(size) if size < 1000 else _locale[0].number(float(size), 0))


def decimal(value: float, signed: bool = False) -> str:
    """To one place.

    >>> decimal(-0.04), decimal(-1.26), decimal(2, signed=True)
    ('0.0', '−1.3', '+2.0')
    """
    size = round(abs(value) * 10) / 10
    return _sign(value if size else 0, signed) + _locale[0].number(size, 1)


def _sign(value: float, signed: bool) -> str:
    return "−" if value < 0 else "+" if signed and value > 0 else ""


def ordinal(place: int) -> str:
    """
    >>> [ordinal(place) for place in (1, 2, 3, 4, 11, 22)]
    ['1st', '2nd', '3rd', '4th', '11th', '22nd']
    """
    kind = _locale[0].ordinal_kind(place)
    # Translators: a place in a ranking. Unicode's ordinal rules for your language say which of these four are used.
    if kind == "one":
        return pgettext("ordinal: one", "{number}st", number=place)
    if kind == "two":
        return pgettext("ordinal: two", "{number}nd", number=place)
    if kind == "few":
        return pgettext("ordinal: few", "{number}rd", number=place)
    return pgettext("ordinal: other", "{number}th", number=place)


def date(when: str, year: bool = True, long: bool = False) -> str:
    """Of a calendar date, or of a moment in ISO form, on the player's own clock. "" if it is neither.

    >>> date("2026-03-29"), date("2026-03-29", year=False, long=True), date("soon")
    ('29 Mar 2026', '29 March', '')
    """
    return _locale[0].date(when, ("y" if year else "") + ("MMMM" if long else "MMM") + "d")


def month(which: str, year: bool = True) -> str:
    """
    >>> month("2026-03"), month("2026-03", year=False)
    ('March 2026', 'March')
    """
    return _locale[0].date(which[:7] + "-01", "yMMMM" if year else "MMMM")


def weekdays(width: str = "short") -> list[str]:
    """From Monday. `width` is "narrow", "short" or "long".

    >>> weekdays()[0], weekdays("narrow")[2], weekdays("long")[6]
    ('Mon', 'W', 'Sunday')
    """
    fields = {"narrow": "EEEEE", "short": "EEE", "long": "EEEE"}[width]
    return [_locale[0].date(f"2024-01-0{day}", fields) for day in range(1, 8)]  # that year began on a Monday
