"""The daily rounds that a player has played, and the run of days that they make."""

from golf.play.dates import day_number, is_date
from golf.play.keeping.counting import counts, is_in_time
from golf.play.keeping.keeper import Keeper
from golf.play.keeping.saves import Save
from golf.play.keeping.settings import Settings
from golf.play.keeping.summaries import Summary

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Rounds:
    """For each date, the attempt that counts."""

    def __init__(self) -> None:
        self.by_date: dict[str, Summary] = {}

    def add(self, game: Summary) -> None:
        if is_date(game.daily):
            other = self.by_date.get(game.daily)
            if not other or (not counts(game), game.started, game.id) < (not counts(other), other.started, other.id):
                self.by_date[game.daily] = game

    def finished(self) -> list[str]:
        return [date for date, game in self.by_date.items() if game.over]

    def result(self, date: str) -> Summary | None:
        attempt = self.by_date.get(date)
        return attempt if attempt and attempt.over else None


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
        self.on_recount: Callable[[], object] = lambda: None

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
            self._write(days)

    async def recount(self, keeper: Keeper) -> Rounds:
        """From the history. Raises OSError if that cannot be read."""
        rounds, days = Rounds(), Days([], [])

        def add(game: Summary) -> None:
            rounds.add(game)
            if is_date(game.daily):  # a second go on another device scores nothing, but it was played that day
                days.add(game.daily, game.over, game.finished)

        await keeper.each_summary(add)
        self._write(days)
        self.add(keeper.table)
        self.on_recount()
        return rounds

    def _write(self, days: Days) -> None:
        if [days.runs, days.unfinished] != self._setting.value:
            self._setting.choose([days.runs, days.unfinished])

    def _read(self) -> Days | None:
        try:
            runs, unfinished = self._setting.reread()
            return Days([[int(first), int(last)] for first, last in runs], [int(day) for day in unfinished])
        except (TypeError, ValueError):
            return None
