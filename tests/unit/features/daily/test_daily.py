import datetime

from golf.engine.steps import finish
from golf.features.daily import daily
from golf.features.daily.streak import Streak
from golf.text.dates import day_number
from tests.support.tabs import Browser, asynchronous


def test_day_numbers_follow_the_calendar():
    days = [datetime.date(2024, 1, 1) + datetime.timedelta(n) for n in range(0, 40_000, 13)]
    assert len({day_number(day.isoformat()) - day.toordinal() for day in days}) == 1


def test_pro_scores_the_same_for_everyone():
    assert (
        finish(daily.pros_scores("2026-05-01"))
        == finish(daily.pros_scores("2026-05-01"))
        != finish(daily.pros_scores("2026-05-02"))
    )


def test_the_shared_result_spoils_nothing():
    assert (
        daily.text_to_share("2026-05-01", [17, 8, 4], [9, 8, 7], 2)
        == "⛳ Golf daily #121\n🟥⚪🟢 Pro beat me by 5\n🔥 2 days in a row"
    )
    assert daily.text_to_share("2026-01-01", [1, 2, 3], [2, 2, 9], 1) == "⛳ Golf daily #1\n🟢⚪🟢 I beat Pro by 7 🏆"
    assert daily.text_to_share("2026-01-01", [5], [5], 1).endswith("⚪ I tied with Pro")


@asynchronous
async def test_a_missed_round_is_practice_and_mends_no_streak():
    tab = await Browser().open()
    tab.device.date = "2026-05-03"
    await tab.rounds.play(await tab.rounds.recount(), "2026-05-02")
    assert (tab.session.save.game.seed, tab.session.save.about.occasion) == ("daily 2026-05-02", "practice")
    await tab.play_out()
    await tab.history()
    assert ((await tab.rounds.recount()).by_date, Streak(tab.settings).days().runs) == ({}, [])
