"""A device that follows the dealer. It holds its own seats' views, or an onlooker's, and never the game."""

from golf.engine import jsontext, moves
from golf.engine.errors import GolfError
from golf.engine.view import View
from golf.features.live import checks, protocol, succession, updates
from golf.features.live.bulletin import Bulletin
from golf.features.live.channel import RoomChannel
from golf.features.live.checks import Malformed
from golf.features.live.finished_holes import FinishedHoles
from golf.features.live.member import Member
from golf.features.live.protocol import Call, OtherVersion, Wish
from golf.features.live.roster import Roster
from golf.table.drivers.driver import NEXT_HOLE, Update

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from golf.engine.rules import Json
    from golf.engine.steps import Steps
    from golf.features.live.member import Surroundings
    from golf.features.live.roster import Presence
    from golf.table.drivers.driver import Action

_MOST_CLAIMS = 4
_REACTION_KEEPS = 10_000  # milliseconds
_WATCHERS_TRIES = 3  # a dealer who comes back tells everyone, so a watcher need not go on asking


def new_guest(dealer: str, wish: Wish) -> "Json":
    """What a `Guest` starts from."""
    return {"dealer": dealer, "wish": wish.data()}


class Guest(Member):
    def __init__(
        self, data: "Json", channel: RoomChannel, device: "Surroundings", keep: "Callable[[Json], object]"
    ) -> None:
        super().__init__(data, channel, device, keep)
        self._dealer: str = data["dealer"]
        self.wish = Wish.from_data(data["wish"])
        self._version: int = data.get("version", -1)  # of the bulletin that `roster` is from
        self._at: int = data.get("at", -1)  # the number of the update that `views` are of
        self.pending, self.peeks = data.get("pending", ""), data.get("peeks", [])
        self.roster = Roster.from_data(data["roster"]) if data.get("roster") else None
        self.views = {view["seat"]: View.from_data(view) for view in data.get("views", [])}
        self.other_version: OtherVersion | None = None
        self._has_left_for_good = False
        self._latest: Bulletin | None = None  # of the dealer's passing ones, since this page opened
        self._number = self._at  # of the dealer's last update
        self._claims: list[Bulletin] = []  # of other dealers, to follow if this one turns out to be gone
        self._heard, self._dealer_has_left = device.now(), False
        self._asked: float | None = None  # when the first call that is still unanswered was sent
        self._tries, self._owes_call = 0, True  # calls since the dealer was last heard
        self._is_unsure = True  # that the dealer is there, and that nothing has been missed
        self._reacted, self._reaction = -1e15, ""
        self._reaction_sent: float | None = None
        self._replayed: object = None

    def data(self) -> "Json":
        views = [view.copy() for view in self.views.values()]
        for view in views:
            view.log = view.log[-updates.LOG_SENT :]
        return {
            "dealer": self._dealer,
            "wish": self.wish.data(),
            "count": self._count,
            "version": self._version,
            "at": self._at,
            "pending": self.pending,
            "peeks": self.peeks,
            "has_left": self._has_left_for_good,
            "is_refused": self.is_refused,
            "is_seated": bool(self.seats),
            "roster": self.roster.data() if self.roster else None,
            "views": [view.data() for view in views],
            "books": [book.data() for book in self.books],
        }

    @property
    def is_watching(self) -> bool:
        return self.wish.watches and not self.seats

    @property
    def is_refused(self) -> bool:
        return bool(self.roster and self.key in self.roster.refused) and not self.is_watching

    @property
    def is_slowed(self) -> bool:
        return self._channel.client.state == "slow" or bool(self._latest and self._latest.is_slowed)

    @property
    def dealer_is_away(self) -> bool:
        now, pace = self._device.now(), self._pace
        is_unanswered = self._asked is not None and now - self._asked > pace.unanswered_after
        return self._dealer_has_left or is_unanswered or now - self._heard > pace.gone_after

    @property
    def can_carry_on(self) -> bool:
        roster = self.roster
        if not (roster and self.seats and self.dealer_is_away and self._channel.is_working) or roster.closed:
            return False
        return self._device.now() - self._heard >= self._pace.carry_on_after and not self.other_version

    def is_invited(self, view: View) -> bool:
        return self._at >= 0 and Member.is_invited(self, view)

    def presence(self) -> "list[Presence]":
        """The roster comes from the dealer, and so cannot say that the dealer has gone."""
        presence = super().presence()
        for seat in self.roster.seats_of(self._dealer) if self.roster and self.dealer_is_away else ():
            presence[seat] = "away"
        return presence

    def _can_tell_who_is_here(self) -> bool:
        return super()._can_tell_who_is_here() and bool(self._latest) and not self.dealer_is_away

    def hear_other_version(self, sender: str, other: OtherVersion, is_dealers: bool) -> None:
        if sender == self._dealer:
            self.other_version = other

    def hear_call(self, sender: str, call: Call, is_stored: bool) -> None:
        self._note_vouching(sender, call)
        if sender == self._dealer and (not self.roster or (call.term, call.dealer) > self.roster.rank):
            self._dealer_has_left = True  # it follows another now

    def hear_bulletin(self, bulletin: Bulletin) -> None:
        theirs, ours = bulletin.roster, self.roster
        if theirs.dealer == self._dealer and (not ours or theirs.term >= ours.term):
            self._take(bulletin)
        elif theirs.term and (not ours or theirs.rank > ours.rank):
            others = [claim for claim in self._claims if claim.roster.dealer != theirs.dealer]
            self._claims = others[-_MOST_CLAIMS:] + [bulletin]
            if not self._follow_a_claim() and self._asked is None and self._may_deal(theirs.dealer):
                self._is_unsure = True

    def _follow_a_claim(self) -> bool:
        """Only a device that has lost its own dealer, or never had one, follows another."""
        ours = self.roster
        is_new = not self._latest and not self.seats
        self._claims = [claim for claim in self._claims if not ours or claim.roster.rank > ours.rank]
        for claim in sorted(self._claims, key=lambda each: each.roster.rank)[::-1]:
            key = claim.roster.dealer
            if is_new or (ours and key == ours.heir) or (self.dealer_is_away and self._may_deal(key)):
                self._claims.remove(claim)
                self._take(claim)
                return True
        return False

    def _take(self, bulletin: Bulletin) -> None:
        """All of it is checked before any of it is used."""
        roster, ours = bulletin.roster, self.roster
        is_new_term = not ours or roster.rank != ours.rank
        is_later, shown = is_new_term or bulletin.version > self._version, self._seats_shown(roster)
        is_same_game = bool(
            ours and (ours.game, ours.has_begun, self._seats_shown(ours)) == (roster.game, roster.has_begun, shown)
        )
        at = self._at if is_same_game and not is_new_term else -1
        news = self._news(bulletin, shown, at) if is_later or is_same_game else []
        deck = self._opened(bulletin.deck, roster.dealer) if roster.heir == self.key and is_later else None
        if is_new_term:
            self._begin_term(roster)
        if is_later:
            if at < 0:
                self._at, self.pending = -1, ""
            self._version, self._number = bulletin.version, bulletin.number
            self._adopt(roster)
        if not bulletin.is_stored and (not self._latest or bulletin.serial > self._latest.serial):
            self._hear_dealer(bulletin)
        if news:
            self.views = {seat: update.view for seat, update in news[-1].items()}
            self._at, self.pending, self.news = bulletin.number, "", self.news + news
        if self.pending == NEXT_HOLE.text and self.roster and any(seat in self.roster.ready for seat in self.seats):
            self.pending = ""
        for pages in bulletin.pages:
            for book in self.books:
                if book.game == pages["game"]:
                    book.add_pages(pages)
        self._keep(self.data())
        if deck and self.seats and not self._lacking_book() and not self.has_left:
            self._become_dealer(succession.inherit(roster, self.key, self.books, checks.fields(deck)))

    def _begin_term(self, roster: Roster) -> None:
        if roster.dealer != self._dealer:
            self._heard, self._dealer_has_left, self._asked = self._device.now(), False, None
        self._dealer, self._latest, self._tries = roster.dealer, None, 0
        self._owes_call = self._owes_call or bool(self.roster)
        for book in self.books:
            book.follow(roster)

    def _adopt(self, roster: Roster) -> None:
        self.roster, self.other_version = roster, None
        if self.wish.number < roster.granted.get(self.key, 0):  # this device was the dealer, and needed no wishes
            self.wish = Wish(number=roster.granted[self.key], names=self.wish.names)
        shown = self._seats_shown(roster)
        self.books = [book for book in self.books if roster.game - 1 <= book.game <= roster.game]
        if roster.has_begun and shown:
            if not self.books or self.books[-1].game != roster.game:
                self.books.append(FinishedHoles(roster, shown[0], self._device.timestamp()))
            self.books[-1].reseat(roster, shown[0])
        is_in_the_game = roster.has_begun and self.books and self.books[-1].game == roster.game
        if not is_in_the_game or (self.view and len(self.view.seats) != len(roster.seats)):
            self.views, self.news = {}, []

    def _hear_dealer(self, bulletin: Bulletin) -> None:
        now = self._device.now()
        self._latest, self._dealer_has_left, self._asked, self._tries = bulletin, bulletin.leaves, None, 0
        self._heard, self._stirred = now, max(self._stirred, now - bulletin.quiet)
        self._owes_call, self._is_unsure = self._owes_call or self.key in bulletin.roll, False
        self.reactions += [reaction for reaction in bulletin.reactions if reaction[0] not in self.seats]

    def _seats_shown(self, roster: Roster) -> list[int]:
        return roster.seats_of(self.key) or ([0] if self.wish.watches else [])

    def _news(self, bulletin: Bulletin, shown: list[int], at: int) -> list[dict[int, Update]]:
        """The updates that follow on from the last one here. None do after a gap, short of a whole view."""
        roster, parts, new = bulletin.roster, bulletin.updates, bulletin.number - at
        if not (parts and shown and roster.has_begun) or new <= 0:
            return []
        if (at < 0 or new > len(parts)) and "log" not in parts[-1] and not _is_first_deal(parts[0]):
            return []
        is_watching = self.key not in roster.keys
        secrets: list[list[Json]] = [[{}] * len(shown)] * len(parts)
        if roster.rules.has_private_cards and not is_watching:
            opened = self._opened(bulletin.sealed.get(self.key), roster.dealer)
            secrets = checks.items(
                opened, len(parts), lambda own: checks.items(own, len(shown), checks.fields, len(shown)), len(parts)
            )
        last = {
            seat: view
            for seat, view in self.views.items()
            if at >= 0 and len(view.seats) == len(roster.seats) and view.rules == roster.rules
        }
        news = []
        for public, own in list(zip(parts, secrets))[-new:]:
            public = dict({"scores": []}, **public) if _is_first_deal(public) else public
            news.append(
                {
                    seat: updates.Reader(roster, seat, is_watching).read(public, secret, last.get(seat))
                    for seat, secret in zip(shown, own)
                }
            )
            last = {seat: update.view for seat, update in news[-1].items()}
        return news

    def _opened(self, sealed: object, sender: str) -> "Any":
        text = self._channel.envelopes.unseal(sender, sealed) if isinstance(sealed, str) else None
        try:
            return self._device.parse_json(text) if text else None
        except (ValueError, RuntimeError):
            raise Malformed("What is sealed is not JSON") from None

    def act(self, action: "Action") -> None:
        view, move = self.view, moves.find(action.text)
        if view and not self.pending:
            self.pending = action.text
            self.peeks = self.peeks + [[view.seat, move.slot]] if move and move.kind == "peek" else []
            self._call_now()

    def react(self, reaction: str) -> None:
        now = self._device.now()
        if self.seats and now - self._reacted >= protocol.BETWEEN_REACTIONS:
            self._reacted, self._reaction, self._reaction_sent = now, reaction, None
            self.reactions.append((self.seats[0], reaction))
            self._call_now()

    def seat_people(self, names: list[str]) -> None:
        self.ask_for(Wish(names=names))

    def ask_for(self, wish: Wish) -> None:
        roster = self.roster
        if (
            roster
            and wish.claims
            and self.may_claim_dealers_seat()
            and wish.claims == roster.seats[roster.dealers_seat].name
        ):
            self._become_dealer(succession.move_dealers_seat(roster, self.key, self.books, self._device.random_text()))
            return
        wish.number = self.wish.number + 1
        self.wish = wish
        if not self.seats:
            self.views, self._at = {}, -1
            if roster:
                self._adopt(roster)
        self._call_now()

    def may_claim_dealers_seat(self) -> bool:
        roster = self.roster
        return bool(roster and not (roster.has_begun or roster.closed or self.seats) and self.dealer_is_away)

    def carry_on(self) -> None:
        if self.roster and self.can_carry_on:
            books, view = [book.copy() for book in self.books], self.view
            is_between_holes = bool(view and books and view.turn is None and len(view.scores) == len(books[-1].holes))
            self._become_dealer(
                succession.carry_on(self.roster, self.key, books, self._device.random_text(), not is_between_holes)
            )

    def _become_dealer(self, data: "Json") -> None:
        self.successor = dict(data, count=self._count, number=max(0, self._number), vouched=self._vouched)

    def has_work(self) -> bool:
        """A game that ended while this device was away is whole in its book, and nobody may be left to show it."""
        roster, view = self.roster, self.view
        if not (roster and roster.has_begun and self.books and self._seats_shown(roster)):
            return False
        book = self.books[-1]
        is_missed = book.seed is not None and not (view and view.over and self._at == self._number)
        return is_missed and self._replayed != (book.game, book.seed) and (not self._latest or self.dealer_is_away)

    def work(self) -> "Steps[None]":
        book, roster = self.books[-1], self.roster
        self._replayed = (book.game, book.seed)
        try:
            save = yield from book.save("")
        except GolfError:
            return
        if (
            roster
            and self.roster
            and (roster.rank, roster.game, roster.keys) == (self.roster.rank, self.roster.game, self.roster.keys)
            and self.roster.has_begun
        ):
            self.views = {seat: save.game.view(seat) for seat in self._seats_shown(roster)}
            self.news.append({seat: Update(view=view) for seat, view in self.views.items()})
            self._at, self.pending = self._number, ""
            self._keep(self.data())

    def wake(self) -> None:
        if not self.dealer_is_away:
            self._heard, self._asked = self._device.now(), None
        self._tries, self._owes_call, self._is_unsure = 0, True, True

    def say_goodbye(self) -> None:
        if not self.is_watching:
            self._count += 1
            self._send(self._lasting_call("for good" if self._has_left_for_good else "for now").data(), None)

    def leave(self, for_good: bool) -> None:
        self.has_left, self._has_left_for_good = True, for_good
        self.say_goodbye()

    def tick(self) -> None:
        now, pace, roster = self._device.now(), self._pace, self.roster
        if not self._channel.is_working or (self.is_idle and not self.dealer_is_away):
            self._heard, self._asked = now, None  # its silence says nothing
        if self._claims:
            self._follow_a_claim()
        if self.is_refused or (roster and roster.closed):
            return
        if self._is_waiting():
            between = (
                min(pace.heartbeat, pace.first_retry * 2 ** (self._tries - 1)) if self._tries else pace.soonest_retry
            )
        else:
            between = pace.heartbeat if self.seats else protocol.IDLE_AFTER
        is_due = now - self._sent >= between and not self.is_idle
        if self.is_watching:
            is_due = is_due and self._is_waiting() and self._tries < _WATCHERS_TRIES
        if (is_due or self._owes_call) and self._channel.client.can_send and not self.has_left:
            self._call()
        self._store()

    def _is_waiting(self) -> bool:
        """Whether the dealer owes this device something, has it wrong, or is late with a heartbeat."""
        roster, seats, pace = self.roster, self.seats, self._pace
        if self._asked is not None or not roster or not self._latest or self._is_unsure:
            return True
        if self._seats_shown(roster) and roster.has_begun and self._at < self._number:
            return True
        if not seats:
            return (
                self.wish.wants_a_seat and self.key not in roster.asking and len(roster.asking) < protocol.MOST_ASKING
            )
        is_late = self._device.now() - self._heard > pace.heartbeat + 2 * pace.unanswered_after
        is_wrong = roster.presence[seats[0]] != "here" or roster.granted.get(self.key, 0) < self.wish.number
        return bool(self.pending or self._lacking_book()) or is_late or is_wrong

    def _lacking_book(self) -> FinishedHoles | None:
        """One that lacks holes which the dealer has."""
        roster = self.roster if self.seats else None
        return next(
            (book for book in self.books[::-1] if roster and len(book.holes) < len(roster.holes_of(book.game))), None
        )

    def _call_now(self) -> None:
        self.stir()
        self._tries, self._owes_call = 0, True
        if not self._channel.client.can_send:
            self._keep(self.data())

    def _lasting_call(self, leaves: str) -> Call:
        return Call(
            count=self._count,
            dealer=self._dealer,
            term=self.roster.term if self.roster else 0,
            wish=self.wish,
            leaves=leaves,
        )

    def _call(self) -> None:
        now, client, latest = self._device.now(), self._channel.client, self._latest
        is_repeat = self._asked is not None or not latest
        self._count, self._tries, self._owes_call = self._count + 1, min(self._tries + 1, 8), False
        call = self._lasting_call("")
        call.at, call.action, call.asks = self._at, self.pending, is_repeat or (self._is_waiting() and not self.pending)
        call.hears, call.is_hidden, call.is_slowed = client.hearing(), self._device.is_hidden(), client.state == "slow"
        # A reaction waits a little for a relay, and may yet go to none. The dealer ignores a copy that follows so soon.
        if self._reaction_sent is None and now - self._reacted < _REACTION_KEEPS:
            self._reaction_sent = now
        if self._reaction_sent is not None and now - self._reaction_sent < protocol.BETWEEN_REACTIONS / 2:
            call.reaction = self._reaction
        book = self._lacking_book()
        if book:
            call.game, call.holes = book.game, len(book.holes)
        if self._asked is None and (call.asks or call.action):
            self._asked = now
        self._send(call.data(), [latest.hears] if latest else None)

    def _store(self) -> None:
        """Who this is, and that it asks for a seat or has left. One that only ever watches stores nothing."""
        lasting = f"{self.wish.number} {self._has_left_for_good} {self._dealer}"
        if lasting != self._stored and (self.wish.number or self.wish.wants_a_seat or self.seats):
            self._stored = lasting
            self._channel.store(jsontext.dumps(self._lasting_call("for good" * self._has_left_for_good).data()))


def _is_first_deal(public: "Json") -> bool:
    """It needs no update before it."""
    events = public.get("events")
    first = events[0] if isinstance(events, list) and events else None
    return public.get("hole") == 0 and isinstance(first, dict) and first.get("kind") == "dealt"
