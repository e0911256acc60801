import pytest

from golf.play import daily
from golf.play.keeping.saves import About
from golf.play.streak import Streak
from tests.support.dailies import history_file, played_round
from tests.support.tabs import Browser, asynchronous


@asynchronous
async def test_todays_round_is_due_from_the_day_after_one_was_played():
    browser = Browser()
    tab = await browser.open()
    streak, in_another_tab = Streak(tab.settings), Streak((await browser.open()).settings)
    await streak.recount(tab.keeper, "2026-05-07")
    assert not streak.is_due("2026-05-01")
    for date in ("2026-04-28", "2026-04-30", "2026-05-01", "2026-05-01"):
        streak.add(played_round(date))
    days = ("2026-05-01", "2026-05-02", "2026-05-03")
    assert [(in_another_tab.is_due(day), in_another_tab.days(day)) for day in days] == [
        (False, 2),
        (True, 2),
        (True, 0),
    ]


@asynchronous
async def test_the_streak_follows_the_history():
    tab = await Browser().open()
    streak = Streak(tab.settings)
    await tab.take_in(history_file([played_round(f"2026-05-0{day}") for day in (1, 2, 3, 5, 6)]))
    attempts = await streak.recount(tab.keeper, "2026-05-07")
    assert (streak.days("2026-05-07"), daily.best_streak(attempts.finished())) == (2, 3)
    await tab.session.delete("2026-05-05")
    await streak.recount(tab.keeper, "2026-05-07")
    assert streak.days("2026-05-07") == 1


@asynchronous
async def test_a_round_played_under_a_wrong_clock_neither_counts_nor_hides_todays():
    tab, today = await Browser().open(), "2026-05-03"
    streak = Streak(tab.settings)
    await tab.take_in(history_file([played_round(date) for date in ("2026-05-01", "2026-05-02", "2027-01-01")]))
    await streak.recount(tab.keeper, "2027-01-01")
    assert streak.needs_counting(today)
    attempts = await streak.recount(tab.keeper, today)
    assert streak.days(today) == daily.streak(attempts.finished(), today) == 2
    assert (streak.is_due(today), streak.needs_counting(today)) == (True, False)


@pytest.mark.parametrize("stored", ['["a"]', '["", "soon", 3]', "[1, 2, 3]", "{}"])
@asynchronous
async def test_a_damaged_streak_offers_nothing(stored):
    browser = Browser()
    browser.local.set("setting:streak", stored)
    streak = Streak((await browser.open()).settings)
    assert (streak.is_due("2026-05-01"), streak.days("2026-05-01")) == (False, 0)


@asynchronous
async def test_pros_score_is_kept_with_a_round_that_ended_before_it_was_known():
    tab = await Browser().open()
    tab.session.open(played_round("2026-05-01"))
    assert [game.to_beat for game in await tab.history()] == [None]
    await daily.store_pro(tab.session)
    (game,) = await tab.history()
    assert game.rival_scores == (await tab.keeper.fetch(game.id)).about.pro
    assert len(game.rival_scores) == 3
    tab.session.deal(daily.record("2026-05-02"), About(daily="2026-05-02"))
    assert tab.driver.to_beat() is None
