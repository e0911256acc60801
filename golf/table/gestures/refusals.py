"""Why a spot cannot be chosen now, and what to do instead."""

from golf.engine import moves
from golf.engine.cards import GONE
from golf.engine.view import View
from golf.table.gestures import spots
from golf.text import players
from golf.text.language import _, ngettext

_PATTERNS = {
    "column": _("Your first cards must be in the same column."),
    "apart": _("Your first cards must be in different columns."),
    "near": _("Choose a card in your bottom row."),
}


def refusal(spot: str, view: View) -> str:
    """For a spot that has no meaning in this view. "" if there is nothing useful to say."""
    if spot in (spots.FELT, spots.COVER, spots.PUT_DOWN) or view.turn is None:
        return ""
    if view.turn != view.seat:
        return _("Wait for {name} to play.", name=players.short_name(view.seats, view.turn))
    seat, slot = spots.seat_and_slot(spot)
    if seat == view.seat:
        return _of_own_card(slot, view)
    if seat >= 0:
        return _("That is not your card.") + " " + _instead(view)
    if spot == spots.NEXT:
        return _("This hole is not over yet.")
    if spot == spots.KNOCK:
        return _of_knocking(view)
    if view.phase == "place" and spot in (spots.DECK, spots.TAKE):
        return _("You are already holding a card.") + " " + _instead(view)
    if view.phase == "place" and spot == spots.DISCARD:
        return _("You took this card from the discard pile, so you cannot discard it.") + " " + _instead(view)
    if view.phase == "place" and spot == spots.BACK:
        return _("A card cannot go back on the deck.") + " " + _instead(view)
    return _instead(view)


def _of_own_card(slot: int, view: View) -> str:
    hand = view.hands[view.seat]
    if slot >= len(hand):
        return ngettext("You have only {count} card.", "You have only {count} cards.", len(hand))
    if hand[slot] == GONE:
        return _("That column has been cleared away.")
    if view.phase == "draw":
        return _("First take a card from the deck or the discard pile.")
    if hand[slot]:
        return _("That card is face up already. Choose a face-down one.")
    if slot in view.seen[view.seat]:
        return _("You have seen that card. Choose another.")
    return _PATTERNS.get(view.rules.opening_pattern) or _instead(view)  # a driver may offer fewer moves than the rules


def _of_knocking(view: View) -> str:
    most = view.rules.knock_early
    if not most:
        return _("There is no knocking in this game. You go out when all your cards are face up.")
    if view.knocker is not None:
        return _("Someone has gone out already.")
    if len(view.face_down(view.seat)) > most:
        return ngettext(
            "You can knock once you have only {count} card face down.",
            "You can knock once you have only {count} cards face down.",
            most,
        )
    return _("You can only knock at the start of your turn, before you take a card.")


def _instead(view: View) -> str:
    if view.phase == "opening":
        return _("First turn up one of your face-down cards.")
    if view.phase == "peek":
        return _("First peek at one of your face-down cards.")
    if view.phase == "draw":
        return _("Take a card from the deck or the discard pile.")
    if view.phase == "place" and view.taken:
        return _("Swap it for one of yours, or put it back.")
    if view.phase == "place":
        return _("Swap it for one of yours, or discard it.")
    if moves.PASS in view.moves():
        return _("Turn up one of your face-down cards, or pass.")
    return _("Turn up one of your face-down cards.")
