"""Twelve cards from a pack of numbers, on the table and in the screens around it."""

import pytest
from playwright.sync_api import expect

from golf.engine import Game, Rules
from tests.e2e.features.test_scorepad import press, tap_keys
from tests.e2e.features.test_setup import choose, deal, pick, unfold
from tests.support import live_page as live
from tests.support.relays import Relay
from tests.support.tables import TWELVE_CARD, rigged

HANDS = ["1 2 3 12 5 6 7 12 9 10 -2 4", "0 0 3 4 5 6 7 8 9 10 1 2"]


def test_a_column_of_three_is_celebrated_and_swept_onto_the_pile(table):
    page = table.open("speed=fast").page
    table.load(rigged(HANDS, "f3 f7 f0 f1", discard="12", **TWELVE_CARD)).awaiting()
    page.evaluate("""() => {
        window.seen = new Set();
        new MutationObserver(() => ["celebrating", "sweeping", "over-sweep"].forEach(name =>
            document.querySelectorAll("." + name).forEach(place => seen.add(`${name} ${place.dataset.slot}`))
        )).observe(room, {subtree: true, attributeFilter: ["class"]});
    }""")
    table.press("t")
    table.awaiting("place")
    table.press("s11")
    expect(page.locator('[data-seat="0"] [data-gone]')).to_have_count(3)
    table.at_rest().check()
    expect(page.locator("#discard")).to_have_attribute("data-card", "12")
    assert set(page.evaluate("[...seen]")) == {
        f"{name} {n}" for name in ("celebrating", "sweeping") for n in (3, 7, 11)
    }


def test_a_card_shows_its_number_and_leaves_no_trace_for_playing_cards(table):
    page = table.open().page
    table.load(rigged(HANDS, "f10 f3 f0 f1", discard="2", **TWELVE_CARD)).awaiting()
    printed = "place => getComputedStyle(place.querySelector('.rank'), '::before').content"
    places = ['[data-seat="0"] [data-slot="10"]', '[data-seat="0"] [data-slot="3"]', "#discard"]
    assert [page.locator(place).evaluate(printed) for place in places] == ['"−2"', '"12"', '"2"']
    assert not page.locator("[data-worth]").count()
    table.load(rigged(["3 4 5 6 8 9"] * 2, discard="K")).awaiting()
    assert page.locator("#discard").evaluate(printed) == '"K"'
    assert not page.locator("#table .tinted").count()


def test_a_pack_is_edited_and_dealt(table):
    setup = table.open().screen("setup")
    pick(setup, "Twelve-card")
    unfold(setup, "How many cards")
    setup.get_by_role("textbox", name="How many −2s?").fill("0")
    setup.get_by_role("textbox", name="How many 12s?").fill("40")
    setup.get_by_label("Another number").select_option("-7")
    setup.locator(".pack-editor .add").press("Enter")
    expect(setup.locator(".pack-editor .size")).to_have_text("179 cards in all")
    choose(setup, "Playing cards")
    expect(setup.locator(".pack-editor")).to_be_hidden()
    choose(setup, "Your own mix")
    pack = {card: count for card, count in TWELVE_CARD["pack"].items() if card != "-2"} | {"12": 40, "-7": 4}
    assert deal(table, setup).rules == Rules(TWELVE_CARD | {"pack": pack})


@pytest.mark.slow
def test_a_numbered_hand_is_tapped_and_typed_into_the_scorepad(table):
    page = table.open("speed=instant&preset=twelve-card").page
    pad = table.screen("scorepad")
    page.keyboard.type("Ann\nBo\n")
    press(pad, ".start", ".carry-on", ".to-hand")
    tap_keys(pad, ["12", "-2", "--", "2"])
    page.keyboard.type("12-110 12,0,1")
    expect(pad.locator(".counted")).to_have_text("10")
    expect(pad.locator(".pad-slots .matched")).to_have_count(3)
    expect(pad.locator(".pad-hand .onward")).to_be_enabled()


@pytest.mark.slow
def test_a_guest_is_dealt_numbered_cards_and_plays_them(table, another_device):
    dealer, guest = table.open(), another_device()
    with Relay() as relay:
        link = live.invite(dealer, [relay], players=2, preset="twelve-card", rules={"opening_flips": 0})
        live.follow(guest, link).page.fill("#join-name", "Bo")
        guest.page.keyboard.press("Enter")
        live.start(dealer, [guest])
        for player, move in ((dealer, "d"), (dealer, "s10"), (guest, "t"), (guest, "s11")):
            player.awaiting("draw" if move in "dt" else "place")
            player.press(move)
        dealer.awaiting("draw")
        view = Game(dealer.record()).view(1)
        for seat, slot in ((0, 10), (1, 11)):
            place = guest.page.locator(f'[data-seat="{seat}"] [data-slot="{slot}"]')
            expect(place).to_have_attribute("data-card", view.hands[seat][slot])
