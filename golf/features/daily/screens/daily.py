"""The daily round: start it, go on with it, or see how any day's went."""

from golf.browser import dom, page, tasks
from golf.features.daily import daily, months
from golf.features.daily.mode import number
from golf.features.daily.rounds import RoundKeeper, Rounds
from golf.features.daily.screens.calendar import Calendar
from golf.features.daily.screens.reader import RoundReader
from golf.features.daily.streak import Days
from golf.features.results.screens.verdicts import head_to_head, show_verdict
from golf.store.summaries import Summary
from golf.text import formats
from golf.text.dates import day_number, is_date
from golf.text.language import _
from golf.widgets import dialogs, forms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.browser.web import Element

NO_PRO = _("Pro’s score did not load.")
AT_STAKE = _(
    "You have not finished yesterday’s round. Tap its day below and finish it today, to keep your days in a row."
)
TICK_MS = 1000


class DailyScreen:
    def __init__(
        self,
        reader: RoundReader,
        rounds: RoundKeeper,
        date: str,
        celebrate: "Callable[[Element], object] | None",
    ) -> None:
        """It opens on `date`, or else on today. `celebrate` comes with a round that has only just ended."""
        self._reader, self._rounds, self._celebrate = reader, rounds, celebrate
        self._today, self._attempts = page.today(), Rounds(Days([], []))
        self._begun = ""  # today, if its cards have been seen
        self._date = date if is_date(date) else self._today
        self._dialog = dialog = dialogs.show("daily", _("Daily round"))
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
        if not self._attempts.result(self._today) and not self._dialog.querySelector(".body:focus-within"):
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
        if await self._reader.play(self._warn, self._date if self._offers_earlier_day() else ""):
            dialogs.close_all()

    def _offers_earlier_day(self) -> bool:
        """Whether the button is for the chosen day. Today's round comes before a second go at an earlier one."""
        results = self._attempts.result
        return self._date < self._today and (not results(self._date) or bool(results(self._today)))

    def _is_missed(self) -> bool:
        return self._date < self._today and self._date not in self._attempts.by_date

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
        label, is_due = self._offer()
        dom.fill(self._dialog, start=label).querySelector(".start").className = "start " + (
            "primary" if is_due else "plain"
        )
        self._show_wait()
        self._scoring.start(self._add_pros_scores())

    def _offer(self) -> tuple[str, bool]:
        """What the button says, and whether it is the thing to do."""
        if self._is_missed():
            return _("Play it for practice"), True
        attempt = self._attempts.by_date.get(self._date if self._offers_earlier_day() else self._today)
        if attempt.over if attempt else self._begun == self._today:
            return _("Play again for practice"), False
        return _("Carry on") if attempt else _("Play today’s round"), True

    def _show_heading(self) -> None:
        dom.fill(self._dialog, number=number(self._date), date=formats.date(self._date))

    def _show_wait(self) -> None:
        left = daily.wait(page.minutes_left_today())
        if self._attempts.result(self._today):
            dom.fill(self._dialog, wait=_("Next round in {time}", time=left))
        else:
            dom.fill(self._dialog, wait=_("{time} left today", time=left))

    def _show_record(self) -> None:
        attempts, dates, days = self._attempts, self._attempts.finished(), self._attempts.days
        self._dialog.querySelector(".record").hidden = False
        self._dialog.querySelector(".tiles").hidden = not dates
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
        dialog.querySelector(".missed").hidden = not self._is_missed()
        if self._is_missed():
            show_verdict(dialog, _("You missed this one."))
        elif not attempt and self._date == self._begun and self._date not in self._attempts.by_date:
            show_verdict(dialog, _("You have played today’s cards already."))
        elif not attempt:
            show_verdict(
                dialog, _("Can you beat Pro?") if self._date == self._today else _("This round is not finished.")
            )
        elif not pro:
            show_verdict(dialog, _("Pro is playing your cards…"))
        else:
            show_verdict(dialog, pro.outcome(attempt.scores), attempt.is_win)
            frame.append(head_to_head(attempt.scores, pro))
            days = self._attempts.days.up_to(attempt.daily)
            text = daily.text_to_share(attempt.daily, attempt.scores, pro.scores, days) + "\n" + page.link_to("daily")
            forms.shareable(shareables, _("Share your result. It shows no cards."), text)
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
                    show_verdict(
                        self._dialog, _("You scored {score}.", score=formats.number(sum(attempt.scores))) + " " + NO_PRO
                    )
            self._show_record()
