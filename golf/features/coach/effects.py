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
        self.gain = advice.gain(slot, self.card) if self.keeps else 0.0  # off the expected score, here and now

        down = view.face_down(view.seat)
        self.turns_up = slot in down and (move.kind == "flip" or (self.keeps and not view.rules.swap_face_down))
        # Discarding may force a flip, and so force the seat out.
        self.may_go_out = (
            len(down) == 1 and self.declines and view.rules.after_discard(view.hands, view.seat) == ("flip",)
        )
        turns_last = (self.turns_up and len(down) == 1) or (self.may_go_out and move is DISCARD)
        self.goes_out = view.knocker is None and (move is KNOCK or turns_last)

        # A known card whose column this fills with another rank, where a hidden card lay.
        other = before[partner(view.rules, slot)] if self.covers and partner(view.rules, slot) != NO_SLOT else None
        self.blocked = other if other and not self.matched else None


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
