"""A tour of live play, in any language."""

from playwright.sync_api import expect

from golf.engine import house
from golf.engine.rules import Rules
from tests.support import live_page as live

PEOPLE = ["Ann", "Bo", "Bartholomew"]
TELEVISION = {"width": 1920, "height": 1080}


def live_screens(ann, bo, cy, query, preset="classic"):
    """Brings up every screen in turn, and yields its name and the device that shows it."""
    one_knock = {"opening_flips": 0, "knock_early": Rules(house.preset(preset)).layout.size, "last_turn": False}
    one_knock["lead"] = Rules({}).lead
    link = live.invite(ann.open(query), [], players=2, holes=2, preset=preset, rules=one_knock)
    yield from _joining(ann, bo, cy, link, query)
    live.start(ann, [bo])
    yield from _at_the_table(ann, bo, cy)
    yield from _watching(ann, bo, cy)
    yield from _after_the_dealer_has_gone(ann, bo, cy)


def _press(table, selector, until):
    table.page.press(selector, "Enter")
    table.page.wait_for_selector(until)


def _close_dialog(table):
    table.page.press("dialog[open] .head [data-close]", "Enter")
    expect(table.page.locator("dialog[open]")).to_have_count(0)


def _knock(table):
    table.awaiting("draw")
    table.learn_shortcuts().press("k")


def _joining(ann, bo, cy, link, query):
    ann.page.wait_for_selector("#lobby-dialog .company li")
    yield "invite", ann
    _press(ann, ".relay-report summary", ".relay-report li")
    yield "connection details", ann
    live.follow(bo, link, query)
    _press(bo, "#join", "#join-dialog .problem:not(:empty)")
    yield "join", bo
    bo.page.fill("#join-name", PEOPLE[1])
    _press(bo, "#join", "#lobby-dialog .own-names input")
    yield "guest's lobby", bo
    live.join(cy, link, PEOPLE[2], query).page.wait_for_selector(".watch-instead:visible")
    yield "no seat", cy
    ann.page.wait_for_selector("#lobby-dialog .notices button")
    yield "full table", ann


def _at_the_table(ann, bo, cy):
    ann.page.wait_for_selector("#notes .action")
    yield "dealer's table", ann
    yield "guest's table", bo
    _press(ann, "#notes .action", ".asking select")
    ann.page.press(".close-table", "Enter")
    yield "lobby in play", ann
    ann.screen("setup")
    _press(ann, "#setup-dialog .invite", "#another-game-dialog")
    yield "another game", ann
    _close_dialog(ann)
    bo.screen("friends").locator(".live-table").wait_for()
    yield "friends", bo
    bo.screen("setup")
    _press(bo, "#setup-dialog .invite", "#another-table-dialog")
    yield "another table", bo
    _close_dialog(bo)
    cy.page.set_viewport_size(TELEVISION)
    _press(cy, ".watch-instead", "[data-watching=game]")


def _watching(ann, bo, cy):
    yield "television", cy
    _knock(ann)
    bo.awaiting("next")
    yield "end of a hole", bo
    cy.page.wait_for_selector(".standings [data-leads]")
    yield "television after a hole", cy
    bo.page.press("#next", "Enter")
    _press(bo, "#company", "#lobby-dialog")
    ann.awaiting("next")
    ann.page.press("#next", "Enter")
    bo.page.wait_for_selector(".your-turn")
    yield "called from a dialog", bo
    _close_dialog(bo)
    cy.page.set_viewport_size(bo.page.viewport_size)
    yield "watching on a phone", cy
    cy.page.set_viewport_size(TELEVISION)


def _after_the_dealer_has_gone(ann, bo, cy):
    ann.page.goto("about:blank")
    bo.page.wait_for_selector("#notes .action")
    yield "away", bo
    live.pass_time(bo, 60)
    bo.page.wait_for_selector("#carry-on")
    yield "carry on", bo
    _press(bo, "#carry-on", "[data-presence=stand-in]")
    _knock(bo)
    bo.page.wait_for_selector("#results")
    yield "results", bo
    cy.page.wait_for_selector(".standings .latest:not(:empty)", state="attached")
    yield "television at the end", cy
    bo.screen("setup")
    _press(bo, "#setup-dialog .invite", "#lobby-dialog")
    cy.page.wait_for_selector("[data-watching=lobby]")
    yield "television before a game", cy
    cy.page.set_viewport_size(bo.page.viewport_size)
    yield "watching the lobby on a phone", cy
    bo.page.press(".close-table", "Enter")
    cy.page.wait_for_selector("#notes .action")
    yield "closed", cy
