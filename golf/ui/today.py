"""The invitation to today's round: in the bar, where it moves no card, and under an earlier day's result."""

from golf.browser import dom, page, tasks
from golf.play.dates import day_number, is_date
from golf.play.drivers.driver import ANOTHER_GAME, Sequel
from golf.play.keeping.to_beat import to_beat
from golf.play.session import Session
from golf.ui.chores import Chores
from golf.ui.opener import Opener
from golf.ui.presenter import Presenter
from golf.ui.table.table import Table

LOOK_MS = 3000  # a timer set for midnight would not survive a device's sleep or a change of time zone


def _title(date: str, today: str) -> str:
    """Any other day's round says whose it is."""
    if not is_date(date) or date == today:
        return ""
    is_yesterdays = day_number(date) == day_number(today) - 1
    return "Yesterday’s round" if is_yesterdays else "Round of " + page.local_date(date + "T12:00")


class Today:
    def __init__(self, session: Session, presenter: Presenter, table: Table, opener: Opener, chores: Chores) -> None:
        self._table = table
        self._session, self._presenter, self._opener, self._chores = session, presenter, opener, chores
        self._streak = opener.streak
        self._button = dom.find("#today")
        self._shown: object = None
        self._pros_round, self._starting, self._timer = tasks.OneAtATime(), tasks.OneAtATime(), 0
        self._sequel = Sequel(label="Play today’s", prompt="Today’s round is ready.", act=self._play)

    def start(self) -> None:
        self._session.on_present = self._presented
        self._streak.on_recount = self._refresh
        dom.listen(self._button, "click", lambda _: self._accept())
        dom.listen_to_window("focus", lambda _: self._refresh())
        dom.listen_to_window("visibilitychange", lambda _: self._refresh(), capture=True)
        self._presented()

    async def count_earlier_rounds(self) -> None:
        try:
            if self._streak.needs_counting():
                await self._streak.recount(self._session.keeper)
        except OSError:
            return  # it is tried again on the next visit

    def _presented(self) -> None:
        save = self._session.save
        if self._presenter.driver.occasion == "daily" and is_date(save.about.daily) and not to_beat(save):
            self._pros_round.start(self._chores.add_pros_score())
        self._refresh()

    def _refresh(self) -> None:
        today, save, driver = page.today(), self._session.save, self._presenter.driver
        self._streak.add(save)
        played = self._streak.days()
        is_due, days = played.is_due(today), played.in_a_row(today)
        is_offered = is_due and save.about.daily != today and not self._session.live
        if (is_offered, days) != self._shown:
            self._shown, self._button.hidden = (is_offered, days), not is_offered
            dom.fill(self._button, days=str(days)).querySelector(".streak").hidden = not days
        sequel = self._sequel if is_offered else ANOTHER_GAME
        if driver.occasion == "daily" and driver.sequel is not sequel:
            driver.sequel = sequel
            self._presenter.show_status()
        title = _title(save.about.daily, today) if driver.occasion == "daily" else driver.title
        if title != driver.title:
            driver.title = title
            self._table.name_game(self._presenter.view)
        tasks.cancel(self._timer)
        if save.about.daily or played.runs or played.unfinished:
            self._timer = tasks.later(LOOK_MS, self._refresh)

    def _play(self) -> None:
        self._starting.start(self._opener.play_today())

    def _accept(self) -> None:
        """A slip of the finger must not take a game in progress off the table."""
        save = self._session.save
        if save.is_begun() and not save.over:
            tasks.spawn(self._opener.daily())
        else:
            self._play()
