import re
from statistics import median

from tests.bench.rig import PHONE, browsing, device, opened
from tests.support import faults, without_storage
from tests.support.live_monkey import LiveMonkeys
from tests.support.monkey import Monkey
from tests.support.screens import WAYS_IN, close_screens, live_counts, open_screen
from tests.support.tables import finished, fresh

SEEDS, BOUTS, LIVE_BOUTS, ACTIONS = range(10, 13), 18, 10, 40
GAMES, HOLES, OPENINGS = 10, 10, 15
FAULTS = {
    "Storage denied": faults.DENY_STORAGE,
    "localStorage full": faults.FILL_LOCAL_STORAGE,
    "IndexedDB throwing": faults.LOSE_DATABASE,
}
KEEP_MEMORY = """for (const name of ["instantiate", "instantiateStreaming"]) {
    const original = WebAssembly[name];
    WebAssembly[name] = async (...args) => {
        const made = await original(...args);
        window.memory = Object.values(made.instance.exports).find(part => part instanceof WebAssembly.Memory);
        return made;
    };
}"""
# Races to go out, hurries the computer, and watches one tally in five to its end.
PLAY_A_GAME = """async holes => {
    const times = [];
    await golf.newGame({players: 2, holes});
    while (table.dataset.awaiting != "over") {
        await new Promise(done => setTimeout(done, 30));
        const blind = table.querySelector("[data-slot][data-legal]:not([data-card])");
        const key = {draw: "d", next: "n"}[table.dataset.awaiting] ?? (blind ? `${+blind.dataset.slot + 1}` : " ");
        const counting = table.querySelector("#prompt").textContent.startsWith("Counting");
        if (counting && !(flag.querySelector(".hole").textContent % 5)) continue;
        const start = performance.now();
        table.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
        if (blind) times.push(performance.now() - start);
    }
    return times;
}"""


def monkey():
    with browsing() as (browser, site):
        for seed in SEEDS:
            errors = []
            table = device(browser, site, errors).open("")
            with table.page.context:
                Monkey(table, seed).run(BOUTS, ACTIONS)
            yield f"Seed {seed}: {BOUTS} bouts of {ACTIONS} actions, errors: {errors}"


def live_monkey():
    with browsing() as (browser, site):
        for seed in SEEDS:
            errors = []
            dealer, guest = (device(browser, site, errors).open("") for _ in range(2))
            with dealer.page.context, guest.page.context:
                pair = LiveMonkeys(dealer, guest, seed)
                pair.run(LIVE_BOUTS, ACTIONS)
            yield (
                f"Seed {seed}: {LIVE_BOUTS} bouts of {ACTIONS} actions at {pair.tables} tables,"
                f" agreeing at {pair.checks} checks, errors: {errors}"
            )


def storage():
    with browsing() as (browser, site):
        for name, fault in FAULTS.items():
            errors = []
            table, guest = (device(browser, site, errors) for _ in range(2))
            with table.page.context, guest.page.context:
                for each in (table, guest):
                    each.page.add_init_script(fault)
                without_storage.tour(table.open())
                without_storage.handicap(table)
                without_storage.daily(table)
                without_storage.scorepad(table)
                without_storage.export(table, ["bramble"])
                without_storage.live_game(table, guest)
                Monkey(table.open(""), name).run(len(Monkey.SCENES), ACTIONS)
            errors = [
                error for error in errors if not re.fullmatch("|".join(faults.PYSCRIPT_WITHOUT_STORAGE), error, re.S)
            ]
            yield f"{name}: every feature held through one visit, and then a monkey; errors: {errors}"


def soak():
    with opened("speed=fast", PHONE, KEEP_MEMORY) as table:
        session = table.page.context.new_cdp_session(table.page)
        session.send("Performance.enable")
        for game in range(1, GAMES + 1):
            times = table.page.evaluate(PLAY_A_GAME, HOLES)
            if game in (1, 2) or game % 5 == 0:
                table.page.wait_for_function("!document.getAnimations().length")
                session.send("HeapProfiler.collectGarbage")
                now = {metric["name"]: metric["value"] for metric in session.send("Performance.getMetrics")["metrics"]}
                yield (
                    f"{game * HOLES} holes: wasm {table.page.evaluate('memory.buffer.byteLength') / 1e6:.1f} MB,"
                    f" JS heap {now['JSHeapUsedSize'] / 1e6:.1f} MB, {now['Nodes']} nodes,"
                    f" {now['JSEventListeners']} listeners, {now['AudioHandlers']} audio nodes,"
                    f" a move {median(times):.1f} ms"
                )


def screens():
    with opened("speed=instant", PHONE, KEEP_MEMORY) as table:
        page = table.load(finished(fresh(2, "soak", bots=[1], holes=1)).record()).page
        for opening in range(1, OPENINGS + 1):
            for name in WAYS_IN:
                open_screen(page, name)
                close_screens(page)
            if opening == 1 or opening % 5 == 0:
                nodes, listeners = live_counts(page)
                yield (
                    f"{opening} openings of {len(WAYS_IN)} screens: {nodes} nodes, {listeners} listeners,"
                    f" wasm {page.evaluate('memory.buffer.byteLength') / 1e6:.1f} MB"
                )
