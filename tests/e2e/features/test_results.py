import pytest
from playwright.sync_api import expect

from tests.support.monkey import SIZES
from tests.support.tables import PLAIN, ending, finished, fresh

COVERED = """[...document.querySelectorAll("#next, #review, #share, [data-place]:first-child")].filter(part => {
    const {x, y, width, height} = part.getBoundingClientRect();
    return !part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).map(part => part.id || "first place")"""
# Lines that the card's edge cuts through, and labels or portraits of the chart that meet.
CUT_OR_MEETING = """() => {
    const all = selector => [...document.querySelectorAll(selector)].filter(part => part.checkVisibility());
    const foot = document.querySelector(".results-foot").getBoundingClientRect();
    const cut = all("#results :is(li, .ending p, .more-results)")
        .filter(part => part.getBoundingClientRect().bottom > foot.top + 1);
    const labels = all(".plot > span").map(label => {
        const text = document.createRange();
        text.selectNodeContents(label);
        return [label, (label.textContent ? text : label).getBoundingClientRect()];
    });
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const meeting = labels.filter(([, a], n) => labels.slice(n + 1).some(([, b]) => meet(a, b))).map(([of]) => of);
    const wide = all(".results-foot > button").filter(button => button.getBoundingClientRect().right > foot.right);
    return [...cut, ...meeting, ...wide].map(part => part.textContent || part.className);
}"""
FELT = "window.felt = []; navigator.vibrate = pattern => felt.push(pattern)"


@pytest.mark.slow
def test_the_card_ranks_eight_seats_holds_the_buttons_and_makes_a_picture(table):
    game = finished(fresh(8, bots=range(1, 8), holes=2))
    page = table.open().load(game.record()).reload().page
    ranked = sorted(zip(game.totals(), range(8)))
    rows = [f"{game.seats[seat].name} {total}".replace("-", "−") for total, seat in ranked]
    expect(page.locator("#results [data-place]")).to_have_text(rows)
    expect(page.locator("#results .race-line")).to_have_count(8)
    page.wait_for_selector("#results .coach-note:not([aria-busy])", state="attached")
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
    expect(page.locator("#player-dialog")).to_contain_text("Pro Remembers every card")
    expect(page.locator("#player-dialog dd:not(.reason)")).to_have_text(["35", "35"])
    page.keyboard.press("Escape")
    with table.settings() as menu:
        menu.get_by_label("Vibration").uncheck()
    table.play("next").awaiting()
    expect(page.locator("[data-seat='0'] .score-lines > *")).to_have_count(0)
    table.load(record).pause()
    table.play("k").awaiting("next")
    assert page.evaluate("felt") == []


@pytest.mark.slow
@pytest.mark.parametrize("seats", [3, 8])
def test_the_card_cuts_no_line_and_what_it_folds_away_can_be_had(table, seats):
    page = table.open().load(finished(fresh(seats, bots=range(1, seats), holes=3)).record()).page
    page.wait_for_selector("#results .coach-note:not([aria-busy])", state="attached")
    for width, height in [(1366, 650), (844, 340), (390, 844), (390, 664), (312, 640), (320, 520)]:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
        assert page.evaluate(CUT_OR_MEETING) == [], (width, height)
    expect(page.locator("#results .plot")).to_be_hidden()
    page.click("#results .more-results")
    expect(page.locator("#results .plot")).to_be_visible()


BROKEN_WORDS = """({firstChild: text}) => [...text.data.matchAll(/\\S+/g)].filter(({0: word, index}) => {
    const range = new Range();
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    return range.getClientRects().length != 1;
}).map(([word]) => word)"""
# How far the main button starts from whatever is before it on its row.
INDENT = """foot => {
    const next = foot.querySelector("#next").getBoundingClientRect();
    const boxes = [...foot.querySelectorAll("button")].map(button => button.getBoundingClientRect());
    const before = boxes.filter(box => box.bottom > next.top && box.right < next.left).map(box => box.right);
    return next.left - Math.max(foot.getBoundingClientRect().left, ...before);
}"""


@pytest.mark.browser_context_args(viewport={"width": 320, "height": 568})
def test_a_winners_and_a_tied_headline_keep_their_words_whole_in_large_german_print(table):
    you, ann, bo = ({"name": name} for name in ("You", "Ann", "Bo"))
    fern, moss = ({"name": name, "bot": "club"} for name in ("Fern", "Moss"))
    page, low = table.open("speed=instant&lang=de&text=large").page, "K K K K K K"
    headline = page.locator("#results .ending-headline")
    for seats, hands, words in (
        ([you, fern], [low, PLAIN], "Du gewinnst!"),
        ([you, fern], [PLAIN] * 2, "Geteilter Sieg für dich!"),
        ([ann, bo], [PLAIN] * 2, "Unentschieden!"),
        ([you, fern, moss], [PLAIN, low, low], "Unentschieden!"),
        ([ann, bo, fern, moss], [PLAIN] * 4, "Unentschieden!"),
    ):
        table.load(ending(hands, holes=1) | {"seats": seats}).play("k")
        expect(headline).to_have_text(words)
        page.evaluate("document.body.offsetWidth, document.fonts.ready")
        assert headline.evaluate(BROKEN_WORDS) == [], seats


def test_the_main_button_fills_a_row_of_its_own(table):
    page = table.open("speed=instant&lang=es&text=large").load(finished(fresh(bots=[1], holes=1)).record()).page
    for width in range(320, 620, 30):
        page.set_viewport_size({"width": width, "height": 840})
        assert page.locator(".results-foot").evaluate(INDENT) < 16, width
