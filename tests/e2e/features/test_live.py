"""Live play through real relays on loopback, with a browser context for each player."""

import datetime
import json
import socket

import pytest
from playwright.sync_api import Error, expect

from golf.engine import Game
from tests.support import live_page as live
from tests.support.relays import Relay
from tests.support.table import HIDE_TAB, ROUTES, Table

SOCKET_ERRORS = "WebSocket connection to 'ws://127.0.0.1.*"
QUICK = {"opening_flips": 0, "knock_early": 6, "last_turn": False}  # one knock ends a hole
SLOWLY = {"timeout": 15_000}


@pytest.fixture
def relay():
    with Relay() as running:
        yield running


def test_a_whole_game_survives_reloads_and_failing_relays_and_ends_in_a_rematch(
    table, another_device, relay, expecting
):
    dealer, guest, sockets, asked = table, another_device(), [], []
    dealer.page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    guest.page.on("websocket", lambda opened: sockets.append(opened))
    dealer.open().awaiting()
    assert [name for name in asked if "live" in name or "relays" in name] == []
    with Relay() as second:
        link = live.invite(dealer, [relay, second], players=3, holes=2, preset="four-card")
        expect(live.follow(guest, link).page.locator("#join-dialog")).to_contain_text(second.url)
        assert sockets == []
        guest.page.fill("#join-name", "<b>Bo</b>")
        guest.page.keyboard.press("Enter")
        live.start(dealer, [guest])
        people = {0: dealer, 1: guest}
        expect(dealer.page.locator('[data-seat="1"] .name')).to_have_text("<b>Bo</b>")
        expect(guest.page.locator("#prompt")).to_have_text("Ann is playing…")
        expect(guest.page.locator("#table[data-awaiting], #hint:visible, #cover:visible")).to_have_count(0)
        live.play(dealer, people, 4)
    dealer.awaiting("draw")
    dealer.press("d")
    expect(guest.page.locator("#held")).to_have_attribute("aria-label", "In hand, face down")
    held = Game(dealer.record()).view(0).held
    assert dealer.reload().awaiting() == "place"
    expect(dealer.page.locator("#held")).to_have_attribute("data-card", held)
    dealer.press("x")

    guest.awaiting("draw")
    relay.stop()
    guest.press("d")
    expect(guest.page.locator("#notes")).to_contain_text("cannot reach", **SLOWLY)
    guest.reload()
    relay.start()
    assert guest.awaiting() == "place"
    assert dealer.moves().split()[6:] == ["d", "x", "d"]
    stored = guest.page.evaluate("JSON.stringify([localStorage, golf.record()])")
    assert '\\"seed\\":\\"live\\"' not in stored
    assert (guest.record()["holes"], guest.record().get("seed")) == ([], None)

    dealer.page.evaluate(HIDE_TAB, True)
    guest.press("x")
    expect(dealer.page).to_have_title("● Your turn · " + guest.page.title())
    dealer.page.evaluate(HIDE_TAB, False)
    live.play(dealer, people)
    guest.awaiting("next")
    guest.press("next")
    expect(guest.page.locator("#prompt")).to_have_text("Waiting for Ann…")
    dealer.awaiting("next")
    dealer.press("next")
    guest.awaiting("peek")
    live.play(dealer, people)
    assert (guest.awaiting("over"), guest.record()) == (dealer.awaiting("over"), dealer.record())
    for device in (dealer, guest):
        is_winner = int(device.page.get_attribute("#table", "data-you")) in Game(device.record()).winners()
        expect(device.page.locator("#results .ending")).to_have_attribute(
            "data-outcome", "win" if is_winner else "loss"
        )
    history = guest.screen("history")
    expect(history.locator(".game")).to_have_count(1)
    expect(history.locator(".game")).to_contain_text(str(Game(dealer.record()).totals()[1]))
    guest.page.keyboard.press("Escape")

    for player in (guest, dealer):
        player.press("next")
    assert (dealer.awaiting("peek"), len(dealer.record()["holes"])) == ("peek", 1)
    expect(guest.page.locator(".note")).to_have_count(0)
    expecting(SOCKET_ERRORS)


def test_a_full_table_a_late_joiner_a_second_tab_and_a_guest_who_leaves(table, another_device, relay, site):
    dealer, guest, late = table.open(), another_device(), another_device()
    link = live.invite(dealer, [relay], players=2, rules=QUICK)
    expect(live.join(guest, link, "Bo").page.locator("#lobby-dialog")).to_contain_text("Waiting for Ann to start")
    expect(live.join(late, link, "Cy").page.locator("#lobby-dialog")).to_contain_text("The table is full")
    live.start(dealer, [guest])
    expect(late.page.locator("#lobby-dialog")).to_contain_text("Waiting for Ann to give you a seat")

    second = live.follow(Table(guest.page.context.new_page(), site), link)
    expect(guest.page.locator("#notes")).to_contain_text("another tab")
    expect(second.page.locator("#table")).to_have_attribute("data-you", "1")
    second.page.click("#company")
    second.page.get_by_role("button", name="Nice one!").click()
    expect(dealer.page.locator('[data-seat="1"] .reaction')).to_have_text("Nice one!")

    second.page.evaluate("golf.newGame()")
    dealer.play("d x").page.get_by_role("button", name="Let a computer play").click()
    dealer.awaiting("draw")
    second.page.get_by_role("button", name="Go back to it").click()
    expect(dealer.page.locator('[data-seat="1"]')).to_have_attribute("data-presence", "here")
    dealer.play("d x")
    second.page.wait_for_selector("[data-live] #table[data-awaiting=draw]")

    dealer.page.get_by_role("button", name="Answer").click()
    dealer.page.get_by_role("button", name="Let in").click()
    late.page.wait_for_selector('[data-live] #table[data-awaiting=draw][data-you="1"]')
    expect(second.page.locator("#notes")).to_contain_text("no seat for this device")


def test_a_dealer_who_starts_another_game_strands_nobody(table, another_device):
    dealer, guest = table.open(), another_device()
    link = dealer.page.evaluate("golf.invite({name: 'Ann', players: 2})")
    live.join(guest, link, "Bo")
    dealer.page.locator(".company [data-presence=here]").nth(1).wait_for()
    dealer.page.get_by_role("button", name="Change the game").click()
    dealer.page.locator("#setup-dialog label", has_text="Four-card").first.click()
    dealer.page.click("#setup-dialog .invite")
    expect(dealer.page.locator("#lobby-dialog .link")).to_have_value(link)
    expect(guest.page.locator("#lobby-dialog .terms")).to_contain_text("Four-card")
    live.start(dealer, [guest])

    dealer.page.click("#company")
    dealer.page.get_by_role("button", name="Remove Bo").dblclick()
    expect(dealer.page.get_by_role("button", name="Press again", exact=True)).to_be_visible()
    expect(dealer.screen("setup")).to_contain_text("The others cannot play on")
    dealer.page.click("#setup-dialog .invite")
    dealer.page.get_by_role("button", name="Open a new table").click()
    expect(guest.page.locator("#notes")).to_contain_text("Ann has closed this table")
    expect(dealer.page.locator("#lobby-dialog .link")).not_to_have_value(link)


def test_a_guest_who_looks_back_between_holes_is_called_to_their_turn(table, another_device, relay):
    dealer, guest = table.open(), another_device()
    live.join(guest, live.invite(dealer, [relay], players=2, rules=QUICK), "Bo")
    live.start(dealer, [guest])
    dealer.play("k")
    guest.play("next").page.click("#review")
    guest.page.wait_for_selector("#review-dialog")
    dealer.play("next")
    guest.page.click("#review-dialog .your-turn button")
    expect(guest.page.locator("dialog[open]")).to_have_count(0)
    assert guest.awaiting() == "draw"


def test_relays_that_refuse_or_hang_and_a_wrong_clock_are_explained(table, another_device, expecting):
    dealer, guest = table.open(), another_device()
    with socket.create_server(("127.0.0.1", 0)) as deaf, Relay("refusing") as refusing, Relay("punctual") as punctual:
        hanging = Relay()
        hanging.url = f"ws://127.0.0.1:{deaf.getsockname()[1]}"
        for relays, words in (([hanging], "cannot reach"), ([refusing], "turning them away")):
            live.invite(dealer, relays)
            expect(dealer.page.locator("#lobby-dialog .notices")).to_contain_text(words, **SLOWLY)
        dealer.page.get_by_role("button", name="Play on this screen").click()
        dealer.play("f0")

        link = live.invite(dealer, [hanging, refusing, punctual])
        guest.page.clock.set_system_time(datetime.datetime.now() - datetime.timedelta(minutes=10))
        expect(live.join(guest, link, "Bo").page.locator("#lobby-dialog")).to_contain_text("clock is wrong", **SLOWLY)
        guest.page.clock.set_system_time(datetime.datetime.now())
        live.start(dealer, [guest])
    expecting(SOCKET_ERRORS)


def test_a_site_with_no_relays_has_no_live_play(table):
    table.page.route("**/relays.json", lambda route: route.fulfill(body=json.dumps([])))
    table.open("relays=ws://127.0.0.1:1").screen("friends")
    if "scorepad" in ROUTES:
        expect(table.page.locator("[data-screen=scorepad]")).to_be_visible()
    expect(table.page.locator("[data-screen=invite]")).to_be_hidden()
    with pytest.raises(Error, match="does not offer live play"):
        table.page.evaluate("golf.invite()")
