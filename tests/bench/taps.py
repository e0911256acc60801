"""How soon a tap is answered, on a slow phone at eight seats."""

from statistics import median

from tests.bench.rig import PHONE, SLOWDOWN, devtools, opened
from tests.support.screens import close_screens
from tests.support.tables import fresh

VISITS = 3
SCREENS = ("setup", "help", "history", "daily", "tour", "handicap", "scorepad", "practice", "embed")
# From the lift of the finger to the end of the first frame that has the answer in it.
ARM = """answer => {
    window.answered = new Promise(done => addEventListener("pointerup", ({timeStamp}) => {
        const look = () => {
            if (!document.querySelector(answer)) return requestAnimationFrame(look);
            const afterPaint = new MessageChannel();
            afterPaint.port1.onmessage = () => done(performance.now() - timeStamp);
            afterPaint.port2.postMessage(0);
        };
        requestAnimationFrame(look);
    }, {capture: true, once: true}));
}"""


def _tap(page, target, answer):
    element = page.locator(target).first
    element.scroll_into_view_if_needed()
    box = element.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.wait_for_timeout(600)  # a person's pause, in which the page falls idle
    page.evaluate(ARM, answer)
    page.mouse.down()
    page.wait_for_timeout(70)
    page.mouse.up()
    return page.evaluate("answered")


def open_screen(table, name):
    table.menu_entry(name).wait_for()
    ms = _tap(table.page, f"dialog [data-screen={name}]", f"#{name}-dialog[open]")
    close_screens(table.page)
    return ms


def moves(table):
    page = table.page
    yield "a flip", _tap(page, "#home [data-slot='0']", "#home [data-slot='0'][data-card]")
    table.load(fresh(8, bots=range(1, 8), opening_flips=0))
    yield "the deck", _tap(page, "#deck", "#held.flying")
    table.awaiting("place")
    yield "a swap", _tap(page, "#home [data-slot='2']", "#home [data-slot='2'][data-card]")


def visit(table):
    """Each tap's name and time. Every screen is opened for the first time."""
    page = table.page
    yield "menu", _tap(page, "#menu-button", "#menu-dialog[open]")
    yield "settings", _tap(page, "[data-screen=settings]", "#settings-dialog[open]")
    yield "a setting", _tap(page, "#settings-dialog [value=night]", "[data-theme=night]")
    close_screens(page)
    for name in SCREENS:
        yield name, open_screen(table, name)
    yield "scores", _tap(page, "#flag", "#scores-dialog[open]")
    close_screens(page)
    yield from moves(table)


def taps():
    times = {}
    for _ in range(VISITS):
        with opened("players=8&seed=taps", PHONE) as table:
            devtools(table.page, "Emulation.setCPUThrottlingRate", rate=SLOWDOWN)
            for name, ms in visit(table):
                times.setdefault(name, []).append(ms)
    yield "; ".join(f"{name} {median(each):.0f} ms" for name, each in times.items())
