"""What a move would do, as far as the seat can tell. These are plain facts, with no opinion in them."""

from golf.bots.coach import Advice
from golf.engine.cards import GONE
from golf.engine.moves import DISCARD, DRAW, KNOCK, NO_SLOT, TAKE, Move
from golf.engine.rules import Rules
from golf.engine.scoring import hand_lines, new_matches, total
from golf.engine.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    Hand: TypeAlias = list[str | None]


class Effect:
    """Taking the discard includes the best swap that could follow."""

    def __init__(self, view: View, advice: Advice, move: Move) -> None:
        self.move = move
        self.card = view.held or view.discards[-1]  # the card in play
        self.keeps = move is TAKE or move.kind == "swap"  # that card goes into the hand
        self.declines = move is DRAW or move is DISCARD
        self.slot = slot = advice.use_of_discard().slot if move is TAKE else move.slot
        self.before = before = view.known[view.seat]
        self.after = with_card(before, slot, self.card) if self.keeps else before
        self.replaced = before[slot] if self.keeps else None  # None too if the seat has not seen it
        self.covers = self.keeps and not self.replaced
        # What the next seat will find on the pile, if that is known.
        self.left = self.replaced if self.keeps else None if move is DRAW else self.card
        self.matched = matched(view.rules, before, self.after) if self.keeps else 0
        self.twins = (
            self.keeps and _has_one_twin(view.rules, self.after, slot) and not _has_one_twin(view.rules, before, slot)
        )
        self.gain = advice.gain(slot, self.card) if self.keeps else 0.0  # off the expected score, here and now

        down = view.face_down(view.seat)
        self.turns_up = slot in down and (move.kind == "flip" or (self.keeps and not view.rules.swap_face_down))
        # Discarding may force a flip, and so force the seat out.
        self.may_go_out = (
            len(down) == 1 and self.declines and view.rules.after_discard(view.hands, view.seat) == ("flip",)
        )
        turns_last = (self.turns_up and len(down) == 1) or (self.may_go_out and move is DISCARD)
        self.goes_out = view.knocker is None and (move is KNOCK or turns_last)
        if view.rules.sweep_on_top:
            self._sweep(view, down)

        # A known card whose column this fills with another rank, where a hidden card lay.
        other = before[partner(view.rules, slot)] if self.covers and partner(view.rules, slot) != NO_SLOT else None
        self.blocked = other if other and not self.matched else None

    def _sweep(self, view: View, down: list[int]) -> None:
        """A swept column buries the card that the move leaves on the pile."""
        rules, move = view.rules, self.move
        if self.keeps:
            stay_down = [slot for slot in down if slot != self.slot or not self.turns_up]
            if self.matched and not any(slot in stay_down for slot in _column_of(rules, self.slot)):
                self.left = self.card
        elif move.kind == "flip" or (move is DISCARD and "flip" in rules.after_discard(view.hands, view.seat)):
            showing, flips = view.hands[view.seat], down if move is DISCARD else [self.slot]
            others = [[showing[other] for other in _column_of(rules, slot) if other != slot] for slot in flips]
            if any(all(cards) and same_rank(rules, cards[0], cards[-1]) for cards in others):
                self.left = None


def same_rank(rules: Rules, card: str | None, other: str | None) -> bool:
    """False if either is hidden or swept away."""
    rank = rules.cards.rank
    return card in rank and rank[card] == rank.get(other or "")


def _column_of(rules: Rules, slot: int) -> tuple[int, ...]:
    return rules.layout.columns[slot % rules.layout.width]


def _has_one_twin(rules: Rules, hand: "Hand", slot: int) -> bool:
    """Whether the card in a slot is one of just two alike, in a column that takes three to match."""
    alike = [other for other in _column_of(rules, slot) if same_rank(rules, hand[slot], hand[other])]
    return rules.layout.matches_columns and rules.layout.height == 3 and len(alike) == 2


def with_card(hand: "Hand", slot: int, card: str) -> "Hand":
    return hand[:slot] + [card] + hand[slot + 1 :]


def count(rules: Rules, hand: "Hand") -> int:
    """What the known cards of a hand count."""
    return total(hand_lines(rules, 0, hand))


def matched(rules: Rules, before: "Hand", after: "Hand") -> int:
    """The number of cards in a match that the change makes, or 0."""
    made = new_matches(rules, before, after, hand_lines(rules, 0, after))
    return len(made[0].slots) if made else 0


def partner(rules: Rules, slot: int) -> int:
    """The one slot that can pair with this one, or `NO_SLOT` if there are more or none."""
    layout = rules.layout
    return (slot + layout.width) % layout.size if rules.lines == ["columns"] and layout.height == 2 else NO_SLOT


def slots_of(hand: "Hand") -> list[int]:
    """Those that are still on the table."""
    return [slot for slot, card in enumerate(hand) if card != GONE]


def next_to_play(view: View, effect: Effect) -> int | None:
    """The seat that gets a turn after this move, if any does."""
    seat = (view.seat + 1) % len(view.hands)
    return None if seat == view.knocker or (effect.goes_out and not view.rules.last_turn) else seat
