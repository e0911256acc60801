"""The device that invited the others. It holds the game, checks every move and plays the computers."""

from golf.engine import jsontext, moves
from golf.engine.errors import GolfError
from golf.engine.game import Game
from golf.engine.record import Record
from golf.engine.seats import home_seat
from golf.features.live import protocol, updates
from golf.features.live.checks import Malformed
from golf.features.live.finished_holes import FinishedHoles
from golf.features.live.member import Member
from golf.features.live.protocol import DEALER, Call, OtherVersion, Roster
from golf.features.live.seating import LiveSeating, unnamed
from golf.session.options import DEFAULT_LEVEL
from golf.table.drivers.driver import NEXT_HOLE, PUT_BACK
from golf.table.drivers.runner import GameRunner
from golf.text import players

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.engine.rules import Json
    from golf.engine.steps import Steps
    from golf.features.live.member import Surroundings
    from golf.features.live.protocol import Channel
    from golf.table.drivers.driver import Action

# Messages that carry no move wait a moment to travel together, and come from an allowance that refills.
GATHERING_MS, ALLOWANCE, REFILL_MS = 1200, 10, 4000
MOST_UPDATES_A_MESSAGE = 12


def new_table(record: "Json", key: str, usual_name: str) -> "Json":
    """What a `Dealer` starts from. The first seat of a record is the dealer's, and the rest are for whoever comes."""
    table = Record(record)
    if len(table.seed) > protocol.LONGEST_SEED:
        raise GolfError(f"A live game’s seed is limited to {protocol.LONGEST_SEED} characters")
    first = table.seats[home_seat(table.seats)]
    roster = Roster(
        game=0,
        seed_hash=protocol.seed_hash(table.seed),
        rules=table.rules,
        rules_name=record.get("rules_name", ""),
        seats=[first] + [seat for seat in table.seats if seat.bot and seat is not first],
        keys=[key],
        presence=["here"],
        ready=[],
        asking=[],
        refused=[],
    )
    roster.keys += [""] * (len(roster.seats) - 1)
    roster.presence += [""] * (len(roster.seats) - 1)
    has_spare_decks = table.rules.decks > table.rules.decks_needed(len(table.seats))
    seating = LiveSeating(
        roster, players.shared_level(table.seats) or DEFAULT_LEVEL, table.rules.decks if has_spare_decks else 1
    )
    while len(roster.seats) < len(table.seats):
        seating.add_seat()
    seating.rename(DEALER, usual_name if first.bot or players.is_unnamed(first.name) else first.name)
    return {"roster": roster.data(), "level": seating.level, "decks": seating.decks, "seed": table.seed}


class Dealer(Member):
    roster: Roster

    def __init__(
        self, data: "Json", channel: "Channel", device: "Surroundings", keep: "Callable[[Json], object]"
    ) -> None:
        super().__init__(channel, device, keep)
        self.roster = Roster.from_data(data["roster"])
        self.roster.asking = []  # whoever still wants a seat will see that, and ask again
        self.seating = LiveSeating(self.roster, data["level"], data["decks"])
        self.has_weights = True
        self.refusal = ""  # why the game cannot go on, if it cannot
        self._seed: str = data["seed"]
        self._runner = self._run(data["record"]) if data.get("record") else None
        self._number: int = data.get("number", 0)  # of the last update
        self._serial: int = data.get("serial", 0)  # of the last message
        self.books = [FinishedHoles.from_data(book) for book in data.get("books", [])]
        if self._game:
            self.books[-1].write_up(self._game)
            self.view = self._game.view(DEALER)
        self._heard = {key: device.now() for key in self.roster.keys if key}
        self._counts: dict[str, int] = {}
        self._reacted: dict[int, float] = {}
        # What the next message owes the guests.
        self._unsent: list[tuple[Json, dict[str, Json]]] = []
        self._unsent_reactions: list[tuple[int, str]] = []
        self._owes_whole_view = False
        self._owes_holes: list[tuple[int, int]] = []  # a game, and the first hole wanted
        self._due: float | None = None
        self._told = self.roster.text()
        self._allowance_full_at = 0.0

    def data(self) -> "Json":
        return {
            "roster": self.roster.data(),
            "level": self.seating.level,
            "decks": self.seating.decks,
            "seed": self._seed,
            "record": self._game.record() if self._game else None,
            "number": self._number,
            "serial": self._serial,
            # The record has the holes of the game in play.
            "books": [book.data() for book in self.books[:-1]] + [dict(b.data(), holes=[]) for b in self.books[-1:]],
        }

    def _run(self, record: "Json") -> GameRunner:
        return GameRunner(Game(record), lambda seat: self.seating.level * (self.roster.presence[seat] == "stand-in"))

    @property
    def _game(self) -> Game | None:
        return self._runner.game if self._runner else None

    @property
    def is_named(self) -> bool:
        return self.roster.seats[DEALER].name != unnamed(DEALER)

    def record(self) -> "Json":
        assert self._game
        return self._game.record()

    def receive(self, sender: str, text: str) -> None:
        try:
            call = Call.from_data(protocol.read(text, protocol.LONGEST_FROM_GUEST, self._device.parse_json))
        except OtherVersion:
            self._owe(0)  # any message of ours tells the sender which version we speak
            return
        except Malformed:
            return
        if call.count <= self._counts.get(sender, -1) or sender == self._channel.key:
            return
        if call.asks or call.action or call.reaction:
            self._stir()
        self._note_presence(sender, call)
        seat = self.roster.seat_of(sender)
        if seat is not None and not call.leaves:
            self._answer(seat, call)
        if call.asks:
            self._owe(0)
        self.changed()
        self.tick()

    def _note_presence(self, key: str, call: Call) -> None:
        roster, seat = self.roster, self.roster.seat_of(key)
        if call.leaves == "for good":
            self.seating.send_away(key)
        elif seat is not None:
            if not call.leaves:
                roster.presence[seat] = "here"
            elif roster.presence[seat] == "here":
                roster.presence[seat] = "away"
        elif call.leaves:
            self.seating.stop_asking(key)
        elif key not in roster.refused:
            self.seating.ask(key, call.name)
        if key in roster.keys or key in roster.asking:
            self._heard[key], self._counts[key] = self._device.now(), call.count

    def _answer(self, seat: int, call: Call) -> None:
        if call.reaction:
            self._react(seat, call.reaction)
        if self._game and call.at != self._number:
            self._owes_whole_view = True
            self._owe(0)
        elif call.action:
            self._act(seat, call.action)
        for book in self.books:
            if (
                book.game == call.game
                and call.holes < len(book.holes)
                and (book.game, call.holes) not in self._owes_holes
            ):
                self._owes_holes = self._owes_holes[-protocol.MOST_ASKING :] + [(book.game, call.holes)]
                self._owe(0)

    def act(self, action: "Action") -> None:
        self._stir()
        self._act(DEALER, action.text)
        self.changed()

    def _act(self, seat: int, action: str) -> None:
        game = self._game
        if not game:
            return
        if action == NEXT_HOLE.text:
            if game.turn is None and seat not in self.roster.ready:
                self.roster.ready.append(seat)
        elif seat == game.turn and action in game.legal_moves() + [PUT_BACK.text] * game.view(seat).taken:
            self._apply(moves.find(action) or PUT_BACK)

    def _apply(self, action: "Action") -> None:
        assert self._runner
        try:
            self._runner.apply(action)
        except GolfError as error:
            self.refusal = str(error)
            return
        if self._runner.game.turn is None:
            self.books[-1].write_up(self._runner.game)
            self._owes_holes.insert(0, (self.roster.game, self._runner.game.hole))
        self._update(self._runner)

    def change_game(self, record: "Json") -> None:
        """Before the start: another game, for the same people at the same link."""
        roster, table = self.roster, new_table(record, self._channel.key, self.roster.seats[DEALER].name)
        wanted = Roster.from_data(table["roster"])
        roster.rules, roster.rules_name, roster.seed_hash = wanted.rules, wanted.rules_name, wanted.seed_hash
        self._seed, self.seating.level, self.seating.decks = table["seed"], table["level"], table["decks"]
        self.seating.change_computers(wanted.seats[1:])
        self._stir()
        self.changed()

    def go_on(self) -> None:
        """Start the game, or deal the next hole or a rematch, whoever is not ready."""
        game, roster = self._game, self.roster
        if game and game.turn is not None:
            return
        self._stir()
        roster.ready = []
        if game and not game.over:
            self._apply(NEXT_HOLE)
            return
        if game:
            self._seed = self._device.random_text()
        roster.game, roster.seed_hash = roster.game + 1, protocol.seed_hash(self._seed)
        self._runner = self._run(roster.record(self._seed))
        self.books = self.books[-1:] + [FinishedHoles(roster, DEALER, self._device.timestamp())]
        self._update(self._runner)

    def stand_in(self, seat: int) -> None:
        """A computer plays for someone who is away, until they are back."""
        if self.roster.presence[seat] == "away":
            self.roster.presence[seat] = "stand-in"
            self._stir()
            self.changed()

    def react(self, reaction: str) -> None:
        self._stir()
        self._react(DEALER, reaction)

    def _react(self, seat: int, reaction: str) -> None:
        now = self._device.now()
        if seat not in self._reacted or now - self._reacted[seat] >= protocol.BETWEEN_REACTIONS / 2:
            self._reacted[seat] = now
            self.reactions.append((seat, reaction))
            self._unsent_reactions = [each for each in self._unsent_reactions if each[0] != seat] + [(seat, reaction)]
            self._owe(0)

    def changed(self) -> None:
        """Call after changing the seating. Whatever follows from the roster as it stands then follows."""
        roster, game = self.roster, self._game
        if game and game.seats != roster.seats:
            for seat, (before, after) in enumerate(zip(game.seats, roster.seats)):
                if before != after and not game.over:
                    self.books[-1].note_stand_in(seat)
            game.seats, self._owes_whole_view = [seat.copy() for seat in roster.seats], True
            self.books[-1].reseat(roster)
            self.view = game.view(DEALER)
        here = [seat for seat, presence in enumerate(roster.presence) if presence == "here"]
        if roster.ready and all(seat in roster.ready for seat in here):
            self.go_on()
        text = self.roster.text()
        if text != self._told:
            self._told = text
            self._keep(self.data())
            self._owe(GATHERING_MS if roster.ready else 0)

    def _update(self, runner: GameRunner) -> None:
        self._number += 1
        self.news.append(runner.seen_by(DEALER))
        self.view, move = self.news[-1].view, runner.last_move.text if runner.last_move else ""
        self._unsent.append((updates.public_part(runner.game, move), self._secrets(runner.game)))

    def _secrets(self, game: Game) -> "dict[str, Json]":
        guests = [(seat, key) for seat, key in enumerate(self.roster.keys) if key and seat != DEALER]
        return {key: updates.secrets(game, seat) for seat, key in guests} if game.rules.has_private_cards else {}

    def has_work(self) -> bool:
        return bool(self._unsent) or self.has_thinking_to_do()

    def has_thinking_to_do(self) -> bool:
        return bool(self._runner and self._runner.computers_level() and not self.refusal)

    def work(self) -> "Steps[None]":
        """The computers' turns, which then travel with the move before them."""
        if self.has_thinking_to_do():
            self._keep(self.data())
        while self._runner and self.has_thinking_to_do():
            number, turn = self._number, self._runner.game.turn or 0
            move = yield from self._runner.think(self.has_weights)
            if number == self._number and self.has_thinking_to_do():
                if not self.roster.seats[turn].bot:
                    self.books[-1].note_stand_in(turn)
                self._apply(move)
        while self._unsent:
            self._tell()

    def tick(self) -> None:
        roster, now = self.roster, self._device.now()
        overdue = [
            key for key in roster.keys + roster.asking if key in self._heard and self._is_overdue(self._heard[key])
        ]
        for key in overdue:
            seat = roster.seat_of(key)
            self.seating.stop_asking(key)
            if seat is not None and seat != DEALER and roster.presence[seat] == "here":
                roster.presence[seat] = "away"
            del self._heard[key]
        if overdue:
            self.changed()
        if self.has_work():
            return
        if self._due is not None and now >= max(self._due, self._allowance_full_at - (ALLOWANCE - 1) * REFILL_MS):
            self._allowance_full_at = max(now, self._allowance_full_at) + REFILL_MS
            self._tell()
        elif now - self._sent >= protocol.HEARTBEAT and not self._is_idle():
            self._tell()

    def wake(self) -> None:
        self._stir()
        self._give_everyone_time()
        self._owes_whole_view = bool(self._game)
        self._owe(0)
        self.tick()

    def leave(self, for_good: bool) -> None:
        self.roster.closed = for_good
        self._tell(is_leaving=True)

    def _stir(self) -> None:
        if self._is_idle():
            self._give_everyone_time()
        self._stirred = self._device.now()

    def _give_everyone_time(self) -> None:
        self._heard = dict.fromkeys(self._heard, self._device.now())

    def _owe(self, within_ms: float) -> None:
        due = self._device.now() + within_ms
        self._due = due if self._due is None else min(due, self._due)

    def _tell(self, is_leaving: bool = False) -> None:
        """One message for all the guests: the roster, and whatever they are owed."""
        parts, self._unsent = self._unsent[:MOST_UPDATES_A_MESSAGE], self._unsent[MOST_UPDATES_A_MESSAGE:]
        if not parts and self._owes_whole_view and self._game:
            parts = [(updates.public_part(self._game, "", is_whole=True), self._secrets(self._game))]
            self._owes_whole_view = False
        self._serial += 1
        keys = [key for key in self.roster.keys if parts and all(key in secrets for _, secrets in parts)]
        message = {
            "v": protocol.VERSION,
            "serial": self._serial,
            "roster": self.roster.data(),
            "quiet": int(min(protocol.IDLE_AFTER, max(0, self._device.now() - self._stirred))),
            "number": self._number - len(self._unsent),
            "updates": [public for public, _ in parts],
            "sealed": {key: self._channel.seal(key, jsontext.dumps([each[key] for _, each in parts])) for key in keys},
            "reactions": self._unsent_reactions,
            "leaves": is_leaving,
        }
        if self._owes_holes and not self._unsent:
            game, first = self._owes_holes.pop(0)
            message["pages"] = next((book.pages(first) for book in self.books if book.game == game), None)
        self._unsent_reactions, self._told = [], self.roster.text()
        self._due = self._device.now() if self._owes_holes or (self._owes_whole_view and self._game) else None
        self._send(message)
