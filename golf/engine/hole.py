"""One hole: the cards on the table, the moves that change them, and the events that say so."""

from golf.engine import moves
from golf.engine.deck import Deck
from golf.engine.errors import IllegalMove, quote, unreachable
from golf.engine.events import Event
from golf.engine.hand import Hand
from golf.engine.moves import Move
from golf.engine.rules import Rules
from golf.engine.scoring import Line, hand_lines, hole_lines

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.view import Phase

MAX_MOVES = 5000


class Hole:
    def __init__(self, rules: Rules, seats: int, number: int, deck: Deck) -> None:
        self.rules, self.number, self.deck = rules, number, deck
        self.hands = [Hand(deck.deal(rules.layout.size)) for _ in range(seats)]
        self.discards = deck.deal(1)
        self.dealer = (number - 1) % seats
        self.turn = number % seats
        self.turns_played = 0
        self.phase: Phase = "opening" if rules.opening_flips else "draw"
        self.held: str | None = None
        self.taken = False
        self.knocker: int | None = None
        self.sheets: list[list[Line]] = []
        self.moves: list[str] = []
        self.latest = [Event(kind="dealt", seat=self.dealer, card=self.discards[0])]  # the last move's events
        self.log: list[Event] = []  # every move's, less those that only count
        # Counting a hand after each move is most of the cost of replaying a hole that nobody will look at.
        self.counts_hands = True

    def copy(self) -> "Hole":
        hole = object.__new__(Hole)
        for name, value in self.__dict__.items():
            setattr(hole, name, list(value) if isinstance(value, list) else value)
        hole.hands, hole.deck = [hand.copy() for hand in self.hands], self.deck.copy()
        return hole

    def showing(self) -> list[list[str | None]]:
        return [list(hand.showing) for hand in self.hands]

    def legal_moves(self) -> list[str]:
        return [move.text for move in moves.every_move(self.rules.layout.size) if self._allows(move)]

    def play(self, text: object) -> None:
        move = moves.find(text)
        if self.phase == "scored":
            raise IllegalMove(f"{quote(text)} is not legal: the hole is over")
        if not move or not self._allows(move):
            raise IllegalMove(f"{quote(text)} is not legal: seat {self.turn} may play {' '.join(self.legal_moves())}")
        if len(self.moves) >= MAX_MOVES:
            raise IllegalMove("A hole is limited to 5,000 moves")
        self.latest = []
        self._execute(move)
        self.moves.append(move.text)

    def put_back(self) -> None:
        """Undo taking the discard. Nothing was revealed, so the moves and the log forget it."""
        if not self.held or not self.taken:
            raise IllegalMove("Only a discard that has just been taken can be put back")
        self.latest = [Event(kind="put_back", seat=self.turn, card=self.held)]
        self.discards.append(self.held)
        self.held, self.taken, self.phase = None, False, "draw"
        self.moves.pop()
        self.log.pop()

    def _allows(self, move: Move) -> bool:
        kind, phase, hand = move.kind, self.phase, self.hands[self.turn].showing
        if move.slot >= len(hand):
            return False
        if kind == "draw" or kind == "take":
            return phase == "draw"
        if kind == "swap":
            return phase == "place"
        if kind == "discard":
            return phase == "place" and not self.taken
        if kind == "flip":
            may_flip = phase == "opening" or phase == "flip" or (phase == "draw" and self.rules.flip_as_turn)
            return may_flip and hand[move.slot] is None
        if kind == "pass":
            return phase == "flip" and "pass" in self._after_discard()
        if kind == "knock":
            return phase == "draw" and self.knocker is None and hand.count(None) <= self.rules.knock_early
        unreachable(kind)

    def _execute(self, move: Move) -> None:
        kind = move.kind
        if kind == "draw":
            self._draw()
        elif kind == "take":
            self._take()
        elif kind == "swap":
            self._swap(move.slot)
        elif kind == "discard":
            self._discard()
        elif kind == "flip":
            self._flip(move.slot)
        elif kind == "pass":
            self._tell(Event(kind="passed", seat=self.turn))
            self._end_turn()
        elif kind == "knock":
            self._knock()
        else:
            unreachable(kind)

    def _tell(self, event: Event) -> None:
        self.latest.append(event)
        self.log.append(event)

    def _after_discard(self) -> tuple[str, ...]:
        return self.rules.after_discard([hand.showing for hand in self.hands], self.turn)

    def _draw(self) -> None:
        if not self.deck.cards:
            self.deck.refill(self.discards[:-1])
            self.discards = self.discards[-1:]
            self._tell(Event(kind="reshuffled", seat=self.turn))
        self.held, self.phase = self.deck.cards.pop(0), "place"
        self._tell(Event(kind="drew", seat=self.turn, card=self.held))

    def _take(self) -> None:
        self.held, self.taken, self.phase = self.discards.pop(), True, "place"
        self._tell(Event(kind="took", seat=self.turn, card=self.held, other="".join(self.discards[-1:])))

    def _let_go(self) -> str:
        card, self.held, self.taken = self.held, None, False
        assert card
        return card

    def _swap(self, slot: int) -> None:
        hand, card = self.hands[self.turn], self._let_go()
        before = list(hand.showing)
        left = hand.replace(slot, card)
        hand.turn_up(slot)
        self.discards.append(left)
        self._tell(Event(kind="swapped", seat=self.turn, slots=[slot], card=card, other=left, blind=not before[slot]))
        self._count_hand(before)
        self._end_turn()

    def _discard(self) -> None:
        self.discards.append(self._let_go())
        self._tell(Event(kind="discarded", seat=self.turn, card=self.discards[-1]))
        if "flip" in self._after_discard():
            self.phase = "flip"
        else:
            self._end_turn()

    def _flip(self, slot: int) -> None:
        if self.phase == "opening":
            self._turn_up([slot], "")
            self._go_on_opening()
        else:
            self._turn_up([slot], "flip_as_turn" if self.phase == "draw" else "flip_after_discard")
            self._end_turn()

    def _knock(self) -> None:
        self._tell(Event(kind="knocked", seat=self.turn))
        self._turn_up(self.hands[self.turn].face_down(), "knock_early")
        self._end_turn()

    def _turn_up(self, slots: list[int], rule: str) -> None:
        hand = self.hands[self.turn]
        before = list(hand.showing)
        for slot in slots:
            hand.turn_up(slot)
        self._tell(Event(kind="flipped", seat=self.turn, slots=slots, cards=[hand.cards[s] for s in slots], rule=rule))
        self._count_hand(before)

    def _count_hand(self, before: list[str | None]) -> None:
        """Say what the mover's hand now shows, and which of its matches are new."""
        if not self.counts_hands:
            return
        seat = self.turn
        lines = hand_lines(self.rules, seat, self.hands[seat].showing)
        self.latest.append(Event(kind="shows", seat=seat, lines=lines))
        matches = [line for line in lines if line.reason == "match"]
        if matches:
            standing = [line.slots for line in hand_lines(self.rules, seat, before) if line.reason == "match"]
            made = [line for line in matches if line.slots not in standing]
            if made:
                self._tell(Event(kind="matched", seat=seat, lines=made))

    def _go_on_opening(self) -> None:
        hand = self.hands[self.turn].showing
        if len(hand) - hand.count(None) == self.rules.opening_flips:
            if self.turn == self.dealer:
                self.phase = "draw"
            self.turn = (self.turn + 1) % len(self.hands)

    def _end_turn(self) -> None:
        if self.knocker is None and None not in self.hands[self.turn].showing:
            self.knocker = self.turn
            self._tell(Event(kind="went_out", seat=self.turn))
        self.turns_played += 1
        self.turn = (self.turn + 1) % len(self.hands)
        self.phase = "draw"
        if self.knocker is not None and (self.turn == self.knocker or not self.rules.last_turn):
            self._score(self.knocker)

    def _score(self, knocker: int) -> None:
        order = [(knocker + step) % len(self.hands) for step in range(len(self.hands))]
        for seat in order:
            self._reveal(seat)
        self.phase = "scored"
        self.sheets = hole_lines(self.rules, self.showing(), knocker)
        self.latest += [Event(kind="scored", seat=seat, lines=self.sheets[seat]) for seat in order]

    def _reveal(self, seat: int) -> None:
        hand = self.hands[seat]
        slots = hand.face_down()
        for slot in slots:
            hand.turn_up(slot)
        if slots:
            self._tell(Event(kind="revealed", seat=seat, slots=slots, cards=[hand.cards[slot] for slot in slots]))
