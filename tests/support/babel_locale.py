"""Gives `golf.text.formats` on CPython what `Intl` gives it in the page. pytest loads this as a plugin."""

from datetime import datetime

import babel
from babel import dates, lists, numbers

from golf.text import formats


class BabelLocale:
    def __init__(self, name):
        self._locale = babel.Locale.parse(name)

    def joined(self, items, is_choice):
        return lists.format_list(items, "or" if is_choice else "standard", self._locale)

    def number(self, value, places):
        return numbers.format_decimal(value, "#,##0" + ("." + "0" * places if places else ""), self._locale)

    def ordinal_kind(self, place):
        return self._locale.ordinal_form(place)

    def date(self, when, fields):
        try:
            day = datetime.fromisoformat(when).astimezone().date()
        except ValueError:
            return ""
        # Babel finds the nearest skeleton, but does not widen its month or weekday as asked.
        short = fields.replace("MMMM", "MMM")
        pattern = self._locale.datetime_skeletons[short].pattern if short in ("yMMMd", "MMMd", "yMMM") else fields
        return dates.format_date(
            day, pattern.replace("MMM", "MMMM") if "MMMM" in fields != pattern else pattern, self._locale
        )


formats.use_locale(BabelLocale("en_GB"))
