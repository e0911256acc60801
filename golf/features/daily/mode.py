from golf.features.daily.streak import Streak
from golf.session.modes import UnaidedMode
from golf.store.stored_rivals import stored_rival
from golf.store.to_beat import ToBeat
from golf.table.drivers.mode import ANOTHER_GAME, NextStep, Sequel
from golf.text import formats
from golf.text.dates import day_number, is_date
from golf.text.language import _

FIRST_ROUND = "2026-01-01"
_TODAYS = Sequel(label=_("Today’s round"), prompt=_("Today’s round is ready."), route="play-today")


def number(date: str) -> str:
    """A round from before they were numbered goes by its date.

    >>> number("2026-01-01"), number("2026-12-25"), number("2025-12-31")
    ('#1', '#359', '2025-12-31')
    """
    if date < FIRST_ROUND:
        return date
    # Translators: the number of a daily round, as in "Daily #12".
    return _("#{number}", number=day_number(date) - day_number(FIRST_ROUND) + 1)


class DailyMode(UnaidedMode):
    result_route, result_label, rivals_level = "daily-result", _("Daily result"), "pro"

    def title(self) -> str:
        """Any other day's round says whose it is."""
        date, today = self._save.about.daily, self._device.today()
        if not is_date(date) or date == today:
            return _("Daily round")
        is_yesterdays = day_number(date) == day_number(today) - 1
        return _("Yesterday’s round") if is_yesterdays else _("Round of {date}", date=formats.date(date))

    def to_beat(self) -> ToBeat | None:
        return stored_rival(self._save)

    def caption(self, rules: str) -> str:
        return _("Daily round {number}, with the same cards", number=number(self._save.about.daily))

    def note_progress(self) -> None:
        Streak(self._settings).add(self._save)

    def passes_lock(self) -> bool:
        return self._is_offered

    def sequel(self) -> Sequel:
        today = self._device.today()
        is_due = self._save.about.daily != today and Streak(self._settings).days().is_due(today)
        return _TODAYS if is_due and self._is_offered else ANOTHER_GAME

    def next_step(self) -> NextStep:
        return NextStep(text=_("There is a new round every day."), label=_("Your calendar"), route="daily")
