"""Uses each feature that keeps something, in a browser whose storage fails. Within one visit, nothing may be lost."""

import json

from playwright.sync_api import expect

from golf.bots import bot
from golf.engine import Game
from tests.support import live_page as live
from tests.support.files import downloaded


def _win(table):
    """Makes the first move, and has a script finish the game against rivals who play their worst."""
    table.awaiting("flip")
    game = Game(table.play("f0").record())
    while not game.over:
        if game.turn is None:
            game.next_hole()
            continue
        view, rival = game.view(game.turn), game.turn != 0
        if rival and view.phase == "place":
            points = [game.rules.points[card] if card else 5 for card in view.hands[game.turn]]
            is_worse = game.rules.points[view.held] > min(points)
            game.play(f"s{points.index(min(points))}" if is_worse else "x")
        else:
            game.play("d" if rival and view.phase == "draw" else bot("club").choose(view))
    assert game.winners() == [0]
    table.load(game.record()).awaiting("over")


def _deal_from(screen, button):
    button.press("Enter")
    expect(screen).to_have_count(0)


def tour(table, won_before=0):
    ladder = table.screen("tour")
    _deal_from(ladder, ladder.locator("[aria-current] .start"))
    _win(table)
    expect(table.screen("tour").locator(".standing")).to_have_text(f"{won_before + 1} of 9 matches won.")


def handicap(table):
    """After a game under the classic rules. With no history to read, it says so."""
    expect(table.screen("handicap").locator(".you-mark:visible, .problem:not(:empty)")).to_have_count(1)


def daily(table):
    dialog = table.screen("daily")
    _deal_from(dialog, dialog.locator(".start:visible"))
    _win(table)
    expect(table.screen("daily").locator(".start")).to_have_text("Play again for practice")
    expect(dialog.locator(".streak")).to_have_text("1")


def scorepad(table):
    pad = table.screen("scorepad")
    table.page.keyboard.type("Ann\nBo\n")
    for button in (".start", ".carry-on"):
        pad.locator(button).press("Enter")
    table.page.keyboard.type("11\n4\n")
    expect(table.screen("scorepad").locator("td.grand")).to_have_text(["11", "4"])


def export(table, wins):
    kept = json.loads(downloaded(table.page, table.screen("history").locator(".export")))
    assert kept["settings"]["tour_wins"] == wins
    assert [pad["holes"][0]["entries"] for pad in kept["scorepads"]] == [[11, 4]]
    assert {"tour", "daily"} <= {field for game in kept["games"] for field in game["about"]}


def live_game(dealer, guest):
    """Each wanders off to another game, and comes back to their seat."""
    link = live.invite(dealer, [], players=2, holes=1)
    live.start(dealer, [live.join(guest, link, "Bo")])
    for seat, table, other in ((0, dealer, guest), (1, guest, dealer)):
        live.play(table, {0: dealer, 1: guest}, 2)
        table.page.evaluate("golf.newGame()")
        other.page.wait_for_function("golf.record().seed")  # the deck has passed
        table.page.get_by_role("button", name="Go back to it").click()
        table.page.wait_for_selector(f'[data-live] #table[data-you="{seat}"]')
    live.play(dealer, {0: dealer, 1: guest}, 4)
