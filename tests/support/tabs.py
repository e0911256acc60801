"""A browser and its tabs with no page in them: the real session, keeper and drivers, on stand-in storage."""

import asyncio
import functools
import itertools
import json
from concurrent.futures import ThreadPoolExecutor

from golf.bots import bot
from golf.engine.errors import BadRecord
from golf.engine.moves import parse
from golf.engine.steps import finish
from golf.features import declarations
from golf.features.daily.rounds import RoundKeeper
from golf.features.daily.streak import Streak
from golf.features.history.exports import Export
from golf.features.history.imports import Import
from golf.features.history.kept import KeptRecords
from golf.features.history.stats import Statistics
from golf.late import Late
from golf.session.feature import Features
from golf.session.options import Options
from golf.session.session import Session
from golf.store.branching import FeatureStores
from golf.store.game_journal import GameJournal
from golf.store.history import History
from golf.store.keeper import Keeper
from golf.store.settings import Settings
from golf.table.drivers.driver import NEXT_HOLE, PUT_BACK
from tests.support.stores import Database, Store

_COUNT = itertools.count()


def asynchronous(test):
    """Runs an async test in a thread of its own, since Playwright's event loop may be running in this one."""

    @functools.wraps(test)
    def run(*arguments, **named):
        with ThreadPoolExecutor(1) as pool:
            pool.submit(asyncio.run, test(*arguments, **named)).result()

    return run


class Device:
    date = "2026-05-01"

    def __init__(self):
        self.background, self.visible = [], asyncio.Event()
        self.visible.set()

    def random_text(self):
        return f"random{next(_COUNT)}"

    def now(self):
        return 0.0

    def is_hidden(self):
        return not self.visible.is_set()

    def timestamp(self):
        return f"2026-01-01T{next(_COUNT):09d}"

    def today(self):
        return self.date

    def parse_json(self, text):
        try:
            return json.loads(text)
        except ValueError:
            raise BadRecord("This is not valid JSON") from None

    def spawn(self, work):
        self.background.append(asyncio.ensure_future(work))

    async def run(self, steps):
        await asyncio.sleep(0)
        return finish(steps)

    async def sleep(self, ms):
        await asyncio.sleep(0)

    async def until_visible(self):
        await self.visible.wait()

    async def settle(self):
        while self.background:
            await self.background.pop(0)


class Calls(list):
    """Notes the name and arguments of any method called on it."""

    def __getattr__(self, name):
        return lambda *arguments: self.append((name, *arguments))

    def names(self):
        return [name for name, *_ in self]


class Files(list):
    _text = ""

    def write(self, text):
        self._text += text

    def end_file(self):
        self.append(self._text)
        self._text = ""


def keeper_for(local, tab, history, device, warnings, stores):
    """For a device with no table."""
    return Keeper(
        GameJournal(local, tab, device, Calls().file_soon, Calls().cannot_save), history, device, warnings, stores
    )


class Browser:
    def __init__(self):
        self.local, self.database = Store(), Database()
        self.arrived = asyncio.Event()  # the code that follows the first deal
        self.arrived.set()

    async def open(self, query="", tab=None):
        """A new tab, or `tab` reloaded."""
        opened = Tab(self, tab.own_store if tab else Store(), query)
        await opened.session.begin(is_same_visit=bool(tab))
        return opened


class Tab:
    def __init__(self, browser, own_store, query):
        self.own_store, self.device, self.warnings, self.heard = own_store, Device(), Calls(), Calls()
        self.settings, self.has_weights = Settings(browser.local, json.loads), True
        self.filed = History(browser.database)
        self.stores = FeatureStores(browser.local, own_store, self.filed, self.device)
        journal = GameJournal(browser.local, own_store, self.device, self._file_soon, self.warnings.cannot_save_moves)
        self.keeper = Keeper(journal, self.filed, self.device, self.warnings, self.stores)
        address = Options([pair.split("=") for pair in query.split("&") if pair], json.loads)
        self.address, self.features = address, Features(declarations(), address, self.settings, self.device)
        self.arrived, self.urgent_waits = browser.arrived, 0
        keeper, features = self._late(self.keeper), self._late(self.features)
        self.session = Session(
            journal, keeper, self.device, address, self.settings, features, self._present, self._weights, self.heard
        )
        self.driver = self.update = None

    def _late(self, part):
        async def hurry():
            self.urgent_waits += 1

        def make():
            assert self.arrived.is_set()
            return part

        return Late(self.arrived, hurry, make)

    def _file_soon(self):
        async def file():
            await self.arrived.wait()
            await self.keeper.file_everything()

        self.device.spawn(file())

    @property
    def rounds(self):
        return RoundKeeper(self.session, self.keeper, Streak(self.settings), self.device, self._weights)

    def _present(self, driver):
        if self.driver:
            self.driver.stop()
        self.driver, self.update = driver, driver.start(lambda: None)

    async def _weights(self):
        return self.has_weights

    @property
    def game(self):
        return self.session.save.game

    def moves(self):
        return "|".join(hole["moves"] for hole in self.game.record()["holes"])

    async def shown(self):
        """Every update that comes without a person's doing anything."""
        updates = []
        while True:
            pending = asyncio.ensure_future(self.driver.next_update())
            for _ in range(12):
                await asyncio.sleep(0)
            if not pending.done():
                pending.cancel()
                return updates
            self.update = pending.result()
            updates.append(self.update)

    async def play(self, actions):
        updates = []
        for text in actions.split():
            self.driver.submit(self.update.view.seat, {"next": NEXT_HOLE, "back": PUT_BACK}.get(text) or parse(text))
            updates += await self.shown()
        return updates

    async def play_out(self, holes=None, level="club"):
        """Make a computer's moves for every person, until so many holes are scored or the game is over."""
        await self.shown()
        while not self.game.over and len(self.game.scores()) != holes:
            turn = self.game.turn
            await self.play("next" if turn is None else bot(level).choose(self.game.view(turn)))

    async def history(self):
        await self.device.settle()
        await self.session.sync()
        return self.keeper.unfiled() + await self.keeper.newest(1000)

    async def figures(self):
        statistics = Statistics()
        await self.history()
        await self.keeper.each_summary(statistics.add)
        return statistics

    @property
    def kept(self):
        return KeptRecords(self.session, self.keeper, [self.stores.of(kind) for kind in self.features.kinds()])

    async def export(self, **limit):
        files = Files()
        await self.kept.sync()
        await Export(self.kept.stores, self.settings, files, **limit).write(self.filed)
        return files

    async def take_in(self, text):
        data, taken = json.loads(text), Import(self.kept.stores, self.filed, self.settings)
        data = data if "games" in data else {"games": [data]}
        taken.add_settings(data.get("settings"))
        for entry in data.get("damaged", []):
            await taken.add_damaged(entry)
        for store in self.kept.stores:
            for number, record in enumerate(data.get(store.kind.export_list, [])):
                await taken.add(store, json.dumps(record), number)
        await self.kept.sync()
        return taken.report()
