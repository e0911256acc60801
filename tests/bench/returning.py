"""People who use a release, and later look for everything in today's build."""

import datetime
import json

from playwright.sync_api import expect

from golf.engine import Game
from tests.bench.released_names import OWNERS_PAGE
from tests.support import live_page as live
from tests.support.files import downloaded, imported
from tests.support.table import Table
from tests.support.tables import fresh
from tests.support.without_storage import win

CONTROLLED = "navigator.serviceWorker.controller?.state == 'activated'"
# The first release's own notice is no sign: it misses an update that ends before its late files have loaded.
TAKEN_OVER = """async () => {
    const registration = await navigator.serviceWorker.ready;
    const isSettled = () => !registration.installing && !registration.waiting
        && registration.active.state == "activated";
    while ((await caches.keys()).length < 2 || !isSettled()) await new Promise(done => setTimeout(done, 20));
}"""
RELEASE_IN_USE = r"document.documentElement.outerHTML.match(/release-\w+/)[0]"
CHOSEN = ("Instant", "Night", "Four-colour", "Quick tally")
RULE_SET, RULES = "Gran’s <rules> 🏌", {"blackjack": True, "values": {"K": -3}}
DAYS = [datetime.datetime(2026, 5, day, 12, tzinfo=datetime.UTC) for day in (1, 2, 3)]  # the last is after the upgrade
FIGURES = ("wins", "mean", "best-hole", "best-round")


def _total(game: Game):
    return str(game.totals()[0]).replace("-", "−")


def _deals(game: Game):
    return [hole["shuffles"][0] for hole in game.record()["holes"]]


def _by_id(games):
    return {game["about"]["id"]: {field: game.get(field) for field in ("rules", "seats", "holes")} for game in games}


def _export(table):
    return downloaded(table.page, table.screen("history").locator(".export"))


def _figures(table):
    history = table.screen("history")
    expect(history.locator(".chart svg")).not_to_have_attribute("aria-label", "Points a hole, still being counted")
    shown = [history.locator(f".tiles .{name}").filter(visible=True).inner_text() for name in FIGURES]
    return [figure.partition(" in ")[0] for figure in shown]  # the first release adds a round's holes


def _storage(table):
    """As Playwright gives it, less the origin, and less PyScript's own cache."""
    (stored,) = table.page.context.storage_state(indexed_db=True)["origins"]
    databases = [database for database in stored["indexedDB"] if database["name"] == "golf"]
    return {"localStorage": stored["localStorage"], "indexedDB": databases}


def _fetch_the_new_release(table):
    """The visit that fetches today's build is still of the release. Returns that release's name."""
    table.page.goto("about:blank")
    table.page.goto(table.site)
    table.ready().page.evaluate(TAKEN_OVER)
    return table.page.evaluate(RELEASE_IN_USE)


class Player:
    """Of the first release."""

    def __init__(self, table):
        self.table, self.page = table, table.page

    def use_the_release(self):
        table, page = self.table, self.page
        page.clock.set_system_time(DAYS[0])
        table.open("").page.wait_for_function(CONTROLLED)
        self.release = page.evaluate(RELEASE_IN_USE)
        with table.settings() as menu:
            for label in CHOSEN:
                menu.get_by_label(label).check()
        page.click("#mute")
        self._keep_rules()
        self._share_a_game()
        self.dailies = [self._play_daily_round(day) for day in DAYS[:-1]]
        self._use_the_rest()

        page.goto(self.links["challenge"])
        page.get_by_role("button", name="Accept").click()
        table.play("f0 f1")
        table.load(fresh(4, "unfinished", bots=[1, 2, 3], holes=2)).play_out("next", table.press)
        table.play("next f0 f1 d").awaiting("place")
        self.in_mid_hole, self.figures = table.record(), _figures(table)
        self.export = self._note_what_is_kept()
        self.storage = _storage(table)
        self.embedded = self._embedded_game().play("f0").record()

    def _keep_rules(self):
        table = self.table
        setup = table.load(fresh(3, "ours", bots=[1, 2], holes=1, **RULES)).screen("setup")
        setup.locator("summary", has_text="Keep or share").click()
        setup.get_by_label("A name for these rules").fill(RULE_SET)
        setup.get_by_role("button", name="Keep").click()
        self.links = {"rules": setup.get_by_label("A link to these rules").input_value()}
        setup.locator("#deal").press("Enter")
        expect(setup).to_have_count(0)
        table.play_out(make=table.press)

    def _share_a_game(self):
        self.shared = self.table.load(fresh(2, "shared", bots=[1], holes=2)).play_out(make=self.table.press)
        self.page.click("#share")
        for kind, label in (("replay", "A link to the replay"), ("challenge", "Challenge a friend")):
            self.links[kind] = self.page.get_by_label(label).input_value().split()[-1]

    def _play_daily_round(self, day):
        self.page.clock.set_system_time(day)
        self.table.screen("daily").locator(".start").click()
        self.page.wait_for_function("date => golf.record().seed.includes(date)", arg=day.date().isoformat())
        game = self.table.play_out(make=self.table.press)
        self.page.wait_for_selector("#daily-dialog .scores")
        return game

    def _use_the_rest(self):
        """The first release has no more."""

    def _note_what_is_kept(self):
        text = _export(self.table)
        self.games, self.scorepads = json.loads(text)["games"], json.loads(text).get("scorepads", [])
        return text

    def _embedded_game(self):
        self.page.goto(self.table.site + OWNERS_PAGE)
        self.page.locator("golf-game").evaluate("game => game.record()")
        return Table(self.page.locator("iframe").element_handle().content_frame()).ready()

    def written(self):
        return {
            "storage": self.storage,
            "table": self.in_mid_hole,
            "figures": dict(zip(FIGURES, self.figures)),
            "export": json.loads(self.export),
            "links": {kind: link.removeprefix(self.table.site) for kind, link in self.links.items()},
            "shared": self.shared.record(),
        }

    def come_back(self):
        """The release plays on while it fetches today's build."""
        assert _fetch_the_new_release(self.table) == self.release
        assert self.table.record() == self.in_mid_hole
        self.in_mid_hole = self.table.play("x d").check().record()
        self._note_what_is_kept()

    def go_offline(self):
        self.page.context.new_cdp_session(self.page).send("Network.clearBrowserCache")
        self.page.clock.set_system_time(DAYS[-1])

    def find_everything(self):
        table, page = self.table, self.page
        assert table.reload().check().record() == self.in_mid_hole
        assert page.evaluate(RELEASE_IN_USE) != self.release
        expect(page.locator("html[data-theme=night][data-four-colour] #mute[aria-pressed=true]")).to_be_visible()
        expect(page.locator("#today .days")).to_have_text(str(len(self.dailies)))
        expect(page.locator(".note")).to_have_count(0)
        with table.settings() as menu:
            for label in CHOSEN:
                expect(menu.get_by_label(label)).to_be_checked()
        self._find_history(table, self.games)
        table.screen("daily").get_by_label("1 May 2026").click()
        expect(page.locator("#daily-dialog .scores tbody .grand").first).to_have_text(_total(self.dailies[0]))
        expect(table.screen("handicap").locator(".you-mark")).to_be_visible()
        page.keyboard.press("Escape")
        assert table.play_out(make=table.press).over
        self._follow_links()
        self._find_rules()
        self._find_the_rest()

    def _find_history(self, table, games):
        history = table.screen("history")
        expect(history.locator(".game")).to_have_count(len(games) + len(self.scorepads))
        for name, figure in zip(FIGURES, self.figures):
            expect(history.locator(f".tiles .{name}")).to_have_text(figure)
        kept = json.loads(_export(table))
        assert _by_id(kept["games"]) == _by_id(games)
        assert kept.get("scorepads", []) == self.scorepads

    def _follow_links(self):
        table, page = self.table, self.page
        table.screen("history").locator(".game", has_text="You, Bo").locator("[data-action=resume]:visible").press(
            "Enter"
        )
        expect(page.locator("#history-dialog")).to_have_count(0)
        self._finish_challenge()
        page.goto(self.links["challenge"])
        page.click("#invitation-dialog .accept")
        table.awaiting("flip")
        self._finish_challenge()
        page.goto(self.links["replay"])
        page.get_by_label("Hole", exact=True).select_option("Hole 2")
        page.get_by_label("Play", exact=True).click()
        expect(page.locator("#scorecard tbody .grand").first).to_have_text(_total(self.shared))
        page.click("#panel .leave")

    def _finish_challenge(self):
        game = self.table.play_out(make=self.table.press)
        assert _deals(game) == _deals(self.shared)
        expect(self.page.locator("#challenge-dialog")).to_contain_text(_total(self.shared))
        self.page.keyboard.press("Escape")

    def _find_rules(self):
        table = self.table
        setup = table.screen("setup")
        setup.locator(".preset", has_text=RULE_SET).locator("input").press("Space")
        setup.locator("#deal").press("Enter")
        expect(setup).to_have_count(0)
        assert RULES.items() <= table.record()["rules"].items()
        table.load(fresh()).page.goto(self.links["rules"])
        if "#setup=" in self.links["rules"]:
            self.page.click("#shared-rules-dialog .play")
            self.page.wait_for_selector("#shared-rules-dialog", state="detached")
        assert RULES.items() <= table.ready().record()["rules"].items()

    def _find_the_rest(self):
        """The first release had no more."""

    def find_embedded_game(self):
        assert self._embedded_game().check().record() == self.embedded

    def import_on(self, elsewhere):
        games = json.loads(self.export)["games"]
        assert f"{len(games)} games" in imported(elsewhere, self.export.encode())
        self._find_history(elsewhere, games)


class PlayerWithProgress(Player):
    """Of a release that has the tour and the scorepad."""

    def _use_the_rest(self):
        table, page = self.table, self.page
        ladder = table.screen("tour")
        ladder.locator("[aria-current] .start").press("Enter")
        expect(ladder).to_have_count(0)
        win(table)
        expect(table.screen("tour").locator(".standing")).to_have_text("1 of 9 matches won.")

        pad = table.screen("scorepad")
        page.keyboard.type("Oma\nZoë\n")
        for button in (".start", ".carry-on"):
            pad.locator(button).press("Enter")
        page.keyboard.type("11\n-4\n")
        for button in (".carry-on", ".to-hand"):
            pad.locator(button).press("Enter")
        page.keyboard.type("5q75")  # a hand that is only partly tapped in
        pad.locator(".head button").last.press("Enter")

    def _find_the_rest(self):
        table, page = self.table, self.page
        expect(table.screen("tour").locator(".standing")).to_have_text("You have won 1 match out of 9.")
        pad = table.screen("scorepad")
        expect(pad.locator("td.grand")).to_have_text(["11", "−4"])
        for button in (".carry-on", ".to-hand"):
            pad.locator(button).press("Enter")
        page.keyboard.type("ka")
        expect(pad.locator(".counted")).to_have_text("18")
        page.keyboard.press("Escape")


class LivePlayers:
    """A dealer and a guest in mid-game, and somebody whose invitation has not been answered."""

    def __init__(self, dealer, guest, inviter):
        self.dealer, self.guest, self.inviter = dealer, guest, inviter
        self.people = {0: dealer, 1: guest}

    def use_the_release(self):
        dealer, guest = self.dealer, self.guest
        for table in (dealer, guest, self.inviter):
            with table.open("").settings() as menu:
                menu.get_by_label("Instant").check()
            table.page.wait_for_function(CONTROLLED)
        self.link = live.invite(dealer, [], players=3, holes=2, preset="four-card")
        live.start(dealer, [live.join(guest, self.link, "Bo")])
        live.play(dealer, self.people)
        for table in (guest, dealer):
            table.play("next")
        dealer.page.wait_for_function("golf.record().holes.length == 2")
        live.play(dealer, self.people, 5)
        self.in_mid_hole = dealer.record()
        self._agree()
        self.unanswered = live.invite(self.inviter, [], name="Cy", seed="lobby", players=2, holes=1)
        self.storage = {name: _storage(getattr(self, name)) for name in ("dealer", "guest", "inviter")}
        for table in (dealer, guest, self.inviter):
            table.page.goto("about:blank")

    def _agree(self):
        game = Game(self.dealer.record())
        self.people[game.turn].awaiting()
        for seat, table in self.people.items():
            table.page.wait_for_selector(f'[data-live] #table[data-you="{seat}"][data-turn="{game.turn}"]')
            table.assert_shows(game, seat, is_awaited=seat == game.turn)

    def written(self):
        links = {"in play": self.link, "unanswered": self.unanswered}
        return {
            "storage": self.storage,
            "table": self.in_mid_hole,
            "links": {kind: link.removeprefix(self.dealer.site) for kind, link in links.items()},
        }

    def come_back_one_by_one(self):
        """The guest's first visit is still of the release, which tells them to reload."""
        _fetch_the_new_release(self.dealer)
        self.dealer.reload().page.get_by_role("button", name="Go back to it").click()
        self.dealer.page.wait_for_selector('[data-live] #table[data-you="0"]')
        self.guest.page.goto(self.link)
        expect(self.guest.page.locator("body")).to_contain_text("newer version")
        self.guest.page.evaluate(TAKEN_OVER)
        self.guest.reload().page.wait_for_selector('[data-live] #table[data-you="1"]')
        assert self.dealer.record() == self.in_mid_hole
        self._agree()

    def finish_the_game(self):
        live.play(self.dealer, self.people)
        whole = self.dealer.record()
        assert Game(whole).over
        for table in self.people.values():
            table.page.wait_for_selector("#results")
            (kept,) = [game for game in json.loads(_export(table))["games"] if "live" in game["about"]]
            assert (kept["holes"], kept["seed"]) == (whole["holes"], whole["seed"])

    def accept_the_old_invitation(self, newcomer):
        _fetch_the_new_release(self.inviter)
        self.inviter.reload().page.get_by_role("button", name="Go back to it").click()
        live.start(self.inviter, [live.join(newcomer, self.unanswered, "Di")])
        live.play(self.inviter, {0: self.inviter, 1: newcomer}, 6)
