"""All that a player can do with the leagues on this device. What needs the database raises OSError if that fails."""

import hashlib

from golf.engine import jsontext
from golf.engine.errors import GolfError
from golf.engine.seats import MAX_NAME
from golf.features.league import rounds
from golf.features.league.board import LeagueBoard
from golf.features.league.copy import LeagueCopy, keys_under
from golf.features.league.exported import ARRIVAL, PREFIX, membership_text
from golf.features.league.facts import JOINED, MOVED, PORTRAIT, REMOVED, Fact, count_of, counter, read_facts
from golf.features.league.league import MOST_MEMBERS, League, Membership, for_a_round, read_league
from golf.features.league.memberships import Memberships
from golf.features.league.mode import best_scores
from golf.features.league.periods import shifted
from golf.session.portraits import own_portrait
from golf.signals import Signal
from golf.store.keeper import Keeper
from golf.store.saves import Save
from golf.store.settings import Settings
from golf.text import names
from golf.text.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.device import Device
    from golf.engine.rules import Json
    from golf.store.stores import Database

_MOST_FACTS_A_MONTH = 10_000


def _checked_name(typed: str) -> str:
    name = names.tidy(names.within(names.tidy(typed), MAX_NAME))
    if not name:
        raise GolfError(_("Type your name first."))
    return name


class Leagues:
    def __init__(self, settings: Settings, database: "Database", keeper: Keeper, device: "Device") -> None:
        self.memberships, self._best = Memberships(settings), best_scores(settings)
        self._settings, self._database, self._keeper, self._device = settings, database, keeper, device
        self._copies: dict[str, LeagueCopy] = {}
        self.changed: Signal[[str]] = Signal()  # with a league's id

    def copy_of(self, league: League) -> LeagueCopy:
        if league.id + league.secret not in self._copies:
            copy = LeagueCopy(league, self._database, self._device, lambda: self.is_current(league))
            copy.changed.listen(lambda: self.changed.send(league.id))
            self._copies[league.id + league.secret] = copy
        return self._copies[league.id + league.secret]

    def is_current(self, league: League) -> bool:
        """Whether this device is still in it, under this link."""
        membership = self.memberships.of(league.id)
        return bool(membership and membership.league.secret == league.secret)

    def _new_secret(self) -> str:
        return hashlib.sha256((self._device.random_text() + self._device.random_text()).encode()).digest().hex()

    async def start(
        self, title: str, name: str, relays: list[str], rules: "Json | None" = None, rules_name: str = ""
    ) -> Membership:
        """Raises GolfError."""
        title = names.tidy(names.within(names.tidy(title), MAX_NAME))
        if not title:
            raise GolfError(_("Give the league a name first."))
        league = League(
            id=self._new_secret()[:16],
            secret=self._new_secret(),
            moves=0,
            title=title,
            founder=_checked_name(name),
            rules=None if rules is None else for_a_round(rules),
            rules_name=rules_name,
            relays=relays,
            members=[],
        )
        return await self.join(league, name)

    async def join(self, league: League, typed: str) -> Membership:
        """As a new member or a known one. Under a league's new link, its results stay. Raises GolfError."""
        name = _checked_name(typed)
        known = [other for other in [league.founder] + league.members if names.are_alike(other, name)]
        if not known and len(league.members) >= MOST_MEMBERS:
            raise GolfError(_("This league is full. It has room for {most} people.", most=MOST_MEMBERS))
        membership = await self._take_up(league, known[0] if known else name)
        joined = Fact(JOINED, self._device.today(), "", self._device.timestamp(), "", membership.name)
        face = own_portrait(self._settings)  # it gives way to one that the member has chosen in the league
        brought = [Fact(PORTRAIT, joined.date, "", counter(0), face, membership.name)] if face else []
        await self.copy_of(league).add([joined] + brought)
        await self.enter_rounds()
        return membership

    async def _take_up(self, league: League, name: str) -> Membership:
        before, today = self.memberships.of(league.id), self._device.today()
        membership = Membership(
            league=league, name=name, key=self._new_secret(), entered_to=before.entered_to if before else today
        )
        await self._database.update([], lambda _stored: [(PREFIX + league.id, membership_text(membership))])
        self.memberships.put_first(membership)
        await self.copy_of(league).erase_events()  # those of an earlier link
        return membership

    def is_new_link(self, league: League) -> bool:
        """Whether it is for a league that this device is not in, or one that has moved."""
        held = self.memberships.of(league.id)
        return not held or (league.secret != held.league.secret and league.moves >= held.league.moves)

    async def leave(self, membership: Membership) -> None:
        league = membership.league
        await self._database.update([], lambda _stored: [(PREFIX + league.id, None)])
        self.memberships.remove(league.id)
        await self.copy_of(league).erase()
        self.changed.send(league.id)

    async def set_portrait(self, membership: Membership, face: str) -> None:
        copy = self.copy_of(membership.league)
        before = (await copy.board()).roster.portraits.get(membership.member)
        order = counter(count_of(before.order) + 1 if before else 1)
        await copy.add([Fact(PORTRAIT, self._device.today(), "", order, face, membership.name)])

    async def set_removed(self, membership: Membership, member: str, is_removed: bool) -> None:
        copy = self.copy_of(membership.league)
        order = counter((await copy.board()).roster.removals_of(member) + 1)
        await copy.add([Fact(REMOVED, self._device.today(), member, order, "out" * is_removed, membership.name)])

    async def announce_move(self, membership: Membership) -> None:
        """Under the old link, which says nothing of the new one."""
        order = counter(membership.league.moves + 1)
        await self.copy_of(membership.league).add([Fact(MOVED, self._device.today(), "", order, "", membership.name)])

    async def move(self, membership: Membership) -> Membership:
        league, roster = membership.league.copy(), (await self.copy_of(membership.league).board()).roster
        league.secret, league.moves = self._new_secret(), league.moves + 1
        league.members = [roster.names[member] for member in roster.members][:MOST_MEMBERS]
        return await self._take_up(league, membership.name)

    async def attempt_at(self, league: League, date: str) -> tuple[bool, Save | None]:
        """Whether that round's cards have been seen here, and the game that counts, if it is still kept."""
        await self._keeper.file_everything()
        begun = (await self._keeper.attempts_at(rounds.new_round(league, date))).in_order()
        first = await self._keeper.fetch(begun[0]) if begun else None
        return bool(begun), first if first and rounds.date_of_round(league, first) == date else None

    async def enter_rounds(self) -> None:
        """The history is the truth, so a round is entered even if the page closed as it ended."""
        today = self._device.today()
        for membership in self.memberships.all():
            league, since = membership.league, min(membership.entered_to, today)
            for date in sorted({shifted(since, -1), since, shifted(since, 1), shifted(today, -1), today}):
                save = (await self.attempt_at(league, date))[1] if date <= today else None
                if save and save.over and (save.about.finished or date) >= since:
                    await self.copy_of(league).add([rounds.entry(league, membership.name, save)])
            if membership.entered_to != today:
                self.memberships.note(league.id, entered_to=today)

    def note_scores_to_beat(self, boards: list[tuple[Membership, LeagueBoard]]) -> bool:
        """Where the table can find them at once. The first board's stand. Says whether they have changed."""
        best: Json = {}
        for membership, board in boards[::-1]:
            for date in (shifted(board.today, -1), board.today):
                rivals = [row for row in board.day(date) if row.holes and row.member != membership.member]
                if rivals:
                    best[rounds.seed_of(board.league, date)] = [board.roster.names[rivals[0].member], rivals[0].holes]
        is_news = best != self._best.reread()
        if is_news:
            self._best.choose(best)
        return is_news

    async def take_arrivals(self) -> None:
        """What an import has filed. A month waits for its league, which may be further on in the file."""
        for is_for_months in (False, True):
            first, last = keys_under(PREFIX + ARRIVAL)
            while first:
                texts, key = await self._database.page((first, last), 1)
                if texts and await self._take_arrival(jsontext.loads(texts[0]), is_for_months):
                    await self._forget(key)
                first = key and key + "\x01"

    async def _forget(self, key: str) -> None:
        await self._database.update([], lambda _stored: [(key, None)])

    async def _take_arrival(self, data: "Json", is_for_months: bool) -> bool:
        held = self.memberships.of(data["id"])
        if "facts" not in data:
            league = read_league(data)
            if not held or league.moves > held.league.moves:
                await self._take_up(league, held.name if held else data["name"])
                self.changed.send(league.id)
            return True
        if held and is_for_months:
            await self.copy_of(held.league).add(read_facts(data["facts"], _MOST_FACTS_A_MONTH))
        return bool(held and is_for_months)
