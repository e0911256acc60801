"""A device that has followed an invitation. It holds its own seat's view, and never the game."""

from golf.engine.errors import BadRecord
from golf.engine.view import View
from golf.features.live import checks, protocol, updates
from golf.features.live.checks import Malformed
from golf.features.live.dealer import MOST_UPDATES_A_MESSAGE
from golf.features.live.finished_holes import FinishedHoles
from golf.features.live.member import Member
from golf.features.live.protocol import Call, OtherVersion, Roster
from golf.table.drivers.driver import NEXT_HOLE, Update

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from golf.engine.rules import Json
    from golf.features.live.member import Surroundings
    from golf.features.live.protocol import Channel, Presence
    from golf.table.drivers.driver import Action

# In milliseconds. An unanswered call is repeated ever less often, and soon again once the dealer is heard.
FIRST_RETRY, SOONEST_RETRY, UNANSWERED_AFTER = 2500, 700, 7000


def new_guest(dealer: str, name: str) -> "Json":
    """What a `Guest` starts from."""
    return {"dealer": dealer, "name": name}


class Guest(Member):
    def __init__(
        self, data: "Json", channel: "Channel", device: "Surroundings", keep: "Callable[[Json], object]"
    ) -> None:
        super().__init__(channel, device, keep)
        self._dealer: str = data["dealer"]
        self._name: str = data["name"]
        self._count: int = data.get("count", 0)
        self._serial: int = data.get("serial", 0)  # of the dealer's latest message
        self._at: int = data.get("at", -1)  # the number of the update that `view` is of
        self.pending = data.get("pending", "")
        self.roster = Roster.from_data(data["roster"]) if data.get("roster") else None
        self.view = View.from_data(data["view"]) if data.get("view") else None
        self.books = [FinishedHoles.from_data(book) for book in data.get("books", [])]
        self.other_version: OtherVersion | None = None
        self._is_behind = self._dealer_has_left = False
        self._heard, self._reacted, self._reaction = device.now(), -1e15, ""
        self._asked: float | None = None  # when the first call that is still unanswered was sent
        self._retry: float = FIRST_RETRY

    def data(self) -> "Json":
        view = self.view.copy() if self.view else None
        if view:
            view.log = view.log[-updates.LOG_SENT :]
        return {
            "dealer": self._dealer,
            "name": self._name,
            "count": self._count,
            "serial": self._serial,
            "at": self._at,
            "pending": self.pending,
            "roster": self.roster.data() if self.roster else None,
            "view": view.data() if view else None,
            "books": [book.data() for book in self.books],
        }

    @property
    def is_refused(self) -> bool:
        return bool(self.roster and self._channel.key in self.roster.refused)

    @property
    def is_asking(self) -> bool:
        return bool(self.roster and self._channel.key in self.roster.asking)

    @property
    def dealer_is_here(self) -> bool:
        is_unanswered = self._asked is not None and self._device.now() - self._asked > UNANSWERED_AFTER
        return not (self._dealer_has_left or is_unanswered or self._is_overdue(self._heard))

    def presence(self) -> "list[Presence]":
        """The roster comes from the dealer, and so cannot say that the dealer has gone."""
        presence = super().presence()
        if presence and not self.dealer_is_here:
            presence[protocol.DEALER] = "away"
        return presence

    def receive(self, sender: str, text: str) -> None:
        if sender != self._dealer:
            return
        try:
            self._take(protocol.read(text, protocol.LONGEST_FROM_DEALER, self._device.parse_json))
        except OtherVersion as other:
            self.other_version = other
        except BadRecord:  # the roster names a rule that this release lacks
            self.other_version = OtherVersion(is_newer=True)
        except Malformed:
            return
        self.tick()

    def _take(self, message: "Json") -> None:
        """All of it is checked before any of it is used."""
        serial, number = checks.whole(message.get("serial")), checks.whole(message.get("number"))
        roster, is_latest = Roster.from_data(checks.fields(message.get("roster"))), serial > self._serial
        seat, count = roster.seat_of(self._channel.key), len(roster.seats)
        quiet, leaves = checks.whole(message.get("quiet")), checks.flag(message.get("leaves"))
        reactions = checks.items(message.get("reactions"), count, lambda each: _reaction(each, count))
        is_current = is_latest or bool(self.roster and (self.roster.game, self.seat) == (roster.game, seat))
        news = self._news(message, roster, seat, number) if is_current and seat is not None else []
        if is_latest:
            self._hear(roster, quiet)
            self._serial, self._dealer_has_left, self._is_behind = serial, leaves, number > self._at
            self.reactions += [reaction for reaction in reactions if reaction[0] != seat]
        if news:
            self.view, self._at, self.pending = news[-1].view, number, ""
            self._is_behind = self._is_behind and not is_latest
            self.news += news
        if self.pending == NEXT_HOLE.text and self.roster and seat in self.roster.ready:
            self.pending = ""
        if message.get("pages") is not None:
            pages = checks.fields(message["pages"])
            for book in self.books:
                if book.game == pages.get("game"):
                    book.add_pages(pages)
        self._keep(self.data())

    def _hear(self, roster: Roster, quiet: int) -> None:
        now = self._device.now()
        self.roster, self.other_version, self._asked, self._retry = roster, None, None, SOONEST_RETRY
        self._heard, self._stirred = now, max(self._stirred, now - quiet)
        seat = self.seat
        if seat is not None and roster.has_begun:
            if not self.books or self.books[-1].game != roster.game:
                self.books = [book for book in self.books if book.game == roster.game - 1] + [
                    FinishedHoles(roster, seat, self._device.timestamp())
                ]
            self.books[-1].reseat(roster)

    def _news(self, message: "Json", roster: Roster, seat: int, number: int) -> list[Update]:
        """The message's updates that follow on from the last one here. None do after a gap, short of a whole view."""
        parts = checks.items(message.get("updates"), MOST_UPDATES_A_MESSAGE, checks.fields)
        new = number - self._at
        if not parts or new <= 0 or (new > len(parts) and "log" not in parts[-1] and not _is_first_deal(parts[0])):
            return []
        secrets = self._secrets(message, len(parts)) if roster.rules.has_private_cards else [{}] * len(parts)
        last = (
            self.view
            if self.view and len(self.view.seats) == len(roster.seats) and self.view.rules == roster.rules
            else None
        )
        reader, news = updates.Reader(roster, seat), []
        for public, secret in list(zip(parts, secrets))[-new:]:
            news.append(reader.read(dict({"scores": []}, **public) if _is_first_deal(public) else public, secret, last))
            last = news[-1].view
        return news

    def _secrets(self, message: "Json", count: int) -> "list[Json]":
        sealed = checks.fields(message.get("sealed")).get(self._channel.key)
        text = self._channel.unseal(self._dealer, sealed) if isinstance(sealed, str) else None
        if not text:  # this seat was taken while the updates were being made
            return []
        try:
            return checks.items(self._device.parse_json(text), count, checks.fields, count)
        except (ValueError, RuntimeError):
            raise Malformed("A seat's secrets are not a list") from None

    def act(self, action: "Action") -> None:
        if not self.pending:
            self.pending = action.text
            self._call_now()

    def react(self, reaction: str) -> None:
        seat, now = self.seat, self._device.now()
        if seat is not None and now - self._reacted >= protocol.BETWEEN_REACTIONS:
            self._reacted, self._reaction = now, reaction
            self.reactions.append((seat, reaction))
            self._call_now(reaction)

    def wake(self) -> None:
        self._heard = self._device.now()
        self._asked = None if self.dealer_is_here else self._asked
        # A reaction may have gone to no relay. The dealer ignores a copy that follows the first so soon.
        is_recent = self._heard - self._reacted < protocol.BETWEEN_REACTIONS / 2
        self._call_now(self._reaction if is_recent else "", asks=True)

    def leave(self, for_good: bool) -> None:
        self._count += 1
        self._send(Call(count=self._count, name=self._name, leaves="for good" if for_good else "for now").data())

    def tick(self) -> None:
        is_waiting = self._is_waiting()
        if (
            self._device.now() - self._sent >= (self._retry if is_waiting else protocol.HEARTBEAT)
            and not self._is_idle()
        ):
            self._retry = min(protocol.HEARTBEAT, max(FIRST_RETRY, 2 * self._retry))
            self._call("", False)

    def _is_waiting(self) -> bool:
        """Whether the dealer owes this device something, or has it wrong."""
        roster, seat = self.roster, self.seat
        if self._asked is not None or not roster:
            return True
        if seat is None:
            return not self.is_asking and len(roster.asking) < protocol.MOST_ASKING
        is_behind = self._is_behind and roster.has_begun
        return bool(self.pending) or is_behind or roster.presence[seat] != "here" or self._unfinished_book() is not None

    def _unfinished_book(self) -> FinishedHoles | None:
        """One that lacks holes which the dealer has."""
        for book in self.books:
            is_earlier = book is not self.books[-1]
            finished = len(self.view.scores) if self.view and not self._is_behind else 0
            if book.seed is None and (is_earlier or len(book.holes) < finished):
                return book
        return None

    def _call_now(self, reaction: str = "", asks: bool = False) -> None:
        if self._is_idle():
            self._heard = self._device.now()
        self._stirred, self._retry = self._device.now(), FIRST_RETRY
        self._call(reaction, asks)

    def _call(self, reaction: str, asks: bool) -> None:
        if self.is_refused or (self.roster and self.roster.closed):
            return
        self._count += 1
        is_repeat = self._asked is not None or not self.roster
        call = Call(count=self._count, name=self._name, at=self._at, action=self.pending, reaction=reaction)
        call.asks = asks or is_repeat or (self._is_waiting() and not self.pending)
        book = self._unfinished_book()
        if book:
            call.game, call.holes = book.game, len(book.holes)
        if self._asked is None and (call.asks or call.action):
            self._asked = self._device.now()
        self._send(call.data())


def _is_first_deal(public: "Json") -> bool:
    """It needs no update before it."""
    events = public.get("events")
    first = events[0] if isinstance(events, list) and events else None
    return public.get("hole") == 0 and isinstance(first, dict) and first.get("kind") == "dealt"


def _reaction(value: "Any", seats: int) -> tuple[int, str]:
    seat, reaction = checks.items(value, 2, lambda each: each, 2)
    return checks.whole(seat, 0, seats - 1), checks.one_of(reaction, protocol.REACTIONS)
