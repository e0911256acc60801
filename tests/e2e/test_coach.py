from playwright.sync_api import expect

from tests.support.tables import PLAIN, finished, rigged

HANDS, OPENED = ["9 Q 5 6 8 7", PLAIN], "f0 f1 f0 f1 "
# Ann throws away the queen that would have paired, then knocks.
BLUNDER = rigged(HANDS, OPENED + "d x d x k d x", discard="8", deck="Q 7 7", knock_early=4, holes=1)


def test_a_hint_is_marked_on_the_table(table):
    table.open().load(rigged(HANDS, OPENED + "d", discard="8", deck="Q")).page.click("#hint")
    expect(table.page.locator("[data-hinted]")).to_have_attribute("data-slot", "4")
    expect(table.page.locator("#tip")).to_contain_text("makes a pair. Next best,")
    expect(table.play("s4").page.locator("[data-hinted]")).to_have_count(0)


def test_a_mistake_can_be_tried_again_before_the_answer(table):
    page = table.open().load(BLUNDER).page
    before = table.record()
    page.click("#review")
    page.locator(".slips .decision", has_text="Discarding the queen").click()
    panel = page.locator("#panel")
    expect(panel).to_contain_text("Can you do better?")
    expect(page.locator("#held")).to_have_attribute("aria-label", "In hand, queen of hearts")
    assert not page.locator("[data-hinted]").count()
    table.play("s1")
    expect(panel).to_contain_text("Try again")
    table.play("s4")
    expect(panel).to_contain_text("Yes.")
    panel.get_by_label("Back to the game").click()
    assert table.check().record() == before


def test_a_replay_steps_both_ways_with_verdicts_and_can_be_played_on(table):
    panel = table.open().load(BLUNDER).screen("replay")
    for _ in range(7):
        panel.get_by_label("Next move").press("Enter")
    expect(panel).to_contain_text("Bo drew a seven")
    panel.get_by_label("Previous move").press("Enter")
    expect(panel).to_contain_text("Ann discarded a queen. That gave away")
    panel.get_by_text("Play from here").click()
    assert table.check().record()["holes"][0]["moves"] == OPENED + "d x"
    expect(table.screen("history").locator(".game", has_text="Ann, Bo")).to_have_count(2)


def test_a_replay_jumps_to_a_hole_and_plays_to_the_end(table):
    game = finished(rigged(HANDS, holes=2, knock_early=4))
    panel = table.open().load(game.record()).screen("replay")
    panel.get_by_label("Hole").select_option("Hole 2")
    panel.get_by_label("Play", exact=True).click()
    table.page.wait_for_selector("#scorecard")
    expect(table.page.locator("#scorecard tbody .grand")).to_have_text([str(total) for total in game.totals()])
    assert table.spied("events") == [], "a replay is not play"
