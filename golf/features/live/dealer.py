"""The device that holds the deck. It checks every move, plays the computers, and keeps the roster."""

from golf.engine import moves
from golf.engine.errors import GolfError
from golf.engine.game import Game
from golf.engine.record import Record
from golf.engine.seats import Seat, home_seat
from golf.features.live import handover, protocol
from golf.features.live.attendance import Attendance
from golf.features.live.bulletin import Bulletin
from golf.features.live.bulletin_writer import BulletinWriter
from golf.features.live.channel import RoomChannel
from golf.features.live.member import Member, MemberSignals
from golf.features.live.protocol import Call, OtherVersion, Wish
from golf.features.live.roster import Roster, first_roster
from golf.features.live.seating import LiveSeating, namesakes_seat
from golf.features.live.transcript import new_transcript
from golf.table.drivers.driver import NEXT_HOLE, PUT_BACK
from golf.table.drivers.runner import GameRunner
from golf.text import errors, players
from golf.text.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.rules import Json
    from golf.engine.steps import Steps
    from golf.features.live.member import Keep, Surroundings
    from golf.table.drivers.driver import Action


def new_table(record: "Json", key: str, usual: Seat) -> "Json":
    """What a `Dealer` starts from. The record's people sit at this device, and its computers make way for guests.

    `usual` has this player's name and portrait, for a record that lacks them.
    """
    table = _checked(record)
    first = table.seats[home_seat(table.seats)]
    seating = LiveSeating(first_roster(key, Seat(name="", portrait=usual.portrait), table.rules), Attendance())
    seating.seat_people(key, [usual.name if first.bot or players.is_unnamed(first) else first.name])
    seating.set_game(table)
    seating.roster.seed_hash = protocol.seed_hash(table.seed)
    return {"roster": seating.roster.data(), "seed": table.seed}


def _checked(record: "Json") -> Record:
    table = Record(record)
    if len(table.seed) > protocol.LONGEST_SEED:
        raise GolfError(_("A live game’s seed can have at most {limit} characters.", limit=protocol.LONGEST_SEED))
    return table


class Dealer(Member):
    roster: Roster

    def __init__(
        self, data: "Json", channel: RoomChannel, device: "Surroundings", keep: "Keep", signals: MemberSignals
    ) -> None:
        super().__init__(data, channel, device, keep, signals)
        self.roster = roster = Roster.from_data(data["roster"])
        self._attendance = Attendance()
        self._writer = BulletinWriter(data, roster, self._attendance, channel, device.now)
        self.seating = LiveSeating(roster, self._attendance)
        self.seating.wishes = {key: Wish.from_data(wish) for key, wish in data.get("wishes", {}).items()}
        roster.asking, roster.heir = [key for key in roster.asking if key in self.seating.wishes], ""
        self.refusal = ""  # why the game cannot go on, if it cannot
        self._seed: str = data["seed"]
        self._runner = self._run(data["record"]) if data.get("record") else None
        self._reacted: dict[int, float] = {}
        self._is_unkept = True
        if self._game:
            self.transcripts[-1].copy_holes(self._game)
        self._note_holes()
        self._changed()
        self._attendance.call_roll(self._thought_here())

    def data(self) -> "Json":
        transcripts = [transcript.data() for transcript in self.transcripts]
        if self._game:  # the record has them
            transcripts[-1]["holes"] = []
        return {
            "roster": self.roster.data(),
            "wishes": {key: wish.data() for key, wish in self.seating.wishes.items()},
            "trusted": self._other_dealers.trusted,
            "seed": self._seed,
            "record": self._game.record() if self._game else None,
            "number": self._writer.number,
            "serial": self._writer.serial,
            "count": self._count,
            "transcripts": transcripts,
        }

    def _run(self, record: "Json") -> GameRunner:
        return GameRunner(Game(record), lambda seat: self.roster.level * (self.roster.presence[seat] == "stand-in"))

    @property
    def _game(self) -> Game | None:
        return self._runner.game if self._runner else None

    @property
    def is_slowed(self) -> bool:
        return self._channel.client.state == "slow" or self._attendance.is_slowed()

    def record(self) -> "Json":
        assert self._game
        return self._game.record()

    def hear_other_version(self, sender: str, other: OtherVersion, is_dealers: bool) -> None:
        if not is_dealers:  # any message of ours tells the guest which version we speak
            self._writer.owe()

    def hear_call(self, sender: str, call: Call, is_stored: bool) -> None:
        roster, last = self.roster, self._attendance.last_call(sender)
        if last and call.count < last.count + (not is_stored):
            return
        self._note_whose_guest(sender, call)
        # A seated guest who follows another dealer is not at this table.
        is_ours = call.dealer == self.key or sender not in roster.keys
        if not is_stored:
            self._hear_from(sender, call, is_ours and not call.leaves)
        if call.leaves == "for good":
            self.seating.send_away(sender)
        elif is_ours and not roster.closed:
            self._hear_wish(sender, call.wish)
        if not is_stored and not call.leaves:
            if is_ours and (sender in roster.keys or call.wish.watches):
                self._answer(sender, call)
            if call.asks or not is_ours:
                self._writer.owe()
        self._changed()

    def _hear_from(self, key: str, call: Call, is_here: bool) -> None:
        if call.wish.watches:
            self._attendance.hear_watcher(key, call)
        else:
            if is_here and (call.asks or call.action or call.reaction):
                self.note_activity()
            self._attendance.hear(key, call, is_here, self._device.now())
            self.seating.set_presence(key, "here" if is_here else "away")

    def _hear_wish(self, key: str, wish: Wish) -> None:
        roster, is_new = self.roster, key not in self.roster.asking
        self.seating.hear(key, wish)
        seat = namesakes_seat(roster, wish) if is_new and key in roster.asking else None
        if seat is not None and roster.presence[seat] == "here":  # is it the same person, in another browser?
            self._attendance.call_roll([roster.keys[seat]])

    def _answer(self, key: str, call: Call) -> None:
        seats = self.roster.seats_of(key)
        if call.reaction and seats:
            self._react(seats[0], call.reaction)
        if self._game and (call.term, call.at) != (self.roster.term, self._writer.number):
            self._writer.owes_whole_view = True
            self._writer.owe()
        elif call.action and seats:
            self._act(seats, call.action)
        if seats and call.holes < len(self.roster.holes_of(call.game)):
            self._writer.add_holes(call.game, call.holes)

    def hear_bulletin(self, bulletin: Bulletin) -> None:
        """Another device deals at this link. A term only rises, so two dealers never both give way."""
        roster, theirs = self.roster, bulletin.roster
        if roster.closed or not self._other_dealers.may_deal(theirs.dealer, roster):
            return
        if handover.must_give_way(roster, self._attendance.devices(roster.guests), bulletin):
            roster.heir = theirs.dealer
            self._tell(is_leaving=True)
            self._become(handover.give_way(roster, theirs, self.transcripts, list(self.views.values())))
        elif theirs.rank > roster.rank:
            roster.term, self._writer.owes_whole_view = theirs.term + 1, True
            self._changed()
        elif not (bulletin.is_stored or bulletin.leaves or theirs.closed):
            self._writer.owe()

    def act(self, action: "Action") -> None:
        self.note_activity()
        self._act(self.seats, action.text)
        self._changed()

    def _act(self, seats: list[int], action: str) -> None:
        game, roster = self._game, self.roster
        if not game or self._is_frozen():
            return
        if game.turn is None:
            if action == NEXT_HOLE.text:
                roster.ready += [seat for seat in seats if seat not in roster.ready]
        elif game.turn in seats and action in game.legal_moves() + [PUT_BACK.text] * game.view(game.turn).taken:
            self._apply(moves.find(action) or PUT_BACK)

    def _is_frozen(self) -> bool:
        return self.has_left or self.roster.closed or bool(self.roster.heir)

    def _apply(self, action: "Action") -> None:
        assert self._runner
        try:
            self._runner.apply(action)
        except GolfError as error:
            self.refusal = errors.say(error)
            return
        game = self._runner.game
        if game.turn is None:
            self.transcripts[-1].copy_holes(game)
            self._note_holes()
            self._writer.add_holes(self.roster.game, game.hole)
        self._update(self._runner)

    def _update(self, runner: GameRunner) -> None:
        self._is_unkept = True
        self._show({seat: runner.seen_by(seat) for seat in self.seats})
        self._writer.add_update(runner.game, runner.last_move.text if runner.last_move else "")

    def _note_holes(self) -> None:
        roster, digests = self.roster, {transcript.game: transcript.digests() for transcript in self.transcripts}
        roster.holes, roster.earlier_holes = digests.get(roster.game, []), digests.get(roster.game - 1, [])

    def check_game(self, record: "Json") -> Record:
        """Raises GolfError unless this table can change to it."""
        table = _checked(record)
        if not table.rules.can_seat(len([key for key in self.roster.keys if key])):
            raise GolfError(_("That game does not have enough cards for everyone at your table."))
        return table

    def change_game(self, record: "Json") -> None:
        """Another game, for the same people at the same link. One that is on the table ends."""
        roster, table = self.roster, self.check_game(record)
        self._runner, self.views, self.refusal = None, {}, ""
        roster.has_begun, roster.ready = False, []
        self._use_seed(table.seed)
        self._writer.start_afresh()
        self.seating.set_game(table)
        self.note_activity()
        self._changed()

    def _use_seed(self, seed: str) -> None:
        self._seed, self.roster.seed_hash, self.roster.seeded_from = seed, protocol.seed_hash(seed), 0

    def go_on(self) -> None:
        """Start the game, or deal the next hole or a rematch, whoever is not ready."""
        game, roster = self._game, self.roster
        if self._is_frozen() or (game and game.turn is not None):
            return
        self.note_activity()
        roster.ready = []
        if game and not game.over:
            self._apply(NEXT_HOLE)
            return
        if game:
            self._use_seed(self._device.random_text())
            self.seating.drop_those_who_left()
            self._writer.start_afresh()
        roster.game, roster.has_begun = roster.game + 1, True
        self._runner = self._run(roster.record(self._seed))
        self.transcripts = self.transcripts[-1:] + [new_transcript(roster, self.seats[0], self._device.timestamp())]
        self._note_holes()
        self._update(self._runner)

    def seat_people(self, names: list[str]) -> None:
        self.seating.seat_people(self.key, names)
        self._changed()

    def add_seat(self) -> None:
        self.seating.add_seat()
        self._changed()

    def remove(self, seat: int) -> None:
        """A person makes way for a computer, and a computer's seat goes."""
        (self.seating.vacate if self.roster.keys[seat] else self.seating.drop_seat)(seat)
        self._changed()

    def send_away(self, key: str) -> None:
        self.seating.send_away(key)
        self._changed()

    def admit(self, key: str, seat: int) -> None:
        if key in self.roster.asking:
            if self._game and not self._game.over and seat != namesakes_seat(self.roster, self.seating.wishes[key]):
                self.transcripts[-1].note_stand_ins([seat])
            self.seating.admit(key, seat)
            self._writer.owes_whole_view = True
            self._changed()

    def stand_in(self, seat: int) -> None:
        """A computer plays for someone who is away, until they are back."""
        key = self.roster.keys[seat]
        if self.presence()[seat] in ("away", "unknown") or self._attendance.is_in_doubt(key):
            self.seating.set_presence(key, "stand-in")
            self.note_activity()
            self._changed()

    def play_on_one_screen(self) -> None:
        """For when no relay is in reach. The guests may yet carry on by themselves, and so stay known."""
        self._other_dealers.trust(self.roster.guests)
        self.seating.gather_at_dealer()
        if not self._game:
            self.go_on()
        self._changed()

    def react(self, reaction: str) -> None:
        self.note_activity()
        self._react(self.seats[0], reaction)

    def _react(self, seat: int, reaction: str) -> None:
        now = self._device.now()
        if seat not in self._reacted or now - self._reacted[seat] >= protocol.BETWEEN_REACTIONS / 2:
            self._reacted[seat] = now
            self._signals.reacted.send(seat, reaction)
            self._writer.add_reaction(seat, reaction)

    def _changed(self) -> None:
        """Whatever follows from the roster as it stands."""
        roster, game = self.roster, self._game
        if not self._is_frozen():
            self.seating.fill_free_seats()
        self.seating.note_movable()
        self._attendance.track(roster.guests + roster.asking, self._device.now())
        if game and (game.seats != roster.seats or sorted(self.views) != self.seats):
            game.seats = [seat.copy() for seat in roster.seats]
            self.transcripts[-1].reseat(roster, self.seats[0])
            self.views = {seat: game.view(seat) for seat in self.seats}
        here = [seat for seat, presence in enumerate(roster.presence) if presence == "here"]
        if roster.ready and all(seat in roster.ready for seat in here):
            self.go_on()
        if self._writer.note_roster():
            self._is_unkept = True

    def has_work(self) -> bool:
        return bool(self._runner and self._runner.computers_level() and not self.refusal and not self._is_frozen())

    def work(self, has_weights: bool) -> "Steps[None]":
        """The computers' turns, which then travel with the move before them."""
        while self._runner and self.has_work():
            number, turn = self._writer.number, self._runner.game.turn or 0
            move = yield from self._runner.think(has_weights)
            if number == self._writer.number and self.has_work():
                if not self.roster.seats[turn].bot:
                    self.transcripts[-1].note_stand_ins([turn])
                self._apply(move)

    def tick(self) -> None:
        now, client = self._device.now(), self._channel.client
        if not self._can_tell_who_is_here():
            self._attendance.restart_clocks(now)
        gone = self._attendance.newly_gone(now, self._pace)
        for key in gone:
            self.seating.set_presence(key, "away")
        if gone:
            self._changed()
        while not self.has_work() and client.can_send and self._is_due(now):
            self._tell()
        if self._is_unkept:
            self._is_unkept = False
            self._keep(self.data())
        if not self.has_work():
            self._writer.store(self.transcripts)

    def _is_due(self, now: float) -> bool:
        if self.has_left and not self.roster.heir:
            return False
        between = self._pace.first_retry if self.roster.heir else self._pace.heartbeat
        is_heartbeat = now - self._sent >= between and not self.is_idle and not self.roster.closed
        return self._writer.take_turn() or is_heartbeat

    def catch_up(self) -> None:
        self._attendance.restart_clocks(self._device.now())
        self._attendance.call_roll(self._thought_here())
        self._writer.owes_whole_view = True
        self._writer.owe()

    def _thought_here(self) -> list[str]:
        return [key for key in self.roster.guests if self.roster.presence[self.roster.keys.index(key)] == "here"]

    def successors(self) -> list[str]:
        """The guests who could take the deck: those whose page is in sight first."""
        ranked = [(self._attendance.is_hidden(key), key) for key in self._thought_here()]
        return [key for _is_hidden, key in sorted(ranked)]

    def say_goodbye(self) -> None:
        self._tell(is_leaving=True)

    def leave(self, for_good: bool) -> None:
        """The deck passes to a guest who is here. With none, the table waits."""
        self.has_left, self.roster.heir = True, "" if self.roster.closed else (self.successors() + [""])[0]
        self._tell(is_leaving=not self.roster.heir)

    def close(self) -> None:
        self.roster.closed = True
        self._changed()

    def _tell(self, is_leaving: bool = False) -> None:
        roster, quiet = self.roster, self._device.now() - self._last_activity
        fields: Json = {"quiet": int(min(protocol.IDLE_AFTER, max(0, quiet))), "leaves": is_leaving}
        if roster.heir and not is_leaving:
            deck = handover.deck_for_heir(roster, self._seed, self._game)
            fields["deck"] = self._channel.envelopes.seal(roster.heir, deck)
        self._is_unkept = False
        self._send(self._writer.passing(fields, self._game, self.transcripts), self._attendance.audiences())
