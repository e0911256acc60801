"""The daily rounds that a player has played, and the run of days that they make."""

from golf.play.dates import day_number, is_date
from golf.play.keeping.keeper import Keeper
from golf.play.keeping.saves import Save
from golf.play.keeping.settings import Settings
from golf.play.keeping.summaries import Summary

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Attempts:
    """For each date, the attempt that counts: the first that was finished, or else the first that was begun."""

    def __init__(self) -> None:
        self.by_date: dict[str, Summary] = {}

    def add(self, game: Summary) -> None:
        if game.daily and is_date(game.daily):
            other = self.by_date.get(game.daily)
            if not other or (not game.over, game.started, game.id) < (not other.over, other.started, other.id):
                self.by_date[game.daily] = game

    def finished(self) -> list[str]:
        return [date for date, game in self.by_date.items() if game.over]

    def result(self, date: str) -> Summary | None:
        attempt = self.by_date.get(date)
        return attempt if attempt and attempt.over else None


def run_up_to(dates: list[str], last: str) -> int:
    """Days in a row, of those given, that end on a date."""
    days, day, length = {day_number(date) for date in dates}, day_number(last), 0
    while day - length in days:
        length += 1
    return length


def _is_to_come(date: str, today: str) -> bool:
    """A traveller may have played what is tomorrow here. Anything later came from a clock that was wrong."""
    return day_number(date) > day_number(today) + 1


def last_played(dates: list[str], today: str) -> str:
    return max([""] + [date for date in dates if not _is_to_come(date, today)])


def is_unbroken(last: str, today: str) -> bool:
    """A streak lasts until a whole day is missed."""
    return bool(last) and abs(day_number(today) - day_number(last)) <= 1


class Streak:
    """Enough to offer today's round without reading the history.

    That is the date of the first round, the date of the last that was finished, and the days in a row that end on it.
    """

    def __init__(self, settings: Settings) -> None:
        self._setting = settings.streak
        self.on_recount: Callable[[], object] = lambda: None

    def needs_counting(self, today: str) -> bool:
        last = self._read()[1]
        return not self._setting.value or bool(last and _is_to_come(last, today))

    def has_begun(self) -> bool:
        return bool(self._read()[0])

    def is_due(self, today: str) -> bool:
        """Whether a player who has played an earlier round has yet to finish today's."""
        first, last, _ = self._read()
        return "" < first < today and last < today

    def days(self, today: str) -> int:
        _, last, days = self._read()
        return days if is_unbroken(last, today) else 0

    def add(self, save: Save) -> None:
        """Count the game on the table, if it is a daily round."""
        date = save.about.daily
        if is_date(date) and self._setting.value:
            first, last, _ = self._read()
            if save.over and date > last:
                self._write(first or date, date, self.days(date) + 1)
            elif not first and save.is_begun():
                self._write(date, "", 0)

    async def recount(self, keeper: Keeper, today: str) -> Attempts:
        """From the history. Raises OSError if that cannot be read."""
        attempts = Attempts()
        await keeper.each_summary(attempts.add)
        last = last_played(attempts.finished(), today)
        self._write(min(list(attempts.by_date) or [""]), last, run_up_to(attempts.finished(), last) if last else 0)
        self.add(keeper.table)
        self.on_recount()
        return attempts

    def _write(self, first: str, last: str, days: int) -> None:
        self._setting.choose([first, last, days])

    def _read(self) -> tuple[str, str, int]:
        kept = self._setting.reread()
        if [type(part) for part in kept] == [str, str, int] and (not kept[1] or is_date(kept[1])):
            return kept[0], kept[1], kept[2]
        return "", "", 0
