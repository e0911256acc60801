"""Why a spot cannot be chosen now, and what to do instead."""

from golf.engine import moves
from golf.engine.cards import GONE
from golf.engine.view import View
from golf.table.gestures import spots
from golf.text import players, words

_PATTERNS = {
    "column": "Your opening cards must be in one column.",
    "apart": "Your opening cards must be in different columns.",
    "near": "Choose a card in your near row.",
}


def refusal(spot: str, view: View) -> str:
    """For a spot that has no meaning in this view. "" if there is nothing useful to say."""
    if spot in (spots.FELT, spots.COVER) or view.turn is None:
        return ""
    if view.turn != view.seat:
        return f"It is {players.short_name(view.seats, view.turn)}’s turn."
    seat, slot = spots.seat_and_slot(spot)
    if seat == view.seat:
        return _of_own_card(slot, view)
    if seat >= 0:
        return "That is not one of your cards. " + _instead(view)
    if spot == spots.NEXT:
        return "This hole is not over yet."
    if spot == spots.KNOCK:
        return _of_knocking(view)
    if view.phase == "place" and spot in (spots.DECK, spots.TAKE):
        return "You have a card in hand already. " + _instead(view)
    if view.phase == "place" and spot == spots.DISCARD:
        return "Only a card from the deck can be discarded. " + _instead(view)
    if view.phase == "place" and spot == spots.BACK:
        return "A card cannot go back on the deck. " + _instead(view)
    return _instead(view)


def _of_own_card(slot: int, view: View) -> str:
    hand = view.hands[view.seat]
    if slot >= len(hand):
        return f"You have only {len(hand)} cards."
    if hand[slot] == GONE:
        return "That column has been swept away."
    if view.phase == "draw":
        return "To replace a card, first draw from the deck or take the discard."
    if hand[slot]:
        return "That card is face up already. Choose a face-down one."
    if slot in view.seen[view.seat]:
        return "You have looked at that card. Choose another."
    return _PATTERNS[view.rules.opening_pattern]


def _of_knocking(view: View) -> str:
    most = view.rules.knock_early
    if not most:
        return "There is no knocking in these rules. You go out when all your cards are face up."
    if view.knocker is not None:
        return "Someone has gone out already."
    if len(view.face_down(view.seat)) > most:
        return f"You may knock with at most {words.plural(most, 'card')} face down."
    return "You may knock only at the start of a turn, instead of drawing."


def _instead(view: View) -> str:
    if view.phase == "opening":
        return "First turn up one of your face-down cards."
    if view.phase == "peek":
        return "First look at one of your face-down cards."
    if view.phase == "draw":
        return "Draw from the deck, or take the discard."
    if view.phase == "place":
        return f"Choose a card of yours to replace, or {'Put back' if view.taken else 'Discard'}."
    return "Flip one of your face-down cards" + (", or pass." if moves.PASS in view.moves() else ".")
