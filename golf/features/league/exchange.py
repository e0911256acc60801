"""A visit to a league's relays: read what is new, send what has no page yet, and put back what they have lost."""

from golf.engine.errors import GolfError
from golf.features.league.copy import LeagueCopy
from golf.features.league.facts import IN, MOST_A_PAGE, MOST_PARTS, PLACE, Fact, counter, page_text, read_page
from golf.features.league.league import Membership
from golf.features.league.memberships import Memberships
from golf.features.league.month import LeaguePage, Month
from golf.features.league.periods import shifted
from golf.relays.client import RelayClient
from golf.relays.envelopes import LONGEST_TEXT, Envelopes, Message, Topic, replaces
from golf.store.courses import short_hash

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.device import Device
    from golf.engine.rules import Json
    from golf.relays.client import ClientState
    from golf.relays.platform import Platform

KIND = 34654  # addressable
_DAYS_KEPT = 7300
_AT_ONCE, _TO_GATHER_MS = 60, 100  # pages of one month are best scored together
_MOST_HEARD = 5000  # pages in one reading: from each known key, and from all the others together
_MOST_KNOWN = 100
# In seconds.
_OVERLAP = 2 * 86_400  # covers the clocks that are slow, and the relays that were away
_BETWEEN_CHECKS = 7 * 86_400


def page_name(secret: str, member: str, month: str, part: int) -> str:
    """Tells a relay nothing."""
    return short_hash(f"{secret} {month} {part} {member}")


def _address(sender: str, name: str) -> str:
    return short_hash(sender + name)


class Exchange:
    """Call `open`, and then `tend` a few times a second, until `close`. Those raise OSError if the database fails.

    It reads only the latest events, unless it is time to check them all or a relay turns out to have forgotten one.
    A key is known once a page of its own has been kept. Those are read and scored first, so no flood can bury them.
    """

    def __init__(
        self,
        membership: Membership,
        memberships: Memberships,
        copy: LeagueCopy,
        platform: "Platform",
        device: "Device",
        urls: list[str],
    ) -> None:
        self._membership, self._memberships, self._copy = membership, memberships, copy
        self._platform, self._device, self._urls, self._league = platform, device, urls, membership.league
        self._topic = Topic(kind=KIND, tag=self._league.tag)
        self._envelopes = Envelopes(platform, membership.key, self._league.secret, [self._topic])
        secret = membership.founder_secret
        self._founders = Envelopes(platform, secret, self._league.secret, [self._topic]) if secret else None
        self._client = RelayClient(platform, [], self._envelopes, self._hear)
        self._counts: dict[str, int] = {}  # of the pages heard in this reading, by known key
        self._heard: list[Message] = []
        self._waiting: dict[tuple[bool, str], list[LeaguePage]] = {}  # by whether their key is known, and month
        self._on_the_way: dict[str, tuple[str, Json]] = {}  # each page sent from here, by key and name
        self._unconfirmed: list[Json] = []
        self._kept: list[Json] = []  # as they were when the relays were last asked,
        self._taken: list[Json] = []  # and those that have come since
        self._lost: dict[str, set[str]] = {}  # by relay: the ids of the kept events that it lacked when it was read
        self._started, self._is_check_due, self._is_checking = platform.unix_time(), False, False
        self._has_read = self._has_checked = self._is_taking_in = self._is_closed = False
        self._failure: OSError | None = None
        self._sent_for: object = None
        self._changes, self._settled_for = 0, -1
        self.pages_heard = self.pages_done = 0

    async def open(self) -> None:
        membership, now = self._membership, self._started
        self._is_check_due = not 0 <= now - membership.checked_at < _BETWEEN_CHECKS
        board = await self._copy.board()
        latest = sorted([name for name, sums in board.months.items() if sums.size])[-2:]
        events = await self._copy.events(min(latest + [board.open_from[:7]]))
        # It takes in the newest event that is held, by which a relay that has forgotten everything gives itself away.
        newest = [max([event["created_at"] for event in events])] if events else []
        self._connect(max(1, min([(membership.read_at or now) - _OVERLAP, now - _OVERLAP] + newest)), events)

    def _connect(self, since: int, events: "list[Json]") -> None:
        self._client.close()
        oldest_first = [key for _at, key in sorted([(event["created_at"], event["pubkey"]) for event in events])]
        known: list[str] = []
        for key in [self._league.founder_key, self._envelopes.key] + oldest_first:
            known += [key] if key not in known and len(known) < _MOST_KNOWN else []
        self._counts = dict.fromkeys(known + [""], 0)
        self._client = RelayClient(
            self._platform, self._urls, self._envelopes, self._hear, since=since, senders=tuple(known)
        )
        self._kept, self._lost = [event for event in events if event["created_at"] >= since], {}
        for event in self._kept + self._unconfirmed:
            self._client.keep(event)
        self._client.tend()

    def close(self) -> None:
        self._is_closed = True
        self._client.close()

    def reconnect(self) -> None:
        self._client.reconnect()

    def note_change(self) -> None:
        """The copy may have something new to send."""
        self._changes += 1

    @property
    def state(self) -> "ClientState":
        return self._client.state

    @property
    def is_behind(self) -> bool:
        """Whether pages have come that are not on the board yet."""
        return self._is_taking_in

    @property
    def has_read(self) -> bool:
        return self._has_read

    @property
    def has_work(self) -> bool:
        """That this visit can do. It leaves out the relays that are out of reach, or that will take nothing."""
        client = self._client
        is_reading = any(r.state == "connecting" or (r.is_listening and not r.is_read) for r in client.relays)
        is_checking = self._is_check_due and not self._has_checked
        is_pending = client.has_read_all and (is_checking or self._sent_for != (self._changes, True))
        is_pending = is_pending or any(client.has_gone(event) for event in self._unconfirmed)
        return self.is_behind or is_reading or is_pending or client.is_putting_back

    def _hear(self, message: Message) -> None:
        key = message.sender if message.sender in self._counts else ""
        self._counts[key] += 1
        if self._counts[key] <= _MOST_HEARD:
            self._heard.insert(len(self._heard) if key else 0, message)
            self.pages_heard += 1
            if not self._is_taking_in:
                self._is_taking_in = True
                self._device.spawn(self._take_in())

    async def _take_in(self) -> None:
        """A month at a time, the latest first. This is the slow part, so sending goes on beside it."""
        try:
            await self._device.sleep(_TO_GATHER_MS)
            while (self._heard or self._waiting) and not self._is_closed:
                for _page in range(min(len(self._heard), _AT_ONCE)):
                    self._sort(self._heard.pop())
                    await self._device.sleep(0)
                if self._waiting:
                    await self._take_month(max(self._waiting))
        except OSError as error:
            self._failure = error
        self._is_taking_in = False

    async def _take_month(self, key: tuple[bool, str]) -> None:
        pages = self._waiting.pop(key)
        if len(pages) > _AT_ONCE:
            pages, self._waiting[key] = pages[:_AT_ONCE], pages[_AT_ONCE:]
        for event in await self._copy.add_pages(key[1], pages):
            self._client.keep(event)
            self._taken.append(event)
        self.pages_done += len(pages)

    def _sort(self, message: Message) -> None:
        try:
            part, facts = read_page(self._platform.parse_json(message.text) if _fits(message.text) else None)
        except (ValueError, GolfError):
            part, facts = 0, []
        facts = [fact for fact in facts if fact.is_ruling == (message.sender == self._league.founder_key)]
        month, address = facts[0].date[:7] if facts else "", _address(message.sender, message.name)
        if facts and message.name == page_name(self._league.secret, facts[0].member, month, part):
            for fact in facts:
                fact.source = address
            page = LeaguePage(address=address, event=message.event, facts=facts)
            self._waiting.setdefault((message.sender in self._counts, month), []).append(page)
        else:
            self.pages_done += 1

    async def tend(self) -> None:
        if self._failure:
            raise self._failure
        client = self._client
        client.tend()
        for event in [event for event in self._unconfirmed if client.has_gone(event)]:
            self._unconfirmed.remove(event)
            message = self._envelopes.open(event)  # it joins the copy as anybody's page does
            if message:
                self._hear(message)
        self._look_for_losses()
        if not any(relay.is_read for relay in client.relays):
            return
        is_waited_for = any(relay.state == "connecting" for relay in client.relays)
        is_settled = client.has_read_all and not is_waited_for and not self.is_behind
        if is_settled and not self._has_read:
            self._has_read = True
            self._memberships.note(self._league.id, read_at=self._started)
        if is_settled and self._settled_for != self._changes:
            self._settled_for = self._changes
            await self._settle_places()
        await self._send(is_all_known=is_settled and (self._is_checking or not self._is_check_due))
        self._look_for_losses()  # again, since a relay may have answered meanwhile
        is_sending = self._unconfirmed and client.is_putting_back
        if self._is_check_due and not self._is_checking and not self.is_behind and not is_sending:
            self._is_checking = True
            self._connect(0, await self._copy.events())
            return
        if self._is_checking and is_settled and not client.is_putting_back and not self._has_checked:
            self._has_checked = True
            self._memberships.note(self._league.id, checked_at=self._started)

    async def _settle_places(self) -> None:
        """The founder vouches for each player, so that a flood cannot take their place on a device that is new."""
        roster, name = (await self._copy.board()).roster, self._membership.name
        if self._founders and not self._copy.is_full(roster):
            unplaced = sorted(roster.players - set(roster.places) - {roster.founder})
            await self._copy.add([Fact(PLACE, self._device.today(), m, counter(0), IN, name) for m in unplaced])
        if any(roster.has_place(member) for member in self._copy.turned_away):
            self._copy.turned_away.clear()
            self._is_check_due, self._is_checking, self._has_checked = True, False, False

    def _look_for_losses(self) -> None:
        """A relay that takes back one event that it had lost may have lost more."""
        for relay in self._client.relays:
            if not relay.is_read and self._lost.pop(relay.url, None) is not None:  # it may come back empty
                self._kept, self._taken = self._kept + self._taken, []
            if relay.is_read and relay.url not in self._lost:
                self._lost[relay.url] = {e["id"] for e in self._kept if self._client.keeps(e)} - relay.holds
            if self._lost.get(relay.url, set()) & relay.holds and (self._has_checked or not self._is_check_due):
                self._is_check_due, self._has_checked, self._lost[relay.url] = True, False, set()
                self._memberships.note(self._league.id, checked_at=0)

    async def _send(self, is_all_known: bool) -> None:
        """This member's latest go at once. The rest may be on a page that is still to be read, so they wait."""
        if self._sent_for in ((self._changes, True), (self._changes, is_all_known)):
            return
        self._sent_for = (self._changes, is_all_known)
        board, own = await self._copy.board(), self._membership.member
        for name, sums in board.months.items():
            is_latest = name >= shifted(board.today, -1)[:7]
            members = [
                m for m in sums.unsent if m in board.roster.members and (is_all_known or (is_latest and m == own))
            ]
            if members:
                month = await self._copy.month(name)
                for member in members:
                    facts = [month.facts[slot] for slot in sorted(month.facts) if month.facts[slot].member == member]
                    self._send_pages(self._envelopes, month, [fact for fact in facts if not fact.is_ruling])
                    if self._founders:
                        self._send_pages(self._founders, month, [fact for fact in facts if fact.is_ruling])
                    await self._device.sleep(0)

    def _send_pages(self, signer: Envelopes, month: Month, facts: list[Fact]) -> None:
        """Of one member."""
        unsent = [fact for fact in facts if not fact.source]
        for part in range(MOST_PARTS):
            if not unsent:
                return
            name = page_name(self._league.secret, facts[0].member, month.name, part)
            address = _address(signer.key, name)
            held = [fact for fact in facts if fact.source == address]
            count = _room(part, held, unsent)
            if count:
                self._send_page(signer, name, page_text(part, held + unsent[:count]), month.pages.get(address))
            unsent = unsent[count:]

    def _send_page(self, signer: Envelopes, name: str, text: str, stored: "Json | None") -> None:
        last_text, last = self._on_the_way.get(signer.key + name, ("", None))
        is_overtaken = stored and last and replaces(stored, last)  # by another tab, or a twin of this device
        if text != last_text or is_overtaken:
            event = signer.stored(self._topic, name, text, _DAYS_KEPT, stored if is_overtaken else last or stored)
            self._on_the_way[signer.key + name] = (text, event)
            self._unconfirmed = [other for other in self._unconfirmed if other is not last] + [event]
            self._client.keep(event)


def _fits(text: str) -> bool:
    return len(text.encode()) <= LONGEST_TEXT


def _room(part: int, held: list[Fact], unsent: list[Fact]) -> int:
    """How many more a page can take."""
    count = max(0, min(len(unsent), MOST_A_PAGE - len(held)))
    while count and not _fits(page_text(part, held + unsent[:count])):
        count -= 1
    return count
