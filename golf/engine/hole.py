"""One hole: the cards on the table, the moves that change them, and the events that say so."""

from golf.engine import moves
from golf.engine.cards import GONE
from golf.engine.deck import Deck
from golf.engine.errors import IllegalMove, brief, quote, unreachable
from golf.engine.events import Event
from golf.engine.hand import EVERYONE, Hand, only
from golf.engine.moves import NO_SLOT, Move
from golf.engine.rules import Rules
from golf.engine.scoring import Line, hand_lines, hole_lines, matched_lines, new_matches

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.view import Phase

MAX_MOVES = 5000


class Hole:
    def __init__(self, rules: Rules, seats: int, number: int, deck: Deck, last_knocker: int | None) -> None:
        self.rules, self.number, self.deck = rules, number, deck
        self.hands = [Hand(deck.deal(rules.layout.size)) for _ in range(seats)]
        self.discards = deck.deal(1)
        self.dealer = (number - 1) % seats
        self.turn = number % seats
        self._seats = list(range(seats))
        self.turns_played = 0
        self._opened: list[int] = []  # the slots that the seat to move has flipped or peeked at, in its opening
        self.phase: Phase = self._opening_phase()
        self._last_knocker = last_knocker  # of the hole before
        if self.phase == "draw":
            self.turn = self._leader()
        self.held: str | None = None
        self.taken = False
        self.knocker: int | None = None
        self.sheets: list[list[Line]] = []
        self.moves: list[str] = []
        self.latest = [Event(kind="dealt", seat=self.dealer, card=self.discards[0])]  # the last move's events
        self.log: list[Event] = []  # every move's, less those that only count
        # Events are most of the cost of a move, and a replay turns off those that nobody can ask for afterwards.
        self.tells = True  # moves make events
        self.counts_hands = True  # and those include "shows"

    def copy(self) -> "Hole":
        hole = object.__new__(Hole)
        for name, value in self.__dict__.items():
            setattr(hole, name, list(value) if isinstance(value, list) else value)
        hole.hands, hole.deck = [hand.copy() for hand in self.hands], self.deck.copy()
        return hole

    def showing(self) -> list[list[str | None]]:
        return [hand.showing.copy() for hand in self.hands]

    def legal_moves(self) -> list[str]:
        return [move.text for move in moves.every_move(self.rules.layout.size) if self._allows(move)]

    def play(self, text: object) -> None:
        move = moves.find(text)
        if not move or not self._allows(move):
            raise self._refusal(text)
        if len(self.moves) >= MAX_MOVES:
            raise IllegalMove("A hole is limited to 5,000 moves", "too_many_moves", limit=MAX_MOVES)
        self.latest = []
        kind = move.kind
        if kind == "draw":
            self._draw()
        elif kind == "swap":
            self._swap(move.slot)
        elif kind == "take":
            self._take()
        elif kind == "discard":
            self._discard()
        elif kind == "flip":
            self._flip(move.slot)
        elif kind == "peek":
            self._peek(move.slot)
        elif kind == "pass":
            self._tell(Event(kind="passed", seat=self.turn))
            self._end_turn()
        elif kind == "knock":
            self._knock()
        else:
            unreachable(kind)
        self.moves.append(move.text)

    def _refusal(self, text: object) -> IllegalMove:
        if self.phase == "scored":
            return IllegalMove(f"{quote(text)} is not legal: the hole is over", "hole_over", given=brief(text))
        legal = self.legal_moves()
        says = f"{quote(text)} is not legal: seat {self.turn} may play {' '.join(legal)}"
        return IllegalMove(says, "illegal_move", given=brief(text), seat=self.turn, legal=legal)

    def put_back(self) -> None:
        """Undo taking the discard. Nothing was revealed, so the moves and the log forget it."""
        if not self.held or not self.taken:
            raise IllegalMove("Only a discard that has just been taken can be put back", "nothing_to_put_back")
        self.latest = [Event(kind="put_back", seat=self.turn, card=self.held)]
        self.discards.append(self.held)
        self.held, self.taken, self.phase = None, False, "draw"
        self.moves.pop()
        self.log.pop()

    def _allows(self, move: Move) -> bool:
        kind, phase = move.kind, self.phase
        if kind == "draw" or kind == "take":
            return phase == "draw"
        if kind == "discard":
            return phase == "place" and not self.taken
        hand, slot = self.hands[self.turn].showing, move.slot
        if slot >= len(hand) or (slot != NO_SLOT and hand[slot] == GONE):
            return False
        if kind == "swap":
            return phase == "place"
        if kind == "flip":
            if phase == "opening":
                return self._may_open(slot)
            return hand[slot] is None and (phase == "flip" or (phase == "draw" and self.rules.flip_as_turn))
        if kind == "peek":
            return phase == "peek" and self._may_open(slot)
        if kind == "pass":
            return phase == "flip" and "pass" in self._after_discard()
        if kind == "knock":
            return phase == "draw" and self.knocker is None and hand.count(None) <= self.rules.knock_early
        unreachable(kind)

    def _may_open(self, slot: int) -> bool:
        pattern = self.rules.opening_pattern
        return slot not in self._opened and (pattern == "any" or self.rules.layout.fits(pattern, self._opened + [slot]))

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
        if self.tells:
            self._tell(Event(kind="drew", seat=self.turn, card=self.held, private=self.rules.swap_face_down))

    def _take(self) -> None:
        self.held, self.taken, self.phase = self.discards.pop(), True, "place"
        if self.tells:
            self._tell(Event(kind="took", seat=self.turn, card=self.held, other="".join(self.discards[-1:])))

    def _swap(self, slot: int) -> None:
        seat, hand, card, was_taken = self.turn, self.hands[self.turn], self.held, self.taken
        assert card
        self.held, self.taken = None, False
        before = hand.showing.copy()
        blind = before[slot] is None
        face_down = blind and self.rules.swap_face_down
        left = hand.replace(slot, card, face_down, only(seat) if face_down and not was_taken else EVERYONE)
        self.discards.append(left)
        if self.tells:
            event = Event(kind="swapped", seat=seat, slots=[slot], card=card, other=left, blind=blind)
            event.face_down, event.private = face_down, face_down and not was_taken
            self._tell(event)
            self._tell_matches(before)
        if self.rules.sweep:
            self._sweep()
        self._end_turn()

    def _discard(self) -> None:
        assert self.held
        self.discards.append(self.held)
        self.held = None
        if self.tells:
            self._tell(Event(kind="discarded", seat=self.turn, card=self.discards[-1]))
        if self.rules.flip_after_discard != "never" and "flip" in self._after_discard():
            self.phase = "flip"
        else:
            self._end_turn()

    def _flip(self, slot: int) -> None:
        if self.phase == "opening":
            self._turn_up([slot], "")
            self._go_on_opening(slot)
        else:
            self._turn_up([slot], "flip_as_turn" if self.phase == "draw" else "flip_after_discard")
            self._end_turn()

    def _peek(self, slot: int) -> None:
        hand = self.hands[self.turn]
        hand.show_to(slot, only(self.turn))
        self._tell(Event(kind="peeked", seat=self.turn, slots=[slot], card=hand.cards[slot], private=True))
        self._go_on_opening(slot)

    def _knock(self) -> None:
        self._tell(Event(kind="knocked", seat=self.turn))
        if not self.rules.swap_face_down:
            self._turn_up(self.hands[self.turn].face_down(), "knock_early")
        self._end_turn(knocked=True)

    def _turn_up(self, slots: list[int], rule: str) -> None:
        hand = self.hands[self.turn]
        before = hand.showing.copy()
        hand.turn_up(slots)
        if self.tells:
            cards = [hand.cards[slot] for slot in slots]
            self._tell(Event(kind="flipped", seat=self.turn, slots=slots, cards=cards, rule=rule))
            self._tell_matches(before)
        if self.rules.sweep:
            self._sweep()

    def _tell_matches(self, before: list[str | None]) -> None:
        """The mover's hand has changed: say what it shows and what it has matched."""
        rules, seat, after = self.rules, self.turn, self.hands[self.turn].showing
        lines, layout = self._count(seat), rules.layout
        standing = matched_lines(rules, before, layout.lines)
        if layout.matches_anywhere or matched_lines(rules, after, layout.lines) != standing:
            made = new_matches(rules, before, after, lines or hand_lines(rules, seat, after))
            if made:
                self._tell(Event(kind="matched", seat=seat, lines=made))

    def _sweep(self) -> None:
        hand = self.hands[self.turn]
        for column in matched_lines(self.rules, hand.showing, self.rules.layout.columns):
            cards = [hand.replace(slot, GONE) for slot in column]
            place = len(self.discards) if self.rules.sweep_on_top else -1
            self.discards = self.discards[:place] + cards + self.discards[place:]
            self._tell(Event(kind="swept", seat=self.turn, slots=list(column), cards=cards))
            self._count(self.turn)

    def _count(self, seat: int) -> list[Line]:
        if not self.counts_hands:
            return []
        lines = hand_lines(self.rules, seat, self.hands[seat].showing)
        self.latest.append(Event(kind="shows", seat=seat, lines=lines))
        return lines

    def _opening_phase(self) -> "Phase":
        """What the seat to move has still to do of its opening, or else "draw"."""
        opened, flips = len(self._opened), self.rules.opening_flips
        return "opening" if opened < flips else "peek" if opened < flips + self.rules.peeks else "draw"

    def _go_on_opening(self, slot: int) -> None:
        self._opened.append(slot)
        self.phase = self._opening_phase()
        if self.phase == "draw":
            self._opened = []
            if self.turn == self.dealer:  # who opens last
                self.turn = self._leader()
            else:
                self.phase, self.turn = self._opening_phase(), (self.turn + 1) % len(self.hands)

    def _leader(self) -> int:
        """The seat that takes the first turn, once all have opened."""
        first, points = self.number % len(self.hands), self.rules.points
        if self.rules.lead == "rotate":
            return first
        if self.rules.lead == "knocker" and self._last_knocker is not None:
            return self._last_knocker
        seats = self._clockwise_from(first)
        shown = [sum([points[card] for card in self.hands[seat].showing if card and card != GONE]) for seat in seats]
        return seats[shown.index(max(shown))]

    def _end_turn(self, knocked: bool = False) -> None:
        if self.knocker is None and (knocked or None not in self.hands[self.turn].showing):
            self._go_out()
        self.turns_played += 1
        self.turn = (self.turn + 1) % len(self.hands)
        self.phase = "draw"
        if self.knocker is not None and (self.turn == self.knocker or not self.rules.last_turn):
            self._score(self.knocker)

    def _go_out(self) -> None:
        self.knocker = self.turn
        self._tell(Event(kind="went_out", seat=self.turn))
        if self.rules.open_last_turn and self.rules.last_turn:
            for seat in self._clockwise_from(self.turn):
                self._reveal(seat, "open_last_turn")
                self._count(seat)

    def _score(self, knocker: int) -> None:
        for seat in self._clockwise_from(knocker):
            self._reveal(seat, "")
        self.phase = "scored"
        self.sheets = hole_lines(self.rules, self.showing(), knocker)
        if self.tells:
            self.latest += [Event(kind="scored", seat=s, lines=self.sheets[s]) for s in self._clockwise_from(knocker)]

    def _clockwise_from(self, first: int) -> list[int]:
        return self._seats[first:] + self._seats[:first]

    def _reveal(self, seat: int, rule: str) -> None:
        hand = self.hands[seat]
        slots = hand.face_down()
        hand.turn_up(slots)
        if slots and self.tells:
            self._tell(Event(kind="revealed", seat=seat, slots=slots, cards=[hand.cards[s] for s in slots], rule=rule))
