"""What the page does for the daily round unasked: it keeps the streak true, and works out Pro's score."""

from golf.browser import tasks
from golf.features.daily.rounds import RoundKeeper
from golf.features.daily.streak import Streak
from golf.session.session import Session
from golf.store.keeper import Keeper
from golf.store.stored_rivals import stored_rival
from golf.table.motion.timeline import Timeline
from golf.table.presenter import Presenter
from golf.text.dates import is_date

PRO_WAITS_MS = 2500  # so that the work does not make the deal stutter
RECOUNT_WAITS_MS = 200  # for the rest of an import


def keep_streak_counted(rounds: RoundKeeper, keeper: Keeper, streak: Streak) -> None:
    recounting = tasks.OneAtATime()

    async def recount() -> None:
        await tasks.sleep(RECOUNT_WAITS_MS)
        try:
            await rounds.recount()
        except OSError:
            return  # the dialog tries again, and says so

    keeper.edited.listen(lambda save: recounting.start(recount()) if save.about.daily else None)
    if streak.needs_counting():
        recounting.start(recount())


def keep_pro_scored(rounds: RoundKeeper, session: Session, presenter: Presenter, timeline: Timeline) -> None:
    scoring = tasks.OneAtATime()

    async def add_pro() -> None:
        await tasks.sleep(PRO_WAITS_MS * timeline.scale)
        await rounds.add_pro_to_table()
        presenter.show_status()

    def look_at_table() -> None:
        if is_date(session.save.about.daily) and not session.play.is_remote and not stored_rival(session.save):
            scoring.start(add_pro())
        else:
            scoring.cancel()

    presenter.presented.listen(look_at_table)
    look_at_table()
