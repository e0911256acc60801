"""What is written on the table for a moment hides nothing that the player is reading."""

import pytest
from playwright.sync_api import expect

from tests.support.samples import first
from tests.support.tables import PLAIN, ending, rigged

COVERED = """([labels, parts]) => [...document.querySelectorAll(labels)].flatMap(label => {
    const a = label.getBoundingClientRect();
    if (a.left < 0 || a.top < 0 || a.right > innerWidth || a.bottom > innerHeight)
        return [`${label.textContent} is cut`];
    const meets = b => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    return [...document.querySelectorAll(parts)].filter(part => meets(part.getBoundingClientRect()))
        .map(part => `${label.textContent} covers ${part.className} ${part.closest("[data-seat]").dataset.seat}`);
})"""
# Each label is measured at its full size. A card that is being counted swells for a moment, so it is left out.
WATCH_BONUSES = f"""() => {{
    window.covered = [];
    new MutationObserver(() => {{
        for (const label of document.querySelectorAll(".bonus-line"))
            label.getAnimations().forEach(pop => pop.finish());
        covered.push(...({COVERED})([".bonus-line", ".counting .name, [data-slot]:not(.counted)"]));
    }}).observe(room, {{subtree: true, childList: true}});
}}"""
TABLES = [(390, 664, 4), (320, 568, 2), (360, 740, 6), (844, 390, 3), (667, 375, 6), (768, 1024, 3), (1366, 650, 4)]


@pytest.mark.parametrize(("width", "height", "seats"), first(1, TABLES))
def test_the_pile_that_a_rival_used_is_named_clear_of_their_cards(table, width, height, seats):
    page = table.page
    page.set_viewport_size({"width": width, "height": height})
    table.open().load(rigged([PLAIN] * seats, "f0 f1 " * seats + "d x " * seats, bots=range(1, seats), decks=2))
    table.awaiting("draw")
    if seats < 6:
        expect(page.locator(".source:visible")).to_have_count(seats - 1)
    assert page.evaluate(COVERED, ["#rivals .source", "[data-slot], .name"]) == table.misfits() == []


@pytest.mark.slow
@pytest.mark.parametrize("text", ["normal", "large"])
@pytest.mark.parametrize(("width", "height", "seats"), TABLES)
def test_a_bonus_leaves_the_name_and_the_cards_in_sight(table, width, height, seats, text):
    page, low = table.page, "A K K 3 K K"
    page.set_viewport_size({"width": width, "height": height})
    hands = [PLAIN, low, *[PLAIN] * (seats - 3), low][:seats]
    table.open(f"speed=fast&lang=de&text={text}").load(ending(hands, knock_penalty=10, low_bonus=-3)).learn_shortcuts()
    page.evaluate(WATCH_BONUSES)
    table.press("k")
    table.at_rest()
    assert len(table.spied("shown", kind="bonus-line")) >= 2
    assert set(page.evaluate("covered")) == set()


@pytest.mark.browser_context_args(viewport={"width": 390, "height": 664})
def test_a_long_hint_in_large_print_leaves_the_rivals_where_they_are(table):
    page = table.open("speed=instant&lang=de&text=large").learn_shortcuts().page
    table.load(rigged([PLAIN] * 3, "f0 f1 " * 3 + "d", deck="5", bots=[1, 2])).awaiting()
    page.evaluate("document.body.offsetWidth, document.fonts.ready")
    before = page.locator("#rivals").bounding_box()["y"]
    table.shortcut("h")
    page.wait_for_selector("[data-hinted]")
    assert len(page.inner_text("#tip .text")) > 150
    assert page.locator("#rivals").bounding_box()["y"] >= before - 2
