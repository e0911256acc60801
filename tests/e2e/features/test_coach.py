import pytest
from playwright.sync_api import expect

from tests.support.tables import PLAIN, finished, rigged

HANDS, OPENED = ["9 Q 5 6 8 7", PLAIN], "f0 f1 f0 f1 "
ONE_DOWN = OPENED + "d s2 d s2 d s3 d s3 d s4 d s4 "
# Ann throws away the queen that would have paired, then knocks.
BLUNDER = rigged(HANDS, OPENED + "d x d x k d x", discard="8", deck="Q 7 7", knock_early=4, holes=1)


def test_a_hint_is_marked_on_the_table(table):
    table.open().load(rigged(HANDS, OPENED + "d", discard="8", deck="Q")).page.click("#hint")
    expect(table.page.locator("[data-hinted]")).to_have_attribute("data-slot", "4")
    expect(table.page.locator("#tip")).to_contain_text("makes a pair. Swapping your top right card is next best")
    expect(table.play("s4").page.locator("[data-hinted]")).to_have_count(0)

    page = table.load(rigged(HANDS)).page
    page.click("#hint")
    expect(page.locator("#tip")).to_contain_text("Any other choice is just as good.")
    table.play("f0")
    expect(page.locator("#tip[data-hint]")).to_be_hidden()

    page.set_viewport_size({"width": 360, "height": 640})
    table.load(rigged(HANDS, ONE_DOWN + "d x", flip_after_discard="optional", knock_early=1))
    page.click("#hint")
    expect(page.locator("#tip[data-hint]")).to_be_visible()
    expect(page.locator("#pass")).to_be_visible()
    assert page.locator("#tip .text").evaluate("text => text.scrollHeight <= text.clientHeight + 1")


def test_a_mistake_can_be_tried_again_before_the_answer(table):
    page = table.open().load(BLUNDER).page
    before = table.record()
    page.click("#review")
    page.locator(".slips .decision", has_text="Discard the queen").click()
    panel = page.locator("#panel")
    expect(panel).to_contain_text("Can you do better?")
    expect(page.locator("#held")).to_have_attribute("aria-label", "In hand, queen of hearts")
    assert not page.locator("[data-hinted=Best]").count()
    table.play("s1")
    expect(panel).to_contain_text("Try again")
    table.play("s4")
    expect(panel).to_contain_text("Yes!")
    expect(page.locator("#discard")).to_have_attribute("data-hinted", "Yours")
    panel.get_by_text("Why?").click()
    expect(page.locator("#why-dialog .better")).to_contain_text("That makes a pair.")
    page.keyboard.press("Escape")
    panel.get_by_label("Back to the game").click()
    assert table.check().record() == before


@pytest.mark.slow
def test_a_review_leads_with_a_lesson_that_can_be_practised(table):
    missed_pair = rigged(HANDS, OPENED + "d x k t s4", discard="J", deck="Q", knock_early=4, holes=1)
    page = table.open().load(missed_pair).page
    before = table.record()
    page.click("#review")
    lesson, panel = page.locator(".costliest"), page.locator("#panel")
    expect(lesson.locator(".habit")).to_have_text("Missing chances to match", timeout=30_000)
    expect(lesson.locator(".yours .marked")).to_have_attribute("aria-label", "queen of hearts")
    expect(lesson.locator(".better .marked")).to_have_attribute("aria-label", "face down")
    lesson.get_by_text("Practise this").click()
    expect(panel).to_contain_text("1 of 5. From hole 1 of your game.")
    table.play("s4")
    expect(panel).to_contain_text("Yes!")
    for number in range(2, 6):
        panel.get_by_text("Next", exact=True).press("Enter")
        expect(panel).to_contain_text(f"{number} of 5", timeout=30_000)
        panel.get_by_text("Show answer").press("Enter")
    panel.get_by_text("Next", exact=True).press("Enter")
    expect(page.locator("#practised-dialog .headline")).to_have_text("1 of 5 right")
    page.keyboard.press("Escape")
    assert table.check().record() == before


def test_a_replay_steps_both_ways_with_verdicts_and_can_be_played_on(table):
    panel = table.open().load(BLUNDER).screen("replay")
    for _ in range(7):
        panel.get_by_label("Next move").press("Enter")
    expect(panel).to_contain_text("Bo drew a seven")
    panel.get_by_label("Previous move").press("Enter")
    expect(panel).to_contain_text("Ann discarded a queen. That cost")
    panel.get_by_text("Play from here").click()
    assert table.check().record()["holes"][0]["moves"] == OPENED + "d x"
    expect(table.screen("history").locator(".game", has_text="Ann, Bo")).to_have_count(2)


@pytest.mark.slow
def test_a_replay_jumps_to_a_hole_and_plays_to_the_end(table):
    game = finished(rigged(HANDS, holes=2, knock_early=4))
    panel = table.open().load(game.record()).screen("replay")
    panel.get_by_label("Hole").select_option("Hole 2")
    panel.get_by_label("Play", exact=True).click()
    table.page.wait_for_selector("#scorecard")
    expect(table.page.locator("#scorecard tbody .grand")).to_have_text([str(total) for total in game.totals()])
    assert table.spied("events") == [], "a replay is not play"


@pytest.mark.slow
def test_a_review_of_several_holes_says_how_far_it_has_got(table):
    page = table.open().load(finished(rigged(HANDS, holes=3, knock_early=4)).record()).page
    page.evaluate("""() => {
        window.said = new Set();
        const note = changes => changes.filter(change => change.target.matches(".kicker"))
            .forEach(change => change.addedNodes.forEach(text => said.add(text.data)));
        new MutationObserver(note).observe(document.body, {childList: true, subtree: true});
    }""")
    page.click("#review")
    expect(page.locator(".findings")).to_be_visible(timeout=60_000)
    assert {f"Looking at hole {hole} of 3…" for hole in (1, 2, 3)} <= set(page.evaluate("[...said]"))
    expect(page.locator(".kicker")).not_to_contain_text("Looking")
