import json
import re
import shutil
import tempfile
from pathlib import Path
from statistics import median

from golf.bots import bot
from golf.engine import Game
from tests.bench.rig import browsing, devtools
from tests.support.sites import DIST
from tests.support.tables import fresh

RUNS = 21
LINE = {"offline": False, "latency": 60, "downloadThroughput": 9e6 / 8, "uploadThroughput": 9e6 / 8}
STOPWATCH = """window.playable = new Promise(done =>
    new MutationObserver(() => done(performance.now()))
        .observe(document, {subtree: true, attributeFilter: ["data-awaiting"]}))"""
TRANSFERRED = """until => performance.getEntries().filter(file => file.startTime < until)
    .reduce((sum, file) => sum + (file.transferSize ?? 0), 0)"""


def one_liner(site):
    """A one-line PyScript page, with the same preloads and the same plugins turned off."""
    lines = (site / "index.html").read_text("utf-8").splitlines()
    kept = [line for line in lines if re.search('preload|core.js"|py-config', line) and 'golf.tar.gz">' not in line]
    page = re.sub(', "files": {.*?}', "", "\n".join(["<!doctype html><link rel=icon href=data:,>", *kept]))
    script = "from pyscript import document; document.body.setAttribute('data-awaiting', '')"
    (site / "one.html").write_text(f'{page}<script type="mpy">{script}</script>')


def visit(context, address, throttled=True):
    """Milliseconds until a move can be made, and the bytes asked for by then."""
    page = context.new_page()
    page.add_init_script(STOPWATCH)
    if throttled:
        devtools(page, "Network.emulateNetworkConditions", **LINE)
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


def startup():
    stored = json.dumps(last_hole_of_eighteen() | {"about": {"id": "a"}})
    with tempfile.TemporaryDirectory() as scratch:
        one_liner(Path(shutil.copytree(DIST, scratch, dirs_exist_ok=True)))
        with browsing(Path(scratch)) as (browser, site):

            def first(path, script=""):
                with browser.new_context(service_workers="block") as context:
                    context.add_init_script(script)
                    return visit(context, site + path)

            resume = f"localStorage['golf:table'] = 'a'; localStorage['golf:game:a'] = {json.dumps(stored)}"
            runs = [(first("one.html"), first("?speed=instant"), first("?speed=instant", resume)) for _ in range(RUNS)]
    bare, dealt, resumed = (median(run[which][0] for run in runs) for which in range(3))
    yield f"Transferred before the first deal: {max(run[1][1] for run in runs) / 1000:.0f} KB (at most 430)"
    yield f"First deal {dealt:.0f} ms, one-line page {bare:.0f} ms: {dealt / bare:.2f} times (at most 1.5)"
    yield f"Resuming hole 18 of six seats: {resumed - dealt:+.0f} ms on a first deal (at most 200)"
