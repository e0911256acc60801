"""A device's own copy of one league. Its methods raise OSError if the database fails.

Each change is one transaction on one month, so two tabs, or a page that closes, cannot spoil it.
"""

import json

from golf.engine import jsontext
from golf.features.league.board import LeagueBoard
from golf.features.league.exported import PREFIX
from golf.features.league.facts import NIGHT, OFF, ROUND, Fact, count_of
from golf.features.league.league import MOST_MEMBERS, Membership
from golf.features.league.month import LeaguePage, Month, Sums
from golf.features.league.periods import earliest_open, shifted
from golf.features.league.roster import LeagueRoster
from golf.features.league.rounds import Scorer
from golf.signals import Signal
from golf.store.courses import short_hash

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.device import Device
    from golf.engine.rules import Json
    from golf.engine.steps import Steps
    from golf.store.stores import Database, Span, Writes

_SUMS, _EVENT, _STAMP = "league-sums:", "league-event:", "league-stamp:"
_MOST_ILLEGAL = 3  # rounds on one page, and the rest of it is not worth playing through
_MOST_BYTES = 30_000_000  # of events. Past that, an old month keeps its facts without them
_MOST_TURNED_AWAY = 1000  # that are remembered
_DAYS_AHEAD = 2  # the widest that two people's calendars can be apart
_EVENTS_A_PAGE = 20


def keys_under(prefix: str) -> "Span":
    """It ends in a colon, and a semicolon is the next character."""
    return prefix, prefix[:-1] + ";"


class LeagueCopy:
    def __init__(
        self, membership: Membership, database: "Database", device: "Device", is_current: "Callable[[], bool]"
    ) -> None:
        """Nothing is written once `is_current` says that the league has been left or moved, perhaps in another tab."""
        self.league, self._own, self.is_current = membership.league, membership.member, is_current
        self._database, self._device = database, device
        self._months, self._sums, self._events, self._stamp = (
            f"{prefix}{self.league.id}:" for prefix in (PREFIX, _SUMS, _EVENT, _STAMP)
        )
        self._read: dict[str, tuple[str, Sums]] = {}
        self._latest: tuple[object, LeagueBoard] | None = None  # with the stamp and the dates that it is for
        self._checked: LeagueBoard | None = None
        self.changed: Signal[[]] = Signal()
        self.turned_away: set[str] = set()  # for want of a place

    async def month(self, name: str) -> Month:
        key = self._months + name
        return Month(self.league, name, (await self._database.read([(key, key)])).get(key))

    async def board(self) -> LeagueBoard:
        """The same one for as long as nothing changes."""
        board = await self._stored_board()
        if board is self._checked:
            return board
        removed, tag = board.roster.removed, self.league.tag
        for name, sums in board.months.items():
            if sums.tag != tag or sums.left_out != sorted([m for m in removed if m in sums.arrivals]):
                await self._change(name, board, [], [])
                self._latest = None
        self._checked = board
        return board if self._latest and self._latest[1] is board else await self._stored_board()

    async def _stored_board(self) -> LeagueBoard:
        """Every change alters the stamp, so however many years there are, most calls read nothing else."""
        dates = self._device.today(), earliest_open(self._device.timestamp())
        stamp = (await self._database.read([(self._stamp, self._stamp)])).get(self._stamp), dates
        if not self._latest or self._latest[0] != stamp:
            months = {}
            for key, text in (await self._database.read([keys_under(self._sums)])).items():
                if key not in self._read or self._read[key][0] != text:
                    self._read[key] = (text, Sums(text))
                months[key[len(self._sums) :]] = self._read[key][1]
            self._latest = stamp, LeagueBoard(self.league, months, self._own, *dates)
        return self._latest[1]

    def is_full(self, roster: LeagueRoster) -> bool:
        return bool(self.turned_away - roster.removed) or len(roster.members) > MOST_MEMBERS

    async def add(self, facts: list[Fact]) -> None:
        """From this device, a link or a file. They wait to be sent, unless a page is found that has them."""
        for name in sorted({fact.date[:7] for fact in facts})[::-1]:
            board, month = await self.board(), await self.month(name)
            news = [f for f in facts if f.date[:7] == name and self._is_wanted(board, f) and month.is_news(f)]
            news = await self._device.run(self._scored(news))
            admitted = self._admitted(board.roster, news)
            if admitted:
                await self._change(name, board, [fact for fact in news if fact.member in admitted], [])
                self.changed.send()

    async def add_pages(self, name: str, pages: list[LeaguePage]) -> "list[Json]":
        """Of one month. Returns the events that are worth keeping on the relays."""
        board, month = await self.board(), await self.month(name)
        pages = [page for page in pages if month.is_new_page(page) and self._is_wanted(board, page.facts[0])]
        if not pages:
            return []
        news = [fact for page in pages for fact in page.facts if month.is_news(fact)]
        # A newcomer has a month to work through, and wants to see today's board first.
        lately = shifted(board.today, -1)
        if any(fact.kind == ROUND and fact.date < lately for fact in news):
            await self.add([f for f in news if (f.date >= lately if f.kind == ROUND else f.kind not in (NIGHT, OFF))])
        await self._device.run(self._scored([fact for fact in news if not fact.holes]))
        board = await self.board()
        admitted = self._admitted(board.roster, [f for page in pages for f in page.facts if f.holes or f.kind != ROUND])
        admitted |= board.roster.players
        pages = [page for page in pages if page.facts[0].member in admitted]
        sources = await self._change(name, board, [], pages)
        self.changed.send()
        return [page.event for page in pages if page.address in sources]

    def _is_wanted(self, board: LeagueBoard, fact: Fact) -> bool:
        """Whether to look at facts of this one's member and month."""
        has_place = board.roster.has_place(fact.member)
        if not has_place:
            self._turn_away({fact.member})
        return has_place and fact.date[:7] <= shifted(board.today, _DAYS_AHEAD)[:7]

    def _admitted(self, roster: LeagueRoster, facts: list[Fact]) -> set[str]:
        admitted = roster.admitted(facts)
        self._turn_away({fact.member for fact in facts if fact.holes} - admitted)
        return admitted

    def _turn_away(self, members: set[str]) -> None:
        if len(self.turned_away) < _MOST_TURNED_AWAY:
            self.turned_away |= members

    def _scored(self, facts: list[Fact]) -> "Steps[list[Fact]]":
        """Gives its holes to the best legal attempt in each slot. Returns those, and whatever is not a round."""
        attempts: dict[str, list[Fact]] = {}
        for fact in facts:
            if fact.kind == ROUND:
                attempts.setdefault(fact.slot, []).append(fact)
        scorer, illegal = Scorer(self.league), set()
        faults: dict[str, int] = {}  # by page
        for slot in sorted(attempts):  # and so by date
            for fact in sorted(attempts[slot], key=lambda fact: (-count_of(fact.subject), fact.rank())):
                if fact.date + fact.body not in illegal and faults.get(fact.source, 0) < _MOST_ILLEGAL:
                    fact.holes = yield from scorer.holes(fact)
                    yield
                    if fact.holes:
                        break
                    illegal.add(fact.date + fact.body)
                    faults[fact.source] = faults.get(fact.source, 0) + bool(fact.source)
        return [fact for fact in facts if fact.holes or fact.kind != ROUND]

    async def _change(self, name: str, board: LeagueBoard, facts: list[Fact], pages: list[LeaguePage]) -> set[str]:
        """Returns the addresses of the pages that the month's facts come from."""
        key, events_key, sources = self._months + name, f"{self._events}{self.league.tag}:{name}:", set()
        has_room = name >= board.open_from[:7] or sum([sums.size for sums in board.months.values()]) < _MOST_BYTES

        def change(stored: dict[str, str]) -> "Writes":
            if not self.is_current():
                return []
            month = Month(self.league, name, stored.get(key))
            before, events = month.sources(), {}
            for fact in facts + [fact for page in pages for fact in page.facts if fact.holes]:
                month.add(fact)
            for page in pages:
                if month.is_new_page(page):
                    month.add_page(page)
                    events[page.address] = page.event
            sources.update(month.sources())
            month.forget_idle_pages()
            sums = month.sums_text(board.roster.removed)
            stamp = short_hash(stored.get(self._stamp, "") + name + sums)
            writes: Writes = [(key, month.text()), (self._sums + name, sums), (self._stamp, stamp)]
            writes += [(events_key + a, jsontext.dumps(e)) for a, e in events.items() if has_room and a in sources]
            return writes + [(events_key + address, None) for address in before - sources]

        await self._database.update([(key, key), (self._stamp, self._stamp)], change)
        return sources

    async def events(self, first_month: str = "") -> "list[Json]":
        first, last = keys_under(f"{self._events}{self.league.tag}:")
        first, found = first + first_month, []
        while True:
            texts, after = await self._database.page((first, last), _EVENTS_A_PAGE)
            found += [json.loads(text) for text in texts]
            if not after:
                return found
            first = after + "\x01"

    async def erase_events(self) -> None:
        await self._erase([keys_under(self._events)])

    async def erase(self) -> None:
        await self._erase([keys_under(prefix) for prefix in (self._months, self._sums, self._events, self._stamp)])

    async def _erase(self, spans: "list[Span]") -> None:
        await self._database.update(spans, lambda stored: [(key, None) for key in stored])
