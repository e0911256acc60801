import itertools

import pytest
from playwright.sync_api import expect

from golf.store.settings import THEMES
from tests.support.samples import few_then_all
from tests.support.screens import screens
from tests.support.sites import ROOT
from tests.support.tables import PLAIN, ending, rigged

OPENED = "f0 f1 f0 f1"


@pytest.mark.slow
def test_a_game_by_shortcuts_never_loses_the_focus(table):
    def press(move):
        table.press(move)
        table.awaiting()
        expect(table.page.locator("#table :focus-visible")).to_be_visible()

    table.open("speed=instant&seed=keys&holes=2&players=2")
    assert table.play_out(make=press).over


def test_tab_arrows_and_enter_play(table):
    page = table.open().load(rigged([PLAIN, PLAIN], bots=[1])).page
    while not page.locator("[data-legal=f0]:focus").count():
        page.keyboard.press("Tab")
    for key in ("ArrowRight", "ArrowDown", "Enter", "Enter"):
        page.keyboard.press(key)
        table.awaiting()
    expect(page.locator("#deck")).to_be_focused()
    assert table.moves().startswith("f4 f0 ")


def test_a_screen_reader_hears_places_moves_and_scores_but_no_hidden_card(table):
    page = table.open().load(rigged(["7H 4 5 7S 8 9", PLAIN], "f0", knock_early=6, last_turn=False)).play("f3").page
    hand = page.get_by_role("group", name="Ann")
    expect(hand.get_by_role("button", name="top left, seven of hearts, paired")).to_be_visible()
    expect(hand.get_by_role("button", name="face down")).to_have_count(4)
    expect(page.locator("#live")).to_contain_text("Ann turned up a seven bottom left. Pair!")
    assert page.locator("[data-seat] [data-face]").count() == 2
    table.play("f0 f1 k")
    expect(page.locator("#live")).to_contain_text("Ann scored 26. Bo scored 35.")


@pytest.mark.browser_context_args(reduced_motion="reduce")
def test_reduced_motion_moves_nothing_and_loses_nothing(table):
    table.open("speed=fast").load(ending(["7 4 5 7 8 9", PLAIN], holes=1)).play("d x k").awaiting("over")
    assert {name for motion in table.spied("motions") for name in motion["frames"]} == {"opacity"}
    kinds = {item["kind"] for item in table.spied("shown")}
    assert kinds >= {"draw-ring", "pair-glow", "card-value-overlay", "pair-cancel-overlay", "final-score-overlay"}


@pytest.mark.slow
@pytest.mark.browser_context_args(forced_colors="active", viewport={"width": 683, "height": 384}, device_scale_factor=2)
def test_forced_colours_at_double_zoom(table):
    page = table.open().play("f0").page
    assert table.misfits() == []
    face = page.locator("[data-seat='0'] [data-card] .face").evaluate("face => getComputedStyle(face).backgroundColor")
    assert face == "rgb(252, 247, 232)"
    assert (
        page.locator("[data-legal]").first.evaluate("place => getComputedStyle(place, '::before').borderWidth") == "4px"
    )


@few_then_all("theme", THEMES, 3)
def test_axe_finds_nothing(table, theme, count):
    page = table.in_mid_month().open(f"speed=instant&theme={theme}&holes=0").page
    page.add_script_tag(path=ROOT / "node_modules/axe-core/axe.min.js")
    found = []
    for name in itertools.islice(screens(table), count):
        page.wait_for_function("!document.getAnimations().length")
        violations = page.evaluate("async () => (await axe.run({resultTypes: ['violations']})).violations")
        found += [
            (name, rule["id"], node["target"], node["failureSummary"]) for rule in violations for node in rule["nodes"]
        ]
    assert found == []
