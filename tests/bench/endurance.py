"""Random use, failing storage and long visits. Each section comes in parts, in English and in German large print."""

import contextlib
import datetime
import itertools
import json
import re
from statistics import median
from types import SimpleNamespace

from tests.bench.parts import chosen
from tests.bench.rig import PHONE, browsing, device, opened
from tests.support import faults, league_page, sent_links, without_storage
from tests.support.files import imported
from tests.support.live_monkey import LiveMonkeys
from tests.support.monkey import Monkey
from tests.support.screen_monkey import LeagueMonkey, ScreenMonkey
from tests.support.screens import WAYS_IN, close_screens, filled, go_by, live_counts, way_to
from tests.support.tables import TWELVE_CARD, finished, fresh

READERS = {"english": "", "german": "lang=de&text=large"}
SEEDS, BOUTS, LIVE_BOUTS, ACTIONS = range(10, 13), 18, 10, 40
OPENINGS = 15
FAULTS = {"denied": faults.DENY_STORAGE, "full": faults.FILL_LOCAL_STORAGE, "throwing": faults.LOSE_DATABASE}
KEEP_MEMORY = """for (const name of ["instantiate", "instantiateStreaming"]) {
    const original = WebAssembly[name];
    WebAssembly[name] = async (...args) => {
        const made = await original(...args);
        window.memory = Object.values(made.instance.exports).find(part => part instanceof WebAssembly.Memory);
        return made;
    };
}"""
# Races to go out, hurries the computers, and watches one tally in five to its end.
PLAY_THE_GAME = """async () => {
    const times = [], isCounting = () => document.querySelector(".card-value-overlay, .running-total");
    while (table.dataset.awaiting != "over" && !document.querySelector("dialog[open]")) {
        await new Promise(done => setTimeout(done, 30));
        const blind = table.querySelector("[data-slot][data-legal]:not([data-card])");
        const button = {draw: deck, next}[table.dataset.awaiting];
        if (isCounting() && !(flag.querySelector(".hole").textContent % 5)) continue;
        const start = performance.now(), key = blind ? "1234567890-="[blind.dataset.slot] : " ";
        if (button) button.click();
        else table.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
        if (blind) times.push(performance.now() - start);
    }
    return times;
}"""


def _a_league(browser, site, errors):
    """The link to one whose four members have played for ten days, on the site's own relay."""
    founder = device(browser, site, errors, timezone_id="UTC")
    with founder.page.context:
        link = league_page.start(founder, [])
        league, today = league_page.league_on(founder), datetime.datetime.now(datetime.UTC).date().isoformat()
        pages = league_page.past_pages(league, ["Ann", "Cy", "Di", "Bartholomew the Second"], today, 10, turnout=0.8)
        (url,) = founder.page.evaluate("fetch('relays.json').then(answer => answer.json())")
        league_page.publish(founder, SimpleNamespace(url=url), league, pages)
    return link


def monkey():
    monkeys = {"table": Monkey, "screens": ScreenMonkey, "league": LeagueMonkey}
    with browsing() as (browser, site):
        for reader, kind, seed in chosen(itertools.product(READERS, monkeys, SEEDS)):
            errors = []
            table = device(browser, site, errors, timezone_id="UTC").open(READERS[reader])
            invitation = [_a_league(browser, site, errors)] if kind == "league" else []
            with table.page.context:
                monkeys[kind](table, f"{reader} {seed}", *invitation).run(BOUTS, ACTIONS)
            yield f"{reader} {kind} {seed}: {BOUTS} bouts of {ACTIONS} actions, errors: {errors}"


def live_monkey():
    with browsing() as (browser, site):
        for reader, seed in chosen(itertools.product(READERS, SEEDS)):
            errors = []
            dealer, guest = (device(browser, site, errors).open(READERS[reader]).learn_shortcuts() for _ in range(2))
            with dealer.page.context, guest.page.context:
                pair = LiveMonkeys(dealer, guest, seed, READERS[reader])
                pair.run(LIVE_BOUTS, ACTIONS)
            yield (
                f"{reader} {seed}: {LIVE_BOUTS} bouts of {ACTIONS} actions at {pair.tables} tables,"
                f" agreeing at {pair.checks} checks, errors: {errors}"
            )


def _use_every_feature(table, guest, friend):
    without_storage.lesson(table)
    without_storage.tour(table)
    without_storage.handicap(table)
    without_storage.daily(table)
    has_league = without_storage.league(table, friend)
    without_storage.scorepad(table)
    without_storage.challenge(table)
    without_storage.own_pack_and_face(table)
    without_storage.export(table, ["bramble"])
    without_storage.live_game(table, guest)
    return "every feature held through one visit" + ("" if has_league else ", but a league was refused in words")


def storage():
    with browsing() as (browser, site):
        for reader, fault, use in chosen(itertools.product(READERS, FAULTS, ("features", "monkeys"))):
            errors = []
            with contextlib.ExitStack() as devices:
                table, guest, friend = (device(browser, site, errors) for _ in range(3))
                for each in (table, guest, friend):
                    devices.enter_context(each.page.context)
                for each in (table, guest):
                    each.page.add_init_script(FAULTS[fault])
                table.open("speed=instant&" + READERS[reader]).learn_shortcuts()
                if use == "features":
                    outcome = _use_every_feature(table, guest, friend)
                else:
                    for kind in (Monkey, ScreenMonkey):
                        kind(table, f"{reader} {fault}").run(len(kind.SCENES), ACTIONS)
                    outcome = f"{len(Monkey.SCENES + ScreenMonkey.SCENES)} bouts of {ACTIONS} actions"
            expected = "|".join(faults.PYSCRIPT_WITHOUT_STORAGE)
            errors = [error for error in errors if not re.fullmatch(expected, error, re.S)]
            yield f"{reader} {fault}: {outcome}; errors: {errors}"


def _games(table, count, **options):
    """Each of these plays games, and after each yields its holes and the time of each move."""
    for _ in range(count):
        table.page.evaluate("options => golf.newGame(options)", {"players": 2} | options)
        yield options["holes"], table.page.evaluate(PLAY_THE_GAME)


def _league_rounds(table, count):
    page, today = table.page, datetime.datetime.now(datetime.UTC)
    page.evaluate("golf.startLeague({title: 'Cup', name: 'Ann'})")
    for days_ago in range(count)[::-1]:
        page.clock.set_system_time(today - datetime.timedelta(days_ago))
        table.screen("league").locator(".play").press("Enter")
        page.wait_for_selector("#league-dialog", state="detached")
        times = page.evaluate(PLAY_THE_GAME)
        page.locator("#league-dialog [data-sent=true]").wait_for()  # a handle to it would keep the dialog alive
        close_screens(page)
        yield 3, times


SOAKS = {
    "classic": lambda table: _games(table, 10, holes=10),
    "twelve-card": lambda table: _games(table, 5, holes=5, preset="twelve-card"),
    "league": lambda table: _league_rounds(table, 5),
}


def soak():
    for reader, kind in chosen(itertools.product(READERS, SOAKS)):
        with opened("speed=fast&" + READERS[reader], PHONE, KEEP_MEMORY) as table:
            session = table.page.context.new_cdp_session(table.page)
            session.send("Performance.enable")
            for game, (holes, times) in enumerate(SOAKS[kind](table), 1):
                if game in (1, 2) or game % 5 == 0:
                    memory = _memory(table, session)
                    yield f"{reader} {kind}, {game * holes} holes: {memory}, a move {median(times):.1f} ms"


def _memory(table, session):
    table.page.wait_for_function("document.getAnimations().every(each => each.playState != 'running')")
    session.send("HeapProfiler.collectGarbage")
    now = {metric["name"]: metric["value"] for metric in session.send("Performance.getMetrics")["metrics"]}
    return (
        f"wasm {table.page.evaluate('memory.buffer.byteLength') / 1e6:.1f} MB,"
        f" JS heap {now['JSHeapUsedSize'] / 1e6:.1f} MB, {now['Nodes']} nodes,"
        f" {now['JSEventListeners']} listeners, {now['AudioHandlers']} audio nodes"
    )


def _pasting(fragment):
    return [*way_to("friends"), ["#open-link", "#" + fragment], "#friends-dialog .open"]


def _further_ways(table):
    """Each of these makes ready, and gives its screens: the steps to one, and what shows that it is filled."""
    sent = sent_links.Sent("leaks")
    imported(table, json.dumps(sent.played.data()).encode())
    close_screens(table.page)
    table.load(finished(fresh(2, "soak", bots=[1], **TWELVE_CARD | {"holes": 1, "target": 0})).record())
    return [(way_to(name), f"#{name}-dialog") for name in ("friends", "progress", "settings")] + [
        ([*way_to("help"), "#help-dialog [data-screen=lesson]"], ".finger"),
        ([*way_to("setup"), "[data-opens=players]"], "[name=face-0]"),
        ([*way_to("setup"), "[data-opens=rules]", "[data-question=cards] summary"], ".pack-editor .less"),
        (_pasting(sent.challenge), "#invitation-dialog"),
        ([*_pasting(sent.challenge), "#invitation-dialog .compare"], "#challenge-dialog"),
        (_pasting(sent.answer), "#challenge-dialog"),
        (_pasting(sent_links.RULES), "#shared-rules-dialog"),
    ]


def _league_ways(table):
    link = _a_league(table.page.context.browser, table.site, [])
    sent_links.paste(table, link.partition("#")[2])
    table.page.fill("#join-name", "Bo")
    table.page.press("#join", "Enter")
    table.page.wait_for_selector("#league-dialog [data-member]")
    league_page.play_round(table.learn_shortcuts(), 1)
    close_screens(table.page)
    board = way_to("league")
    return [
        (board, ".league-standings:not([aria-busy])"),
        ([*board, "#league-dialog .invite-more"], "#league-invite-dialog .qr[src]"),
        ([*board, "#league-dialog .members"], "#league-members-dialog"),
        ([*board, "#league-dialog .members", ".start-another"], "#league-title"),
        ([*board, "#league-dialog .add-night"], "#league-nights-dialog"),
        ([*board, "[data-score]:not([data-own]) button:enabled"], ".league-parting"),
    ]


def _main_ways(table):
    table.load(finished(fresh(2, "soak", bots=[1], holes=1)).record())
    return [(steps, filled(name)) for name, steps in WAYS_IN.items()]


def screens():
    groups = {"main": _main_ways, "further": _further_ways, "league": _league_ways}
    for reader, group in chosen(itertools.product(READERS, groups)):
        with opened("speed=instant&" + READERS[reader], PHONE, KEEP_MEMORY) as table:
            page, ways = table.page, groups[group](table)
            for opening in range(1, OPENINGS + 1):
                for steps, shown in ways:
                    go_by(page, steps, shown)
                    close_screens(page)
                if opening == 1 or opening % 5 == 0:
                    nodes, listeners = live_counts(page)
                    yield (
                        f"{reader} {group}, {opening} openings of {len(ways)} screens: {nodes} nodes,"
                        f" {listeners} listeners, wasm {page.evaluate('memory.buffer.byteLength') / 1e6:.1f} MB"
                    )
