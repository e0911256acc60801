import itertools

import pytest
from playwright.sync_api import expect

from tests.support.samples import few_then_all
from tests.support.screens import screens
from tests.support.sites import ROOT
from tests.support.tables import PLAIN, ending, finished, fresh, rigged

MEASURE = (ROOT / "tests/support/print_faults.js").read_text()
AWKWARD = (ROOT / "tests/support/awkward.js").read_text()
NO_NOTCH = dict.fromkeys(("top", "right", "bottom", "left"), 0)
CARD_WIDTHS = "[...document.querySelectorAll('[data-slot], #deck')].map(card => card.getBoundingClientRect().width)"
FIRST_PAINT = """new MutationObserver(() => {
    if (document.body) window.firstPrint ??= document.documentElement.dataset.text;
}).observe(document, {childList: true, subtree: true})"""
SCREENS = [(390, 664), (1280, 720), (320, 568), (844, 390), (667, 375), (1024, 640), (768, 1024)]

pytestmark = pytest.mark.browser_context_args(reduced_motion="reduce")


def set_browser_font(page, size):
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": size}})


def tables(table):
    """Lays tables of every kind in turn, and yields a name for each."""
    table.load(ending([PLAIN] * 3, holes=2, knock_penalty=10)).play("d x k").awaiting("next")
    yield "scored"
    table.play("next").awaiting()
    yield "totals"
    table.load(rigged([PLAIN] * 4, "f0 f1 " * 4 + "d x", flip_after_discard="optional", knock_early=6)).awaiting()
    yield "pass"
    for seats, layout in ((8, "2x3"), (4, "3x3"), (2, "2x5")):
        table.load(fresh(seats, layout=layout, decks=2)).awaiting()
        yield f"{seats} of {layout}"


def everything(table):
    table.awaiting()
    table.page.evaluate("document.body.offsetWidth, document.fonts.ready")  # a layout asks for the fonts
    yield "first visit"
    yield from tables(table)
    table.load(finished(fresh(4, "long", bots=(1, 2, 3), holes=18)).record())
    table.page.press("#results .to-cards", "Enter")
    yield "long card"
    yield from screens(table)


@few_then_all("width, height", SCREENS, 4)
def test_on_every_screen_all_text_is_large_whole_and_clear_of_other_text(table, width, height, count):
    page, faults = table.page, {}
    page.set_viewport_size({"width": width, "height": height})
    for name in itertools.islice(everything(table.in_mid_month().open("speed=instant&text=large")), count):
        found = page.evaluate(MEASURE)
        assert len(found["sizes"]) > 2, name
        small = [f"{text} is {size} px" for text, size in found["sizes"].items() if size < 18]
        faults[name] = small + found["faults"] + page.evaluate(AWKWARD, NO_NOTCH)
    assert {name: found for name, found in faults.items() if found} == {}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("width", "height", "text"), [(390, 664, ""), (390, 664, "normal"), (1280, 720, ""), (844, 390, "large")]
)
def test_no_text_shrinks_when_the_browsers_font_is_doubled(table, another_device, width, height, text):
    doubled = another_device()
    set_browser_font(doubled.page, 32)
    for device in (table, doubled):
        device.page.set_viewport_size({"width": width, "height": height})
        device.in_mid_month().open(f"speed=instant&seed=twins&text={text}")
    shrunk, compared = {}, 0
    for name, _same in zip(everything(table), everything(doubled), strict=True):
        before, after = (device.page.evaluate(MEASURE)["sizes"] for device in (table, doubled))
        compared += len(both := before.keys() & after.keys())
        shrunk |= {(name, key): (before[key], after[key]) for key in both if after[key] < before[key]}
    assert shrunk == {}
    assert compared > 300


@pytest.mark.slow
@pytest.mark.parametrize(("width", "height"), SCREENS)
def test_no_card_shrinks_and_the_own_hand_and_the_piles_stay_in_sight(table, width, height):
    page = table.page
    page.set_viewport_size({"width": width, "height": height})
    for name in tables(table.open()):
        normal = page.evaluate(CARD_WIDTHS)
        page.evaluate("document.documentElement.dataset.text = 'large'")
        assert all(now >= was - 0.05 for now, was in zip(page.evaluate(CARD_WIDTHS), normal, strict=True)), name
        for part in page.locator("#home .hand, #deck:visible, #discard:visible, #prompt").all():
            expect(part).to_be_in_viewport(ratio=0.99)
        page.evaluate("document.documentElement.dataset.text = 'normal'")


def test_a_full_table_scrolls_to_its_rivals_and_comes_back_for_a_move(table):
    page = table.page
    page.set_viewport_size({"width": 360, "height": 600})
    table.open("speed=instant&text=large&players=8&seed=full").play("f0 f1").awaiting("draw")
    farthest = page.locator("#rivals .plate").first
    expect(farthest).not_to_be_in_viewport()
    farthest.scroll_into_view_if_needed()
    expect(farthest).to_be_in_viewport(ratio=1)
    expect(page.locator("#prompt")).not_to_be_in_viewport()
    table.press("d")
    expect(page.locator("#prompt")).to_be_in_viewport(ratio=1)


def test_a_card_has_one_large_index_and_no_figure(table):
    page = table.open("speed=instant&text=large").load(rigged(["KH 9S 5 7 8 9", PLAIN], "f0 f1 f0 f1")).page
    for card in (page.locator(f"#home [data-card='{code}']") for code in ("KH", "9S")):
        width = card.bounding_box()["width"]
        assert width > 76, "wide enough for pips in normal print"
        assert card.locator(".rank:visible").bounding_box()["height"] > width * 0.8
        expect(card.locator(".pips")).to_have_css("background-image", "none")
        assert card.locator(".pips").evaluate("pips => getComputedStyle(pips, '::after').content") == "none"


@pytest.mark.slow
def test_the_link_outranks_the_setting_which_outranks_the_browsers_font_from_the_first_paint(table):
    page = table.page
    page.add_init_script(FIRST_PAINT)

    def print_with(query):
        table.open(query)
        assert page.evaluate("firstPrint") == page.get_attribute("html", "data-text")
        return page.evaluate("firstPrint")

    assert (print_with(""), print_with("TEXT=Large")) == ("normal", "large")
    set_browser_font(page, 20)
    assert print_with("") == "large"
    assert page.evaluate(MEASURE)["faults"] == []
    with table.settings() as settings:
        expect(settings.locator("[name=text]")).to_be_checked()
        settings.locator("[name=text]").uncheck()
        expect(page.locator("html")).to_have_attribute("data-text", "normal")
    assert (print_with(""), print_with("text=large")) == ("normal", "large")


def test_a_wish_for_contrast_leaves_no_soft_text(table):
    page = table.open().page
    ink = page.locator("#prompt").evaluate("prompt => getComputedStyle(prompt).color")
    expect(page.locator("#log")).not_to_have_css("color", ink)
    page.emulate_media(contrast="more")
    expect(page.locator("#log")).to_have_css("color", ink)
    expect(page.locator("#room")).to_have_css("background-image", "none")
