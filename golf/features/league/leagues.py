"""All that a player can do with the leagues on this device. What needs the database raises OSError if that fails."""

import hashlib

from golf.engine import jsontext
from golf.engine.errors import GolfError
from golf.engine.seats import MAX_NAME
from golf.features.league import rounds
from golf.features.league.board import LeagueBoard
from golf.features.league.copy import LeagueCopy, keys_under
from golf.features.league.exported import ARRIVAL, PREFIX, membership_text
from golf.features.league.facts import IN, JOINED, MOVED, OUT, PLACE, PORTRAIT, Fact, count_of, counter, read_facts
from golf.features.league.league import MOST_MEMBERS, League, Membership, for_a_round, is_hex, read_league
from golf.features.league.memberships import Memberships
from golf.features.league.mode import best_scores
from golf.features.league.periods import shifted
from golf.session.portraits import own_portrait
from golf.signals import Signal
from golf.store.keeper import Keeper
from golf.store.rule_sets import RuleSet
from golf.store.saves import Save
from golf.store.settings import Settings
from golf.text import names
from golf.text.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.device import Device
    from golf.engine.rules import Json
    from golf.relays.platform import Platform
    from golf.store.stores import Database

_MOST_FACTS_A_MONTH = 10_000


def _tidy(typed: str) -> str:
    return names.tidy(names.within(names.tidy(typed), MAX_NAME))


class Leagues:
    def __init__(self, settings: Settings, database: "Database", keeper: Keeper, device: "Device") -> None:
        self.memberships, self._best = Memberships(settings), best_scores(settings)
        self._settings, self._database, self._keeper, self._device = settings, database, keeper, device
        self._copies: dict[str, LeagueCopy] = {}
        self.changed: Signal[[str]] = Signal()  # with a league's id

    def copy_of(self, membership: Membership) -> LeagueCopy:
        league = membership.league
        key = league.id + league.secret + membership.name
        if key not in self._copies:
            self._copies[key] = LeagueCopy(membership, self._database, self._device, lambda: self.is_current(league))
            self._copies[key].changed.listen(lambda: self.changed.send(league.id))
        return self._copies[key]

    def is_current(self, league: League) -> bool:
        """Whether this device is still in it, under this link."""
        membership = self.memberships.of(league.id)
        return bool(membership and membership.league.secret == league.secret)

    def _new_secret(self) -> str:
        return hashlib.sha256((self._device.random_text() + self._device.random_text()).encode()).digest().hex()

    async def start(
        self, title: str, name: str, relays: list[str], rules: RuleSet | None, platform: "Platform"
    ) -> Membership:
        """Raises GolfError."""
        title, founder_secret = _tidy(title), self._new_secret()
        if not title:
            raise GolfError(_("Give the league a name first."))
        league = League(
            id=self._new_secret()[:16],
            secret=self._new_secret(),
            moves=0,
            title=title,
            founder=_tidy(name),
            founder_key=platform.public_key(founder_secret),
            rules=for_a_round(rules.keys) if rules else None,
            rules_name=rules.name if rules else "",
            relays=relays,
            members=[],
        )
        return await self.join(league, name, founder_secret)

    async def join(self, league: League, typed: str, founder_secret: str = "") -> Membership:
        """As a new member or a known one. Under a league's new link, its results stay. Raises GolfError."""
        name = _tidy(typed)
        if not name:
            raise GolfError(_("Type your name first."))
        known = [other for other in [league.founder] + league.members if names.are_alike(other, name)]
        if not known and len(league.members) >= MOST_MEMBERS:
            raise GolfError(_("This league is full. It has room for {most} people.", most=MOST_MEMBERS))
        membership = await self._take_up(league, known[0] if known else name, founder_secret)
        joined = Fact(JOINED, self._device.today(), "", self._device.timestamp(), "", membership.name)
        face = own_portrait(self._settings)  # it gives way to one that the member has chosen in the league
        brought = [Fact(PORTRAIT, joined.date, "", counter(0), face, membership.name)] if face else []
        await self.copy_of(membership).add([joined] + brought)
        await self.enter_rounds()
        return membership

    async def _take_up(self, league: League, name: str, founder_secret: str) -> Membership:
        before = self.memberships.of(league.id)
        membership = Membership(
            league=league,
            name=name,
            key=self._new_secret(),
            founder_secret=founder_secret,
            entered_to=before.entered_to if before else self._device.today(),
        )
        await self._database.update([], lambda _stored: [(PREFIX + league.id, membership_text(membership))])
        self.memberships.put_first(membership)
        if before and before.league.secret != league.secret:
            await self.copy_of(membership).erase_events()
        return membership

    def is_new_link(self, league: League) -> bool:
        """Whether it is for a league that this device is not in, or one that has moved."""
        held = self.memberships.of(league.id)
        return not held or (league.secret != held.league.secret and league.moves >= held.league.moves)

    async def leave(self, membership: Membership) -> None:
        league = membership.league
        await self._database.update([], lambda _stored: [(PREFIX + league.id, None)])
        self.memberships.remove(league.id)
        await self.copy_of(membership).erase()
        self.changed.send(league.id)

    async def _say(self, membership: Membership, kind: str, subject: str, body: str, before: Fact | None) -> None:
        """A later word than `before`."""
        order = counter(count_of(before.order) + 1 if before else 1)
        await self.copy_of(membership).add([Fact(kind, self._device.today(), subject, order, body, membership.name)])

    async def set_portrait(self, membership: Membership, face: str) -> None:
        roster = (await self.copy_of(membership).board()).roster
        await self._say(membership, PORTRAIT, "", face, roster.portraits.get(membership.member))

    async def set_removed(self, membership: Membership, member: str, is_removed: bool) -> None:
        if membership.founder_secret:
            roster = (await self.copy_of(membership).board()).roster
            await self._say(membership, PLACE, member, OUT if is_removed else IN, roster.places.get(member))

    async def put_back(self, membership: Membership, member: str) -> None:
        """The founder restores a member's rounds that other attempts have replaced. With none left, it undoes that."""
        copy = self.copy_of(membership)
        board = await copy.board()
        is_undoing = all(board.replaced(member))
        for name in [name for name, sums in board.months.items() if [member, is_undoing] in sums.replaced]:
            month = await copy.month(name)
            theirs = [fact for fact in month.replaced.values() if fact.member == member]
            chosen = [fact for fact in theirs if month.facts[fact.slot].is_ruling == is_undoing]
            for fact in chosen:
                fact.subject = counter(count_of(month.facts[fact.slot].subject) + 1)
            await copy.add([Fact(*fact.row()) for fact in chosen])

    async def announce_move(self, membership: Membership) -> None:
        """Under the old link, which says nothing of the new one."""
        if membership.founder_secret:
            order = counter(membership.league.moves + 1)
            await self.copy_of(membership).add([Fact(MOVED, self._device.today(), "", order, "", membership.name)])

    async def move(self, membership: Membership, platform: "Platform") -> Membership:
        """Whoever makes a link holds its founder's key. That costs the others nothing unless they open the link."""
        league, founder_secret = membership.league.copy(), self._new_secret()
        league.members = (await self.copy_of(membership).board()).roster.names_for_a_link()[:MOST_MEMBERS]
        league.secret, league.moves = self._new_secret(), league.moves + 1
        league.founder_key = platform.public_key(founder_secret)
        return await self._take_up(league, membership.name, founder_secret)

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
                    await self.copy_of(membership).add([rounds.entry(league, membership.name, save)])
            if membership.entered_to != today:
                self.memberships.note(league.id, entered_to=today)

    def note_scores_to_beat(self, boards: list[LeagueBoard]) -> bool:
        """Where the table can find them at once. The first board's stand. Says whether they have changed."""
        best: Json = {}
        for board in boards[::-1]:
            for date in (shifted(board.today, -1), board.today):
                rivals = [row for row in board.day(date) if row.holes and row.member != board.own]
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
            league, key = read_league(data), data["founder_secret"] if is_hex(data.get("founder_secret"), 64) else ""
            name = held.name if held else data["name"]
            key = key if names.are_alike(name, league.founder) else ""
            brings_key = key and held and held.league.secret == league.secret and not held.founder_secret
            if not held or league.moves > held.league.moves or brings_key:
                await self._take_up(league, name, key)
                self.changed.send(league.id)
            return True
        if held and is_for_months:
            await self.copy_of(held).add(read_facts(data["facts"], _MOST_FACTS_A_MONTH))
        return bool(held and is_for_months)
