import contextlib
import json
import re
import shutil
import tempfile
from functools import partial
from pathlib import Path
from statistics import median

from golf.bots import bot
from golf.engine import Game
from golf.tools.messages import LOCALES
from tests.bench.rig import PHONE, SLOWDOWN, Compressing, browsing, devtools
from tests.support.sites import DIST
from tests.support.tables import fresh

RUNS = 11
KEPT = "navigator.serviceWorker.controller?.state == 'activated'"
LINE = {"offline": False, "latency": 60, "downloadThroughput": 9e6 / 8, "uploadThroughput": 9e6 / 8}
STOPWATCH = """window.playable = new Promise(done =>
    new MutationObserver(() => done(performance.now()))
        .observe(document, {subtree: true, attributeFilter: ["data-awaiting"]}))"""
TRANSFERRED = """until => performance.getEntries().filter(file => file.startTime < until)
    .reduce((sum, file) => sum + (file.transferSize ?? 0), 0)"""


def one_liner(site):
    """A one-line PyScript page, with the same preloads and the same plugins turned off."""
    lines = (site / "index.html").read_text("utf-8").splitlines()
    kept = [line for line in lines if re.search('preload|core.js"|py-config', line)]
    page = "\n".join(["<!doctype html><link rel=icon href=data:,>", *kept])
    script = "from pyscript import document; document.body.setAttribute('data-awaiting', '')"
    (site / "one.html").write_text(f'{page}<script type="mpy">{script}</script>')


def visit(context, address, throttled=True, slowdown=1):
    """Milliseconds until a move can be made, and the bytes asked for by then."""
    page = context.new_page()
    page.add_init_script(STOPWATCH)
    if throttled:
        devtools(page, "Network.emulateNetworkConditions", **LINE)
    devtools(page, "Emulation.setCPUThrottlingRate", rate=slowdown)
    page.wait_for_timeout(400)  # for the last page's process to go, and this one's to start
    page.goto(address, wait_until="commit")
    ms = page.evaluate("playable")
    page.wait_for_load_state("networkidle")
    size = page.evaluate(TRANSFERRED, ms)
    page.close()
    return ms, size


def last_hole_of_eighteen():
    game = Game(fresh(6, bots=range(1, 6), holes=18))
    while len(game.scores()) < 17 or game.turn != 0:
        if game.turn is None:
            game.next_hole()
        else:
            game.play(bot("casual").choose(game.view(game.turn)))
    return game.record()


@contextlib.contextmanager
def _beside_the_one_liner():
    with tempfile.TemporaryDirectory() as scratch:
        one_liner(Path(shutil.copytree(DIST, scratch, dirs_exist_ok=True)))
        with browsing(Path(scratch)) as browser_and_site:
            yield browser_and_site


def _medians(*visits):
    """They take turns, so that a busy spell falls on all alike."""
    runs = [[each()[0] for each in visits] for _ in range(RUNS)]
    return [median(times) for times in zip(*runs)]


def startup():
    stored = json.dumps(last_hole_of_eighteen() | {"about": {"id": "a"}})
    resume = f"localStorage['golf:table'] = 'a'; localStorage['golf:game:a'] = {json.dumps(stored)}"
    with _beside_the_one_liner() as (browser, site):

        def first(path, script="", slowdown=1):
            def make():
                with browser.new_context(viewport=PHONE, service_workers="block") as context:
                    context.add_init_script(script)
                    return visit(context, site + path, slowdown=slowdown)

            return make

        yield f"Transferred before the first deal: {first('')()[1] / 1000:.0f} KB (at most 430)"
        visits = first("one.html"), first("?speed=instant"), first(""), first("?speed=instant", resume)
        bare, instant, normal, resumed = _medians(*visits)
        yield f"First deal {instant:.0f} ms, one-line page {bare:.0f} ms: {instant / bare:.2f} times (at most 1.25)"
        yield f"At normal speed {normal:.0f} ms: {normal / bare:.2f} times (at most 1.7)"
        yield f"Resuming hole 18 of six seats: {resumed - instant:+.0f} ms on a first deal (at most 200)"
        bare, instant = _medians(first("one.html", "", SLOWDOWN), first("?speed=instant", "", SLOWDOWN))
        yield f"CPU slowed: {instant:.0f} ms and {bare:.0f} ms: {instant / bare:.2f} times (at most 1.5)"


def repeat():
    with _beside_the_one_liner() as (browser, site):
        plain, game = (browser.new_context(viewport=PHONE) for _ in range(2))
        visit(plain, site + "one.html")
        Compressing.sent.clear()
        page = game.new_page()
        page.goto(site)
        page.wait_for_function(KEPT)
        page.close()
        yield f"All that a first visit fetches, offline copy included: {sum(Compressing.sent) / 1000:.0f} KB (900)"
        for slowdown, target in ((1, 150), (SLOWDOWN, 600)):
            pages = [(plain, site + "one.html"), (game, site + "?speed=instant")]
            bare, again = _medians(*[partial(visit, *each, slowdown=slowdown) for each in pages])
            yield f"A repeat visit, CPU slowed {slowdown}x: {again:.0f} ms, {again - bare:+.0f} ms (at most {target})"


def languages():
    codes = sorted(path.stem for path in LOCALES.glob("*.po"))
    with browsing() as (browser, site):

        def first(code):
            with browser.new_context(viewport=PHONE, service_workers="block") as context:
                return visit(context, f"{site}?speed=instant&lang={code}")

        english, *others = _medians(*[partial(first, code) for code in ["en", *codes]])
        yield f"First deal in English: {english:.0f} ms"
        for code, ms in zip(codes, others):
            yield f"In {code}: {ms:.0f} ms, {ms / english:.2f} times (at most 1.1)"
