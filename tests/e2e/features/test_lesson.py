import pytest
from playwright.sync_api import expect

from golf.features.lesson.script import STEPS

BOXES = """() => [...document.querySelectorAll("#bar button, .place, #desk > button, #prompt")]
    .map(element => JSON.stringify(element.getBoundingClientRect()))"""
LISTEN = """window.heard = [];
for (const name of ["move", "hole", "game"]) addEventListener("golf:" + name, () => heard.push(name))"""


@pytest.mark.slow
def test_a_first_visit_is_dealt_and_offered_the_lesson_which_moves_nothing(table):
    page = table.open("utm_source=chat").page
    offer = page.locator(".lesson-offer")
    expect(offer).to_be_visible()
    for width, height in ((312, 600), (390, 664), (740, 360), (1280, 800)):
        page.set_viewport_size({"width": width, "height": height})
        boxes = table.at_rest().page.evaluate(BOXES)
        assert table.misfits() == []
        offer.evaluate("offer => offer.hidden = true")
        assert page.evaluate(BOXES) == boxes
        offer.evaluate("offer => offer.hidden = false")
    table.reload()
    expect(offer).to_be_visible()
    table.play("f0 f1").reload().screen("help")
    expect(offer).to_have_count(0)


def test_the_lesson_is_played_through_and_leaves_no_trace(table):
    page = table.open().play("f0").page
    before = table.record()
    page.evaluate(LISTEN)
    table.screen("help").locator("[data-screen=lesson]").press("Enter")
    page.wait_for_selector(".finger")
    table.press("f5")
    for step in STEPS:
        page.wait_for_selector(f"[data-legal={step.move}] .finger")
        table.pause()
        table.press(step.move)
    page.press("#panel .leave.primary", "Enter")
    assert (table.check().record(), page.evaluate("heard")) == (before, [])
    expect(page.locator(".finger")).to_have_count(0)
    expect(table.screen("history").locator(".game")).to_have_count(1)


@pytest.mark.slow
def test_the_lesson_can_be_skipped_and_a_link_with_parameters_does_not_offer_it(table):
    page = table.open("players=2").page
    table.screen("help").press("Escape")
    expect(page.locator(".lesson-offer")).to_have_count(0)
    before = table.open("").record()
    page.click(".lesson-offer")
    page.press("#panel .leave", "Enter")
    assert table.check().record() == before


@pytest.mark.slow
def test_a_tip_comes_back_until_it_is_acted_on_or_dismissed(table):
    tip = table.open().page.locator("#tip")
    first = tip.inner_text()
    table.reload()
    expect(tip).to_have_text(first)
    table.play("f0").reload().awaiting()
    expect(tip).to_be_hidden()
    table.play("f1").awaiting("draw")
    second = tip.inner_text()
    table.reload()
    expect(tip).to_have_text(second)
    tip.locator(".dismiss").click()
    table.reload().awaiting("draw")
    expect(tip).not_to_have_text(second)
