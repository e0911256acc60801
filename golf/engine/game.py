"""A game: its seats, its rules and the holes played so far."""

import json

from golf.engine import report
from golf.engine.errors import BadRecord, GolfError, IllegalMove
from golf.engine.events import Event
from golf.engine.hole import Hole
from golf.engine.record import FORMAT, Record
from golf.engine.scoring import total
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
        self.rules, self.seats, self.seed = record.rules, record.seats, record.seed
        self._deals, self._extras = record.deals, record.extras
        self._scores: list[list[int]] = []
        self._earlier: list[tuple[list[str], str]] = []
        for number, (shuffles, moves) in enumerate(record.holes or [([], [])]):
            if number > len(self._scores):
                raise BadRecord(f"Hole {number} stops before it is finished, yet hole {number + 1} follows")
            played = -1
            try:
                self._deal(number, shuffles)
                play = self._hole.play
                for played, move in enumerate(moves):
                    play(move, True)
                    if played % MOVES_A_STEP == 0:
                        yield
            except GolfError as error:
                where = f"Hole {number + 1}" + (f", move {played + 1}" if played >= 0 else "")
                raise BadRecord(f"{where}: {error}") from None
            self._keep_score()

    def _deal(self, number: int, shuffles: list[list[str]]) -> None:
        if number:
            self._earlier.append(self._written_hole())
        shuffles = shuffles or self._deals[number : number + 1]
        self._hole = Hole(self.rules, len(self.seats), number, self.seed, shuffles)

    def _keep_score(self) -> None:
        if self._hole.sheets:
            self._scores.append([total(lines) for lines in self._hole.sheets])

    def _written_hole(self) -> tuple[list[str], str]:
        return [" ".join(shuffle) for shuffle in self._hole.shuffles], " ".join(self._hole.moves)

    @property
    def turn(self) -> int | None:
        """The seat to move, or None once the hole is scored."""
        return None if self._hole.sheets else self._hole.turn

    @property
    def over(self) -> bool:
        return bool(len(self._scores) == self.rules["holes"])

    def legal_moves(self) -> list[str]:
        return self._hole.legal_moves()

    def play(self, move: str) -> list[Event]:
        """Make a move for the seat whose turn it is, and say what happened."""
        events = report.play(self._hole, move)
        self._keep_score()
        return events

    def put_back(self) -> list[Event]:
        """Return a taken discard to its pile. Nothing was revealed, so the record forgets it."""
        self._hole.put_back()
        return [Event(kind="put_back", seat=self._hole.turn, card=self._hole.discards[-1])]

    def next_hole(self) -> list[Event]:
        if self.over or self.turn is not None:
            raise IllegalMove("The game is over" if self.over else "This hole is not finished")
        self._deal(len(self._scores), [])
        return self.deal_events()

    def deal_events(self) -> list[Event]:
        """The deal of this hole if no move has followed it, else nothing."""
        hole = self._hole
        return [] if hole.moves else [Event(kind="dealt", seat=hole.dealer, card=hole.discards[0])]

    def scores(self) -> list[list[int]]:
        """A list for each finished hole, with a number for each seat."""
        return [list(hole) for hole in self._scores]

    def totals(self) -> list[int]:
        return [sum([hole[seat] for hole in self._scores]) for seat in range(len(self.seats))]

    def winners(self) -> list[int]:
        """The seats that share the lowest total, once the game is over."""
        totals = self.totals()
        return [seat for seat, points in enumerate(totals) if self.over and points == min(totals)]

    def view(self, seat: int) -> View:
        if seat not in range(len(self.seats)):
            raise GolfError(f"There is no seat {seat}")
        hole = self._hole
        return View(
            seat=seat,
            rules=self.rules,
            hole=hole.number,
            dealer=hole.dealer,
            turn=self.turn,
            phase=hole.phase,
            turns_played=hole.turns_played,
            hands=[list(hand) for hand in hole.showing],
            discards=list(hole.discards),
            recycled=sorted(hole.deck) if hole.reshuffled else [],
            deck_size=len(hole.deck),
            held=hole.held,
            taken=hole.taken,
            knocker=hole.knocker,
            legal_moves=hole.legal_moves() if seat == self.turn else [],
            scores=self.scores(),
            sheets=[list(lines) for lines in hole.sheets],
        )

    def record(self) -> "Json":
        """The game as plain data. `Game(game.record())` is the same game."""
        holes = self._earlier + [self._written_hole()]
        record: Json = {
            "format": FORMAT,
            "rules": self.rules.given(),
            "seats": [seat.data() for seat in self.seats],
            "seed": self.seed,
            "holes": [{"shuffles": list(shuffles), "moves": moves} for shuffles, moves in holes],
        }
        record.update(json.loads(self._extras))
        return record
