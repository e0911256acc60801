import json
from statistics import fmean, median, quantiles

from golf.engine import Game, house
from golf.tools.arena import play_hole
from tests.bench.rig import DESKTOP, PHONE, SLOWDOWN, devtools, opened
from tests.support.sites import ROOT
from tests.support.table import SPY
from tests.support.tables import TWELVE_CARD, ending, fresh

LATE_MS = 25
EIGHT_HANDS = ["7 2 Q 7 4 9", "A K 3 5 K 3", "8 6 T J 6 4", "5 9 J 2 A Q"] * 2
UNTIL = """awaiting => new Promise(done => new MutationObserver((_, observer) => {
    if (table.dataset.awaiting == awaiting) done(observer.disconnect());
}).observe(table, {attributeFilter: ["data-awaiting"]}))"""
WATCH_FRAMES = """window.gaps = [];
(function tick(last) { requestAnimationFrame(now => { gaps.push(now - last); tick(now) }) })(0)"""
WATCH_TASKS = """window.slow = [];
new PerformanceObserver(list => slow.push(...list.getEntries())).observe({type: "longtask"})"""
DEAL = """async () => {
    const start = performance.now();
    await golf.newGame({players: 6});
    while (!table.dataset.awaiting) await new Promise(requestAnimationFrame);
    return performance.now() - start;
}"""
THINK = """async ([files, records]) => {
    const { loadMicroPython } = await import(document.querySelector("link[href$='micropython.mjs']").href);
    const python = await loadMicroPython();
    for (const [path, hex] of Object.entries(files)) {
        python.FS.mkdirTree("/" + path.replace(/[^/]*$/, ""));
        python.FS.writeFile("/" + path, Uint8Array.fromHex(hex));
    }
    return records.map(record => {
        python.globals.set("record", record);
        python.runPython("import json, portable; result = json.dumps(portable.thinking(json.loads(record)))");
        return JSON.parse(python.globals.get("result"));
    });
}"""


def pace():
    for speed, target in (("normal", 2.0), ("fast", 0.8)):
        with opened(f"speed={speed}", script=SPY.read_text()) as table:
            page = table.load(fresh(4, bots=range(4), opening_flips=0)).page
            page.wait_for_function("spy.events.length > 40", polling=500)
            ends = [(e["at"], e["move"]) for e in table.spied("events", name="move") if e["move"] not in "dt"]
            turns = [(after - before) / 1000 for (before, _), (after, _) in zip(ends, ends[1:])]
            yield f"A turn at {speed}: mean {fmean(turns):.2f} s, longest {max(turns):.2f} s (under {target})"
    with opened("", script=SPY.read_text()) as table:
        bonuses = {"four_of_a_kind": -20, "wolfpack": -20, "knock_bonus": 3, "low_bonus": -3, "tie_penalty": 5}
        table.load(ending(["J J 2 J J 2"] * 4, **bonuses)).press("k")
        table.page.wait_for_function("!scorecard.hidden")
        ms = table.page.evaluate("performance.now()") - table.spied("shown", kind="running-total")[0]["at"] + 300
        yield f"The worst tally of four seats, from its pause to the scorecard: {ms / 1000:.1f} s (under 10)"
        hands = [" ".join([str(number + first) for number in range(4)] * 3) for first in (0, 4, 8, 1)]
        rules = {key: TWELVE_CARD[key] for key in ("layout", "pack", "failed_knock", "knock_ties")}
        table.load(ending(hands, discard="12", decks=1, knock_early=12, **rules)).press("k")
        table.page.wait_for_function("!scorecard.hidden")
        ms = table.page.evaluate("performance.now()") - table.spied("shown", kind="running-total")[0]["at"] + 300
        yield f"The same with twelve cards each: {ms / 1000:.1f} s (under 12)"
        yield f"A deal to six seats: {table.page.evaluate(DEAL) / 1000:.1f} s (under 2.5)"


def late_frames(table, slowdown, act):
    """Their share of all the frames."""
    devtools(table.page, "Emulation.setCPUThrottlingRate", rate=slowdown)
    table.page.evaluate("gaps.length = 0")
    act(table)
    gaps = table.page.evaluate("gaps")
    return sum(gap > LATE_MS for gap in gaps) / len(gaps)


def _until(table, awaiting):
    """Playwright's own waiting would work the page in every frame."""
    table.page.evaluate(UNTIL, awaiting)


def tally_and_deal(table):
    table.press("k")
    _until(table, "next")
    table.press("next")
    _until(table, "draw")


def round_of_turns(table):
    for move, then in (("d", "place"), ("s2", "draw")):
        table.press(move)
        _until(table, then)


def frames():
    for name, viewport in (("desktop", DESKTOP), ("phone", PHONE)):
        for slowdown in (1, SLOWDOWN):
            with opened("", viewport, WATCH_FRAMES) as table:
                table.load(ending(EIGHT_HANDS))
                tally = late_frames(table, slowdown, tally_and_deal)
                table.load(fresh(8, bots=range(1, 8), opening_flips=0))
                turns = late_frames(table, slowdown, round_of_turns)
                yield f"Late frames, {name}, slowed {slowdown}x: tally and deal {tally:.1%}; turns {turns:.1%}"


def _positions(players, rules):
    for seed in range(4):
        record = play_hole(["pro"] * players, rules, str(seed)).record()
        hole = record["holes"][0]
        moves = hole["moves"].split()
        for cut in range(len(moves)):
            position = record | {"holes": [hole | {"moves": " ".join(moves[:cut])}]}
            if Game(position).view(0).phase != "opening":
                yield json.dumps(position)


def _sources():
    paths = [*(ROOT / "golf").rglob("*.py"), *(ROOT / "golf/bots/weights").iterdir()]
    files = {path.relative_to(ROOT).as_posix(): path for path in paths}
    files["portable.py"] = ROOT / "tests/support/portable.py"
    return {name: path.read_bytes().hex() for name, path in files.items()}


def decisions():
    with opened("speed=fast") as table:
        for preset, players in (("classic", 2), ("classic", 4), ("classic", 6), ("ten-card", 4), ("nine-card", 4)):
            times = table.page.evaluate(THINK, [_sources(), list(_positions(players, house.preset(preset)))])
            whole, steps = zip(*times)
            spread = f"median {median(whole):.0f} ms, 99th percentile {quantiles(whole, n=100)[-1]:.0f} ms"
            yield f"Pro's decision, {preset}, {players} seats: {spread}, longest step {max(steps):.0f} ms"
    with opened("speed=fast") as table:  # afresh: a second interpreter takes over the first one's FFI
        page = table.load(fresh(6, bots=range(6), **house.preset("nine-card"))).page
        page.wait_for_function("golf.record().holes[0].moves.length > 9", polling=500)
        page.evaluate(WATCH_TASKS)
        page.wait_for_function("document.querySelector('[data-tag=out]')", polling=1000)
        yield f"Tasks over 50 ms while six Pros play nine-card: {page.evaluate('slow.map(task => task.duration)')}"
