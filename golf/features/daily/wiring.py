from golf.features.daily.menu_status import menu_status
from golf.features.daily.rounds import RoundKeeper
from golf.features.daily.screens import upkeep
from golf.features.daily.screens.reader import RoundReader
from golf.features.daily.screens.today import TodayButton
from golf.features.daily.streak import Streak
from golf.shell.parts import Parts
from golf.shell.router import FollowedLink, Router, Routes
from golf.store.saves import Save
from golf.text.language import _
from golf.widgets import dialogs
from golf.widgets.notes import note


def wire(parts: Parts, router: Router) -> Routes:
    session, keeper, presenter, streak = parts.session, parts.keeper, parts.presenter, Streak(parts.settings)
    rounds = RoundKeeper(session, keeper, streak, parts.device, parts.downloads.weights)
    reader = RoundReader(session, keeper, rounds)

    def show(date: str = "", has_just_ended: bool = False) -> None:
        from golf.features.daily.screens.daily import DailyScreen

        DailyScreen(reader, rounds, date, parts.animator.celebrate_win if has_just_ended else None)

    def follow(link: FollowedLink) -> None:
        link.forget()
        show()

    async def show_result(save: Save, has_just_ended: bool = False) -> None:
        if (await keeper.attempts_at(save)).is_first(save.about.id):
            show(save.about.daily, has_just_ended)
        else:
            dialogs.close_all()
            note(_("You had started this round before, so only that game counts."))

    button = TodayButton(session, presenter, streak, router) if router.has("daily") else None
    if button:
        rounds.recounted.listen(button.refresh)
        upkeep.keep_pro_scored(rounds, session, presenter, parts.timeline)
        upkeep.keep_streak_counted(rounds, keeper, streak)
    return {
        "daily": show,
        "#daily": follow,
        "play-today": reader.play,
        "offer-today": lambda *offer: button.offer(*offer) if button else None,
        "daily-result": show_result,
        "daily-complete": rounds.add_pro,
        "daily-status": lambda: menu_status(streak.days(), parts.device.today()),
    }
