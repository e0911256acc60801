"""Does what a script written against the first release would, and notes what it sees. It runs on any release."""

from tests.support.table import Table
from tests.support.tables import PLAIN, ending, fresh

OWNERS_PAGE = "owner.html"  # embeds the game, and stays as it is through an upgrade
LISTEN = """
window.heard = [];
const FIELDS = {ready: [], move: ["seat", "move", "hole"], hole: ["hole", "scores", "totals"],
                game: ["scores", "totals", "winners"]};
for (const [name, fields] of Object.entries(FIELDS))
    addEventListener("golf:" + name, ({detail}) => heard.push([name, ...fields.map(field => detail[field])]));
"""
# Clicks in the very instant that the table first says it is waiting, which may be before `golf:ready`.
AT_THE_FIRST_DEAL = """
window.first = {hadApi: "golf" in window};
addEventListener("golf:ready", () => first.atReady = window.golf && [golf.record().holes[0].moves,
    Object.keys(golf).includes("load"), document.querySelectorAll("[data-seat] [data-slot]").length], {once: true});
new MutationObserver((_, observer) => {
    const card = document.querySelector('#table[data-awaiting=flip] [data-seat="0"] [data-slot="3"]');
    if (!card) return;
    observer.disconnect();
    setTimeout(() => (card.click(), first.clicked = true));
}).observe(document, {subtree: true, attributes: true});
"""
CALLS = """async ([api, record]) => {
    const refused = call => call.then(() => false, error => error instanceof Error && !!error.message);
    const seen = [await refused(api.load({...record, holes: [{moves: "d"}]}))];
    seen.push(await refused(api.newGame({level: "x"})));
    seen.push(await api.newGame({players: 2, holes: 1, seed: "calls", preset: "nine-card", name: "Zoë", level: "PRO"}));
    seen.push(await api.record());
    seen.push(await api.load(record), await api.record());
    return seen;
}"""
NAMES = ["#menu-button", "#new-game", "#hint", "#review", "#share", "#prompt", "#held", "#failure", "#deck", "#discard"]
NAMES += ["#pass", "#knock", "#next", "#scorecard"]
SCREENS = ["setup", "daily", "history", "replay", "help", "embed"]
TALLY = [".card-value-overlay", ".running-total", ".pair-cancel-overlay", ".final-score-overlay"]
WATCH_TALLY = """parts => {
    window.tallied = new Set();
    new MutationObserver(() => parts.filter(part => document.querySelector(part)).forEach(part => tallied.add(part)))
        .observe(document, {subtree: true, childList: true});
}"""


def observed(table):
    page, seen = table.page, {}

    def visible(selectors):
        return [selector for selector in selectors if page.locator(selector + ":visible").count()]

    page.add_init_script(LISTEN)
    page.add_init_script(AT_THE_FIRST_DEAL)
    table.open('PLAYERS=4&holes=2&level=club&seed=names&name=Ann&rules={"jokers":2}&theme=light&unknown=1')
    page.wait_for_function("first.clicked")
    table.awaiting("flip")
    seen["the first deal"] = page.evaluate("first")
    seen["its record, after one click"] = table.record()
    seen["its cards"] = page.locator("[data-seat] [data-card]").evaluate_all("all => all.map(it => it.dataset.card)")
    seen["the calls of window.golf"] = page.evaluate(f"record => ({CALLS})([golf, record])", fresh(3))

    table.load(ending(["7 4 5 7 8 9", PLAIN], holes=1, bots=[1])).awaiting("draw")
    seen["the controls on a turn"] = visible(NAMES)
    page.click("#hint")
    seen["a hint"] = bool(page.wait_for_selector("[data-hinted]") and page.inner_text("#tip"))
    page.evaluate(WATCH_TALLY, TALLY)
    table.play("k").awaiting("over")
    seen["the tally's parts"] = sorted(page.evaluate("[...tallied]"))
    seen["the events"] = page.evaluate("heard")
    seen["the controls at the end"] = visible(["#review", "#share", "#next", "#prompt", "#scorecard", "#failure"])
    for button in ("#review", "#share", "#new-game"):
        table.pause()
        page.click(button)
        seen[button] = page.wait_for_selector("dialog[open]").get_attribute("id")
        page.keyboard.press("Escape")
    seen["the menu"] = [name for name in SCREENS if table.menu_entry(name).is_visible()]
    rows = table.screen("history").locator(".game")
    rows.nth(1).wait_for()
    actions = (
        "rows => rows.map(row => [...row.querySelectorAll('[data-action]:not([hidden])')].map(b => b.dataset.action))"
    )
    # Kinds, because the first release also listed deals that nobody had touched.
    seen["History's kinds of row"] = {frozenset(row) for row in rows.evaluate_all(actions)}
    seen["its export and import"] = [
        page.locator("#history-dialog " + part).count() for part in (".export", "[type=file]")
    ]
    page.clock.set_system_time("2026-03-14T12:00:00Z")
    table.screen("daily").locator(".start").click()
    page.wait_for_function("golf.record().seed.startsWith('daily')")
    record = table.record()
    seen["a daily round"] = record["rules"], record["seats"], record["holes"][0]["shuffles"]

    page.goto(table.site + OWNERS_PAGE)
    element = page.locator("golf-game")
    seen["the calls of the element"] = element.evaluate(f"(game, record) => ({CALLS})([game, record])", fresh(3))
    seen["a changed attribute"] = element.evaluate(
        """async game => {
            for (const [name, value] of [["players", 5], ["seed", "element"]]) game.setAttribute(name, value);
            const {seats, holes} = await game.record();
            return [seats, holes[0].shuffles];
        }"""
    )
    element.evaluate("(game, record) => game.load(record)", ending([PLAIN, PLAIN], holes=1))
    page.evaluate("heard.length = 0")
    Table(page.locator("iframe").element_handle().content_frame()).play("k")
    page.wait_for_function("heard.at(-1)?.[0] == 'game'")
    seen["the element's events"] = page.evaluate("heard")
    return seen
