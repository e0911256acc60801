"""Random plays, tabs, devices, imports, deletes, undos and storage faults, against a model of what must be kept."""

import json
import random

import pytest

from golf.features.daily.streak import Streak
from golf.store.saves import About
from tests.support.samples import first
from tests.support.tables import fresh
from tests.support.tabs import Browser, asynchronous

DATES = ["2026-05-01", "2026-05-02", "2026-05-03"]
QUICK = {"opening_flips": 0, "knock_early": 6, "last_turn": False, "holes": 3}


def story(record):
    """A game as the model knows it. Each deal has a seed of its own."""
    return record["seed"], *(hole["moves"] for hole in record["holes"])


class Household:
    """One browser, and the finished games that it must hold, each with its daily date."""

    def __init__(self):
        self.browser, self.tabs, self.finished, self.deleted = Browser(), [], {}, []
        self.seen_and_deleted = set()


class World:
    def __init__(self, seed):
        self.chance, self.homes, self.exports = random.Random(seed), [Household(), Household()], []

    async def act(self):
        home = self.chance.choice(self.homes)
        if not home.tabs:
            await self.open_tab(home, None)
        acts = {
            self.play: 14, self.deal: 2, self.open_tab: 2, self.close_tab: 1, self.reload: 1, self.look_back: 1,
            self.resume: 3, self.export: 2, self.take_in: 3, self.delete: 1, self.undo: 2, self.fault: 1, self.check: 1,
        }  # fmt: skip
        (act,) = self.chance.choices(list(acts), list(acts.values()))
        try:
            await act(home, self.chance.choice(home.tabs))
        except OSError:
            assert home.browser.database.lost or home.browser.database.full

    async def open_tab(self, home, _):
        home.tabs.append(await home.browser.open())
        if home.tabs[-1].game.rules.holes != 3:
            await self.deal(home, home.tabs[-1])

    async def close_tab(self, home, tab):
        for work in tab.device.background:
            work.cancel()
        home.tabs.remove(tab)

    async def reload(self, home, tab):
        await self.close_tab(home, tab)
        home.tabs.append(await home.browser.open(tab=tab))

    async def deal(self, home, tab):
        about = About(daily=self.chance.choice(["", *DATES]))
        tab.session.deal(fresh(seed=str(self.chance.random()), **QUICK), about)

    async def play(self, home, tab):
        if tab.game.over or tab.game.rules.holes != 3:
            return
        await tab.play(
            "next" if tab.game.turn is None else self.chance.choice(["k", "k", "k", "d x", "t s0", "t back"])
        )
        if tab.game.over:
            home.finished[story(tab.game.record())] = tab.session.save.about.daily

    async def look_back(self, home, tab):
        await tab.session.catch_up()

    async def resume(self, home, tab):
        games = await tab.history()
        if games:
            tab.session.open(await tab.keeper.fetch(self.chance.choice(games).id))

    async def export(self, home, tab):
        self.exports += await tab.export()

    async def take_in(self, home, tab):
        if self.exports and not (home.browser.database.lost or home.browser.database.full):
            text = self.chance.choice(self.exports[-3:])
            await tab.take_in(text)
            for record in json.loads(text)["games"]:
                if len(record["holes"]) == 3 and record["holes"][2]["moves"].endswith("k"):
                    home.finished[story(record)] = record["about"].get("daily", "")

    async def delete(self, home, tab):
        games = await tab.history()
        if games:
            save = await tab.session.delete(self.chance.choice(games).id)
            home.finished.pop(story(save.record()), None)
            home.deleted.append(save)
            home.seen_and_deleted.add(save.game.seed)

    async def undo(self, home, tab):
        if home.deleted:
            save = home.deleted.pop()
            await tab.keeper.keep(save)
            if save.game.over:
                home.finished[story(save.record())] = save.about.daily

    async def fault(self, home, tab):
        database = home.browser.database
        database.lost, database.full = self.chance.choice([(True, False), (False, True), (False, False)])

    async def check(self, home, tab):
        home.browser.database.lost = home.browser.database.full = False
        for each in [*home.tabs, tab]:
            games = await each.history()
        saves = [await tab.keeper.fetch(game.id) for game in games]
        finished = [story(save.record()) for save in saves if save.game.over]
        assert set(finished) >= set(home.finished), "a finished game was lost"
        for save in saves:
            assert sum(other.course().includes(save.course()) for other in saves) == 1, "a game was doubled"
        for seed in {save.game.seed for save in saves}:
            branches = [game for game, save in zip(games, saves) if save.game.seed == seed]
            first = min((game.started, -len(game.scores)) for game in branches)
            counted = [(game.started, -len(game.scores)) for game in branches if not game.is_repeat]
            assert counted == [first] or (not counted and seed in home.seen_and_deleted), "the wrong game counts"
        days = Streak(tab.settings)
        await tab.rounds.recount()
        assert all(days.days().up_to(date) for date in home.finished.values() if date), "a streak was broken"
        for each in home.tabs:
            table = each.session.save.course()
            assert not any(save.course().is_ahead_of(table) for save in saves), "a table is stale"


@pytest.mark.parametrize("seed", first(6, range(40)))
@asynchronous
async def test_no_game_is_lost_doubled_or_miscounted(seed):
    world = World(seed)
    for _ in range(220):
        await world.act()
    for home in world.homes:
        await world.open_tab(home, None)
        await world.check(home, home.tabs[-1])
    assert any(home.finished for home in world.homes)
