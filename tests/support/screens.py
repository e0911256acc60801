"""A tour of the page."""

import json

from tests.support import sent_links
from tests.support.dailies import history_file, played_round
from tests.support.files import start_import
from tests.support.table import MENU_PAGES, ROUTES
from tests.support.tables import PLAIN, finished, fresh, rigged


def _present(*routes):
    return [route for route in routes if route in ROUTES]


def screens(table):
    """Brings up every screen in turn, and yields its name."""
    page = table.learn_shortcuts().page
    table.load(rigged([PLAIN, "7 4 5 7 8 9"], "f0 f1 f0 f3", knock_early=4, jokers=2, bots=[1]))
    yield "table"
    for key, name in (("h", "#tip"), ("l", "#log-dialog"), ("k", "#confirm-knock-dialog"), ("?", "#help-dialog")):
        table.shortcut(key)
        page.wait_for_selector("[data-hinted]" if key == "h" else name)
        yield name
        page.keyboard.press("Escape")
    table.menu_entry("setup").wait_for()
    yield "menu"
    for name in ("friends", "progress"):
        table.screen(name)
        yield name
    with table.settings():
        yield "settings"
    for seed in "ab":
        table.load(finished(fresh(3, seed, bots=(1, 2), holes=1)).record())
    page.wait_for_selector("#results")
    yield "results"
    page.press("#share", "Enter")
    page.wait_for_selector("#share-dialog")
    yield "share"
    page.keyboard.press("Escape")
    page.press("#results .to-cards", "Enter")
    yield "scorecard"
    page.press("[data-seat='1'] .who", "Enter")
    page.wait_for_selector("#player-dialog")
    yield "player"
    for button, name in (("#flag", "#scores-dialog"), ("#review", ".decision")):
        page.keyboard.press("Escape")
        page.press(button, "Enter")
        page.wait_for_selector(name)
        yield name
    page.press(".decision >> nth=0", "Enter")
    page.wait_for_selector("#panel .answer")
    yield "retry"
    page.press("#panel .answer", "Enter")
    page.wait_for_selector("#why-dialog")
    yield "why"
    page.keyboard.press("Escape")
    start_import(table, history_file([played_round("2026-01-01", pro=[70, 70, 70])]).encode())
    page.press("[data-action=result]:visible", "Enter")
    page.wait_for_selector("#daily-dialog .scores")
    yield "daily result"
    for name in ("players", "rules"):
        setup = table.screen("setup")
        setup.locator(f"[data-opens={name}]").press("Enter")
        setup.evaluate("screen => screen.querySelectorAll('details').forEach(fold => fold.open = true)")
        yield "setup " + name
    table.screen("help").locator("[data-screen=lesson]").press("Enter")
    page.wait_for_selector(".finger")
    yield "lesson"
    for name in _present("practice", "replay", "setup", "history", "daily", "embed", "tour", "handicap"):
        table.screen(name).evaluate("screen => screen.querySelectorAll('details').forEach(fold => fold.open = true)")
        yield name
    if "scorepad" in ROUTES:
        yield from _scorepad(table)
    if "#challenge" in ROUTES:
        yield from _challenge(table)


def _scorepad(table):
    pad = table.screen("scorepad")
    for number, name in enumerate(("Ann", "Bartholomew the Second")):
        pad.locator(".pad-names input").nth(number).fill(name)
    yield "scorepad"
    for button in (".start", ".carry-on", ".to-hand"):
        pad.locator(button).press("Enter")
        yield "scorepad " + button


def _challenge(table):
    page, sent = table.page, sent_links.Sent("toured", holes=2)
    start_import(table, json.dumps(sent.played.data()).encode())
    page.wait_for_selector("#history-dialog .news:not(:empty)")
    sent_links.paste(table, sent.challenge)
    page.wait_for_selector("#invitation-dialog .compare")
    yield "challenge invitation"
    page.press("#invitation-dialog .compare", "Enter")
    page.wait_for_selector("#challenge-dialog .side-by-side")
    yield "challenge result"
    sent_links.paste(table, sent.answer)
    page.wait_for_selector("#challenge-dialog .side-by-side")
    yield "challenge answer"
    sent_links.paste(table, sent_links.RULES)
    page.wait_for_selector("#shared-rules-dialog")
    yield "shared rules"


def way_to(name):
    """The buttons from the table to an entry of the menu, or of a page below it."""
    return ["#menu-button", *[f".menu-entry[data-screen={step}]" for step in (MENU_PAGES.get(name), name) if step]]


# The buttons that lead to each screen from a finished game. Each is pressed as soon as it is there.
WAYS_IN = {
    "menu": ["#menu-button"],
    "scores": ["#flag"],
    "log": ["#log"],
    "share": ["#share"],
    "review": ["#review"],
    "retry": ["#review", ".decision"],
} | {
    name: way_to(name)
    for name in _present("setup", "help", "history", "daily", "embed", "replay", "scorepad", "tour", "handicap")
}
_FILLED = {
    "history": "#history-dialog .game",
    "review": ".decision",
    "daily": "#daily-dialog .start:not([hidden])",
    "retry": "#panel .answer",
    "replay": "#panel .play",
}
# Playwright sets no time limit on a script, and its own waits are too slow for hundreds of openings.
_UNTIL = """const until = async (test, what) => {
    for (const start = performance.now(); !test(); await new Promise(done => setTimeout(done, 5)))
        if (performance.now() - start > 30000) throw Error(`Still waiting for ${what}`);
    return test();
}"""
_OPEN = f"""async ([buttons, filled]) => {{
    {_UNTIL};
    const found = selector => until(() => document.querySelector(selector), selector);
    await found("#table[data-awaiting]");
    // What an earlier press set going may yet take the menu's place, and then the way in begins again.
    const isInMenu = () => document.querySelector("dialog[open] .menu-entry");
    let step = 0, wasInMenu = false;
    await until(() => {{
        if (wasInMenu && !isInMenu() && `${{buttons[step]}}`.startsWith(".menu-entry")) step = 0;
        wasInMenu = step > 0 && isInMenu();
        const [selector, typed] = [buttons[step]].flat(), button = document.querySelector(selector);
        if (button && typed) button.value = typed;
        else button?.click();
        return (step += Boolean(button)) === buttons.length;
    }}, buttons);
    await found(filled);
}}"""
_CLOSE = f"""async () => {{
    {_UNTIL};
    document.querySelector("dialog.sheet [data-close]")?.click();
    document.querySelector("#panel .leave")?.click();
    await until(() => !document.querySelector("dialog.sheet") && !history.state, "the screens to close");
}}"""


def filled(name):
    """What shows that a screen has come."""
    return _FILLED.get(name, f"#{name}-dialog")


def open_screen(page, name):
    go_by(page, WAYS_IN[name], filled(name))


def go_by(page, steps, shown):
    """A step is a button, or a field and its text."""
    page.evaluate(_OPEN, [steps, shown])


def close_screens(page):
    page.evaluate(_CLOSE)


def live_counts(page):
    """The nodes and listeners that outlive a collection."""
    tools = page.context.new_cdp_session(page)
    tools.send("HeapProfiler.collectGarbage")
    counts = tools.send("Memory.getDOMCounters")
    return counts["nodes"], counts["jsEventListeners"]
