"""What the page does unasked, once the late files are here. A failure to fetch them goes unmentioned."""

from golf.browser import page, tasks
from golf.engine.view import View
from golf.play.keeping.settings import Settings
from golf.play.session import Session
from golf.ui import dialogs
from golf.ui.downloads import Downloads
from golf.ui.motion import timing
from golf.ui.motion.animator import Animator
from golf.ui.notes import note
from golf.ui.opener import Opener
from golf.ui.presenter import Presenter
from golf.ui.table.table import Table

PRO_WAITS_MS = 2500  # so that the work does not make the deal stutter
REVIEW_DELAY = 700  # after a tally, so that a quick tap on Next hole finds the page free


class Chores:
    def __init__(
        self,
        session: Session,
        presenter: Presenter,
        table: Table,
        animator: Animator,
        settings: Settings,
        downloads: Downloads,
        opener: Opener,
    ) -> None:
        self._session, self._presenter, self._table, self._animator = session, presenter, table, animator
        self._settings, self._downloads, self._opener = settings, downloads, opener
        self._reviewing = tasks.OneAtATime()

    async def start_table_talk(self) -> None:
        await self._downloads.until_screens()
        from golf.ui.motion.remarks import TableTalk

        self._animator.on_shown = TableTalk(self._table, self._animator.timeline).hear

    async def warn_of_erasure(self) -> None:
        is_due = not page.FRAMED and self._opener.persistence.erases_after_a_week()
        if is_due and not self._settings.warned_of_erasure.value and await self._downloads.screens():
            from golf.ui.screens import safekeeping

            await safekeeping.warn_once(self._session, self._settings, self._opener.persistence)

    async def add_pros_score(self) -> None:
        """To the daily round on the table."""
        await tasks.sleep(PRO_WAITS_MS * self._animator.timeline.scale)
        if await self._downloads.screens() and await self._downloads.weights() and self._session.save.about.daily:
            from golf.play import daily

            await daily.store_pro(self._session)
            self._presenter.show_status()

    def review_ahead(self) -> None:
        """Review the finished holes while the player thinks, so that the game's lesson is ready when it ends."""

        async def work() -> None:
            await tasks.sleep(REVIEW_DELAY)
            if await self._downloads.screens() and await self._downloads.weights():
                from golf.ui import review_ahead

                await review_ahead.run(self._session, self._presenter)

        self._reviewing.start(work())

    async def after_game(self, view: View) -> None:
        """Storage is made safer, and a daily round or a challenge shows its result."""
        await tasks.sleep(timing.CONFETTI * self._animator.timeline.scale / 2)
        if not page.FRAMED and not self._opener.persistence.asks_the_player():
            tasks.spawn(self._opener.persistence.persist())
        tasks.spawn(self.warn_of_erasure())
        save = self._session.save
        self._opener.streak.add(save)
        if (
            self._session.live
            or self._presenter.view is not view
            or dialogs.is_open()
            or not await self._downloads.screens()
        ):
            return
        if save.about.daily:
            if await self._session.is_first_attempt():
                await self._opener.daily(save.about.daily, has_just_ended=True)
            else:
                note("You had started this round before, so only that game counts.")
        elif save.about.challenge:
            from golf.ui.screens import challenge

            challenge.show(save, self._animator.celebrate_win)
