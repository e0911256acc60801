"""Members of a league with no page: the real league, store and relay client, on make-believe time and relays."""

import base64
import bisect
import datetime
import hashlib
import json
import random

from golf.engine import Game
from golf.engine.steps import finish
from golf.features.league import rounds
from golf.features.league.board import LeagueBoard
from golf.features.league.exchange import KIND, page_name
from golf.features.league.facts import page_text
from golf.features.league.league import read_league_link
from golf.features.league.leagues import Leagues
from golf.features.league.periods import MONTH, WEEK, YEAR, shifted
from golf.features.league.result_links import read_result, result_fragment
from golf.features.league.visits import Visits
from golf.relays.envelopes import Envelopes, Topic, address_of
from golf.store.branching import FeatureStores
from golf.store.history import History
from golf.store.rule_sets import RuleSet
from golf.store.settings import Settings
from tests.support.fake_relays import EPOCH, FakePlatform, Internet
from tests.support.stores import Store
from tests.support.tabs import Calls, keeper_for

HOUR, DAY = 3_600_000, 86_400_000


def play_out(game, chance):
    """Quickly and badly, and differently for each `chance`."""
    while not game.over:
        if game.turn is None:
            game.next_hole()
        else:
            moves = game.legal_moves()
            game.play(chance.choice([move for move in moves if move[0] == "s"] or moves))
    return game


def played(league, date, chance, started="", finished=""):
    save = rounds.new_round(league, date)
    play_out(save.game, chance)
    save.about.id, save.about.started = f"{chance.random()}", started or date + "T12:00:00.000Z"
    save.about.finished = finished or date
    return save


def holes_of(save):
    return [hole[0] for hole in Game(save.record()).scores()]


class Pause:
    def __init__(self, ms):
        self.ms = ms

    def __await__(self):
        yield self


class SortedDatabase:
    """As `stores.Database`, but quick with a year of keys."""

    def __init__(self, entries=()):
        self.entries, self.full = dict(entries), False
        self._keys = sorted(self.entries)

    def _within(self, span):
        return self._keys[bisect.bisect_left(self._keys, span[0]) : bisect.bisect_right(self._keys, span[1])]

    async def read(self, spans):
        await Pause(0)
        return {key: self.entries[key] for span in spans for key in self._within(span)}

    async def update(self, spans, change):
        writes = change(await self.read(spans))
        if self.full and writes:
            raise OSError("full")
        for key, text in writes:
            if text is None and key in self.entries:
                del self.entries[key], self._keys[bisect.bisect_left(self._keys, key)]
            elif text is not None:
                if key not in self.entries:
                    bisect.insort(self._keys, key)
                self.entries[key] = text

    async def page(self, span, count):
        keys = self._within(span)[:count]
        return sorted(self.entries[key] for key in keys), keys[-1] if len(keys) == count else ""


class Base64Platform(FakePlatform):
    """Its cipher text and its keys have the alphabets of the real ones, which links rely on."""

    def public_key(self, secret):
        return f"{int(hashlib.sha256(secret.encode()).hexdigest(), 16):064d}"[-64:]

    def sign(self, unsigned, secret):
        return super().sign(unsigned, self.public_key(secret))

    def encrypt(self, text, secret):
        return base64.b64encode(super().encrypt(text, secret).encode()).decode()

    def decrypt(self, sealed, secret):
        try:
            return super().decrypt(base64.b64decode(sealed).decode(), secret)
        except ValueError:
            return None


class World:
    """It starts on Monday 18 January 2027, at noon in Greenwich."""

    def __init__(self, seed=0, relays=2):
        self.internet, self.chance = Internet(seed), random.Random(seed)
        self.internet.time = (datetime.datetime(2027, 1, 18, 12, tzinfo=datetime.UTC).timestamp() - EPOCH) * 1000
        self.relays = [self.internet.relay() for _ in range(relays)]
        self.tasks = []  # when each is due, its phone, and its coroutine

    def phone(self, zone=0):
        return Phone(self, zone)

    def family(self, *names, rules=None):
        """The first starts a league, and the rest join it. All have heard of all."""
        phones = [self.phone() for _ in names]
        own = rules and RuleSet(name="", keys=rules)
        phones[0].do(phones[0].leagues.start("Cup", names[0], [], own, phones[0].platform))
        for phone, name in zip(phones[1:], names[1:]):
            phone.join(phones[0].link(), name)
        self.all_visit(phones)
        return phones

    def all_visit(self, phones):
        for phone in phones + phones:
            phone.visit()

    def wait(self, ms):
        self.internet.time += ms

    def run(self, until, most_ms=HOUR):
        end = self.internet.time + most_ms
        while not until() and self.internet.time < end:
            self.internet.deliver()
            task = min(self.tasks, key=lambda task: task[0])
            if task[0] > self.internet.time:
                self.internet.time = task[0]
                continue
            self.tasks.remove(task)
            try:
                pause = task[2].send(None)
            except StopIteration:
                continue
            self.tasks.append((self.internet.time + (pause.ms if pause else 0), *task[1:]))

    def plant(self, league, facts, key, text=None, age=0):
        """A page on every relay, as anybody who has the link could write it."""
        platform, topic = Base64Platform(self.internet), Topic(kind=KIND, tag=league.tag)
        platform.clock_error = -age
        name = page_name(league.secret, facts[0].member, facts[0].date[:7], 0)
        event = Envelopes(platform, key, league.secret, [topic]).stored(topic, name, text or page_text(0, facts), 99)
        for relay in self.relays:
            relay.stored[address_of(event)] = event
        return event


class Phone:
    """A device, which is also the `Device` that its code is given."""

    parse_json = staticmethod(json.loads)
    sleep = Pause

    def __init__(self, world, zone):
        self.world, self.zone = world, zone
        self.platform = Base64Platform(world.internet, address=self.random_text())
        self.erase()

    def erase(self):
        self.local, self.database = Store(), SortedDatabase()
        self.reload()

    def twin(self):
        """As when one backup is restored on two devices: they even sign with the same key."""
        other = Phone(self.world, self.zone)
        other.local, other.database = Store(self.local), SortedDatabase(self.database.entries)
        other.reload()
        return other

    def reload(self):
        for task in [task for task in self.world.tasks if task[1] is self]:
            self.world.tasks.remove(task)
            task[2].close()
        self.settings, self.history, tab = Settings(self.local, json.loads), History(self.database), Store()
        self.stores = FeatureStores(self.local, tab, self.history, self)
        self.keeper = keeper_for(self.local, tab, self.history, self, Calls(), self.stores)
        self.leagues = Leagues(self.settings, self.database, self.keeper, self)
        self.visits = Visits(self.leagues, self, self._reach)

    async def _reach(self, league):
        return self.platform, [relay.url for relay in self.world.relays]

    def random_text(self):
        return self.world.chance.randbytes(16).hex()

    def now(self):
        return self.world.internet.time

    def timestamp(self):
        return datetime.datetime.fromtimestamp(self.platform.unix_time(), datetime.UTC).isoformat()[:19] + ".000Z"

    def today(self):
        return datetime.datetime.fromtimestamp(self.platform.unix_time() + self.zone * 3600, datetime.UTC).isoformat()[
            :10
        ]

    def spawn(self, work):
        self.world.tasks.append((self.now(), self, work))

    async def run(self, steps):
        return finish(steps)

    def do(self, work):
        outcome = []

        async def to_the_end():
            outcome.append(await work)

        self.spawn(to_the_end())
        self.world.run(lambda: outcome)
        return outcome[0]

    @property
    def membership(self):
        return self.leagues.memberships.all()[0]

    @property
    def league(self):
        return self.membership.league

    @property
    def copy(self):
        return self.leagues.copy_of(self.membership)

    def board(self, today=""):
        board = self.do(self.copy.board())
        return LeagueBoard(board.league, board.months, board.own, today, shifted(today, -1)) if today else board

    def link(self):
        return self.league.fragment(self.board().roster.names_for_a_link()).partition("=")[2]

    def move(self):
        self.do(self.leagues.announce_move(self.membership))
        self.do(self.visits.finish(self.membership))
        self.do(self.leagues.move(self.membership, self.platform))
        return self

    def join(self, link, name):
        self.do(self.leagues.join(read_league_link(link, json.loads), name))
        return self

    def play(self, date=""):
        save = played(self.league, date or self.today(), self.world.chance, self.timestamp(), self.today())
        self.do(self.keeper.add(save))
        self.do(self.leagues.enter_rounds())
        return save

    def visit(self, most_ms=HOUR):
        """Open the page, and close it when it has done, or else after so long."""
        self.visits.begin_all()
        self.world.run(lambda: not any(task[1] is self for task in self.world.tasks), most_ms)
        self.state = self.visits.state(self.league)
        self.reload()
        return self

    def facts(self):
        months = [self.do(self.copy.month(name)) for name in self.board().months]
        return [fact for month in months for fact in month.facts.values()]

    def result_link(self, date):
        month = self.do(self.copy.month(date[:7]))
        entry = month.facts[f"round {date}\n{self.membership.member}"]
        return result_fragment(self.league, entry, self.platform).partition("=")[2]

    def open_result(self, link):
        found = read_result(link, self.leagues.memberships.all(), self.platform)
        if found:
            self.do(self.leagues.copy_of(found[0]).add([found[1]]))
        return bool(found)

    def scores(self, date=""):
        board = self.board()
        return {board.roster.names[row.member]: row.holes for row in board.day(date or board.today) if row.holes}

    def shown(self, today=""):
        """All that the board can show."""
        board = self.board(today)
        return {
            "members": [board.roster.names[member] for member in board.roster.members],
            "day": [vars(row) for row in board.day(board.today)],
            "standings": [[vars(row) for row in board.standings(span, board.today)] for span in (WEEK, MONTH, YEAR)],
            "honours": [[vars(each) for each in board.honours(span, 999)] for span in (WEEK, MONTH, YEAR)],
            "nights": [vars(night) for night in board.nights()],
        }
