"""Keeps the results card on the table for as long as a finished game is. The card itself arrives late."""

from golf.browser import tasks
from golf.play.drivers.driver import Update
from golf.play.drivers.game import RealPlay
from golf.play.session import Session
from golf.ui.downloads import Downloads
from golf.ui.motion.animator import Animator
from golf.ui.presenter import Presenter
from golf.ui.table.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.ui.screens.results import ResultsCard


class ResultsOpener:
    def __init__(
        self, session: Session, presenter: Presenter, table: Table, animator: Animator, downloads: Downloads
    ) -> None:
        self._session, self._presenter, self._table = session, presenter, table
        self._animator, self._downloads = animator, downloads
        self._card: ResultsCard | None = None
        self._waiting = tasks.OneAtATime()
        self._is_due = False

    def follow(self, update: Update | None) -> None:
        """`update` is a game's end, at rest. None means that the table has moved on."""
        if not update or not isinstance(self._presenter.driver, RealPlay):
            self._is_due = False
            self._waiting.cancel()
            if self._card:
                self._card.remove()
                self._card = None
        elif not self._is_due:
            self._is_due = True
            if self._downloads.has_screens():
                self._show(update)
            else:
                self._waiting.start(self._show_on_arrival(update))

    async def _show_on_arrival(self, update: Update) -> None:
        await self._downloads.until_screens()
        self._show(update)

    def _show(self, update: Update) -> None:
        from golf.ui.screens.results import ResultsCard

        self._card = ResultsCard(update, self._session, self._table, self._animator, self._downloads.weights)
