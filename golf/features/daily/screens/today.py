"""The invitation to today's round, in the bar, where it moves no card."""

from golf.browser import dom, guard, page, tasks
from golf.features.daily.streak import Streak
from golf.session.session import Session
from golf.shell.router import Router
from golf.table.presenter import Presenter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element

LOOK_MS = 3000  # a timer set for midnight would not survive a device's sleep or a change of time zone


class TodayButton:
    def __init__(self, session: Session, presenter: Presenter, streak: Streak, router: Router) -> None:
        self._session, self._presenter, self._streak, self._router = session, presenter, streak, router
        self._button = dom.clone("today")
        self._shown: object = None
        self._asked_on, self._route = "", ""
        self._starting, self._timer = tasks.OneAtATime(), 0
        guard.call_on(dom.find("#chips"), "after", self._button)
        dom.listen(self._button, "click", lambda _: self._accept())
        dom.listen_to_window("focus", lambda _: self.refresh())
        dom.listen_to_window("visibilitychange", lambda _: self.refresh(), capture=True)
        presenter.presented.listen(self.refresh)
        self.refresh()

    def offer(self, date: str, company: "Element | None", route: str) -> None:
        """For another feature that has a round for that date. `company` shows who has played it."""
        self._asked_on, self._route = date, route
        self._button.querySelector(".company-so-far").replaceChildren(*([company] if company else []))
        self.refresh()

    def refresh(self) -> None:
        today, save, played = page.today(), self._session.save, self._streak.days()
        is_due = self._asked_on == today or (played.is_due(today) and save.about.daily != today)
        is_offered = is_due and not self._session.play.is_remote and not self._session.is_lent
        self._button.querySelector(".company-so-far").hidden = self._asked_on != today
        days = played.in_a_row(today)
        if (is_offered, days, today) != self._shown:
            self._shown, self._button.hidden = (is_offered, days, today), not is_offered
            dom.fill(self._button, days=str(days)).querySelector(".streak").hidden = not days
            if self._presenter.is_at_rest:
                self._presenter.show_status()  # a round on the table may have become yesterday's
        tasks.cancel(self._timer)
        if save.about.daily or played.runs or played.unfinished:
            self._timer = tasks.later(LOOK_MS, self.refresh)

    def _accept(self) -> None:
        """A slip of the finger must not take a game in progress off the table."""
        save = self._session.save
        own_route = "daily" if save.is_begun() and not save.over else "play-today"
        self._starting.start(self._router.open(self._route if self._asked_on == page.today() else own_route))
