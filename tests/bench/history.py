"""A long history: what it costs to start beside, open, export and import."""

import json
import time
from statistics import median

from golf.store.summaries import summarise
from tests.bench.endurance import KEEP_MEMORY
from tests.bench.rig import browsing
from tests.bench.startup import RUNS, visit
from tests.bench.upgrade import built
from tests.support.dailies import history_file
from tests.support.sites import DIST
from tests.support.table import Table
from tests.support.tables import finished, fresh, saved

LAST_RELEASE = "5c2702b"
SAYS = "news => document.querySelector('#history-dialog .news')?.textContent.includes(news)"
FILL_HISTORY = """async ([record, row, first, last]) => {
    const database = await idb.openDB("golf", 1), { store, done } = database.transaction("entries", "readwrite");
    for (let n = first; n < last; n++) {
        const id = "bench" + n, started = new Date(1.7e12 + n * 6e6).toISOString();
        store.put(JSON.stringify({...record, seed: id, about: {id, started}}), "game:" + id);
        const level = ["casual", "club", "pro"][n % 3];
        store.put(JSON.stringify([started, id, id, level, ...row.slice(4)]), "summary:" + id);
    }
    await done;
}"""
OPEN_HISTORY = """async () => {
    const start = performance.now(), times = [];
    let longest = 0;
    const until = async found => {
        for (let last = performance.now(); !found(); last = performance.now()) {
            await new Promise(requestAnimationFrame);
            longest = Math.max(longest, performance.now() - last);
        }
        times.push(performance.now() - start);
    };
    document.querySelector("[data-screen=history]").click();
    await until(() => document.querySelector("#history-dialog .game"));
    await until(() => document.querySelector("#history-dialog .wins").textContent);
    return [...times, longest];
}"""
MEGABYTES = "memory.buffer.byteLength / 1e6"


def opened(context, site):
    context.set_default_timeout(1_800_000)
    context.add_init_script(KEEP_MEMORY)
    table = Table(context.new_page(), site).open()
    table.screen("history").locator(".empty").wait_for()
    return table


def fill(table, first, last):
    save = saved(finished(fresh(3, bots=(1, 2))))
    summary = summarise(save)
    summary.given_away = 9.5
    for start in range(first, last, 5000):
        table.page.evaluate(FILL_HISTORY, [save.record(), json.loads(summary.text()), start, min(last, start + 5000)])


def opening(table, count):
    table.reload().menu_entry("history").wait_for()
    rows, figures, frame = table.page.evaluate(OPEN_HISTORY)
    return (
        f"{count:,} games: listed in {rows:.0f} ms, figures in {figures:.0f} ms, longest frame {frame:.0f} ms,"
        f" wasm {table.page.evaluate(MEGABYTES):.1f} MB"
    )


def stored():
    with browsing() as (browser, site):
        empty, full = (browser.new_context(service_workers="block") for _ in range(2))
        _, table = opened(empty, site), opened(full, site)
        fill(table, 0, 5000)
        runs = [[visit(context, site + "?speed=instant", False)[0] for context in (empty, full)] for _ in range(RUNS)]
        without, stocked = map(median, zip(*runs))
        yield f"Start-up with 5,000 games stored: {stocked / without:.2f} times that with none"
        yield opening(table, 5000)


def moving():
    """50,000 games are listed and exported, and the first file is imported into an empty browser."""
    with browsing() as (browser, site):
        table, files = opened(browser.new_context(service_workers="block"), site), []
        for first, last in ((0, 500), (500, 50_000)):
            fill(table, first, last)
            yield opening(table, last)
        table.page.on("download", lambda download: files.append(download))
        start = time.time()
        table.page.click("#history-dialog .export")
        news = table.page.locator("#history-dialog .news", has_text="exported").inner_text()
        yield f"{news} {time.time() - start:.0f} s, wasm {table.page.evaluate(MEGABYTES):.1f} MB"
        while not files:
            table.page.wait_for_event("download")
        path, other, start = files[0].path(), opened(browser.new_context(service_workers="block"), site), time.time()
        other.page.set_input_files("#history-dialog [type=file]", path)
        news = other.page.locator("#history-dialog .news", has_text="imported").inner_text().partition(". ")[2]
        size, memory = path.stat().st_size / 1e6, other.page.evaluate(MEGABYTES)
        yield f"A file of {size:.1f} MB: {news} {time.time() - start:.0f} s, wasm {memory:.1f} MB"


def importing():
    """The same file of nine-hole games goes into this release and the last, by turns."""
    games = [saved(finished(fresh(3, str(number), bots=(1, 2)), number), id=str(number)) for number in range(100)]
    file = {"name": "games.json", "mimeType": "application/json", "buffer": history_file(games).encode()}

    def ms_a_game(folder):
        with browsing(folder) as (browser, site):
            page = opened(browser.new_context(service_workers="block"), site).page
            start = time.time()
            page.set_input_files("#history-dialog [type=file]", file)
            # A locator would look only twice a second by the end.
            page.wait_for_function(SAYS, arg=f"{len(games)} games imported", polling=20)
            return (time.time() - start) * 1000 / len(games)

    before, now = map(median, zip(*[(ms_a_game(built(LAST_RELEASE)), ms_a_game(DIST)) for _ in range(5)]))
    yield f"A game takes {now:.0f} ms, and {before:.0f} ms at {LAST_RELEASE}: {now / before:.2f} times (at most 0.5)"
