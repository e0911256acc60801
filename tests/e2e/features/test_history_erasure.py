"""Safari's players are told once how to keep their games, wherever they are looking when they first have one."""

import pytest
from playwright.sync_api import expect

from tests.support.table import Table
from tests.support.tables import PLAIN, ending

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 Version/17.4 Safari/604.1"
pytestmark = pytest.mark.browser_context_args(user_agent=IPHONE)


def test_a_family_that_only_keeps_score_is_told_in_the_scorepad_when_their_game_ends(table):
    page, pad = table.page, table.open("speed=instant").screen("scorepad")
    page.keyboard.type("Ann\nBo\n")
    pad.get_by_label("Holes to play").fill("1")
    pad.locator(".pad-setup .start").press("Enter")
    pad.locator(".carry-on").press("Enter")
    expect(page.locator(".note")).to_have_count(0)
    page.keyboard.type("3\n4\n")
    pad.get_by_role("button", name="Show me how").click()
    expect(page.locator("#safekeeping-dialog").get_by_text("Add to Home Screen")).to_be_visible()
    expect(table.reload().screen("history").locator(".game")).to_have_count(1)
    expect(page.locator(".note")).to_have_count(0)


def test_an_embedded_game_offers_the_export_and_not_the_home_screen(page, site):
    page.goto(site + "example.html")
    page.set_content('<iframe name="game" src="./?speed=instant" width="600" height="640"></iframe>')
    game = Table(page.frame("game")).ready()
    expect(game.screen("history")).not_to_contain_text("stay away")
    frame = game.load(ending([PLAIN, PLAIN], holes=1)).page
    for button in ("#knock", "#confirm-knock-dialog .primary"):
        frame.press(button, "Enter")
    frame.get_by_role("button", name="Show me how").press("Enter")
    expect(frame.locator("#safekeeping-dialog .export")).to_be_visible()
    expect(frame.get_by_text("Add to Home Screen")).to_be_hidden()
