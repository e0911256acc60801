import pytest
from playwright.sync_api import expect

from tests.support.monkey import SIZES
from tests.support.tables import PLAIN, ending, finished, fresh

COVERED = """[...document.querySelectorAll("#next, #review, #share, [data-place]:first-child")].filter(part => {
    const {x, y, width, height} = part.getBoundingClientRect();
    return !part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).map(part => part.id || "first place")"""
FELT = "window.felt = []; navigator.vibrate = pattern => felt.push(pattern)"


def test_the_card_ranks_eight_seats_holds_the_buttons_and_makes_a_picture(table):
    game = finished(fresh(8, bots=range(1, 8), holes=2))
    page = table.open().load(game.record()).reload().page
    ranked = sorted(zip(game.totals(), range(8)))
    rows = [f"{game.seats[seat].name} {total}".replace("-", "−") for total, seat in ranked]
    expect(page.locator("#results [data-place]")).to_have_text(rows)
    expect(page.locator("#results .race-line")).to_have_count(8)
    page.wait_for_selector("#results .habit:not(:empty)")
    for width, height in [*SIZES[:4], (844, 340)]:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(COVERED) == []

    page.press("#share", "Enter")
    page.wait_for_function("document.querySelector('.result-picture img')?.naturalWidth == 1080")
    page.keyboard.press("Escape")
    page.press("#results .to-cards", "Enter")
    expect(page.locator("#results")).to_be_hidden()
    expect(page.locator("[data-seat='0'] .points")).to_have_text(str(game.totals()[0]))
    page.press("#to-results", "Enter")
    table.play("next").awaiting("flip")
    assert (page.locator("#results, #to-results, #table [inert]").count(), page.locator("#desk #next").count()) == (
        0,
        1,
    )


@pytest.mark.browser_context_args(has_touch=True, is_mobile=True, viewport={"width": 390, "height": 664})
def test_a_score_stays_explained_and_a_phone_feels_only_what_it_is_asked_to(table):
    table.page.add_init_script(FELT)
    record = ending(["7 2 5 7 A 3", PLAIN], knock_bonus=-3, bots=[1])
    page = table.open().load(record).play("k").page
    expect(page.locator("[data-seat='0'] .score-lines > *")).to_have_text(["Cards 7", "Knock Bonus −3"])
    assert page.evaluate("felt.splice(0)")
    page.tap("[data-seat='1'] .name")
    expect(page.locator("#player-dialog")).to_contain_text("Pro Counts cards")
    expect(page.locator("#player-dialog dd")).to_have_text(["35", "35"])
    page.keyboard.press("Escape")
    with table.settings() as menu:
        menu.get_by_label("Vibration").uncheck()
    table.play("next").awaiting()
    expect(page.locator("[data-seat='0'] .score-lines > *")).to_have_count(0)
    table.load(record).play("k").awaiting("next")
    assert page.evaluate("felt") == []
