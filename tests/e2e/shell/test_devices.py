"""The settings and habits of real browsers: large fonts, notches, dark mode, translation and sleeping audio."""

import pytest
from playwright.sync_api import expect

from golf.store.settings import THEMES
from tests.support.screens import screens
from tests.support.table import SPY
from tests.support.tables import PLAIN, ending, fresh, rigged

AWKWARD = SPY.with_name("awkward.js").read_text()
UPRIGHT, SIDEWAYS = {"top": 47, "right": 0, "bottom": 34, "left": 0}, {"top": 0, "right": 47, "bottom": 21, "left": 47}
NO_NOTCH = dict.fromkeys(UPRIGHT, 0)
KEEP_AUDIO = "AudioContext = class extends AudioContext { constructor() { super(); window.audio = this } }"
# As Chrome does it: each text is replaced by two <font> elements round other words, now and after every change.
TRANSLATE = """() => {
    const translate = () => {
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
        while (walker.nextNode()) texts.push(walker.currentNode);
        for (const text of texts) {
            if (!text.data.trim() || text.parentElement.closest("font, script, svg, [translate=no]")) continue;
            const [outer, inner] = [0, 1].map(() => document.createElement("font"));
            inner.textContent = [...text.data].reverse().join("");
            outer.append(inner);
            text.replaceWith(outer);
        }
    };
    new MutationObserver(translate).observe(document.body, {childList: true, subtree: true});
    translate();
}"""


def devtools(page):
    return page.context.new_cdp_session(page)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("width", "height", "font", "notch"),
    [(360, 640, 24, NO_NOTCH), (390, 844, 16, UPRIGHT), (844, 390, 24, SIDEWAYS)],
    ids=["large font", "notch", "both, sideways"],
)
def test_every_screen_fits(table, width, height, font, notch):
    page, tools = table.page, devtools(table.page)
    page.set_viewport_size({"width": width, "height": height})
    page.emulate_media(reduced_motion="reduce")
    table.in_mid_month().open("speed=instant&text=normal")
    tools.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
    tools.send("Emulation.setSafeAreaInsetsOverride", {"insets": notch})
    assert page.evaluate("getComputedStyle(document.body).font").startswith(f"{font}px")
    faults = {}
    for name in screens(table):
        faults[name] = page.evaluate(AWKWARD, notch) + table.misfits(playing=False)
    page.keyboard.press("Escape")
    table.load(rigged([PLAIN] * 4, "f0 f1 " * 4 + "d x", flip_after_discard="optional", knock_early=6)).awaiting()
    faults["pass"] = table.misfits()
    table.load(ending([PLAIN, PLAIN], holes=2)).play("d x k").awaiting("next")
    faults["next hole"] = table.misfits(playing=False)
    table.load(fresh(6, layout="3x3")).awaiting()
    faults["fullest"] = table.misfits() if notch is NO_NOTCH else []
    assert {name: found for name, found in faults.items() if found} == {}


@pytest.mark.slow
@pytest.mark.painted
def test_automatic_dark_mode_repaints_nothing(table):
    page, tools = table.open().load(rigged(["7S 4H 5 7 8 9", PLAIN], "f0 f1 f0 f1")).page, devtools(table.page)
    page.emulate_media(reduced_motion="reduce", color_scheme="dark")
    table.screen("help")
    page.keyboard.press("Escape")
    page.evaluate("document.fonts.ready")
    for theme in THEMES:
        page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
        pictures = []
        for is_dark in (False, True):
            tools.send("Emulation.setAutoDarkModeOverride", {"enabled": is_dark})
            pictures.append(page.locator("#home .hand").screenshot())
        assert pictures[0] == pictures[1], theme
    # Forced on a player who prefers light, it darkens the cards whatever they ask for. The spade must then be light.
    page.emulate_media(color_scheme="light")
    tools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    fill = page.locator("#home [data-card='7S'] .pips").evaluate("p => getComputedStyle(p, '::before').backgroundColor")
    assert fill.startswith("color(srgb 0.5")


@pytest.mark.slow
def test_a_translated_page_works_and_keeps_its_names_and_cards(table):
    page = table.in_mid_month().open().page
    page.evaluate(TRANSLATE)
    for _ in screens(table):
        kept = ":is(.card, .seat .name, .scores bdi, .game .who, kbd:not([data-context]), .values, textarea)"
        assert page.locator(f"{kept} font").count() == 0
    for action, shown in (("replay", "#panel .panel"), ("share", "#share-dialog"), ("review", "#review-dialog")):
        table.screen("history").locator(f"[data-action={action}]:visible font font").first.click()
        page.wait_for_selector(shown)
        table.pause()
    page.keyboard.press("Escape")
    table.load(ending([PLAIN, PLAIN], holes=2)).play("d x k next").check()
    for _ in range(2):
        page.evaluate("location.hash = 'replay=x'")
        page.wait_for_function("!location.hash")
    expect(page.locator("#notes .note[data-text*=link]")).to_have_count(1)


def test_sounds_are_not_saved_up_while_audio_is_suspended(table):
    table.page.add_init_script(KEEP_AUDIO)
    page = table.open("speed=fast").load(rigged([PLAIN, PLAIN], "f0 f1 f0 f1")).play("d x").page
    page.wait_for_function("spy.sounds.length")
    page.evaluate("async () => { audio.resume = () => {}; await audio.suspend(); spy.reset() }")
    table.play("d x d").at_rest().pause()
    page.evaluate("async () => { delete audio.resume; await audio.resume() }")
    assert table.spied("sounds") == []
    table.play("x d")
    page.wait_for_function("spy.sounds.length")


def test_a_russian_and_a_french_keyboard_play(table):
    page = table.open().load(rigged([PLAIN, PLAIN], "f0 f1 f0 f1")).page
    for key, code in (("в", "KeyD"), ("é", "Digit2")):
        table.awaiting()
        page.dispatch_event("#table", "keydown", {"key": key, "code": code})
    assert table.moves().endswith("d s1")
