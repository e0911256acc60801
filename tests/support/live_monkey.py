"""Two monkeys at one live table, each on a device of its own."""

import json
import random
import time

from golf.engine import Game, house
from tests.support import live_page as live
from tests.support.monkey import UNCOVER, Monkey
from tests.support.tables import random_family_rules

PATIENCE_S = 60
_ROOM = """fragment => Object.keys(localStorage).filter(key => key.startsWith("golf:live:"))
    .map(key => localStorage[key]).find(room => room.includes(fragment))"""
_GO_BACK = "fragment => { if (location.hash != '#' + fragment) location.hash = fragment }"


class LiveMonkeys:
    def __init__(self, dealer, guest, seed, query=""):
        """The guest opens each invitation with `query`."""
        self.query = query
        self.dealer, self.guest, self.chance = dealer, guest, random.Random(seed)
        self.monkeys = [Monkey(table, f"{seed} {seat}") for seat, table in enumerate((dealer, guest))]
        self.fragment, self.tables, self.checks = "", 0, 0

    def run(self, bouts, actions):
        for _ in range(bouts):
            if not self.fragment:
                self.sit_down()
            for _ in range(actions):
                self.chance.choice(self.monkeys).act()
            if self.is_broken_up():
                self.fragment = ""
            else:
                self.check()

    def sit_down(self):
        """Through the relay that `serving` gives the site."""
        rules = self.chance.choice([{}, house.preset("four-card"), random_family_rules(self.chance)])
        rules = {key: value for key, value in rules.items() if key not in ("decks", "holes")}
        seed, players = str(self.chance.random()), self.chance.randint(2, 4)
        link = live.invite(self.dealer, [], seed=seed, players=players, holes=2, rules=rules)
        live.start(self.dealer, [live.join(self.guest, link, "Bo", f"speed=instant&{self.query}")])
        for table in (self.dealer, self.guest):
            table.learn_shortcuts()
        self.fragment, self.tables = link.partition("#")[2], self.tables + 1

    def is_broken_up(self):
        """Whether one has left or was sent away, or the game was stopped. From anything else there is a way back."""
        rooms = [table.page.evaluate(_ROOM, self.fragment) for table in (self.dealer, self.guest)]
        states = [json.loads(room)["state"] for room in rooms if room]
        if len(states) < 2 or any(state.get("has_left") for state in states):
            return True
        rosters = [state["roster"] for state in states]
        return any(each["closed"] or not each["has_begun"] or len(set(each["keys"]) - {""}) < 2 for each in rosters)

    def record(self):
        """That of whichever device holds the deck."""
        records = [record for record in (self.dealer.record(), self.guest.record()) if "seed" in record]
        assert records, "nobody deals"
        return records[0]

    def check(self):
        """Both devices come to show the dealer's game, each from its own seat, and it takes the next move."""
        for table in (self.dealer, self.guest):
            table.page.evaluate(_GO_BACK, self.fragment)
        game = self.eventually(self.agreed_game)
        for seat, monkey in enumerate(self.monkeys):
            if game.turn in (seat, None) and monkey.page.get_attribute("#table", "data-awaiting"):
                monkey.move(game)
        self.eventually(lambda: self.has_moved_on(game))
        self.checks += 1

    def agreed_game(self):
        for seat, table in enumerate((self.dealer, self.guest)):
            assert table.page.evaluate(UNCOVER)
            assert table.page.locator(f'[data-live] #table[data-you="{seat}"]').count(), f"seat {seat} is not back"
        game = Game(self.record())
        assert game.turn in (0, 1, None), "a computer is to move"
        for seat, table in enumerate((self.dealer, self.guest)):
            is_ready = table.page.locator(f'[data-seat="{seat}"][data-presence=ready]').count()
            table.assert_shows(game, seat, is_awaited=game.turn in (seat, None) and not is_ready)
        return game

    def has_moved_on(self, game):
        assert self.record() != game.record(), "a move was not accepted"

    def eventually(self, attempt):
        deadline = time.monotonic() + PATIENCE_S
        while True:
            try:
                return attempt()
            except AssertionError:
                if time.monotonic() > deadline:
                    raise
                self.dealer.page.evaluate("new Promise(requestAnimationFrame)")
