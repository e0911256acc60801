from golf.browser import tasks
from golf.features.daily.menu_status import menu_status
from golf.features.daily.rounds import RoundKeeper
from golf.features.daily.screens.today import TodayButton
from golf.features.daily.streak import Streak
from golf.shell.parts import Parts
from golf.shell.router import FollowedLink, Router
from golf.store.saves import Save
from golf.text.dates import is_date
from golf.widgets import dialogs
from golf.widgets.notes import note

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.shell.router import Routes

SECOND_GO = "You had started this round before, so only that game counts."
PRO_WAITS_MS = 2500  # so that the work does not make the deal stutter
RECOUNT_WAITS_MS = 200  # for the rest of an import


def wire(parts: Parts, router: Router) -> "Routes":
    session, keeper, presenter, streak = parts.session, parts.keeper, parts.presenter, Streak(parts.settings)
    rounds = RoundKeeper(session, keeper, streak, parts.device, parts.downloads.weights)
    recounting, scoring = tasks.OneAtATime(), tasks.OneAtATime()

    def show(date: str = "", has_just_ended: bool = False) -> None:
        from golf.features.daily.screens.daily import DailyScreen, RoundReader

        celebrate = parts.animator.celebrate_win if has_just_ended else None
        DailyScreen(RoundReader(session, keeper, rounds), rounds, streak, date, celebrate)

    async def play_today() -> None:
        from golf.features.daily.screens.daily import RoundReader

        await RoundReader(session, keeper, rounds).play()

    async def show_result(save: Save, has_just_ended: bool = False) -> None:
        if (await keeper.attempts_at(save)).is_first(save.about.id):
            show(save.about.daily, has_just_ended)
        else:
            dialogs.close_all()
            note(SECOND_GO)

    def follow(link: FollowedLink) -> None:
        link.forget()
        show()

    async def recount() -> None:
        await tasks.sleep(RECOUNT_WAITS_MS)
        try:
            await rounds.recount()
        except OSError:
            return  # the dialog tries again, and says so

    async def add_pro() -> None:
        await tasks.sleep(PRO_WAITS_MS * parts.timeline.scale)
        await rounds.add_pro_to_table()
        presenter.show_status()

    def on_presented() -> None:
        button.refresh()
        if is_date(session.save.about.daily) and not session.play.is_remote and not session.play.mode.to_beat():
            scoring.start(add_pro())
        else:
            scoring.cancel()

    if parts.address.offers_daily:
        button = TodayButton(session, presenter, streak, router)
        rounds.recounted.listen(button.refresh)
        presenter.presented.listen(on_presented)
        keeper.edited.listen(lambda save: recounting.start(recount()) if save.about.daily else None)
        on_presented()
        if streak.needs_counting():
            recounting.start(recount())
    return {
        "daily": show,
        "#daily": follow,
        "play-today": play_today,
        "daily-result": show_result,
        "daily-complete": rounds.add_pro,
        "daily-status": lambda: menu_status(streak.days(), parts.device.today()),
    }
