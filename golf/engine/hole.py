"""One hole: the cards on the table, and the moves that change them."""

from golf.engine import cards, rng
from golf.engine.errors import BadRecord, IllegalMove, quote
from golf.engine.rules import Rules
from golf.engine.scoring import Line, hole_lines

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.view import Phase

MAX_MOVES = 5000
_SLOTS = {kind + str(slot): slot for kind in "fs" for slot in range(10)}


class Hole:
    """`shuffles` holds those that the record gives. Any that it lacks are made from the seed and added."""

    def __init__(self, rules: Rules, seats: int, number: int, seed: str, shuffles: list[list[str]]) -> None:
        self.rules, self.number, self.shuffles = rules, number, shuffles
        self._seed = seed
        self._shuffles_used = 0
        self.moves: list[str] = []
        pack = self._shuffle(rules.pack, recorded=True)
        size = rules.layout.size
        self.cards = [pack[seat * size : (seat + 1) * size] for seat in range(seats)]
        self.showing: list[list[str | None]] = [[None] * size for _ in range(seats)]
        self.discards = [pack[seats * size]]
        self.deck = pack[seats * size + 1 :]
        self.dealer = (number - 1) % seats
        self.turn = number % seats
        self.turns_played = 0
        self.phase: Phase = "opening" if rules["opening_flips"] else "draw"
        self.held: str | None = None
        self.taken = False
        self.knocker: int | None = None
        self.sheets: list[list[Line]] = []

    @property
    def reshuffled(self) -> bool:
        return self._shuffles_used > 1

    def legal_moves(self) -> list[str]:
        slots = range(self.rules.layout.size)
        moves = ["d", "t"] + [kind + str(slot) for kind in "sf" for slot in slots] + ["x", "p", "k"]
        return [move for move in moves if self._allows(move)]

    def play(self, move: str, recorded: bool = False) -> None:
        """Make a move. A `recorded` one must also agree with the record's shuffles."""
        if not isinstance(move, str) or not self._allows(move):
            if self.phase == "scored":
                raise IllegalMove(f"{quote(move)} is not legal: the hole is over")
            raise IllegalMove(f"{quote(move)} is not legal: seat {self.turn} may play {' '.join(self.legal_moves())}")
        if len(self.moves) >= MAX_MOVES:
            raise IllegalMove("A hole is limited to 5,000 moves")
        kind = move[0]
        if kind == "d":
            self._draw(recorded)
        elif kind == "s":
            self._swap(_SLOTS[move])
        elif kind == "x":
            self._discard()
        elif kind == "t":
            self.held, self.taken, self.phase = self.discards.pop(), True, "place"
        elif kind == "f":
            self._flip(_SLOTS[move])
        else:
            if kind == "k":
                self.showing[self.turn] = list(self.cards[self.turn])
            self._end_turn()
        self.moves.append(move)

    def put_back(self) -> None:
        if not self.held or not self.taken:
            raise IllegalMove("Only a discard that has just been taken can be put back")
        self.discards.append(self.held)
        self.held, self.taken, self.phase = None, False, "draw"
        self.moves.pop()

    def _allows(self, move: str) -> bool:
        phase, hand = self.phase, self.showing[self.turn]
        if move in _SLOTS:
            slot = _SLOTS[move]
            if slot >= len(hand):
                return False
            if move[0] == "s":
                return phase == "place"
            return hand[slot] is None and (self.rules["flip_as_turn"] if phase == "draw" else phase != "place")
        if phase == "draw":
            if move == "k":
                return self.knocker is None and bool(hand.count(None) <= self.rules["knock_early"])
            return move == "d" or move == "t"
        if phase == "place":
            return move == "x" and not self.taken
        return phase == "flip" and move == "p" and "pass" in self.rules.after_discard(self.showing, self.turn)

    def _shuffle(self, pile: list[str], recorded: bool) -> list[str]:
        number = self._shuffles_used
        if number < len(self.shuffles):
            problem = cards.mismatch(self.shuffles[number], pile)
            if problem and recorded:
                raise BadRecord(f"shuffle {number + 1} is not {'the discards' if number else 'the pack'}: {problem}")
            if problem:
                # Play has left the path that the record's remaining shuffles were made for.
                del self.shuffles[number:]
        if number == len(self.shuffles):
            self.shuffles.append(rng.shuffle(pile, self._seed, self.number, number))
        self._shuffles_used += 1
        return list(self.shuffles[number])

    def _draw(self, recorded: bool) -> None:
        if not self.deck:
            self.deck = self._shuffle(self.discards[:-1], recorded)
            self.discards = self.discards[-1:]
        self.held, self.phase = self.deck.pop(0), "place"

    def _swap(self, slot: int) -> None:
        assert self.held
        hand = self.cards[self.turn]
        self.discards.append(hand[slot])
        hand[slot] = self.showing[self.turn][slot] = self.held
        self.held, self.taken = None, False
        self._end_turn()

    def _discard(self) -> None:
        assert self.held
        self.discards.append(self.held)
        self.held = None
        if "flip" in self.rules.after_discard(self.showing, self.turn):
            self.phase = "flip"
        else:
            self._end_turn()

    def _flip(self, slot: int) -> None:
        hand = self.showing[self.turn]
        hand[slot] = self.cards[self.turn][slot]
        if self.phase != "opening":
            self._end_turn()
        elif len(hand) - hand.count(None) == self.rules["opening_flips"]:
            if self.turn == self.dealer:
                self.phase = "draw"
            self.turn = (self.turn + 1) % len(self.cards)

    def _end_turn(self) -> None:
        if self.knocker is None and None not in self.showing[self.turn]:
            self.knocker = self.turn
        self.turns_played += 1
        self.turn = (self.turn + 1) % len(self.cards)
        self.phase = "draw"
        if self.knocker is not None and (self.turn == self.knocker or not self.rules["last_turn"]):
            self.phase = "scored"
            self.showing = [list(hand) for hand in self.cards]
            self.sheets = hole_lines(self.rules, self.cards, self.knocker)
