from golf.features.daily.menu_status import menu_status
from golf.features.daily.rounds import RoundKeeper
from golf.features.daily.screens import upkeep
from golf.features.daily.screens.entrances import DailyEntrances
from golf.features.daily.screens.reader import RoundReader
from golf.features.daily.screens.today import TodayButton
from golf.features.daily.streak import Streak
from golf.shell.parts import Parts
from golf.shell.router import Router, Routes


def wire(parts: Parts, router: Router) -> Routes:
    session, keeper, presenter, streak = parts.session, parts.keeper, parts.presenter, Streak(parts.settings)
    rounds = RoundKeeper(session, keeper, streak, parts.device, parts.downloads.weights)
    reader = RoundReader(session, keeper, rounds)
    entrances = DailyEntrances(reader, rounds, streak, keeper, parts.animator.celebrate_win)
    if parts.address.offers_daily:
        rounds.recounted.listen(TodayButton(session, presenter, streak, router).refresh)
        upkeep.keep_pro_scored(rounds, session, presenter, parts.timeline)
        upkeep.keep_streak_counted(rounds, keeper, streak)
    return {
        "daily": entrances.show,
        "#daily": entrances.follow,
        "play-today": reader.play,
        "daily-result": entrances.show_result,
        "daily-complete": rounds.add_pro,
        "daily-status": lambda: menu_status(streak.days(), parts.device.today()),
    }
