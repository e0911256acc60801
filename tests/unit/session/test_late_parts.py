"""Play needs only the journal. The history and the features catch up when their code arrives."""

from golf.store.saves import About
from tests.support.tables import fresh
from tests.support.tabs import Browser, asynchronous


@asynchronous
async def test_games_are_played_and_resumed_before_the_rest_arrives_and_are_filed_when_it_does():
    browser = Browser()
    browser.arrived.clear()
    tab = await browser.open("holes=1")
    await tab.play_out()
    tab.session.play_again()
    await tab.shown()
    await tab.play("f0")
    reloaded = await browser.open("holes=1", tab)
    assert (reloaded.moves(), reloaded.urgent_waits, browser.database.entries) == (tab.moves(), 0, {})
    browser.arrived.set()
    assert [game.over for game in await reloaded.history()] == [False, True]


@asynchronous
async def test_a_features_game_is_played_without_hints_until_its_mode_arrives():
    browser = Browser()
    tab = await browser.open()
    tab.session.deal(fresh(), About(daily=tab.device.date))
    browser.arrived.clear()
    reloaded = await browser.open(tab=tab)
    await reloaded.play("f0")
    assert (reloaded.driver.mode.title(), reloaded.driver.mode.offers_hints, reloaded.urgent_waits) == ("", False, 1)
    browser.arrived.set()
    await reloaded.device.settle()
    assert (reloaded.driver.mode.title(), reloaded.moves()) == ("Daily round", "f0")


@asynchronous
async def test_practice_waits_for_nothing():
    browser = Browser()
    tab = await browser.open()
    tab.session.deal(fresh(), About(practice=True))
    browser.arrived.clear()
    reloaded = await browser.open(tab=tab)
    assert (reloaded.driver.mode.title(), reloaded.urgent_waits) == ("Practice", 0)


@asynchronous
async def test_a_game_that_only_the_history_holds_is_resumed_if_that_can_be_had_and_is_never_lost():
    browser = Browser()
    tab = await browser.open("holes=1")
    await tab.play_out()
    await tab.history()
    key = "game:" + tab.session.save.id
    del browser.local[key]
    assert (await browser.open(tab=tab)).moves() == tab.moves()
    del browser.local[key]
    browser.arrived.clear()
    without = await browser.open(tab=tab)
    assert without.moves() == ""
    browser.arrived.set()
    assert [game.over for game in await without.history()] == [True]


@asynchronous
async def test_a_tab_catches_up_from_the_journal_alone():
    browser = Browser()
    browser.arrived.clear()
    one, other = await browser.open(), await browser.open()
    await one.shown()
    await one.play("f0")
    await other.session.catch_up()
    assert other.moves() == one.moves() != ""


@asynchronous
async def test_a_games_end_is_not_announced_until_its_attempt_is_known():
    browser = Browser()
    first = await browser.open("holes=1&seed=twice")
    await first.play_out()
    await first.history()
    browser.arrived.clear()
    tab = await browser.open()
    tab.session.deal(first.address.record(""))
    await tab.play_out()
    assert "finished_hole" not in tab.heard.names()
    browser.arrived.set()
    await tab.device.settle()
    assert [call[2].attempt for call in tab.heard if call[0] == "finished_hole"] == [2]
