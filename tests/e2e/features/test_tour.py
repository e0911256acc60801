from playwright.sync_api import expect

from golf.features.tour import tour
from tests.support.files import imported
from tests.unit.features.tour.matches import at_its_last_move


def test_the_tour_leads_from_a_loss_to_another_try_and_from_a_win_to_the_next_match(table):
    page = table.open().page
    ladder = table.screen("tour")
    expect(ladder.locator(".start:visible")).to_have_text(["Play"])
    ladder.locator("[data-match=bramble] .start").click()
    expect(page.locator("#chips")).to_have_text("Tour match")
    assert table.record()["seats"][1] == {"name": "Bramble", "bot": "beginner"}
    for is_won, label, rival in ((False, "Try again", "Bramble"), (True, "Next match", "Juniper")):
        save, last_move = at_its_last_move("bramble", is_won, started=f"2099-01-0{1 + is_won}T12:00:00Z")
        imported(table, save.text().encode())
        table.screen("tour")
        table.tap_again("#tour-dialog button:text-is('Carry on')")
        table.play(last_move).awaiting("over")
        expect(page.locator("#next")).to_have_text(label)
        expect(page.locator("#results .next-step")).to_contain_text("two jokers" if is_won else "Win or tie")
        table.play("next").awaiting("flip")
        assert table.record()["seats"][1]["name"] == rival
    ladder = table.reload().screen("tour")
    expect(ladder.locator(".standing")).to_have_text("You have won 1 match out of 9.")
    expect(ladder.locator("[aria-current] .introduction")).to_have_text(tour.MATCHES[1].profile())
