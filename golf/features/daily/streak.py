"""The runs of days on which a player has finished the daily round."""

from golf.store.counting import is_in_time
from golf.store.saves import Save
from golf.store.settings import Settings
from golf.text.dates import day_number, is_date


class Days:
    """By their numbers: each run of days whose rounds were finished in time, and the days whose rounds were begun."""

    def __init__(self, runs: list[list[int]], unfinished: list[int]) -> None:
        self.runs, self.unfinished = runs, unfinished

    def add(self, date: str, is_over: bool, finished: str) -> None:
        day = day_number(date)
        if self._run_with(day):
            return
        self.unfinished = sorted({other for other in self.unfinished + [day] if other != day or not is_over})
        if is_over and is_in_time(date, finished):
            before, after = self._run_with(day - 1), self._run_with(day + 1)
            joined = [before[0] if before else day, after[1] if after else day]
            self.runs = sorted([run for run in self.runs if run not in (before, after)] + [joined])

    def _run_with(self, day: int) -> list[int] | None:
        return next((run for run in self.runs if run[0] <= day <= run[1]), None)

    def in_a_row(self, today: str) -> int:
        """A day whose round can still be finished breaks nothing. A traveller may have played tomorrow's."""
        now, count = day_number(today), 0
        day = now + 1
        while True:
            run = self._run_with(day)
            if run:
                count, day = count + day - run[0] + 1, run[0] - 1
            elif day >= now or (day == now - 1 and day in self.unfinished):
                day -= 1
            else:
                return count

    def up_to(self, date: str) -> int:
        run = self._run_with(day_number(date))
        return day_number(date) - run[0] + 1 if run else 0

    def longest(self) -> int:
        return max([0] + [last - first + 1 for first, last in self.runs])

    def is_due(self, today: str) -> bool:
        """Whether a player who has played an earlier round has yet to finish today's."""
        now = day_number(today)
        return any(day < now for day in [run[0] for run in self.runs] + self.unfinished) and not self._run_with(now)


class Streak:
    """Keeps the days in a setting, so that today's round can be offered without reading the history."""

    def __init__(self, settings: Settings) -> None:
        self._setting = settings.streak

    def needs_counting(self) -> bool:
        """Earlier releases kept it in another form, or not at all."""
        return self._read() is None

    def days(self) -> Days:
        return self._read() or Days([], [])

    def add(self, save: Save) -> None:
        """Count the game on the table, if it is a daily round."""
        days = self._read() if is_date(save.about.daily) else None
        if days and save.is_begun():
            days.add(save.about.daily, save.over, save.about.finished)
            self.write(days)

    def write(self, days: Days) -> None:
        if [days.runs, days.unfinished] != self._setting.value:
            self._setting.choose([days.runs, days.unfinished])

    def _read(self) -> Days | None:
        try:
            runs, unfinished = self._setting.reread()
            return Days([[int(first), int(last)] for first, last in runs], [int(day) for day in unfinished])
        except (TypeError, ValueError):
            return None
