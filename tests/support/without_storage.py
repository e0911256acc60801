"""Uses each feature that keeps something, in a browser whose storage fails. Within one visit, nothing may be lost."""

import json
import re

from playwright.sync_api import expect

from golf.bots import bot
from golf.engine import Game
from golf.features.lesson.script import STEPS
from tests.support import league_page, sent_links
from tests.support import live_page as live
from tests.support.files import downloaded


def win(table):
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
    win(table)
    expect(table.screen("tour").locator(".standing")).to_contain_text(re.compile(rf"\b{won_before + 1}\D+9\b"))


def handicap(table):
    """After a game under the classic rules. With no history to read, it says so."""
    expect(table.screen("handicap").locator(".you-mark:visible, .problem:not(:empty)")).to_have_count(1)


def daily(table):
    dialog = table.screen("daily")
    first_try = dialog.locator(".start:visible").inner_text()
    _deal_from(dialog, dialog.locator(".start:visible"))
    win(table)
    expect(table.screen("daily").locator(".streak")).to_have_text("1")
    expect(dialog.locator(".start")).not_to_have_text(first_try)


def scorepad(table):
    pad = table.screen("scorepad")
    table.page.keyboard.type("Ann\nBo\n")
    for button in (".start", ".carry-on"):
        pad.locator(button).press("Enter")
    table.page.keyboard.type("11\n4\n")
    expect(table.screen("scorepad").locator("td.grand")).to_have_text(["11", "4"])


def lesson(table):
    before = table.record()
    table.screen("help").locator("[data-screen=lesson]").press("Enter")
    for step in STEPS:
        table.page.wait_for_selector(f"[data-legal={step.move}] .finger")
        table.pause()
        table.press(step.move)
    table.page.press("#panel .leave.primary", "Enter")
    assert table.check().record() == before


def own_pack_and_face(table):
    """Both are dealt, and New game still has them afterwards."""
    sent_links.paste(table, sent_links.RULES)
    _deal_from(table.page.locator("#shared-rules-dialog"), table.page.locator("#shared-rules-dialog .play"))
    setup = table.screen("setup")
    setup.locator("[data-opens=players]").press("Enter")
    setup.locator("[name=face-0][value=curls]").press("Space")
    setup.locator(".step-back:visible").press("Enter")
    setup.locator("[data-opens=rules]").press("Enter")
    setup.locator("[data-question=cards] summary").press("Enter")
    setup.locator(".pack-editor select").select_option("-7")
    setup.locator(".pack-editor .add").press("Enter")
    for _ in range(2):
        _deal_from(setup, setup.locator("#deal"))
        record = table.play("f0").record()
        assert (record["rules"]["pack"]["-7"], record["seats"][0]["portrait"]) == (4, "curls")
        table.screen("setup")


def challenge(table):
    """It is played, compared and answered."""
    page = table.page
    sent_links.paste(table, sent_links.Sent("without storage").challenge)
    _deal_from(page.locator("#invitation-dialog"), page.locator("#invitation-dialog .accept"))
    game = table.play_out(make=table.press)
    scored = page.locator("#challenge-dialog .head-to-head .grand", has_text=str(game.totals()[0]).replace("-", "−"))
    scored.first.wait_for()
    page.keyboard.press("Escape")
    page.press("#results .go", "Enter")
    answer = page.locator("#share-dialog textarea").first.input_value()
    sent_links.paste(table, answer.partition("#")[2])
    scored.first.wait_for()


def league(table, friend):
    """Its board lasts the visit and a round reaches a friend, or it is refused in words. Returns whether it lasted."""
    link = league_page.start(friend, [], preset="speed")
    sent_links.paste(table, link.partition("#")[2])
    table.page.fill("#join-name", "Bo")
    table.page.press("#join", "Enter")
    table.page.wait_for_selector("#league-dialog [data-member], dialog[open] .problem:not(:empty)")
    if not table.page.locator("#league-dialog").count():
        return False
    score = league_page.play_round(table, 1)
    for member in (table, friend):
        member.screen("league")
        league_page.row(member, "Bo", score).wait_for()
    return True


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
        table.screen("friends").locator(".live-table button").press("Enter")
        table.page.wait_for_selector(f'[data-live] #table[data-you="{seat}"]')
    live.play(dealer, {0: dealer, 1: guest}, 4)
