import pytest

from golf.features.daily import daily
from golf.features.daily.streak import Streak
from golf.store.saves import About
from tests.support.dailies import history_file, nearly_finished, played_round
from tests.support.tabs import Browser, asynchronous


async def counted(*saves):
    tab = await Browser().open()
    streak = Streak(tab.settings)
    await tab.take_in(history_file(saves))
    await tab.rounds.recount()
    return tab, streak


@pytest.mark.parametrize(
    ("dates", "today", "days"),
    [
        ("", "2026-03-29", 0),
        ("2026-03-28 2026-03-29 2026-03-30", "2026-03-30", 3),  # the clocks change
        ("2026-12-31 2027-01-01", "2027-01-02", 2),  # today is still to play
        ("2026-12-31 2027-01-01", "2027-01-03", 0),
        ("2026-05-01 2026-05-03", "2026-05-03", 1),
        ("2026-05-01 2026-05-02", "2026-05-01", 2),  # flown west
        ("2026-05-01 2026-05-02 2027-01-01", "2026-05-03", 2),  # one was played under a wrong clock
        ("2026-05-01-x 2026-5-001 2026-05-02", "2026-05-02", 1),
        ("soon 2026-05-01", "2026-05-01", 1),
    ],
)
@asynchronous
async def test_the_streak(dates, today, days):
    _, streak = await counted(*map(played_round, dates.split()))
    assert streak.days().in_a_row(today) == days


@asynchronous
async def test_todays_round_is_due_from_the_day_after_one_was_played():
    browser = Browser()
    tab = await browser.open()
    streak, in_another_tab = Streak(tab.settings), Streak((await browser.open()).settings)
    await tab.rounds.recount()
    assert not streak.days().is_due("2026-05-01")
    for date in ("2026-04-28", "2026-04-30", "2026-05-01", "2026-05-01", "2027-01-01"):
        streak.add(played_round(date))
    days = in_another_tab.days()
    assert [(days.is_due(day), days.in_a_row(day)) for day in ("2026-05-01", "2026-05-02", "2026-05-03")] == [
        (False, 2),
        (True, 2),
        (True, 0),
    ]


@asynchronous
async def test_the_streak_follows_the_history():
    tab, streak = await counted(*[played_round(f"2026-05-0{day}") for day in (1, 2, 3, 5, 6)])
    assert (streak.days().in_a_row("2026-05-07"), streak.days().longest()) == (2, 3)
    await tab.session.delete("2026-05-05")
    await tab.rounds.recount()
    assert streak.days().in_a_row("2026-05-07") == 1


@pytest.mark.parametrize(("today", "before", "after"), [("2026-05-04", 2, 3), ("2026-05-05", 0, 0)])
@asynchronous
async def test_a_round_keeps_the_streak_if_it_is_finished_by_the_end_of_the_next_day(today, before, after):
    tab, streak = await counted(played_round("2026-05-01"), played_round("2026-05-02"), nearly_finished("2026-05-03"))
    assert streak.days().in_a_row(today) == before
    tab.device.date = today
    tab.session.open(await tab.keeper.fetch("2026-05-03"))
    await tab.play_out()
    streak.add(tab.session.save)
    assert (streak.days().in_a_row(today), streak.days().longest()) == (after, max(2, after))
    await tab.history()
    await tab.rounds.recount()
    assert (streak.days().in_a_row(today), streak.days().longest()) == (after, max(2, after))


@pytest.mark.parametrize("stored", ['["a"]', '["", "soon", 3]', '["2026-04-01", "2026-04-30", 3]', "[1, 2, 3]", "{}"])
@asynchronous
async def test_a_damaged_or_older_streak_offers_nothing_until_it_is_counted_again(stored):
    browser = Browser()
    browser.local.set("setting:streak", stored)
    streak = Streak((await browser.open()).settings)
    assert streak.needs_counting()
    assert (streak.days().is_due("2026-05-01"), streak.days().in_a_row("2026-05-01")) == (False, 0)


@asynchronous
async def test_pros_score_is_kept_with_a_round_that_ended_before_it_was_known():
    tab = await Browser().open()
    tab.session.open(played_round("2026-05-01"))
    assert [game.to_beat for game in await tab.history()] == [None]
    await tab.rounds.add_pro_to_table()
    (game,) = await tab.history()
    assert game.rival_scores == (await tab.keeper.fetch(game.id)).about.pro
    assert len(game.rival_scores) == 3
    tab.session.deal(daily.record("2026-05-02"), About(daily="2026-05-02"))
    assert tab.driver.mode.to_beat() is None


@asynchronous
async def test_a_round_that_cannot_be_filed_still_counts_among_the_days_shown():
    browser = Browser()
    browser.database.lost = True
    tab = await browser.open()
    await tab.keeper.keep(played_round("2026-05-01"))
    assert tab.rounds.unfiled().days.in_a_row("2026-05-01") == 1
    assert Streak(tab.settings).needs_counting()
