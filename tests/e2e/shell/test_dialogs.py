import pytest
from playwright.sync_api import expect

from tests.support.screens import WAYS_IN, close_screens, live_counts, open_screen
from tests.support.tables import finished, fresh

RECORD = finished(fresh(2, "dialogs", bots=[1], holes=1)).record()
# One of each kind of button on the open screen, as a selector.
BUTTONS = """() => [...new Set([...document.querySelectorAll(":is(dialog.sheet .body, #panel) button:enabled")]
    .filter(button => !button.hidden)
    .map(({dataset: {action, screen}, className}) =>
        action ? `[data-action=${action}]` : screen ? `[data-screen=${screen}]` : `[class="${className}"]`))]"""
PRESS_TWICE = """async selector => {
    const button = document.querySelector(`:is(dialog.sheet .body, #panel) button${selector}`);
    if (!button) return false;
    button.click();
    button.click();
    await new Promise(done => setTimeout(done, 40));
    return true;
}"""
# These screens may wait for a download or for storage, and must arrive before the next press.
LEADS_TO = {
    '[class="replay plain"]': "#panel .play",
    '[class="practise primary"]': "#panel .leave",
    '[class="decision"]': "#panel .answer",
    '[class="answer plain"]': "#why-dialog",
    '[class="list plain"]': "#review-dialog",
    '[class="invite plain"]': "#lobby-dialog",
    "[data-action=replay]": "#panel .play",
    "[data-action=review]": "#review-dialog",
    "[data-action=share]": "#share-dialog",
    "[data-screen=safekeeping]": "#safekeeping-dialog",
}


@pytest.fixture
def page_after_a_game(table):
    return table.in_mid_month().open().load(RECORD).page


def test_only_a_whole_tap_on_the_backdrop_closes_a_dialog(table):
    page, dialog = table.page, table.open().screen("setup")
    dialog.locator("[data-opens=players]").click()
    name = dialog.get_by_label("Name of player 1")
    name.fill("Zoë")
    box = name.bounding_box()
    inside, outside = (box["x"] + 60, box["y"] + 10), (2, 2)
    for start, end in ((inside, outside), (outside, inside)):
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(*end)
        page.mouse.up()
        expect(name).to_have_value("Zoë")
        assert dialog.is_visible()
    page.mouse.click(2, 200)
    expect(dialog).to_have_count(0)


@pytest.mark.slow
def test_every_button_may_be_pressed_twice(table, page_after_a_game):
    page, pressed = page_after_a_game, 0
    for name in WAYS_IN:
        open_screen(page, name)
        for button in page.evaluate(BUTTONS) if name != "menu" else []:
            # An earlier press may lead away from this screen at any moment, so one step both finds and presses.
            openings = 0
            while not page.evaluate(PRESS_TWICE, button):
                assert (openings := openings + 1) < 4, (name, button)
                close_screens(page)
                table.load(RECORD)
                open_screen(page, name)
            if button in LEADS_TO:
                page.wait_for_selector(LEADS_TO[button])
            assert not page.locator("#failure").is_visible(), (name, button)
            pressed += 1
        close_screens(page)
        table.load(RECORD)
    assert pressed > 25


@pytest.mark.slow
@pytest.mark.new_browser
@pytest.mark.parametrize(
    ("name", "most_nodes", "most_listeners"), [("setup", 3000, 100), ("history", 1500, 50), ("replay", 1000, 50)]
)
def test_closed_screens_are_freed(page_after_a_game, name, most_nodes, most_listeners):
    """A stale pointer may keep a few screens for a while. A leak would keep one for each of 13 openings."""
    page, counts = page_after_a_game, []
    for _ in range(20):
        open_screen(page, name)
        close_screens(page)
        counts.append(live_counts(page))
    nodes, listeners = (min(count[-4:]) - max(count[:4]) for count in zip(*counts))
    assert nodes < most_nodes
    assert listeners < most_listeners


@pytest.mark.slow
def test_a_held_enter_presses_one_button(table, page_after_a_game):
    row = table.screen("history").locator(".game").first
    row.locator("[data-action=delete]").focus()
    page_after_a_game.keyboard.down("Enter")
    expect(row.locator(".undo")).to_be_focused()
    page_after_a_game.evaluate("addEventListener('click', () => window.clicked = true)")
    page_after_a_game.keyboard.down("Enter")
    assert not page_after_a_game.evaluate("window.clicked")


def test_the_focus_returns_to_what_opened_the_first_of_a_run_of_dialogs(table):
    table.open().screen("help")
    table.page.keyboard.press("Escape")
    expect(table.page.locator("#menu-button")).to_be_focused()


WATCH_BUTTONS = """() => {
    const places = new Map();
    window.moved = new Set();
    new MutationObserver(() => {
        for (const button of document.querySelectorAll("dialog.sheet[open] button")) {
            button.closest("dialog").style.animation = "none";
            if (!button.checkVisibility({visibilityProperty: true})) continue;
            const {y} = button.getBoundingClientRect();
            if (!places.has(button)) places.set(button, y);
            if (Math.abs(y - places.get(button)) > 2) moved.add(`${button.closest("dialog").id} ${button.textContent}`);
        }
    }).observe(document.body, {subtree: true, childList: true, attributeFilter: ["hidden", "aria-busy"]});
}"""
LAST_TO_COME = {
    "history": "polyline.lost[points]",
    "share": ".shareable >> nth=1",
    "review": ".findings:not([hidden])",
    "daily": ".start:not([hidden])",
    "handicap": ".figure:not(:empty)",
}


@pytest.mark.slow
@pytest.mark.parametrize("width", [360, 1280])
def test_no_button_moves_while_a_screen_fills(table, width):
    page = table.page
    page.set_viewport_size({"width": width, "height": 900})
    table.in_mid_month().open()
    for seed in "ab":
        table.load(finished(fresh(3, seed, bots=(1, 2), holes=1)).record())
    page.evaluate(WATCH_BUTTONS)
    for name, last in LAST_TO_COME.items():
        open_screen(page, name)
        page.locator(f"#{name}-dialog").locator(last).wait_for(state="attached")
        close_screens(page)
    assert page.evaluate("[...moved]") == []
