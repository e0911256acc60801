"""A device's own copy of one league. Its methods raise OSError if the database fails.

Each change is one transaction on one month, so two tabs, or a page that closes, cannot spoil it.
"""

import json

from golf.engine import jsontext
from golf.features.league.board import LeagueBoard
from golf.features.league.exported import PREFIX
from golf.features.league.facts import ROUND, Fact
from golf.features.league.league import League
from golf.features.league.month import LeaguePage, Month, Sums
from golf.features.league.periods import shifted
from golf.features.league.roster import LeagueRoster
from golf.features.league.rounds import Scorer
from golf.signals import Signal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.device import Device
    from golf.engine.rules import Json
    from golf.engine.steps import Steps
    from golf.store.stores import Database, Span, Writes

_SUMS, _EVENT = "league-sums:", "league-event:"
_MOST_TRIES = 5  # at one member's round for one date, in one batch. A flood of illegal entries costs no more
_MOST_BYTES = 30_000_000  # of events. Past that, only the latest months grow
_DAYS_AHEAD = 2  # the widest that two people's calendars can be apart
_EVENTS_A_PAGE = 20


def keys_under(prefix: str) -> "Span":
    """It ends in a colon, and a semicolon is the next character."""
    return prefix, prefix[:-1] + ";"


class LeagueCopy:
    def __init__(
        self, league: League, database: "Database", device: "Device", is_current: "Callable[[], bool]"
    ) -> None:
        """Nothing is written once `is_current` says that the league has been left or moved, perhaps in another tab."""
        self.league, self._database, self._device, self.is_current = league, database, device, is_current
        self._months, self._sums, self._events = (f"{prefix}{league.id}:" for prefix in (PREFIX, _SUMS, _EVENT))
        self._read: dict[str, tuple[str, Sums]] = {}
        self.changed: Signal[[]] = Signal()
        self.is_full = False  # somebody has been turned away

    async def month(self, name: str) -> Month:
        key = self._months + name
        return Month(self.league, name, (await self._database.read([(key, key)])).get(key))

    async def board(self) -> LeagueBoard:
        board = await self._stored_board()
        removed, stale = board.roster.removed, []
        for name, sums in board.months.items():
            if sums.tag != self.league.tag or sums.left_out != sorted([m for m in removed if m in sums.arrivals]):
                stale.append(name)
        for name in stale:
            await self._change(name, removed, [], [])
        return await self._stored_board() if stale else board

    async def _stored_board(self) -> LeagueBoard:
        months = {}
        for key, text in (await self._database.read([keys_under(self._sums)])).items():
            if key not in self._read or self._read[key][0] != text:
                self._read[key] = (text, Sums(text))
            months[key[len(self._sums) :]] = self._read[key][1]
        return LeagueBoard(self.league, months, self._device.today())

    async def add(self, facts: list[Fact]) -> None:
        """From this device, a link or a file. They wait to be sent, unless a page is found that has them."""
        for name in sorted({fact.date[:7] for fact in facts})[::-1]:
            board = await self._stored_board()
            wanted = [fact for fact in facts if fact.date[:7] == name and self._admits(board, fact)]
            month = await self.month(name)
            news = await self._device.run(self._scored([fact for fact in wanted if month.is_news(fact)]))
            if news:
                await self._change(name, board.roster.removed, news, [])
                self.changed.send()

    async def add_pages(self, name: str, pages: list[LeaguePage]) -> "list[Json]":
        """Of one month. Returns the events that are worth keeping on the relays."""
        board, month = await self._stored_board(), await self.month(name)
        pages = [page for page in pages if month.is_new_page(page) and self._admits(board, page.facts[0])]
        if not pages:
            return []
        news = [fact for page in pages for fact in page.facts if month.is_news(fact)]
        # A newcomer has a month to work through, and wants to see today's board first.
        lately = shifted(board.today, -1)
        if any(fact.date < lately for fact in news):
            await self.add([fact for fact in news if fact.date >= lately or fact.kind != ROUND])
        await self._device.run(self._scored([fact for fact in news if not fact.holes]))
        sources = await self._change(name, board.roster.removed, [], pages)
        self.changed.send()
        return [page.event for page in pages if page.address in sources]

    def _admits(self, board: LeagueBoard, fact: Fact) -> bool:
        """Whether to keep facts of this one's member and month."""
        if fact.date[:7] > shifted(board.today, _DAYS_AHEAD)[:7]:
            return False
        is_old = fact.date[:7] < shifted(board.today, -_DAYS_AHEAD)[:7]
        if is_old and sum([sums.size for sums in board.months.values()]) > _MOST_BYTES:
            return False
        return self._has_place(board.roster, fact)

    def _has_place(self, roster: LeagueRoster, fact: Fact) -> bool:
        has_place = roster.admit(fact.member, fact.name)
        self.is_full = self.is_full or not (has_place or fact.member in roster.removed)
        return has_place

    def _scored(self, facts: list[Fact]) -> "Steps[list[Fact]]":
        """Gives its holes to the first legal attempt in each slot. Returns those, and whatever is not a round."""
        attempts: dict[str, list[Fact]] = {}
        for fact in facts:
            if fact.kind == ROUND:
                attempts.setdefault(fact.slot, []).append(fact)
        scorer = Scorer(self.league)
        for slot in sorted(attempts):  # and so by date
            ranked = sorted(attempts[slot], key=lambda fact: fact.rank())
            for fact in ranked[:_MOST_TRIES]:
                fact.holes = yield from scorer.holes(fact)
                yield
                if fact.holes:
                    break
        return [fact for fact in facts if fact.holes or fact.kind != ROUND]

    async def _change(self, name: str, removed: set[str], facts: list[Fact], pages: list[LeaguePage]) -> set[str]:
        """Returns the addresses of the pages that the month's facts come from."""
        key, sources = self._months + name, set()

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
            writes: Writes = [(key, month.text()), (self._sums + name, month.sums_text(removed))]
            writes += [(self._event_key(a), jsontext.dumps(event)) for a, event in events.items() if a in sources]
            return writes + [(self._event_key(address), None) for address in before - sources]

        await self._database.update([(key, key)], change)
        return sources

    def _event_key(self, address: str) -> str:
        return f"{self._events}{self.league.tag}:{address}"

    async def events(self) -> "list[Json]":
        (first, last), found = keys_under(self._event_key("")), []
        while True:
            texts, after = await self._database.page((first, last), _EVENTS_A_PAGE)
            found += [json.loads(text) for text in texts]
            if not after:
                return found
            first = after + "\x01"

    async def erase_events(self) -> None:
        await self._erase([keys_under(self._events)])

    async def erase(self) -> None:
        await self._erase([keys_under(prefix) for prefix in (self._months, self._sums, self._events)])

    async def _erase(self, spans: "list[Span]") -> None:
        await self._database.update(spans, lambda stored: [(key, None) for key in stored])
