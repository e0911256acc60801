"""What follows a game, as its mode says: a result that opens by itself, and the work of the table's button."""

from golf.browser import tasks
from golf.engine.view import View
from golf.session.session import Session
from golf.shell.waiting_router import WaitingRouter
from golf.table import timing
from golf.table.motion.timeline import Timeline
from golf.table.presenter import Presenter
from golf.widgets import dialogs


class GameOver:
    def __init__(self, session: Session, presenter: Presenter, timeline: Timeline, router: WaitingRouter) -> None:
        self._session, self._presenter, self._timeline, self._router = session, presenter, timeline, router
        self._starting = tasks.OneAtATime()

    def hear_of_hole(self, view: View) -> None:
        if view.over and self._presenter.driver.mode.result_route:
            tasks.spawn(self._show_result(view))

    async def _show_result(self, view: View) -> None:
        await tasks.sleep(timing.CONFETTI * self._timeline.scale / 2)
        if self._presenter.view is view and not dialogs.is_open():
            has_just_ended = True
            await self._router.open(self._presenter.driver.mode.result_route, self._session.save, has_just_ended)

    def play_on(self) -> None:
        route = self._presenter.driver.mode.sequel().route
        if route:
            self._starting.start(self._router.open(route))
        else:
            self._session.play_again()
