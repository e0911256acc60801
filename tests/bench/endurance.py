from statistics import median

from tests.bench.rig import PHONE, opened
from tests.support.monkey import Monkey
from tests.support.screens import WAYS_IN, close_screens, live_counts, open_screen
from tests.support.tables import finished, fresh

ACTIONS, GAMES, HOLES, OPENINGS = 1000, 20, 10, 25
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
    for seed in range(10, 15):
        errors = []
        with opened("") as table:
            table.page.on(
                "console", lambda message, found=errors: message.type == "error" and found.append(message.text)
            )
            table.page.on("pageerror", lambda error, found=errors: found.append(str(error)))
            Monkey(table, seed).run(ACTIONS)
        yield f"Seed {seed}: {ACTIONS} actions, errors: {errors}"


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
