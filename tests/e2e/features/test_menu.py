import math

import pytest
from playwright.sync_api import expect

from tests.support.dailies import history_file, played_round
from tests.support.files import start_import
from tests.support.table import ROUTES as DECLARED
from tests.support.tables import finished, fresh

ROUTES = "entries => entries.map(entry => entry.dataset.screen)"


def test_the_menu_is_short_and_the_rest_is_one_step_below(table):
    page = table.open().page
    table.menu_entry("setup")
    shown = page.locator("dialog[open] .menu-entry")
    assert shown.evaluate_all(ROUTES) == ["setup", "daily", "friends", "progress", "help", "settings"]
    assert page.locator("#menu-dialog :is(button, input, select, a)").count() <= 8
    for name, entries in (
        ("friends", {"invite", "scorepad"}),
        ("progress", {"history", "handicap", "tour", "practice", "replay"}),
        ("settings", {"embed"}),
    ):
        page.press(f"#menu-dialog [data-screen={name}]", "Enter")
        page.wait_for_selector(f"#{name}-dialog")
        assert entries & DECLARED <= set(shown.evaluate_all(ROUTES))
        assert shown.evaluate_all("entries => entries.every(entry => entry.querySelector('use').getBBox().width)")
        page.press(".sheet[open] .step-back", "Enter")


def test_today_shows_whether_the_round_waits_and_the_streak(table):
    table.page.clock.set_system_time("2026-03-14T12:00:00Z")
    today = table.open().menu_entry("daily")
    expect(today).to_have_attribute("data-waiting", "")
    expect(today.locator(".streak")).to_be_hidden()
    start_import(table, history_file([played_round(f"2026-03-{day}") for day in (13, 14)]).encode())
    table.page.wait_for_function("localStorage['golf:setting:streak']?.match(/\\d/)")
    today = table.menu_entry("daily")
    expect(today.locator(".streak")).to_have_text("2")
    assert today.get_attribute("data-waiting") is None


def paste(table, text):
    field = table.screen("friends").locator("#open-link")
    field.fill(text)
    field.press("Enter")
    return field


@pytest.mark.slow
def test_a_pasted_message_opens_its_link(table, another_device):
    friend = another_device().open().load(finished(fresh(2, "ours", bots=[1], holes=1)).record())
    friend.page.press("#share", "Enter")
    fields = friend.page.locator("#share-dialog textarea")
    links = "[...document.querySelectorAll('#share-dialog textarea')].map(field => field.value)"
    friend.page.wait_for_function(links + ".some(text => text.includes('#replay='))")
    replay = next(field.input_value() for field in fields.all() if "#replay=" in field.input_value())
    page = table.open().page
    paste(table, f"Look at this ({replay}), it was close!")
    page.press("#panel .leave", "Enter")
    paste(table, "https://golf.example/?preset=nine-card")
    expect(page.locator("#shared-rules-dialog")).to_be_visible()
    paste(table, "https://golf.example/?players=5&seed=cup")
    page.wait_for_function("golf.record().seed == 'cup' && golf.record().seats.length == 5")
    field = paste(table, "See you at eight")
    expect(field).to_have_attribute("aria-invalid", "true")
    expect(page.locator("#friends-dialog [role=alert]")).not_to_be_empty()


# The first switch or radio on show that has words and has not been tried. A radio that is on cannot be turned off.
# A language reloads the page, so test_language.py taps that.
UNTRIED = """dialog => {
    const input = [...dialog.querySelectorAll("[type=checkbox], [type=radio]:not(:checked)")].find(input =>
        !input.isTried && !input.disabled && input.name != "lang" && input.labels[0].checkVisibility());
    if (input) input.isTried = true;
    return input;
}"""
# The middle of its last words, or of its picture where the words are only spoken.
WORDS = """({labels: [label]}) => {
    label.scrollIntoView({block: "center"});
    const texts = document.createTreeWalker(label, NodeFilter.SHOW_TEXT), boxes = [], range = new Range();
    while (texts.nextNode()) {
        range.selectNode(texts.currentNode);
        const isSeen = texts.currentNode.data.trim() && !texts.currentNode.parentElement.closest(".unseen");
        if (isSeen) boxes.push(...range.getClientRects());
    }
    const {x, y, width, height} = boxes.at(-1) ?? label.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""


def tap_every_label(table, dialog):
    """And say how many there were."""
    count, last = 0, (0, 0)
    while control := dialog.evaluate_handle(UNTRIED).as_element():
        was_on, point = control.is_checked(), control.evaluate(WORDS)
        if math.dist(point, last) < 60:  # scrolling has brought it under the last tap
            table.pause()
        table.page.mouse.click(*point)
        assert control.is_checked() != was_on, control.evaluate("input => input.labels[0].textContent")
        count, last = count + 1, point
    return count


def test_a_tap_on_its_words_works_every_switch_and_choice_in_settings(table):
    with table.open().settings() as settings:
        assert tap_every_label(table, settings) >= 10


@pytest.mark.slow
@pytest.mark.parametrize(("opens", "least"), [(None, 15), ("players", 11), ("rules", 30)])
def test_a_tap_on_its_words_works_every_switch_and_choice_in_new_game(table, opens, least):
    setup = table.open().screen("setup")
    if opens:
        setup.locator(f"[data-opens={opens}]").press("Enter")
    for fold in setup.locator("summary:visible").all():
        fold.press("Enter")
    assert tap_every_label(table, setup) >= least
