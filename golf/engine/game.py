"""A game: its seats, its rules and the holes played so far."""

from golf.engine import jsontext
from golf.engine.deck import Deck
from golf.engine.errors import BadRecord, GolfError, IllegalMove, brief
from golf.engine.events import Event
from golf.engine.hole import Hole
from golf.engine.record import Record, new_record
from golf.engine.scoring import leaders, total, totals
from golf.engine.steps import finish
from golf.engine.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.rules import Json
    from golf.engine.steps import Steps

MOVES_A_STEP = 200


class Game:
    """A game of Golf, opened at the last move of its record.

    >>> game = Game({"format": "golf/1", "seats": [{"name": "A"}, {"name": "B"}], "seed": "demo"})
    >>> game.turn, game.legal_moves()
    (0, ['f0', 'f1', 'f2', 'f3', 'f4', 'f5'])
    >>> [event.kind for event in game.play("f0")]
    ['flipped', 'shows']
    >>> game.record()["holes"][0]["moves"]
    'f0'
    >>> game
    <Game of A, B: hole 1 of 9, A to move (opening), totals [0, 0]>
    """

    def __init__(self, record: object) -> None:
        finish(self._replay(record))

    @classmethod
    def opening(cls, record: object) -> "Steps[Game]":
        """`Game(record)` in steps, for a page that must stay responsive."""
        game = object.__new__(cls)
        yield from game._replay(record)
        return game

    def _replay(self, data: object) -> "Steps[None]":
        record = Record(data)
        yield from record.read_play()
        self.rules, self.seats, self.seed = record.rules, record.seats, record.seed
        self.rules_name, self._deals, self._extras = record.rules_name, record.deals, record.extras
        self._scores: list[list[int]] = []
        self._earlier: list[tuple[list[str], str]] = []
        holes = record.holes or [([], [])]
        for number, (shuffles, moves) in enumerate(holes):
            if number > len(self._scores):
                says = f"Hole {number} stops before it is finished, yet hole {number + 1} follows"
                raise BadRecord(says, "hole_after_unfinished", hole=number + 1)
            if number and self.rules.target and self.over:
                says = f'Hole {number} reaches the rule "target", yet hole {number + 1} follows'
                raise BadRecord(says, "hole_after_target", hole=number + 1)
            played = -1
            try:
                hole = self._deal(number, shuffles)
                # Only the last hole's log can be read afterwards, and only the last move's count.
                hole.tells, hole.counts_hands = number == len(holes) - 1, False
                deck, last = hole.deck, len(moves) - 1
                for move in moves:
                    played += 1
                    if played == last:
                        hole.counts_hands = hole.tells
                    shuffled = deck.used
                    hole.play(move)
                    # A shuffle from a very long seed is a step's work by itself.
                    if played % MOVES_A_STEP == 0 or deck.used > shuffled:
                        yield
                hole.counts_hands = True
            except GolfError as error:
                where, details = f"Hole {number + 1}", dict(error.details, hole=number + 1)
                if played >= 0:
                    where, details["move"] = f"{where}, move {played + 1}", played + 1
                raise BadRecord(f"{where}: {error}", error.code, **details) from None
            self._keep_score()

    def _deal(self, number: int, shuffles: list[list[str]]) -> Hole:
        last_knocker = None
        if number:
            last_knocker = self._hole.knocker
            self._earlier.append(self._written_hole())
        deck = Deck(self.rules.pack, self.seed, number, shuffles or self._deals[number : number + 1])
        self._hole: Hole = Hole(self.rules, len(self.seats), number, deck, last_knocker)
        return self._hole

    def _keep_score(self) -> None:
        if self._hole.sheets:
            self._scores.append([total(lines) for lines in self._hole.sheets])

    def _written_hole(self) -> tuple[list[str], str]:
        return [" ".join(shuffle) for shuffle in self._hole.deck.shuffles], " ".join(self._hole.moves)

    def copy(self) -> "Game":
        """An independent game, made without replaying this one."""
        game = object.__new__(Game)
        game.rules, game.seats, game.seed = self.rules, [seat.copy() for seat in self.seats], self.seed
        game.rules_name, game._deals, game._extras = self.rules_name, self._deals, self._extras
        game._scores, game._earlier, game._hole = list(self._scores), list(self._earlier), self._hole.copy()
        return game

    def __repr__(self) -> str:
        doing = "over" if self.over else "scored"
        if self.turn is not None:
            doing = f"{self.seats[self.turn].name} to move ({self._hole.phase})"
        names = ", ".join([seat.name for seat in self.seats])
        length = f"to {self.rules.target} points" if self.rules.target else f"of {self.rules.holes}"
        return f"<Game of {names}: hole {self.hole + 1} {length}, {doing}, totals {self.totals()}>"

    @property
    def hole(self) -> int:
        """The hole on the table, counted from 0."""
        return self._hole.number

    @property
    def turn(self) -> int | None:
        """The seat to move, or None once the hole is scored."""
        return None if self._hole.sheets else self._hole.turn

    @property
    def over(self) -> bool:
        return self.turn is None and self.rules.ends_game(len(self._scores), self.totals())

    def legal_moves(self) -> list[str]:
        return self._hole.legal_moves()

    def play(self, move: str) -> list[Event]:
        """Make a move for the seat whose turn it is, and say what the whole table saw."""
        self._hole.deck.replaying = False
        self._hole.play(move)
        self._keep_score()
        return self.events()

    def put_back(self) -> list[Event]:
        """Return a taken discard to its pile. Nothing was revealed, so the record forgets it."""
        self._hole.put_back()
        return self.events()

    def next_hole(self) -> list[Event]:
        if self.over:
            raise IllegalMove("The game is over", "game_over")
        if self.turn is not None:
            raise IllegalMove("This hole is not finished", "hole_not_over")
        self._deal(len(self._scores), [])
        return self.events()

    def events(self, seat: int | None = None) -> list[Event]:
        """What the last move or deal did, as a seat saw it. With no seat, as an onlooker did."""
        return [event.seen_by(seat) for event in self._hole.latest]

    def deal_events(self) -> list[Event]:
        """The deal of this hole if no move has followed it, else nothing."""
        hole = self._hole
        return [] if hole.moves else [Event(kind="dealt", seat=hole.dealer, card=hole.discards[0])]

    def scores(self) -> list[list[int]]:
        """A list for each finished hole, with a number for each seat."""
        return [list(hole) for hole in self._scores]

    def totals(self) -> list[int]:
        return totals(self._scores, len(self.seats))

    def winners(self) -> list[int]:
        """The seats that share the lowest total, once the game is over."""
        return leaders(self.totals()) if self.over else []

    def view(self, seat: int) -> View:
        if seat not in range(len(self.seats)):
            raise GolfError(f"There is no seat {seat}", "no_such_seat", given=brief(seat))
        hole, draws_are_private = self._hole, self.rules.swap_face_down
        return View(
            seat=seat,
            seats=[other.copy() for other in self.seats],
            rules=self.rules,
            hole=hole.number,
            dealer=hole.dealer,
            turn=self.turn,
            phase=hole.phase,
            turns_played=hole.turns_played,
            hands=hole.showing(),
            known=[hand.known_to(seat) for hand in hole.hands],
            seen=[hand.seen_face_down(owner) for owner, hand in enumerate(hole.hands)],
            discards=list(hole.discards),
            recycled=sorted(hole.deck.cards) if hole.deck.reshuffled and not draws_are_private else [],
            deck_size=len(hole.deck.cards),
            held=hole.held if seat == hole.turn or hole.taken or not draws_are_private else None,
            taken=hole.taken,
            knocker=hole.knocker,
            legal_moves=hole.legal_moves() if seat == self.turn else [],
            scores=self.scores(),
            sheets=[list(lines) for lines in hole.sheets],
            over=self.over,
            log=[event.seen_by(seat) if event.private else event for event in hole.log],
        )

    def view_of_all_cards(self, seat: int) -> View:
        """For looking back over a hole, never for playing one: `known` and `held` hide nothing."""
        view = self.view(seat)
        view.known, view.held = [list(hand.cards) for hand in self._hole.hands], self._hole.held
        return view

    def record(self) -> "Json":
        """The game as plain data. `Game(game.record())` is the same game."""
        holes = self._earlier + [self._written_hole()]
        record = new_record(self.rules.given(), self.seats, self.seed)
        record["holes"] = [{"shuffles": list(shuffles), "moves": moves} for shuffles, moves in holes]
        record.update(jsontext.loads(self._extras))
        return record
