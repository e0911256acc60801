"""The browser's `Intl`, for `text/formats.py`. Each formatter is made when first needed, since that is slow."""

from golf.browser.guard import call_on, construct, read

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Each run of letters in a date skeleton as an option of `Intl.DateTimeFormat`. A longer run overrides a shorter.
_DATE_FIELDS = (
    ("y", "year", "numeric"),
    ("MMM", "month", "short"),
    ("MMMM", "month", "long"),
    ("d", "day", "numeric"),
    ("EEE", "weekday", "short"),
    ("EEEE", "weekday", "long"),
    ("EEEEE", "weekday", "narrow"),
)


class Intl:
    def __init__(self) -> None:
        self._made: dict[str, Any] = {}

    def _formatter(self, kind: str, key: object, options: "dict[str, Any]") -> "Any":
        name = f"{kind} {key}"
        if name not in self._made:
            language = read("document.documentElement.lang")
            self._made[name] = construct("Intl." + kind, "en-GB" if language == "en" else language, options)
        return self._made[name]

    def joined(self, items: list[str], is_choice: bool) -> str:
        kind = "disjunction" if is_choice else "conjunction"
        return str(call_on(self._formatter("ListFormat", kind, {"type": kind}), "format", items))

    def number(self, value: float, places: int) -> str:
        digits = {"minimumFractionDigits": places, "maximumFractionDigits": places}
        return str(call_on(self._formatter("NumberFormat", places, digits), "format", value))

    def ordinal_kind(self, place: int) -> str:
        return str(call_on(self._formatter("PluralRules", "ordinal", {"type": "ordinal"}), "select", place))

    def date(self, when: str, fields: str) -> str:
        moment = construct("Date", when + "T12:00" if len(when) == 10 else when)  # a bare date would be read as UTC
        options = {option: value for letters, option, value in _DATE_FIELDS if letters in fields}
        return (
            str(call_on(self._formatter("DateTimeFormat", fields, options), "format", moment))
            if moment.toJSON()
            else ""
        )
