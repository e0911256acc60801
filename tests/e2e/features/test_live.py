"""Live play through real relays on loopback, with a browser context for each player."""

import datetime
import json
import re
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


@pytest.mark.slow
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


@pytest.mark.slow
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


@pytest.mark.slow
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
    expect(dealer.screen("setup")).to_contain_text("Your seat in the live game will wait")
    dealer.page.click("#setup-dialog .invite")
    dealer.page.click("#another-game-dialog .primary")
    expect(dealer.page.locator("#lobby-dialog .link")).to_have_value(link)
    expect(guest.page.locator("#lobby-dialog")).to_contain_text("Waiting for Ann to start")
    dealer.page.click(".close-table")
    expect(guest.page.locator("#lobby-dialog")).to_contain_text("Ann has closed this table")
    for device in (dealer, guest):
        expect(device.open().screen("friends").locator(".live-table")).to_have_count(0)
        expect(device.page.locator(".note")).to_have_count(0)


def test_two_friends_play_a_game_with_their_own_faces_and_are_called_to_their_turns(table, another_device):
    dealer, guest, faces = table, another_device(), ("bun", "beard")
    for device, face in zip((dealer, guest), faces):
        device.page.add_init_script(f"""localStorage["golf:setting:portrait"] = '"{face}"'""")
    live.join(guest, live.invite(dealer.open(), [], players=2, holes=2, rules=QUICK), "Bo")
    live.start(dealer, [guest])
    for seat, other in enumerate((guest, dealer)):
        shown = other.page.locator(f'[data-seat="{seat}"] .portrait use')
        expect(shown).to_have_attribute("href", f"#portrait-person-{faces[seat]}")
    dealer.play("k")
    guest.play("next").page.click("#review")
    guest.page.wait_for_selector("#review-dialog")
    dealer.play("next")
    guest.page.click("#review-dialog .your-turn button")
    expect(guest.page.locator("dialog[open]")).to_have_count(0)
    guest.play("k")
    assert (guest.awaiting("over"), guest.record()) == (dealer.awaiting("over"), dealer.record())


@pytest.mark.slow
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
        expect(dealer.page.locator(".note")).to_have_count(0)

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


@pytest.mark.slow
def test_a_table_is_never_dropped_and_finds_the_guest_who_came_meanwhile(table, another_device, relay):
    dealer, guest = table.open(), another_device()
    link = live.invite(dealer, [relay], players=2, holes=3)
    dealer.page.click(".relay-report summary")
    expect(dealer.page.locator(".relay-report li")).to_have_text(f"{relay.url} · working")
    dealer.page.get_by_role("button", name="Change the game").click()
    dealer.page.click("#setup-dialog .invite")
    expect(dealer.page.locator("#lobby-dialog .link")).to_have_value(link)

    dealer.page.goto("about:blank")
    expect(live.join(guest, link, "Bo").page.locator(".company .name").first).to_have_text("Ann")
    guest.page.get_by_role("button", name="Play alone for now").click()
    expect(guest.page.locator("#notes")).to_contain_text("will see that you want a seat")
    guest.page.goto("about:blank")

    expect(dealer.open().screen("history").locator(".live-table")).to_have_count(1)
    expect(dealer.screen("friends").locator(".live-table")).to_have_count(1)
    dealer.page.click("#friends-dialog [data-screen=invite]")
    dealer.page.click("#another-table-dialog .go-back")
    expect(dealer.page.locator("#lobby-dialog .link")).to_have_value(link)
    expect(dealer.page.locator(".company [data-presence=away] .name")).to_have_text("Bo")

    other_browser = live.join(another_device(), link, "bo")
    other_browser.page.get_by_role("button", name="I am Bo").click()
    expect(dealer.page.locator(".company [data-presence=here] .name")).to_have_text(["Ann", "Bo"])


@pytest.mark.slow
def test_an_arrival_is_announced_in_a_hidden_tab_too_and_leaves_the_focus_alone(table, another_device, relay):
    dealer = table.open()
    link = live.invite(dealer, [relay], players=3)
    live.join(another_device(), link, "Bo")
    remove = dealer.page.get_by_role("button", name="Remove Bo")
    remove.focus()
    dealer.page.evaluate(HIDE_TAB, True)
    live.join(another_device(), link, "Cy")
    expect(dealer.page.locator("#lobby-dialog [role=log]")).to_contain_text("Cy has joined.")
    expect(dealer.page).to_have_title(re.compile("● Every seat is taken"))
    expect(remove).to_be_focused()


@pytest.mark.slow
def test_the_deck_passes_when_the_dealer_leaves_and_a_guest_carries_on_when_the_next_vanishes(
    table, another_device, relay
):
    ann, bo, watcher = table.open(), another_device(), another_device()
    link = live.invite(ann, [relay], players=2, holes=2, rules=QUICK)
    watcher.page.set_viewport_size({"width": 1920, "height": 1080})
    live.follow(watcher, link).page.click("#watch")
    live.start(ann, [live.join(bo, link, "Bo")])
    ann.play("k next")
    bo.play("next d").awaiting("place")
    record = ann.record()

    ann.page.evaluate("golf.newGame()")
    bo.page.wait_for_function("golf.record().seed")
    assert bo.record() == record
    ann.page.get_by_role("button", name="Go back to it").click()
    expect(bo.page.locator('[data-seat="0"]')).to_have_attribute("data-presence", "here")
    assert record["holes"][1]["shuffles"][0] not in ann.page.evaluate("JSON.stringify(localStorage)")

    bo.page.goto("about:blank")
    expect(ann.page.locator("#notes")).to_contain_text("Bo is away", **SLOWLY)
    expect(ann.page.locator("#carry-on")).to_have_count(0)
    live.pass_time(ann, 60)
    ann.page.click("#carry-on")
    ann.play_out()
    whole = ann.record()
    assert (whole["holes"][0], whole["holes"][1]["shuffles"] != record["holes"][1]["shuffles"]) == (
        record["holes"][0],
        True,
    )
    totals = [str(total).replace("-", "−") for total in sorted(Game(whole).totals())]
    expect(watcher.page.locator("#television .sum")).to_have_text(totals, **SLOWLY)
    assert watcher.page.locator("[data-slot]").first.bounding_box()["width"] > 120
    expect(watcher.page.locator("#television .qr")).to_be_in_viewport(ratio=1)
    expect(watcher.page.locator("#table[data-awaiting], #results")).to_have_count(0)

    ann.page.click("#company")
    ann.page.click(".close-table")
    expect(watcher.page.locator("#notes")).to_contain_text("Ann has closed this table")
    expect(watcher.page.locator("#television .qr")).to_be_hidden()
    ann.page.goto("about:blank")
    assert live.follow(bo, link).page.wait_for_selector("#results") and bo.record() == whole
    expect(bo.open().screen("history").locator(".game")).to_have_count(1)
    expect(bo.page.locator(".live-table, .note, [data-action=resume]:visible")).to_have_count(0)


@pytest.mark.slow
def test_two_share_a_phone_and_with_no_relay_the_dealer_finishes_the_same_game(table, another_device, relay, expecting):
    dealer, guest = table.open(), another_device()
    live.join(guest, live.invite(dealer, [relay], players=2, holes=1, preset="four-card"), "Bo")
    guest.page.click(".add-person")
    guest.page.locator(".own-names input").nth(1).fill("Kit")
    guest.page.keyboard.press("Tab")
    expect(dealer.page.locator(".company .name")).to_have_text(["Ann", "Bo", "Kit"])
    live.start(dealer, [guest])
    live.play(dealer, {0: dealer}, 2)
    guest.page.click("#cover")
    live.play(dealer, {1: guest}, 2)
    guest.page.click("#put-down")
    expect(guest.page.locator("#covering")).to_contain_text("Kit")
    expect(guest.page.locator("[data-slot][data-card]")).to_have_count(0)

    relay.stop()
    record = dealer.record()
    dealer.page.get_by_role("button", name="Finish on this screen").click()
    expect(dealer.page.locator("#covering")).to_contain_text("Kit")
    dealer.page.click("#cover")
    assert (dealer.awaiting(), dealer.record()) == ("peek", record)
    expecting(SOCKET_ERRORS)


@pytest.mark.slow
def test_the_wake_lock_is_asked_for_again_on_a_tap(table, relay):
    table.page.add_init_script("""
        window.locks = 0;
        addEventListener("pointerdown", () => (window.tapped = true), true);
        navigator.wakeLock.request = async () => {
            if (!window.tapped) throw Error("no tap");
            locks++;
            return {released: false};
        };
    """)
    live.invite(table.open(), [relay])
    table.reload().page.click("#lobby-dialog .terms")
    table.page.wait_for_function("locks == 1")
