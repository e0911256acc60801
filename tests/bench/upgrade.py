"""Plays the first release in a real browser, puts today's build at its address, and comes back."""

import datetime
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect

from golf.engine import Game
from golf.tools.serve import Handler
from tests.bench.released_names import OWNERS_PAGE, observed
from tests.bench.rig import DESKTOP, browsing, device
from tests.support.files import downloaded, exported, imported
from tests.support.sites import DIST, ROOT, serving
from tests.support.table import Table
from tests.support.tables import fresh

RELEASE = "0c4d57f"
CONTROLLED = "navigator.serviceWorker.controller?.state == 'activated'"
# The first release's own notice is no sign: it misses an update that ends before its late files have loaded.
TAKEN_OVER = """async () => {
    const registration = await navigator.serviceWorker.ready;
    const isSettled = () => !registration.installing && !registration.waiting
        && registration.active.state == "activated";
    while ((await caches.keys()).length < 2 || !isSettled()) await new Promise(requestAnimationFrame);
}"""
CHOSEN = ("Instant", "Night", "Four-colour", "Quick tally")
RULE_SET, RULES = "Gran’s <rules> 🏌", {"blackjack": True, "values": {"K": -3}}
DAY_ONE = datetime.datetime(2026, 5, 1, 12, tzinfo=datetime.UTC)


def upgrade():
    if subprocess.run(["git", "cat-file", "-e", RELEASE], cwd=ROOT, stderr=subprocess.DEVNULL).returncode:
        yield f"Skipped: this clone does not have commit {RELEASE}. `git fetch --unshallow` may bring it."
        return
    with tempfile.TemporaryDirectory() as scratch:
        yield from upgrade_from(_built(scratch))


def _built(folder):
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
    subprocess.run(["tar", "x"], input=archive, cwd=folder, check=True)
    for command in (["npm", "ci", "--ignore-scripts", "--no-audit"], [sys.executable, "-m", "golf.tools.build"]):
        subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
    return Path(folder, "dist")


def upgrade_from(old_site):
    class Host(Handler):
        site = old_site  # None while there is no network

        def handle(self):
            if Host.site:
                self.directory = str(Host.site)
                super().handle()

        def translate_path(self, path):
            return str(old_site / "example.html") if path == f"/{OWNERS_PAGE}" else super().translate_path(path)

    errors = []
    with browsing() as (browser, _), serving(old_site, Host) as address:

        def names():
            table = device(browser, address, errors, viewport=DESKTOP)
            with table.page.context:
                return observed(table)

        promised, player = names(), Player(device(browser, address, errors, service_workers="allow", timezone_id="UTC"))
        player.use_the_release()
        yield f"{RELEASE} holds {len(player.games)} games, and its service worker is installed."
        Host.site = DIST
        player.come_back()
        Host.site = None
        player.go_offline()
        player.find_everything()
        yield "With no network, today's build opens its settings, rule set, games, daily round and links, and plays on."
        Host.site = DIST
        player.find_embedded_game()
        elsewhere = device(browser, address, errors).open()
        games = json.loads(player.export)["games"]
        assert f"{len(games)} games imported" in imported(elsewhere, player.export.encode())
        assert _by_id(exported(elsewhere)) == _by_id(games)
        yield "Its embedded game goes on, and its export opens whole on another device."
        today = names()
        assert today == promised, {name: (was, today[name]) for name, was in promised.items() if today[name] != was}
        yield f"{len(promised)} observations of window.golf, the element and the DOM's names are the same in both."
    yield f"Errors: {errors}"


def _by_id(games):
    return {game["about"]["id"]: {field: game.get(field) for field in ("rules", "seats", "holes")} for game in games}


class Player:
    def __init__(self, table):
        self.table, self.page = table, table.page

    def use_the_release(self):
        table, page = self.table, self.page
        page.clock.set_system_time(DAY_ONE)
        table.open("").page.wait_for_function(CONTROLLED)
        with table.settings() as menu:
            for label in CHOSEN:
                menu.get_by_label(label).check()
        page.click("#mute")

        setup = table.load(fresh(3, "ours", bots=[1, 2], holes=1, **RULES)).screen("setup")
        setup.locator("summary", has_text="Keep or share").click()
        setup.get_by_label("A name for these rules").fill(RULE_SET)
        setup.get_by_role("button", name="Keep").click()
        self.rules_link = setup.get_by_label("A link to these rules").input_value()
        setup.locator("#deal").press("Enter")
        expect(setup).to_have_count(0)
        table.play_out(make=table.press)

        self.shared = table.load(fresh(2, "shared", bots=[1], holes=2)).play_out(make=table.press)
        page.click("#share")
        self.replay = page.get_by_label("A link to the replay").input_value()
        self.challenge = page.get_by_label("Challenge a friend").input_value()

        table.screen("daily").locator(".start").click()
        expect(page.locator("#chips")).to_have_text("Daily round")
        self.daily = table.play_out(make=table.press)
        page.wait_for_selector("#daily-dialog .scores")

        page.goto(self.challenge)
        page.get_by_role("button", name="Accept").click()
        table.play("f0 f1")
        table.load(fresh(4, "unfinished", bots=[1, 2, 3], holes=2)).play_out("next", table.press)
        table.play("next f0 f1 d").awaiting("place")
        self.in_mid_hole = table.record()
        self.export = downloaded(page, table.screen("history").locator(".export"))
        self.games = json.loads(self.export)["games"]
        self.embedded = self._embedded_game().play("f0").record()

    def _embedded_game(self):
        self.page.goto(self.table.site + OWNERS_PAGE)
        self.page.locator("golf-game").evaluate("game => game.record()")
        return Table(self.page.locator("iframe").element_handle().content_frame()).ready()

    def come_back(self):
        """The visit that fetches today's build is still of the release, and plays on."""
        self.page.goto(self.table.site)
        assert self.table.ready().record() == self.in_mid_hole
        assert not self.page.locator("#today").count()
        self.page.evaluate(TAKEN_OVER)
        self.in_mid_hole = self.table.play("x d").check().record()
        self.games = exported(self.table)

    def go_offline(self):
        self.page.context.new_cdp_session(self.page).send("Network.clearBrowserCache")
        self.page.clock.set_system_time(DAY_ONE + datetime.timedelta(days=1))

    def find_everything(self):
        table, page = self.table, self.page
        assert table.reload().check().record() == self.in_mid_hole
        expect(page.locator("html[data-theme=night][data-four-colour] #mute[aria-pressed=true]")).to_be_visible()
        expect(page.locator("#today .days")).to_have_text("1")
        expect(page.locator(".note")).to_have_count(0)
        with table.settings() as menu:
            for label in CHOSEN:
                expect(menu.get_by_label(label)).to_be_checked()
        expect(table.screen("history").locator(".game")).to_have_count(len(self.games))
        assert _by_id(exported(table)) == _by_id(self.games)
        table.screen("daily").get_by_label("1 May 2026").click()
        expect(page.locator("#daily-dialog .scores tbody .grand").first).to_have_text(_total(self.daily))
        expect(table.screen("handicap").locator(".you-mark")).to_be_visible()
        page.keyboard.press("Escape")
        assert table.play_out(make=table.press).over

        table.screen("history").locator(".game", has_text="You, Bo").locator("[data-action=resume]").press("Enter")
        expect(page.locator("#history-dialog")).to_have_count(0)
        self._finish_challenge()
        page.goto(self.challenge)
        page.get_by_role("button", name="Accept").click()
        table.awaiting("flip")
        self._finish_challenge()
        page.goto(self.replay)
        page.get_by_label("Hole", exact=True).select_option("Hole 2")
        page.get_by_label("Play", exact=True).click()
        expect(page.locator("#scorecard tbody .grand").first).to_have_text(_total(self.shared))

        page.get_by_label("Back to the game").click()
        setup = table.screen("setup")
        setup.locator(".preset", has_text=RULE_SET).locator("input").press("Space")
        setup.locator("#deal").press("Enter")
        expect(setup).to_have_count(0)
        assert RULES.items() <= table.record()["rules"].items()
        table.load(fresh()).page.goto(self.rules_link)
        assert RULES.items() <= table.ready().record()["rules"].items()

    def _finish_challenge(self):
        game = self.table.play_out(make=self.table.press)
        assert _deals(game) == _deals(self.shared)
        expect(self.page.locator("#challenge-dialog")).to_contain_text(_total(self.shared))
        self.page.keyboard.press("Escape")

    def find_embedded_game(self):
        assert self._embedded_game().check().record() == self.embedded


def _total(game: Game):
    return str(game.totals()[0]).replace("-", "−")


def _deals(game: Game):
    return [hole["shuffles"][0] for hole in game.record()["holes"]]
