"""The device that holds the deck. It checks every move, plays the computers, and keeps the roster."""

from golf.engine import jsontext, moves
from golf.engine.errors import GolfError
from golf.engine.game import Game
from golf.engine.record import Record
from golf.engine.seats import Seat, home_seat
from golf.features.live import protocol
from golf.features.live.attendance import Attendance
from golf.features.live.backlog import Backlog, room_beside
from golf.features.live.bulletin import Bulletin, weight
from golf.features.live.channel import RoomChannel
from golf.features.live.finished_holes import FinishedHoles
from golf.features.live.member import Member
from golf.features.live.protocol import Call, OtherVersion, Wish
from golf.features.live.roster import Roster, first_roster
from golf.features.live.seating import LiveSeating, namesakes_seat
from golf.table.drivers.driver import NEXT_HOLE, PUT_BACK
from golf.table.drivers.runner import GameRunner
from golf.text import errors, players
from golf.text.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.engine.rules import Json
    from golf.engine.steps import Steps
    from golf.features.live.member import Surroundings
    from golf.table.drivers.driver import Action

GATHERING_MS = 1200  # for which news of who is ready waits, to travel together


def new_table(record: "Json", key: str, usual_name: str) -> "Json":
    """What a `Dealer` starts from. The record's people sit at this device, and its computers make way for guests."""
    table = _checked(record)
    first = table.seats[home_seat(table.seats)]
    seating = LiveSeating(first_roster(key, Seat(name=""), table.rules, ""))
    seating.seat_people(key, [usual_name if first.bot or players.is_unnamed(first) else first.name])
    seating.set_game(table, table.rules_name)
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
        self, data: "Json", channel: RoomChannel, device: "Surroundings", keep: "Callable[[Json], object]"
    ) -> None:
        super().__init__(data, channel, device, keep)
        self.roster = roster = Roster.from_data(data["roster"])
        self._attendance, self._backlog = Attendance(), Backlog()
        self.seating = LiveSeating(roster, self._attendance.is_here)
        self.seating.wishes = {key: Wish.from_data(wish) for key, wish in data.get("wishes", {}).items()}
        roster.asking, roster.heir = [key for key in roster.asking if key in self.seating.wishes], ""
        self.has_weights = True
        self.refusal = ""  # why the game cannot go on, if it cannot
        self._seed: str = data["seed"]
        self._runner = self._run(data["record"]) if data.get("record") else None
        self._number: int = data.get("number", 0)  # of the last update
        self._serial: int = data.get("serial", 0)  # of the last message
        self._vouched = data.get("vouched", [])
        self._reacted: dict[int, float] = {}
        self._told = self._lasting = ""  # the roster as it last was, and as it was last stored
        self._is_unkept = True
        if self._game:
            self.books[-1].write_up(self._game)
        self._note_holes()
        self.changed()
        self._attendance.call_roll(self._thought_here())

    def data(self) -> "Json":
        books = [book.data() for book in self.books]
        if self._game:  # the record has them
            books[-1]["holes"] = []
        return {
            "roster": self.roster.data(),
            "wishes": {key: wish.data() for key, wish in self.seating.wishes.items()},
            "vouched": self._vouched,
            "seed": self._seed,
            "record": self._game.record() if self._game else None,
            "number": self._number,
            "serial": self._serial,
            "count": self._count,
            "books": books,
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
            self._owe()

    def hear_call(self, sender: str, call: Call, is_stored: bool) -> None:
        roster, last = self.roster, self._attendance.last_call(sender)
        if last and call.count < last.count + (not is_stored):
            return
        self._note_vouching(sender, call)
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
                self._owe()
        self.changed()

    def _hear_from(self, key: str, call: Call, is_here: bool) -> None:
        if call.wish.watches:
            self._attendance.hear_watcher(key, call)
        else:
            if is_here and (call.asks or call.action or call.reaction):
                self.stir()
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
        if self._game and (call.term, call.at) != (self.roster.term, self._number):
            self._backlog.owes_whole_view = True
            self._owe()
        elif call.action and seats:
            self._act(seats, call.action)
        if seats and call.holes < len(self.roster.holes_of(call.game)):
            self._backlog.add_holes(call.game, call.holes)
            self._owe()

    def hear_bulletin(self, bulletin: Bulletin) -> None:
        """Another device deals at this link. A term only rises, so two dealers never both give way."""
        roster, theirs = self.roster, bulletin.roster
        if roster.closed or not self._may_deal(theirs.dealer):
            return
        is_heavier = theirs.dealer != roster.heir and weight(roster, self._devices()) > bulletin.weight
        if theirs.rank > roster.rank and not is_heavier:
            self._give_way(theirs)
        elif theirs.rank > roster.rank:
            roster.term, self._backlog.owes_whole_view = theirs.term + 1, True
            self.changed()
        elif not (bulletin.is_stored or bulletin.leaves or theirs.closed):
            self._owe()

    def _give_way(self, theirs: Roster) -> None:
        """The deck is thrown away. Finished holes that the other table lacks are in the history already."""
        roster = self.roster
        roster.heir = theirs.dealer
        self._tell(is_leaving=True)
        names = [roster.seats[seat].name for seat in self.seats] if theirs.has_begun else []
        self.successor = {
            "dealer": self.key,
            "wish": Wish(number=theirs.granted.get(self.key, 0), names=names).data(),
            "count": self._count,
            "roster": roster.data(),
            "views": [view.data() for view in self.views.values()],
            "books": [book.data() for book in self.books],
        }

    def act(self, action: "Action") -> None:
        self.stir()
        self._act(self.seats, action.text)
        self.changed()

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
            self.books[-1].write_up(game)
            self._note_holes()
            self._backlog.add_holes(self.roster.game, game.hole)
        self._update(self._runner)

    def _update(self, runner: GameRunner) -> None:
        self._number, self._is_unkept = self._number + 1, True
        self.news.append({seat: runner.seen_by(seat) for seat in self.seats})
        self.views = {seat: update.view for seat, update in self.news[-1].items()}
        self._backlog.add_update(runner.game, runner.last_move.text if runner.last_move else "")

    def _note_holes(self) -> None:
        roster, digests = self.roster, {book.game: book.digests() for book in self.books}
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
        self._runner, self.views, self.news, self.refusal = None, {}, [], ""
        roster.has_begun, roster.ready = False, []
        self._use_seed(table.seed)
        self._backlog.start_afresh()
        self.seating.set_game(table, table.rules_name)
        self.stir()
        self.changed()

    def _use_seed(self, seed: str) -> None:
        self._seed, self.roster.seed_hash, self.roster.seeded_from = seed, protocol.seed_hash(seed), 0

    def go_on(self) -> None:
        """Start the game, or deal the next hole or a rematch, whoever is not ready."""
        game, roster = self._game, self.roster
        if self._is_frozen() or (game and game.turn is not None):
            return
        self.stir()
        roster.ready = []
        if game and not game.over:
            self._apply(NEXT_HOLE)
            return
        if game:
            self._use_seed(self._device.random_text())
            self.seating.drop_those_who_left()
            self._backlog.start_afresh()
        roster.game, roster.has_begun = roster.game + 1, True
        self._runner = self._run(roster.record(self._seed))
        self.books = self.books[-1:] + [FinishedHoles(roster, self.seats[0], self._device.timestamp())]
        self._note_holes()
        self._update(self._runner)

    def seat_people(self, names: list[str]) -> None:
        self.seating.seat_people(self.key, names)
        self.changed()

    def admit(self, key: str, seat: int) -> None:
        if key in self.roster.asking:
            if self._game and not self._game.over and seat != namesakes_seat(self.roster, self.seating.wishes[key]):
                self.books[-1].note_stand_in(seat)
            self.seating.admit(key, seat)
            self._backlog.owes_whole_view = True
            self.changed()

    def stand_in(self, seat: int) -> None:
        """A computer plays for someone who is away, until they are back."""
        key = self.roster.keys[seat]
        if self.presence()[seat] in ("away", "unknown") or self._attendance.is_in_doubt(key):
            self.seating.set_presence(key, "stand-in")
            self.stir()
            self.changed()

    def play_on_one_screen(self) -> None:
        """For when no relay is in reach. The guests may yet carry on by themselves, and so stay known."""
        self._vouched = (self._vouched + self.roster.guests)[-protocol.MOST_REFUSED :]
        self.seating.gather_at_dealer()
        if not self._game:
            self.go_on()
        self.changed()

    def react(self, reaction: str) -> None:
        self.stir()
        self._react(self.seats[0], reaction)

    def _react(self, seat: int, reaction: str) -> None:
        now = self._device.now()
        if seat not in self._reacted or now - self._reacted[seat] >= protocol.BETWEEN_REACTIONS / 2:
            self._reacted[seat] = now
            self.reactions.append((seat, reaction))
            self._backlog.add_reaction(seat, reaction)
            self._owe()

    def changed(self) -> None:
        """Call after changing the seating. Whatever follows from the roster as it stands then follows."""
        roster, game = self.roster, self._game
        self._note_movable()
        if not self._is_frozen():
            self.seating.fill_free_seats(self._attendance.is_in_doubt)
            self._note_movable()
        self._attendance.track(roster.guests + roster.asking, self._device.now())
        if game and (game.seats != roster.seats or sorted(self.views) != self.seats):
            game.seats = [seat.copy() for seat in roster.seats]
            self.books[-1].reseat(roster, self.seats[0])
            self.views = {seat: game.view(seat) for seat in self.seats}
        here = [seat for seat, presence in enumerate(roster.presence) if presence == "here"]
        if roster.ready and all(seat in roster.ready for seat in here):
            self.go_on()
        text = roster.text()
        if text != self._told:
            self._told, self._is_unkept = text, True
            self._owe(GATHERING_MS if roster.ready else 0)

    def _note_movable(self) -> None:
        """A person's seat, unless they are seen to be at a device of their own."""
        roster = self.roster
        roster.movable = [
            seat
            for seat, key in enumerate(roster.keys)
            if roster.presence[seat]
            and (
                roster.presence[seat] != "here"
                or seat != roster.keys.index(key)
                or (not roster.has_begun and self._attendance.is_hidden(key))
            )
        ]

    def has_work(self) -> bool:
        return bool(self._runner and self._runner.computers_level() and not self.refusal and not self._is_frozen())

    def work(self) -> "Steps[None]":
        """The computers' turns, which then travel with the move before them."""
        while self._runner and self.has_work():
            number, turn = self._number, self._runner.game.turn or 0
            move = yield from self._runner.think(self.has_weights)
            if number == self._number and self.has_work():
                if not self.roster.seats[turn].bot:
                    self.books[-1].note_stand_in(turn)
                self._apply(move)

    def tick(self) -> None:
        now, client = self._device.now(), self._channel.client
        if not self._can_tell_who_is_here():
            self._attendance.excuse(now)
        gone = self._attendance.newly_gone(now, self._pace)
        for key in gone:
            self.seating.set_presence(key, "away")
        if gone:
            self.changed()
        while not self.has_work() and client.can_send and self._is_due(now):
            self._tell()
        if self._is_unkept:
            self._is_unkept = False
            self._keep(self.data())
        if self._stored != self._told and not self.has_work():
            self._store()

    def _is_due(self, now: float) -> bool:
        if self.has_left and not self.roster.heir:
            return False
        between = self._pace.first_retry if self.roster.heir else self._pace.heartbeat
        is_heartbeat = now - self._sent >= between and not self.is_idle and not self.roster.closed
        return bool(self._backlog.updates) or self._backlog.draws_on_allowance(now) or is_heartbeat

    def wake(self) -> None:
        self._attendance.excuse(self._device.now())
        self._attendance.call_roll(self._thought_here())
        self._backlog.owes_whole_view = True
        self._owe()

    def _thought_here(self) -> list[str]:
        return [key for key in self.roster.guests if self.roster.presence[self.roster.keys.index(key)] == "here"]

    def _devices(self) -> int:
        return 1 + len([key for key in self.roster.guests if self._attendance.is_here(key)])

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
        self.changed()

    def _owe(self, within_ms: float = 0) -> None:
        self._backlog.owe(self._device.now() + within_ms)

    def _heading(self) -> "Json":
        return {
            "v": protocol.VERSION,
            "serial": self._serial,
            "number": self._number,
            "roster": self.roster.data(),
            "devices": self._devices(),
        }

    def _tell(self, is_leaving: bool = False) -> None:
        """One message for all: the roster, and whatever they are owed."""
        roster, now, channel = self.roster, self._device.now(), self._channel
        self._serial += 1
        message: Json = dict(
            self._heading(),
            quiet=int(min(protocol.IDLE_AFTER, max(0, now - self._stirred))),
            roll=self._attendance.roll(now),
            hears=channel.client.hearing(),
            is_slowed=channel.client.state == "slow",
            leaves=is_leaving,
        )
        if roster.heir and not is_leaving:
            unfinished = self._game.record()["holes"][len(roster.holes) :] if self._game else []
            message["deck"] = channel.envelopes.seal(
                roster.heir, jsontext.dumps({"seed": self._seed, "holes": unfinished})
            )
        self._backlog.fill(message, roster, self._game, self.books, channel.envelopes, now)
        message["number"] -= len(self._backlog.updates)
        self._told, self._is_unkept = roster.text(), False
        self._send(message, self._attendance.audiences())

    def _store(self) -> None:
        self._stored, lasting = self._told, self.roster.text(only_lasting=True)
        if lasting != self._lasting:
            self._lasting = lasting
            message: Json = dict(self._heading(), pages=[])
            for book in self.books[::-1]:
                message["pages"] += book.last_pages(room_beside(message))
            self._channel.store(jsontext.dumps(message))
