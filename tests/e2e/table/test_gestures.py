import pytest
from playwright.sync_api import expect

from golf.engine import Game
from tests.support.tables import PLAIN, ending, rigged

OPENED = "f0 f1 f0 f1"
PHONE = {"has_touch": True, "is_mobile": True, "viewport": {"width": 360, "height": 640}}
# In one task, so that no machine is too slow for them to be quick.
CLICK_ALL = "selectors => selectors.forEach(selector => document.querySelector(selector).click())"
# An event takes its time stamp as it is made.
PRESS_ALL = """async keys => {
    for (const event of keys.map(key => new KeyboardEvent("keydown", {key, bubbles: true, cancelable: true}))) {
        document.activeElement.dispatchEvent(event);
        while (event.key == "Enter" && !table.dataset.awaiting) await new Promise(done => setTimeout(done));
    }
}"""


def mine(slot):
    return f'[data-seat="0"] [data-slot="{slot}"]'


def centre(page, selector):
    box = page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def until_played(table, moves):
    table.page.wait_for_function("moves => golf.record().holes[0].moves.startsWith(moves)", arg=moves)
    table.at_rest()


def test_quick_taps_and_keys_all_land_and_hurry_nothing(table):
    page = table.open("speed=fast").load(rigged([PLAIN, PLAIN], bots=[1])).at_rest().page
    page.evaluate(CLICK_ALL, [mine(4), mine(2)])
    until_played(table, "f4 f2 ")
    page.evaluate(PRESS_ALL, ["d", "6"])
    until_played(table, table.moves()[:11] + " d s5")
    flips = {m["duration"] for m in table.spied("motions", part="face", seat=1) if m["place"] != "held"}
    assert (flips, page.locator("[data-chosen]").count()) == ({300 * 0.4}, 0)


@pytest.mark.slow
def test_every_card_that_can_be_picked_up_can_be_dragged(table):
    def drag(source, target, until=None):
        table.awaiting()
        page.mouse.move(*centre(page, source))
        page.mouse.down()
        page.mouse.move(*centre(page, target), steps=3)
        if until:
            page.wait_for_selector(until)
            assert centre(page, "#held > .card") == pytest.approx(centre(page, target), abs=2)
        page.mouse.up()

    page = table.open("speed=fast").load(rigged(["7 4 5 6 8 9", PLAIN], OPENED + " d", deck="7H", bots=[1])).page
    drag("#held", mine(3))
    table.at_rest()
    assert {m["duration"] for m in table.spied("motions", part="pair-glow", seat=0)} == {400 * 0.4}
    assert {m["duration"] for m in table.spied("motions", part="draw-ring")} == {450 * 0.4}

    table.load(rigged([PLAIN, PLAIN], OPENED))
    drag("#discard", mine(2))
    until_played(table, OPENED + " t s2")
    drag("#deck", "#discard", until="[data-awaiting=place]")
    until_played(table, OPENED + " t s2 d x")
    assert table.drawn() == table.reload().drawn()


@pytest.mark.browser_context_args(**PHONE)
def test_slow_taps_two_thumbs_and_refusals_by_touch(table):
    page = table.open().load(rigged([PLAIN, PLAIN], "", bots=[1])).page
    touch = page.context.new_cdp_session(page)

    def press(selectors, seconds):
        table.awaiting()
        now = page.evaluate("Date.now()") / 1000
        points = [dict(zip("xy", centre(page, selector)), id=n) for n, selector in enumerate(selectors)]
        touch.send(
            "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": points, "timestamp": now - seconds}
        )
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": [], "timestamp": now})

    press([mine(0), mine(4)], 0.05)
    table.awaiting("draw")
    opened = table.moves()
    assert sorted(opened.split()[:2]) == ["f0", "f4"]
    page.tap(mine(1))
    expect(page.locator("#tip")).to_contain_text("First take a card")
    press(["#discard"], 0.7)
    until_played(table, opened + " t")
    expect(page.locator("#tip")).not_to_contain_text("First take")
    assert table.misfits() == []
    press([mine(4)], 2)
    press([mine(0)], 0.7)
    until_played(table, opened + " t s0")
    page.tap("#deck")
    table.awaiting("place")
    assert table.misfits() == []
    before = table.moves()
    page.get_by_role("button", name="Discard", exact=True).tap()
    until_played(table, before + " x")


def test_a_double_enter_makes_one_move_and_keeps_the_result(table):
    page = table.open().load(rigged([PLAIN, PLAIN], OPENED + " d", last_turn=False, knock_early=6, holes=1)).page
    table.press("x")
    table.awaiting("draw")
    page.focus("#deck")
    page.evaluate(PRESS_ALL, ["Enter", "Enter"])
    assert table.moves() == OPENED + " d x d"
    table.load(rigged([PLAIN, PLAIN], OPENED + " k d", knock_early=6, holes=1)).awaiting()
    page.focus("#discard-held")
    page.evaluate(PRESS_ALL, ["Shift", "Enter", "Enter"])
    assert table.check().over


@pytest.mark.slow
def test_the_tally_outlasts_a_resize_and_is_skipped_from_under_its_prompt(table):
    page = table.open("speed=slow").load(ending([PLAIN, PLAIN])).play("k").page
    page.wait_for_selector(".card-value-overlay")
    page.set_viewport_size({"width": 620, "height": 740})
    counted = len(table.spied("shown"))
    page.wait_for_function("counted => spy.shown.length > counted", arg=counted)
    page.mouse.click(*page.evaluate("(({x, y}) => [x + 30, y + 10])(log.getBoundingClientRect())"))
    table.awaiting("next")
    assert not page.locator("dialog[open]").count()
    assert not table.spied("shown", kind="final-score-overlay", seat=1)


def test_the_last_move_is_told_only_once_it_has_been_seen(table):
    page = table.open("speed=fast").load(rigged(["7 4 5 6 8 9", PLAIN], OPENED + " d", deck="7H")).at_rest().page
    while_flying = """async card => {
        document.querySelector(card).click();
        while (!document.querySelector(".flying")) await new Promise(done => setTimeout(done));
        return log.textContent;
    }"""
    assert "Pair" not in page.evaluate(while_flying, mine(3))
    expect(page.locator("#log")).to_contain_text("Pair!")


def test_a_tap_on_a_switchs_words_works_it(table):
    with table.open().settings() as settings:
        settings.locator("label:has([name=four_colour]) .small").click()
        expect(settings.locator("[name=four_colour]")).to_be_checked()


def test_a_tap_is_answered_before_the_page_can_draw_another_frame(table):
    page = table.open("").load(rigged([PLAIN, PLAIN])).page
    table.awaiting("flip")
    page.evaluate("addEventListener('click', ({target}) => window.shown = target.dataset.card)")
    page.click(mine(0))
    assert page.evaluate("window.shown") == Game(table.record()).view(0).hands[0][0]
