"""The daily round: start it, go on with it, or see how any day's went."""

from golf.browser import dom, page, tasks
from golf.features.daily import daily, months
from golf.features.daily.mode import number
from golf.features.daily.rounds import RoundKeeper, Rounds
from golf.features.daily.screens.calendar import Calendar
from golf.features.daily.streak import Streak
from golf.features.results.screens.verdicts import head_to_head, show_verdict
from golf.session.session import Session
from golf.shell.storage_warnings import remedy
from golf.store.keeper import Keeper
from golf.store.summaries import Summary
from golf.text import words
from golf.text.dates import day_number, is_date
from golf.widgets import dialogs, forms
from golf.widgets.notes import note

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.browser.web import Element

UNREADABLE = "Your earlier rounds could not be read, so your streak is not shown."
NO_PRO = "Pro’s score could not be loaded."
AT_STAKE = "Yesterday’s round is not finished. Tap its day below, and finish it today to keep your streak."
DELETED = "You have played today’s cards already."
TICK_MS = 1000


class RoundReader:
    """Reads the rounds afresh at each use: the page may have been open all night, beside other tabs."""

    def __init__(self, session: Session, keeper: Keeper, rounds: RoundKeeper) -> None:
        self._session, self._keeper, self._rounds = session, keeper, rounds

    async def read(self, warn: "Callable[[str], object]") -> Rounds:
        await self._session.sync()
        try:
            return await self._rounds.recount()
        except OSError:
            warn(f"{UNREADABLE} {remedy(self._keeper)}")
            return self._rounds.unfiled()

    async def play(self, warn: "Callable[[str], object]" = note, date: str = "") -> bool:
        try:
            await self._rounds.play(await self.read(warn), date or page.today())
        except OSError:
            warn(f"{UNREADABLE} {remedy(self._keeper)}")
            return False
        return True


class DailyScreen:
    def __init__(
        self,
        reader: RoundReader,
        rounds: RoundKeeper,
        streak: Streak,
        date: str,
        celebrate: "Callable[[Element], object] | None",
    ) -> None:
        """It opens on `date`, or else on today. `celebrate` comes with a round that has only just ended."""
        self._reader, self._rounds, self._streak, self._celebrate = reader, rounds, streak, celebrate
        self._today, self._attempts = page.today(), Rounds()
        self._begun = ""  # today, if its cards have been seen
        self._date = date if is_date(date) else self._today
        self._dialog = dialog = dialogs.show("daily", "Daily round")
        self._calendar = Calendar(dialog.querySelector(".calendar"), self._pick, self._draw)
        self._scoring = dialogs.jobs(dialog)
        self._show_heading()
        dialogs.run(dialog, self._keep_up())

    async def _keep_up(self) -> None:
        self._attempts = await self._reader.read(self._warn)
        self._begun = self._today if await self._rounds.was_begun(self._today) else ""
        self._choose(self._date)
        start = dialogs.on(self._dialog, ".start", self._play)
        start.hidden = False
        if not self._attempts.result(self._today):
            dom.focus(start)
        while True:
            await tasks.sleep(TICK_MS)
            if page.today() != self._today:
                was_on_today, self._today = self._date == self._today, page.today()
                self._choose(self._today if was_on_today else self._date)
            self._show_wait()

    def _warn(self, problem: str) -> None:
        dom.fill(self._dialog, problem=problem)

    async def _play(self) -> None:
        if await self._reader.play(self._warn, self._date if self._is_left_over() else ""):
            dialogs.close_all()

    def _is_left_over(self) -> bool:
        """Whether the chosen day is an earlier one, whose round is unfinished."""
        return (
            self._date < self._today and self._date in self._attempts.by_date and not self._attempts.result(self._date)
        )

    def _pick(self, date: str) -> None:
        self._choose(date)
        self._dialog.querySelector(".body").scrollTop = 0  # on a phone, the result is above the calendar

    def _choose(self, date: str) -> None:
        self._date, self._calendar.month = date, months.month_of(date)
        self._draw()

    def _draw(self) -> None:
        self._show_heading()
        self._show_result(self._attempts.result(self._date))
        self._show_record()
        attempt = self._attempts.by_date.get(self._date if self._is_left_over() else self._today)
        is_practice = attempt.over if attempt else self._begun == self._today
        start = "Play again for practice" if is_practice else "Carry on" if attempt else "Play today’s round"
        button = dom.fill(self._dialog, start=start).querySelector(".start")
        button.className = "start plain" if is_practice else "start primary"
        self._show_wait()
        self._scoring.start(self._add_pros_scores())

    def _show_heading(self) -> None:
        day = page.local_date(self._date + "T12:00")
        dom.fill(self._dialog, number=number(self._date), date=day)

    def _show_wait(self) -> None:
        left = daily.wait(page.minutes_left_today())
        is_played = self._attempts.result(self._today)
        dom.fill(self._dialog, wait=f"Next round in {left}" if is_played else f"{left} left today")

    def _show_record(self) -> None:
        attempts, dates, days = self._attempts, self._attempts.finished(), self._streak.days()
        self._dialog.querySelector(".record").hidden = not dates and list(attempts.by_date) in ([], [self._today])
        is_at_stake = day_number(self._today) - 1 in days.unfinished
        dom.fill(self._dialog, at_stake=AT_STAKE if is_at_stake else "")
        dom.fill(
            self._dialog,
            streak=str(days.in_a_row(self._today)),
            best_streak=str(days.longest()),
            played=str(len(dates)),
        )
        self._calendar.draw(attempts, self._today, self._date)

    def _show_result(self, attempt: Summary | None) -> None:
        dialog, pro = self._dialog, attempt.to_beat if attempt else None
        frame, shareables = dialog.querySelector(".scores-frame"), dialog.querySelector(".shareables")
        frame.replaceChildren()
        shareables.replaceChildren()
        dialog.querySelector(".terms").hidden = bool(attempt) or self._date != self._today
        if not attempt and self._date == self._begun and self._date not in self._attempts.by_date:
            show_verdict(dialog, DELETED)
        elif not attempt:
            show_verdict(dialog, "Can you beat Pro?" if self._date == self._today else "This round is not finished.")
        elif not pro:
            show_verdict(dialog, "Pro is playing your cards…")
        else:
            show_verdict(dialog, pro.outcome(attempt.scores), attempt.is_win)
            frame.append(head_to_head(attempt.scores, pro))
            days = self._streak.days().up_to(attempt.daily)
            text = daily.text_to_share(attempt.daily, attempt.scores, pro.scores, days) + "\n" + page.link_to("daily")
            forms.shareable(shareables, "Your result, without spoilers", text)
            dom.mark(shareables.querySelector("textarea"), "rows", text.count("\n") + 1)
            if self._date == self._today:
                shareables.querySelector(".send").className = "send primary"
            celebrate, self._celebrate = self._celebrate, None
            if celebrate and attempt.is_win:
                celebrate(dialog)

    async def _add_pros_scores(self) -> None:
        """To the attempts on show that were kept without one, the chosen day's first."""
        for date in [self._date] + months.cells(self._calendar.month):
            attempt = self._attempts.result(date)
            if not attempt or attempt.to_beat:
                continue
            await self._rounds.add_pro(attempt)
            if date == self._date:
                self._show_result(attempt)
                if not attempt.to_beat:
                    show_verdict(self._dialog, f"You scored {words.number(sum(attempt.scores))}. {NO_PRO}")
            self._show_record()
