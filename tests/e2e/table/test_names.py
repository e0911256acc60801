import pytest
from playwright.sync_api import expect

from tests.support.samples import first
from tests.support.tables import finished, fresh

NAMES = ["🇨🇦 Jo", "Grandma Margaret A", "Grandma Margaret B", "émile", "Christopher", "Christopher"]
# The letters of each name that no box clips.
IN_SIGHT = """labels => labels.map(label => {
    let seen = "";
    const texts = document.createTreeWalker(label, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); )
        for (let at = 0; at < text.length; at++) {
            const range = new Range();
            range.setStart(text, at), range.setEnd(text, at + 1);
            let right = Infinity;
            for (let box = text.parentElement; box; box = box.parentElement)
                if (getComputedStyle(box).overflowX == "hidden")
                    right = Math.min(right, box.getBoundingClientRect().right);
            if (range.getBoundingClientRect().right <= right + 1) seen += text.data[at];
        }
    return encodeURIComponent(seen.toWellFormed().trim());
})"""


@pytest.mark.parametrize(("width", "height"), first(1, [(390, 664), (1280, 800)]))
def test_no_two_seats_look_alike_on_plates_the_scorecard_or_the_results(table, width, height):
    def assert_all_differ(selector):
        expect(page.locator(selector)).to_have_count(len(NAMES))
        seen = page.locator(selector).evaluate_all(IN_SIGHT)
        assert len(set(seen)) == len(NAMES), seen

    page, record = table.page, fresh(6, holes=2) | {"seats": [{"name": name} for name in NAMES]}
    page.set_viewport_size({"width": width, "height": height})
    table.open().load(record).awaiting()
    assert_all_differ(".plate .name")
    table.load(finished(record | {"seed": "over"}).record())
    assert_all_differ("#results .ranked-name")
    badges = page.locator("#results .ranking [data-initial]").evaluate_all("all => all.map(e => e.dataset.initial)")
    assert set(badges) == {"🇨🇦", "G", "É", "C"}
    page.press("#results .to-cards", "Enter")
    assert_all_differ("#scorecard tbody bdi")
