"""A league of twelve: a year of trouble, and what a long history costs in a browser."""

import datetime
import json
import time
from statistics import median

from golf.features.league import rounds
from golf.features.league.facts import Fact
from golf.features.league.periods import shifted
from tests.bench.endurance import KEEP_MEMORY
from tests.bench.rig import SLOWDOWN, browsing, device
from tests.support import league_page
from tests.support.fake_relays import EPOCH
from tests.support.league_simulation import NAMES, Simulation
from tests.support.leagues import World, played
from tests.support.relays import Relay

MEMBERS = [name.title() for name in NAMES]
OPENINGS = 5
MEGABYTES = "memory.buffer.byteLength / 1e6"
OPEN_BOARD = """async () => {
    const start = performance.now();
    document.querySelector("[data-screen=league]").click();
    const isWhole = () => document.querySelector("#league-dialog .league-standings:not([aria-busy])");
    do await new Promise(requestAnimationFrame); while (!isWhole());
    const whole = performance.now() - start;
    await new Promise(requestAnimationFrame);
    return [whole, performance.now() - start];
}"""
JOIN = """async members => {
    const start = performance.now(), times = [], count = part => document.querySelectorAll(part).length;
    let longest = 0, hadBar = false;
    const until = async found => {
        for (let last = performance.now(); !found(); last = performance.now()) {
            await new Promise(requestAnimationFrame);
            longest = Math.max(longest, performance.now() - last);
            hadBar ||= count("#league-dialog progress:not([hidden])") > 0;
        }
        times.push(performance.now() - start);
    };
    document.querySelector("#join").click();
    await until(() => count("[data-score]") === members);
    await until(() => JSON.parse(localStorage["golf:setting:leagues"])[0].device.checked_at);
    return [...times, longest, hadBar];
}"""


def league_year():
    for name, count in Simulation(seed=0, members=12).run(days=365).items():
        yield f"{name}: {count}"


def _openings(table):
    """Slowed, each from a fresh page that has done what it does unasked."""
    times = []
    for _ in range(OPENINGS):
        table.reload().page.wait_for_selector(".league-company", state="attached")
        table.menu_entry("league").wait_for()
        throttle = table.page.context.new_cdp_session(table.page)
        throttle.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        times.append(table.page.evaluate(OPEN_BOARD))
        throttle.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    whole, painted = (median(each) for each in zip(*times))
    return f"slowed, whole in {whole:.0f} ms and painted by {painted:.0f} ms; {table.page.evaluate(MEGABYTES):.0f} MB"


def _today():
    return datetime.datetime.now(datetime.UTC).date().isoformat()


def league():
    errors = []
    with browsing() as (browser, site), Relay() as relay:
        founder, newcomer = [device(browser, site, errors, timezone_id="UTC") for _ in range(2)]
        link = league_page.start(founder, [relay])
        league = league_page.league_on(founder)
        pages = league_page.past_pages(league, MEMBERS, _today(), 365)
        founder.page.wait_for_function("window.nostr")
        founder.page.evaluate("localStorage.clear()")  # so that it does not read them all itself
        league_page.publish(founder, relay, league, pages)
        founder.page.context.close()

        page, sent = newcomer.page, []
        page.add_init_script(KEEP_MEMORY)
        league_page.follow(newcomer, link).page.fill("#join-name", "Zed")
        board, whole, frame, had_bar = page.evaluate(JOIN, len(MEMBERS))
        yield f"{len(pages)} events: a new member sees today's board in {board:.0f} ms, and all in {whole / 1000:.0f} s"
        yield f"  a bar: {had_bar}; the longest frame {frame:.0f} ms; {page.evaluate(MEGABYTES):.0f} MB"
        yield _openings(newcomer)
        page.on("websocket", lambda socket: socket.on("framesent", sent.append))
        league_page.play_round(newcomer.reload(), 1)
        league_page.until_sent(newcomer)
        yield f"events sent for a round: {sum(json.loads(frame)[0] == 'EVENT' for frame in sent)}"
    assert errors == []


def _caught_up(years):
    """A new member's device on CPython, and the seconds that it took. All play a day's round alike, to save time."""
    world = World(relays=1)
    world.internet.time = max(1e6, (time.time() - EPOCH) * 1000)  # the make-believe clock cannot be negative
    (founder,) = world.family(MEMBERS[0])
    league, months = founder.league, {}
    for date in [shifted(_today(), -back) for back in range(365 * years)]:
        months.setdefault(date[:7], []).append(rounds.entry(league, "", played(league, date, world.chance)).row()[:5])
    for age, rows in enumerate(months.values()):
        for place, name in enumerate(MEMBERS):
            world.plant(league, [Fact(*row, name) for row in rows], name.lower(), age=age * 30 * 86_400 + place)
    newcomer, started = world.phone().join(founder.link(), "Zed"), time.process_time()
    newcomer.visit()
    seconds = time.process_time() - started
    assert sum(newcomer.board().months[month].points["bo"][1] for month in months) == 365 * years
    return newcomer, seconds


def league_decade():
    errors = []
    with browsing() as (browser, site):
        for years in (1, 10):
            phone, seconds = _caught_up(years)
            size = sum(map(len, phone.database.entries.values())) / 1e6
            yield f"{years} years: CPython catches up in {seconds:.1f} s, and keeps {size:.1f} MB"
            table = device(browser, site, errors, timezone_id="UTC")
            table.page.add_init_script(KEEP_MEMORY)
            league_page.copy_onto(league_page.without_relays(table).open(), phone)
            yield "  " + _openings(table)
            table.page.context.close()
    assert errors == []
