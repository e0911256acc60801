"""A live game on the table, and in the history."""

import asyncio

import pytest

from golf.engine import house
from golf.engine.moves import parse
from golf.features.live import protocol
from golf.features.live.driver import LiveDriver
from golf.table.drivers.driver import UNCOVER
from tests.support.live_company import have, names, play, table
from tests.support.live_network import Network
from tests.support.tables import fresh
from tests.support.tabs import Browser, asynchronous


def seat_at(tab, phone):
    def settle():
        phone.settle()
        driver.pass_on_news()

    driver = LiveDriver(
        phone.page, "room", tab.keeper, tab.device, tab.heard, settle, lambda: tab.session.leave(driver)
    )
    driver.pass_on_news()
    tab.session.sit_at(driver)
    return driver


@asynchronous
async def test_each_device_shows_the_game_from_its_own_seat_and_keeps_it_once_as_its_own():
    network, tab = table(holes=2), await Browser().open()
    (bo,) = network.begin(["Bo"])
    driver = seat_at(tab, bo)
    assert (driver.near_seat, driver.mode.offers_hints, tab.update.invites) == (1, False, False)

    async def settle():
        network.wait(2000)
        driver.pass_on_news()
        await tab.shown()
        await asyncio.wait_for(tab.session.shown(), 5)

    network.dealer.act("k")
    await settle()
    assert [(game.over, game.occasion) for game in await tab.history()] == [(False, "live")]
    network.dealer.act("next")
    await tab.play("next")
    assert not tab.update.invites
    await settle()
    await tab.play("k")
    await settle()
    (game,) = await tab.history()
    assert (game.over, game.scores) == (True, [hole[1] for hole in tab.update.view.scores])
    assert (await tab.keeper.fetch(game.id)).record() == network.dealer.member.record()
    assert tab.heard.names() == ["moved", "finished_hole"] * 2
    tab.session.deal(fresh())
    assert (tab.session.play.is_remote, driver.is_unfair) == (False, False)


@pytest.mark.parametrize("closes", ["before the dealer is back", "after its answer has come unseen"])
@asynchronous
async def test_a_peek_is_shown_once_even_if_the_page_closed_meanwhile(closes):
    network = Network(fresh(2, bots=[1], **house.preset("four-card")))
    (bo,) = network.begin(["Bo"])
    network.play_until(bo.is_invited)
    network.dealer.vanish()
    peek = bo.member.view.legal_moves[0]
    bo.act(peek)
    if closes == "after its answer has come unseen":
        network.dealer.open()
        network.wait(5000)
    bo.vanish()
    network.dealer.open()
    shown = []
    for _ in range(2):
        tab = await Browser().open()
        driver = seat_at(tab, bo.open())
        for _ in range(3):
            network.wait(2000)
            driver.pass_on_news()
            shown += [(event.slots[0], event.card) for update in await tab.shown() for event in update.events]
    assert shown == [(int(peek[1]), bo.member.view.known[1][int(peek[1])])]
    assert shown[0][1]


@pytest.mark.parametrize("device", ["dealer", "guest"])
@asynchronous
async def test_two_on_one_device_see_their_private_cards_only_behind_the_cover(device):
    network, tab = Network(fresh(2, bots=[1], holes=1, **house.preset("four-card"))), await Browser().open()
    bo = network.join("Bo")
    shared, other = (network.dealer, bo) if device == "dealer" else (bo, network.dealer)
    have(shared, lambda member: member.seat_people([names(shared)[member.seats[0]], "Kit"]))
    have(network.dealer, lambda dealer: dealer.go_on())
    driver, holder, covers, moved = seat_at(tab, shared), None, 0, set()
    while not tab.update.view.over:
        if other.is_invited():
            other.act(network.random_action(other.member.view))
        elif tab.update.covered:
            holder, covers = tab.update.view.seat, covers + 1
            driver.submit(holder, UNCOVER)
        elif tab.update.invites:
            moved.add(holder)
            assert tab.update.view.seat == holder
            driver.submit(holder, parse(tab.update.view.legal_moves[-1]))
        network.wait()
        driver.pass_on_news()
        for update in await tab.shown():
            assert update.view.known == update.view.hands or update.view.seat == holder or update.view.over
            assert all(event.seat == holder for event in update.events if event.private and event.card)
    assert (sorted(moved), covers > 1, names(bo)[2]) == (shared.member.seats, True, "Kit")


@asynchronous
async def test_a_game_that_was_not_dealt_as_promised_casts_no_doubt_on_the_rematch():
    network, tab, doubted = table(2, holes=1), await Browser().open(), []
    network.dealer.member.roster.seed_hash = protocol.seed_hash("another")
    (bo,) = network.begin(["Bo"])
    driver = seat_at(tab, bo)
    for turns in ([(network.dealer, "k")], [(network.dealer, "next"), (bo, "next")]):
        play(*turns)
        driver.pass_on_news()
        await tab.session.shown()
        doubted.append(driver.is_unfair)
    assert doubted == [True, False]
