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
