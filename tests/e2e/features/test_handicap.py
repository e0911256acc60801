from playwright.sync_api import expect

from golf.engine.steps import finish
from golf.features.coach import honours
from tests.support.duels import at_its_last_move, duel


def test_a_handicap_comes_from_games_without_hints(table):
    expect(table.open().screen("handicap").locator(".nudge")).to_contain_text("Finish a")
    unaided, (aided, last_move) = duel(), at_its_last_move(duel(is_won=False))
    table.load(unaided.record()).load(aided.record()).awaiting()
    table.page.click("#hint")
    table.page.wait_for_selector("[data-hinted]")
    table.play(last_move).awaiting("over")
    shown = table.screen("handicap")
    given_away, earned = finish(honours.of_game(unaided))
    shown.locator(".earned").wait_for()
    expect(shown.locator(".figure")).to_have_text(str(round(3 * given_away)))
    expect(shown.locator(".left-out")).to_contain_text("you had a hint")
    expect(shown.locator(".earned dd")).to_have_text([str(earned.count(kind)) for kind in "pbe"])
