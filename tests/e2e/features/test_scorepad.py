import json

import pytest
from playwright.sync_api import expect

from tests.support.files import downloaded, imported
from tests.support.sites import ROOT
from tests.support.table import Table


def press(pad, *selectors):
    """By the keyboard, since the page takes two quick taps on one spot for a slip of the finger."""
    for selector in selectors:
        pad.locator(f"{selector}:visible").press("Enter")


def tap_keys(pad, keys):
    for key in keys:
        pad.locator(f'[data-key="{key}"]:visible').click()


@pytest.mark.browser_context_args(viewport={"width": 360, "height": 640})
@pytest.mark.new_browser
def test_a_game_is_scored_through_a_reload_and_corrected_in_another_tab(table, context, site):
    page = table.open('speed=fast&rules={"knock_penalty":10}').page
    game, pad = table.record()["seed"], table.screen("scorepad")
    page.keyboard.type("Ann\n<b>Bo\n")
    pad.get_by_label("Holes to play").fill("2")
    press(pad, ".start", ".carry-on")
    tap_keys(pad, "11−")
    page.keyboard.type("\n1.5\n")
    expect(pad.locator(".pad-hole .problem")).to_contain_text("whole number")
    page.keyboard.type("4\n")
    press(pad, ".carry-on", ".to-hand")
    tap_keys(pad, "5Q75")

    table.reload()
    press(pad, ".carry-on", ".to-hand")
    page.keyboard.type("k10")
    expect(pad.locator(".counted")).to_have_text("27")
    press(pad, ".back-to-hole")
    pad.get_by_label("<b>Bo’s score").fill("20")
    press(pad, ".onward")
    expect(pad.locator(".pad-hole .problem")).to_contain_text("Who went out?")
    pad.get_by_label("Ann went out").check()
    press(pad, ".onward")
    expect(pad.locator(".confetti")).to_be_attached()
    expect(pad.locator(".standing")).to_have_text("<b>Bo wins with 24!")
    assert table.record()["seed"] == game

    other = Table(context.new_page(), site).open().screen("scorepad")
    other.locator("tbody td", has_text="20").click()
    other.page.keyboard.type("30\n")
    expect(pad.locator("td.grand")).to_have_text(["16", "34"])


@pytest.mark.slow
def test_pads_are_imported_listed_deleted_restored_and_exported(table):
    golden = (ROOT / "tests/golden/scorepads-1.json").read_bytes()
    assert "2 scorepads imported" in imported(table.open(), golden)
    history = table.page.locator("#history-dialog")
    expect(history.locator(".state")).to_have_text(["At hole 2", "Zoë won with 16"])
    expect(history.locator(".statistics")).to_be_hidden()
    press(history.locator(".game").last, "[data-action=delete]", ".undo")
    expect(history.locator(".deleted")).to_have_count(0)
    exported = json.loads(downloaded(table.page, history.get_by_text("Export all")))
    assert exported["scorepads"] == json.loads(golden)["scorepads"]
    press(history, "[data-action=open]")
    expect(table.page.locator(".standing")).to_have_text("Zoë wins with 16!")


def started(table, *names):
    pad = table.open().screen("scorepad")
    table.page.keyboard.type("".join(name + "\n" for name in names))
    press(pad, ".start")
    return pad


def score_hole(pad, *scores):
    press(pad, ".carry-on")
    pad.page.keyboard.type("".join(f"{score}\n" for score in scores))


@pytest.mark.slow
def test_a_double_tap_skips_nobody_and_an_abandoned_hand_loses_no_score(table):
    pad = started(table, "Ann", "Bo", "Cy", "Di")
    press(pad, ".carry-on")
    for key in "567":
        tap_keys(pad, key)
        pad.locator(".onward").dblclick()
    pad.page.keyboard.type("8\n")
    expect(pad.locator("td.grand")).to_have_text(list("5678"))
    press(pad, ".pad-holes button", ".to-hand", '.ranks [data-key="7"]', ".rub-out", ".back-to-hole", ".to-hand")
    press(pad, '.ranks [data-key="7"]')
    table.reload()
    expect(pad.locator("td.grand")).to_have_text(list("5678"))


def test_the_enter_that_confirms_a_composition_stays_in_its_field(table):
    pad = table.open().screen("scorepad")

    def confirm(field, text):
        field.fill(text)
        field.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})  # Safari's comes after compositionend
        expect(field).to_be_focused()

    confirm(pad.locator(".pad-names input").first, "花子")
    pad.locator(".pad-names input").nth(1).fill("太郎")
    press(pad, ".start", ".carry-on")
    confirm(pad.locator(".score").first, "１２")


def test_the_screen_stays_awake_while_a_game_is_being_scored(table):
    page = table.page
    page.add_init_script("""window.locks = []; navigator.wakeLock.request = async () => {
        const lock = {released: false, release() { lock.released = true }}; locks.push(lock); return lock }""")
    pad, held = started(table, "Ann", "Bo"), "locks.filter(lock => !lock.released).length"
    page.wait_for_function(f"{held} == 1")
    page.evaluate("locks[0].release(); document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))")
    page.wait_for_function(f"{held} == 1")
    pad.press("Escape")
    page.wait_for_function(f"{held} == 0")


@pytest.mark.slow
@pytest.mark.browser_context_args(viewport={"width": 390, "height": 664})
def test_one_player_arrives_and_the_leader_goes_home(table):
    pad = started(table, "Michael A", "Michael B", "Grandma Margaret")
    score_hole(pad, 10, 14, -2)
    press(pad, ".change")
    pad.locator(".pad-names input").last.fill("Di")
    pad.locator(".pad-gone input").last.check()
    pad.locator("[name=pad-holes]").fill("2")
    pad.press("Escape")
    press(table.screen("scorepad"), ".start")
    score_hole(pad, 9, 3, 1)
    table.reload()
    expect(pad.locator(".ranked-name")).to_have_text(["Di", "Michael B", "Michael A"])
    expect(pad.locator("td.grand")).to_have_text(["19", "17", "−2", "15"])
    expect(pad.locator("td.grand .best")).to_have_text("15")
    expect(pad.locator(".comings")).to_have_text(
        "Grandma Margaret went home before hole 2, and so cannot win. "
        "Di joined at hole 2, with the same score as whoever was in last place. That is 14 points."
    )
    expect(pad.locator(".gone-home th")).to_have_text("Grandma Margaret")
    expect(pad.locator(".missed")).to_have_text(["–", "(14)"])
    expect(table.screen("history").locator(".state")).to_contain_text("Di won with 15")


@pytest.mark.slow
@pytest.mark.browser_context_args(viewport={"width": 320, "height": 640})
def test_no_name_is_cut_to_look_like_another(table):
    pad = started(table, "Michael A", "Michael B", "Grandma Margaret Ann Smith", "Grandma Margaret Ann Jones")
    are_whole = "names => names.every(name => name.scrollWidth <= name.clientWidth)"
    assert len(set(pad.locator("tbody th").all_inner_texts())) == 4
    assert pad.locator("tbody th").evaluate_all(are_whole)
    press(pad, ".carry-on")
    assert pad.locator(".pad-entry .name").evaluate_all(are_whole)


@pytest.mark.slow
@pytest.mark.browser_context_args(viewport={"width": 390, "height": 664})
def test_the_card_shows_a_half_entered_hole_and_splits_no_first_name(table):
    pad = started(table, "Annabelle", "Christopher")
    press(pad, ".carry-on")
    table.page.keyboard.type("17\n")
    table.reload()
    expect(pad.locator(".standing")).to_have_text("The first hole has begun.")
    expect(pad.locator("tbody tr").first.locator("td").first).to_have_text("17")
    expect(pad.locator("td.grand")).to_have_text(["", ""])
    assert pad.locator("tbody bdi").evaluate_all("names => names.map(name => name.getClientRects().length)") == [1, 1]
