"""A device that follows the dealer. It holds its own seats' views, or an onlooker's, and never the game."""

from golf.engine import jsontext, moves
from golf.engine.errors import GolfError
from golf.engine.view import View
from golf.features.live import checks, handover, protocol, updates
from golf.features.live.bulletin import Bulletin
from golf.features.live.channel import RoomChannel
from golf.features.live.checks import Malformed
from golf.features.live.dealer_contact import DealerContact
from golf.features.live.member import Member, MemberSignals
from golf.features.live.protocol import Call, OtherVersion, Wish
from golf.features.live.roster import Roster
from golf.features.live.transcript import Transcript, new_transcript
from golf.table.drivers.driver import NEXT_HOLE, Update

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from golf.engine.rules import Json
    from golf.engine.steps import Steps
    from golf.features.live.member import Keep, Surroundings
    from golf.features.live.roster import Presence
    from golf.table.drivers.driver import Action

_REACTION_KEEPS = 10_000  # milliseconds
_WATCHERS_TRIES = 3  # a dealer who comes back tells everyone, so a watcher need not go on asking


def new_guest(dealer: str, wish: Wish) -> "Json":
    """What a `Guest` starts from."""
    return {"dealer": dealer, "wish": wish.data()}


class Guest(Member):
    def __init__(
        self, data: "Json", channel: RoomChannel, device: "Surroundings", keep: "Keep", signals: MemberSignals
    ) -> None:
        super().__init__(data, channel, device, keep, signals)
        self._dealer = DealerContact(data["dealer"], device.now)
        self.wish = Wish.from_data(data["wish"])
        self._version: int = data.get("version", -1)  # of the bulletin that `roster` is from
        self._at: int = data.get("at", -1)  # the number of the update that `views` are of
        self.pending, self.peeks = data.get("pending", ""), data.get("peeks", [])
        self.roster = Roster.from_data(data["roster"]) if data.get("roster") else None
        self.views = {view["seat"]: View.from_data(view) for view in data.get("views", [])}
        self.other_version: OtherVersion | None = None
        self._has_left_for_good = False
        self._number = self._at  # of the dealer's last update
        self._reacted, self._reaction = -1e15, ""
        self._reaction_sent: float | None = None
        self._replayed: object = None  # stands for the last game that was replayed,
        self._stored: object = None  # and for what this device's stored event says

    def data(self) -> "Json":
        views = [view.copy() for view in self.views.values()]
        for view in views:
            view.log = view.log[-updates.LOG_SENT :]
        return {
            "dealer": self._dealer.key,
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
            "transcripts": [transcript.data() for transcript in self.transcripts],
        }

    @property
    def is_watching(self) -> bool:
        return self.wish.watches and not self.seats

    @property
    def is_refused(self) -> bool:
        return bool(self.roster and self.key in self.roster.refused) and not self.is_watching

    @property
    def is_slowed(self) -> bool:
        return self._channel.client.state == "slow" or bool(self._dealer.latest and self._dealer.latest.is_slowed)

    @property
    def dealer_is_away(self) -> bool:
        return self._dealer.is_away(self._pace)

    @property
    def can_carry_on(self) -> bool:
        roster = self.roster
        if not (roster and self.seats and self.dealer_is_away and self._channel.is_working) or roster.closed:
            return False
        return self._dealer.silent_for >= self._pace.carry_on_after and not self.other_version

    def is_invited(self, view: View) -> bool:
        return self._at >= 0 and Member.is_invited(self, view)

    def presence(self) -> "list[Presence]":
        """The roster comes from the dealer, and so cannot say that the dealer has gone."""
        presence = super().presence()
        for seat in self.roster.seats_of(self._dealer.key) if self.roster and self.dealer_is_away else ():
            presence[seat] = "away"
        return presence

    def _can_tell_who_is_here(self) -> bool:
        return super()._can_tell_who_is_here() and bool(self._dealer.latest) and not self.dealer_is_away

    def hear_other_version(self, sender: str, other: OtherVersion, is_dealers: bool) -> None:
        if sender == self._dealer.key:
            self.other_version = other

    def hear_call(self, sender: str, call: Call, is_stored: bool) -> None:
        self._note_whose_guest(sender, call)
        if sender == self._dealer.key and (not self.roster or (call.term, call.dealer) > self.roster.rank):
            self._dealer.has_left = True  # it follows another now

    def hear_bulletin(self, bulletin: Bulletin) -> None:
        theirs, ours = bulletin.roster, self.roster
        if theirs.dealer == self._dealer.key and (not ours or theirs.term >= ours.term):
            self._take(bulletin)
        elif theirs.term and (not ours or theirs.rank > ours.rank):
            self._other_dealers.note_claim(bulletin)
            if not self._follow_a_claim() and self._other_dealers.may_deal(theirs.dealer, ours):
                self._dealer.is_in_doubt = True

    def _follow_a_claim(self) -> bool:
        is_newcomer = not self._dealer.latest and not self.seats
        claim = self._other_dealers.take_claim(self.roster, is_newcomer, self.dealer_is_away)
        if claim:
            self._take(claim)
        return bool(claim)

    def _take(self, bulletin: Bulletin) -> None:
        """All of it is checked before any of it is used."""
        roster, ours = bulletin.roster, self.roster
        is_new_term = not ours or roster.rank != ours.rank
        is_later, is_same_game = is_new_term or bulletin.version > self._version, self._is_same_game(roster)
        at = self._at if is_same_game and not is_new_term else -1
        news = self._read_updates(bulletin, at) if is_later or is_same_game else []
        deck = self._unsealed(bulletin.deck, roster.dealer) if roster.heir == self.key and is_later else None
        if is_new_term:
            self._begin_term(roster)
        if is_later:
            if at < 0:
                self._at, self.pending = -1, ""
            self._version, self._number = bulletin.version, bulletin.number
            self._adopt(roster)
        if not bulletin.is_stored and (not self._dealer.latest or bulletin.serial > self._dealer.latest.serial):
            self._hear_dealer(bulletin)
        for seen in news:
            self._at, self.pending = bulletin.number, ""
            self._show(seen)
        if self.pending == NEXT_HOLE.text and self.roster and any(seat in self.roster.ready for seat in self.seats):
            self.pending = ""
        for transcript in self.transcripts:
            transcript.add_excerpts(bulletin.excerpts)
        self._keep(self.data())
        if deck and self.seats and not self._lacking_transcript() and not self.has_left:
            self._become_dealer(handover.inherit(roster, self.key, self.transcripts, checks.fields(deck)))

    def _is_same_game(self, theirs: Roster) -> bool:
        """From the same seats."""
        ours = self.roster
        if not ours or (ours.game, ours.has_begun) != (theirs.game, theirs.has_begun):
            return False
        return self._seats_shown(ours) == self._seats_shown(theirs)

    def _begin_term(self, roster: Roster) -> None:
        self._dealer.begin_term(roster.dealer)
        if self.roster:
            self._dealer.call_soon()
        for transcript in self.transcripts:
            transcript.follow(roster)

    def _adopt(self, roster: Roster) -> None:
        self.roster, self.other_version = roster, None
        if self.wish.number < roster.granted.get(self.key, 0):  # this device was the dealer, and needed no wishes
            self.wish = Wish(number=roster.granted[self.key], names=self.wish.names, portrait=self.wish.portrait)
        shown = self._seats_shown(roster)
        self.transcripts = [each for each in self.transcripts if roster.game - 1 <= each.game <= roster.game]
        if roster.has_begun and shown:
            if not self.transcripts or self.transcripts[-1].game != roster.game:
                self.transcripts.append(new_transcript(roster, shown[0], self._device.timestamp()))
            self.transcripts[-1].reseat(roster, shown[0])
        is_in_the_game = roster.has_begun and self.transcripts and self.transcripts[-1].game == roster.game
        if not is_in_the_game or (self.view and len(self.view.seats) != len(roster.seats)):
            self.views = {}

    def _hear_dealer(self, bulletin: Bulletin) -> None:
        self._dealer.hear(bulletin)
        self._last_activity = max(self._last_activity, self._device.now() - bulletin.quiet)
        if self.key in bulletin.roll:
            self._dealer.call_soon()
        for seat, reaction in bulletin.reactions:
            if seat not in self.seats:
                self._signals.reacted.send(seat, reaction)

    def _seats_shown(self, roster: Roster) -> list[int]:
        return roster.seats_of(self.key) or ([0] if self.wish.watches else [])

    def _read_updates(self, bulletin: Bulletin, at: int) -> list[dict[int, Update]]:
        roster, seats = bulletin.roster, self._seats_shown(bulletin.roster)
        if not (seats and updates.can_follow(bulletin, at)):
            return []
        is_watching = self.key not in roster.keys
        has_secrets = roster.rules.has_private_cards and not is_watching
        secrets = self._unsealed(bulletin.sealed.get(self.key), roster.dealer) if has_secrets else None
        return updates.read(bulletin, at, self.views, seats, is_watching, secrets)

    def _unsealed(self, sealed: object, sender: str) -> "Any":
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
            self._signals.reacted.send(self.seats[0], reaction)
            self._call_now()

    def seat_people(self, names: list[str]) -> None:
        self.ask_for(Wish(names=names))

    def ask_for(self, wish: Wish) -> None:
        roster = self.roster
        if roster and self.may_claim_dealers_seat() and wish.claims == roster.seats[roster.dealers_seat].name:
            seed = self._device.random_text()
            self._become_dealer(handover.move_dealers_seat(roster, self.key, self.transcripts, seed))
            return
        wish.number, wish.portrait = self.wish.number + 1, self.wish.portrait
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
            seed = self._device.random_text()
            self._become_dealer(handover.carry_on(self.roster, self.key, self.transcripts, seed, self.view))

    def _become_dealer(self, data: "Json") -> None:
        self._become(dict(data, number=max(0, self._number)))

    def has_work(self) -> bool:
        """A game that ended while this device was away is shown from its transcript, if no dealer is there."""
        roster, view = self.roster, self.view
        if not (roster and roster.has_begun and self.transcripts and self._seats_shown(roster)):
            return False
        transcript = self.transcripts[-1]
        is_missed = transcript.seed is not None and not (view and view.over and self._at == self._number)
        is_alone = not self._dealer.latest or self.dealer_is_away
        return is_missed and is_alone and self._replayed != (transcript.game, transcript.seed)

    def work(self, has_weights: bool) -> "Steps[None]":
        transcript, roster = self.transcripts[-1], self.roster
        self._replayed = (transcript.game, transcript.seed)
        try:
            save = yield from transcript.save("")
        except GolfError:
            return
        if roster and self.roster and roster.rank == self.roster.rank and self._is_same_game(roster):
            self._show({seat: Update(view=save.game.view(seat)) for seat in self._seats_shown(roster)})
            self._at, self.pending = self._number, ""
            self._keep(self.data())

    def catch_up(self) -> None:
        if not self.dealer_is_away:
            self._dealer.restart_clock()
        self._dealer.is_in_doubt = True
        self._dealer.call_soon()

    def say_goodbye(self) -> None:
        if not self.is_watching:
            self._count += 1
            self._send(self._lasting_call("for good" if self._has_left_for_good else "for now").data(), None)

    def leave(self, for_good: bool) -> None:
        self.has_left, self._has_left_for_good = True, for_good
        self.say_goodbye()

    def tick(self) -> None:
        if not self._channel.is_working or (self.is_idle and not self.dealer_is_away):
            self._dealer.restart_clock()  # its silence says nothing
        self._follow_a_claim()
        if self.is_refused or (self.roster and self.roster.closed):
            return
        if self._is_call_due() and self._channel.client.can_send and not self.has_left:
            self._call()
        self._store()

    def _is_call_due(self) -> bool:
        dealer, pace, quiet = self._dealer, self._pace, self._device.now() - self._sent
        if dealer.is_owed_a_call or self.is_idle:
            return dealer.is_owed_a_call
        if self._is_waiting():
            return quiet >= dealer.between_tries(pace) and (not self.is_watching or dealer.tries < _WATCHERS_TRIES)
        return not self.is_watching and quiet >= (pace.heartbeat if self.seats else protocol.IDLE_AFTER)

    def _is_waiting(self) -> bool:
        """Whether the dealer owes this device something, has it wrong, or is late with a heartbeat."""
        roster, seats, pace = self.roster, self.seats, self._pace
        if not roster or self._dealer.owes_an_answer or self._dealer.is_in_doubt:
            return True
        if self._seats_shown(roster) and roster.has_begun and self._at < self._number:
            return True
        if not seats:
            return (
                self.wish.wants_a_seat and self.key not in roster.asking and len(roster.asking) < protocol.MOST_ASKING
            )
        is_late = self._dealer.silent_for > pace.heartbeat + 2 * pace.unanswered_after
        is_wrong = roster.presence[seats[0]] != "here" or roster.granted.get(self.key, 0) < self.wish.number
        return bool(self.pending or self._lacking_transcript()) or is_late or is_wrong

    def _lacking_transcript(self) -> Transcript | None:
        """One that lacks holes which the dealer has."""
        for transcript in self.transcripts[::-1] if self.seats else ():
            if self.roster and len(transcript.holes) < len(self.roster.holes_of(transcript.game)):
                return transcript
        return None

    def _call_now(self) -> None:
        self.note_activity()
        self._dealer.call_soon()
        if not self._channel.client.can_send:
            self._keep(self.data())

    def _lasting_call(self, leaves: str) -> Call:
        term = self.roster.term if self.roster else 0
        return Call(count=self._count, dealer=self._dealer.key, term=term, wish=self.wish, leaves=leaves)

    def _call(self) -> None:
        now, client, dealer = self._device.now(), self._channel.client, self._dealer
        self._count += 1
        call = self._lasting_call("")
        call.at, call.action = self._at, self.pending
        call.asks = dealer.owes_an_answer or (self._is_waiting() and not self.pending)
        call.hears, call.is_hidden, call.is_slowed = client.hearing(), self._device.is_hidden(), client.state == "slow"
        # A reaction waits a little for a relay, and may yet go to none. The dealer ignores a copy that follows so soon.
        if self._reaction_sent is None and now - self._reacted < _REACTION_KEEPS:
            self._reaction_sent = now
        if self._reaction_sent is not None and now - self._reaction_sent < protocol.BETWEEN_REACTIONS / 2:
            call.reaction = self._reaction
        transcript = self._lacking_transcript()
        if transcript:
            call.game, call.holes = transcript.game, len(transcript.holes)
        dealer.note_call(wants_an_answer=bool(call.asks or call.action))
        self._send(call.data(), [dealer.latest.hears] if dealer.latest else None)

    def _store(self) -> None:
        """Who this is, and that it asks for a seat or has left. One that only ever watches stores nothing."""
        lasting = (self.wish.number, self._has_left_for_good, self._dealer.key)
        if lasting != self._stored and (self.wish.number or self.wish.wants_a_seat or self.seats):
            self._stored = lasting
            self._channel.store(jsontext.dumps(self._lasting_call("for good" * self._has_left_for_good).data()))
