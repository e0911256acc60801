"""What a seat remembers of cards that are no longer in sight. All of it comes from the view, so no state is kept."""

import hashlib
import struct

from golf.engine.view import View


def _hold(learning: str) -> float:
    """How firmly something is learnt: evenly from 0 to 1, and always the same for one text."""
    return int(struct.unpack(">H", hashlib.sha256(learning.encode()).digest()[:2])[0]) / (1 << 16)


def remembered(view: View, forgets: float) -> list[list[str | None]]:
    """`view.known`, less the face-down cards that have slipped a mind which `forgets` so often in each round.

    A card's fate is fixed when it is learnt, so what is forgotten stays forgotten.
    """
    if not forgets or not view.rules.has_private_cards:
        return view.known
    learnt: dict[tuple[int, int], tuple[int, int]] = {}  # by seat and slot: the place in the log, and my turns by then
    my_turns = 0
    for index, event in enumerate(view.log):
        if event.kind == "peeked" or event.kind == "swapped":
            learnt[event.seat, event.slots[0]] = index, my_turns
        if event.seat == view.seat and (event.kind == "swapped" or event.kind == "discarded"):
            my_turns += 1
    hands = [list(hand) for hand in view.known]
    for (seat, slot), (index, turns_then) in learnt.items():
        card = hands[seat][slot]
        if card and not view.hands[seat][slot]:
            kept = (1 - forgets) ** (my_turns - turns_then)
            if _hold(f"{view.hole} {view.seat} {index} {card}") >= kept:
                hands[seat][slot] = None
    return hands


def recycled(view: View) -> list[str]:
    """The discards that were last shuffled into the deck, less those that this seat has seen come out of it."""
    if not view.rules.swap_face_down:
        return view.recycled
    if not any(event.kind == "reshuffled" for event in view.log):
        return []
    pile, deck = [""], []  # the log does not name the first discard
    hidden: list[tuple[int, int]] = []  # the seats and slots that others have filled from this deck, face down
    drawn_unseen = False
    for event in view.log:
        kind, seen = event.kind, []
        if kind == "reshuffled":
            pile, deck, hidden = pile[-1:], pile[:-1], []
        elif kind == "drew":
            seen, drawn_unseen = [event.card], not event.card
        elif kind == "took":
            drawn_unseen = False
            pile.pop()
        elif kind == "discarded" or kind == "swapped":
            seen = [event.card] if drawn_unseen else []
            pile.append(event.other or event.card)
        elif kind == "swept":
            place = len(pile) if view.rules.sweep_on_top else -1
            pile = pile[:place] + list(event.cards) + pile[place:]
        for slot, card in zip(event.slots, event.cards or [event.other]):
            if (event.seat, slot) in hidden:
                hidden.remove((event.seat, slot))
                seen.append(card)
        if kind == "swapped" and not event.card:
            hidden.append((event.seat, event.slots[0]))
        for card in seen:
            if card in deck:
                deck.remove(card)
    return [card for card in deck if card]
