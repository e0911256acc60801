import re

import pytest
from playwright.sync_api import expect

from golf.engine import house
from tests.support.tables import PLAIN, rigged

FOUR = house.preset("four-card")
HANDS, PEEKED = ["AS 2S 3S 4S", "5S 6S 7S 8S"], "l2 l3 l2 l3"
# Notes every card that is ever in the page, as a face or in words.
WATCH = """() => {
    window.exposed = new Set();
    new MutationObserver(() => {
        for (const card of room.querySelectorAll("[data-face]")) exposed.add(card.dataset.face);
        room.innerHTML.match(/\\b(ace|three|four|five|six|seven|eight|king)\\b/g)?.forEach(name => exposed.add(name));
    }).observe(room, {subtree: true, childList: true, attributes: true});
}"""
PROMPTS = """() => {
    const prompt = document.querySelector("#prompt");
    window.prompts = [];
    new MutationObserver(() => prompts.push(prompt.textContent)).observe(prompt, {childList: true});
}"""


def four_card(moves="", **more):
    return rigged(HANDS, moves, discard="QH", deck="KH KD", **FOUR | more)


def test_a_peek_stays_until_its_owner_taps_it_or_moves_and_a_reload_does_not_repeat_it(table):
    table.page.clock.install()
    page = table.open().load(four_card(bots=[1])).page
    assert table.awaiting() == "peek"
    left, right = (page.locator(f'[data-seat="0"] [data-slot="{slot}"]') for slot in (2, 3))
    table.play("l2")
    expect(page.locator("#live")).to_contain_text("three")
    table.play("l3").awaiting("draw")
    page.set_viewport_size({"width": 500, "height": 700})
    page.clock.fast_forward("01:00")
    expect(left).to_have_attribute("data-card", "3S")
    left.click()
    expect(left).to_have_attribute("aria-label", "bottom left, face down, seen")
    expect(page.locator("#room")).not_to_contain_text("three")
    expect(right).to_have_attribute("data-card", "4S")
    table.play("d").awaiting("place")
    expect(page.locator("[data-seat] [data-card]")).to_have_count(0)

    table.load(four_card(bots=[1])).play("l2").reload().awaiting("peek")
    expect(page.locator("[data-seat] [data-card], #live :text('three')")).to_have_count(0)
    expect(page.locator("[data-seen]")).to_have_count(1)


@pytest.mark.slow
def test_whoever_has_the_phone_sits_at_the_near_edge_and_is_prompted_only_then(table):
    page = table.open("speed=fast").load(four_card(PEEKED)).page
    page.evaluate(PROMPTS)
    page.press("#cover", "Enter")
    for seat, name, other in ((0, "Ann", "Bo"), (1, "Bo", "Ann")):
        table.awaiting("draw")
        expect(page.locator("#home .seat")).to_have_attribute("data-seat", str(seat))
        expect(page.locator("#table")).to_have_attribute("data-you", str(seat))
        assert name in page.evaluate("prompts.splice(0)")[-1]
        table.play("d x")
        expect(page.locator("#cover")).to_contain_text(other)
        assert [said for said in page.evaluate("prompts.splice(0)") if other in said] == [f"Pass to {other}"]
        page.press("#cover", "Enter")
    table.play("d x").page.click("#cover")
    table.awaiting("draw")
    table.screen("replay").locator(".leave").press("Enter")
    table.awaiting("draw")
    expect(page.locator("#home .seat")).to_have_attribute("data-seat", "1")
    table.load(four_card()).awaiting("peek")
    expect(page.locator("#home .seat")).to_have_attribute("data-seat", "0")


def test_another_seats_cards_never_reach_the_page_before_the_cover_is_lifted(table):
    page = table.open("speed=fast").load(four_card("l2 l3")).page
    expect(page.locator("#cover")).to_have_text(re.compile("Bo"))
    expect(page.locator("#table[data-awaiting]")).to_have_count(0)
    expect(page.locator("#deck")).to_be_hidden()
    page.evaluate(WATCH)
    page.press("#cover", "Enter")
    table.play("l2 l3")
    expect(page.locator("#put-down")).to_be_visible()
    expect(page.locator("[data-peeking]")).to_have_count(2)
    expect(page.locator("#cover")).to_be_hidden()
    page.click("#put-down")
    expect(page.locator("#cover")).to_have_text(re.compile("Ann"))
    assert set(page.evaluate("[...exposed]")) == {"QH", "7S", "8S", "seven", "eight"}
    expect(page.locator("[data-seat] [data-card]")).to_have_count(0)
    assert not re.search("seven|eight", page.inner_html("#room"))


@pytest.mark.slow
def test_a_rivals_draw_stays_face_down_and_the_knockers_hand_is_turned_up_last(table):
    table.open("speed=fast").load(four_card(PEEKED, bots=[1], holes=1)).play("k").awaiting("over")
    motions = table.spied("motions")
    drawn = [motion for motion in motions if motion.get("place") == "held"]
    assert drawn
    assert not any(motion.get("card") or motion["part"] == "face" for motion in drawn)
    assert [motion["seat"] for motion in motions if motion["part"] == "face" and motion["seat"] >= 0] == [1] * 4 + [
        0
    ] * 4


def test_known_cards_stay_on_show_only_where_the_rules_say(table):
    known = table.open().page.locator("[data-seat] [data-card]")
    for look_again, count in ((True, 3), (False, 0)):
        table.load(four_card(PEEKED, bots=[1], look_again=look_again)).play("d s0").awaiting("draw")
        expect(known.and_(table.page.locator('[data-seat="0"] *'))).to_have_count(count)


@pytest.mark.slow
def test_a_swept_column_is_celebrated_and_then_gone_and_the_hand_is_counted(table):
    record = rigged(["7 4 5 9 8 9", PLAIN], "f0 f1 f0 f1 d", deck="7", sweep=True, knock_early=4, last_turn=False)
    table.open("speed=fast").load(record).play("s3").at_rest()
    assert len(table.spied("shown", kind="pair-glow")) == 2
    expect(table.page.locator("[data-gone]")).to_have_count(2)
    drawn = table.drawn()
    assert table.reload().drawn() == drawn
    table.play("k").awaiting("next")
    assert [shown["text"] for shown in table.spied("shown", kind="final-score-overlay")] == ["Bo 35", "Ann 26"]
