"""Play needs only the journal. The history and the features catch up when their code arrives."""

import asyncio

from golf.store.saves import About
from tests.support.tables import fresh
from tests.support.tabs import Browser, asynchronous


async def opening(browser, tab):
    pending = asyncio.ensure_future(browser.open(tab=tab))
    for _ in range(20):
        await asyncio.sleep(0)
    return pending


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
async def test_a_features_game_is_resumed_only_in_its_own_mode():
    browser = Browser()
    tab = await browser.open()
    tab.session.deal(fresh(), About(daily=tab.device.date))
    browser.arrived.clear()
    pending = await opening(browser, tab)
    assert not pending.done()
    browser.arrived.set()
    reloaded = await pending
    assert (reloaded.driver.mode.offers_hints, reloaded.urgent_waits) == (False, 1)


@asynchronous
async def test_a_game_that_only_the_history_holds_waits_for_that():
    browser = Browser()
    tab = await browser.open("holes=1")
    await tab.play_out()
    await tab.history()
    del browser.local["game:" + tab.session.save.id]
    browser.arrived.clear()
    pending = await opening(browser, tab)
    assert not pending.done()
    browser.arrived.set()
    assert (await pending).moves() == tab.moves()
