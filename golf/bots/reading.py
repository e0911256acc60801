"""What the cards that rivals kept and threw say of those that only they have seen.

A player replaces their worst card, and throws a card only if they hold none worse. So each such card has a
*ceiling*: points that it is unlikely to be above.
"""

from golf.bots.pack import IndexedPack
from golf.engine.view import View

NO_CEILING = 1000.0
# In units:
MARGIN = 0.5  # between a ceiling and the card that it was read from
UNSEEN_FIRST = 1.5  # a player may replace an unseen card while holding one this much above the mean


def unread(view: View) -> list[dict[int, float]]:
    """For each seat, by slot: the cards that it has seen and the viewer has not, with nothing read into them."""
    return [
        {slot: NO_CEILING for slot in slots if seat != view.seat and not view.known[seat][slot]}
        for seat, slots in enumerate(view.seen)
    ]


def ceilings(view: View, pack: IndexedPack) -> list[dict[int, float]]:
    """`unread`, with the ceiling that the hole so far gives each card."""
    read = unread(view)
    if not any(read):
        return read
    points, margin = view.rules.points, MARGIN * pack.unit
    seen: list[dict[int, float]] = [{} for _ in read]  # every card that each seat has seen in its own hand
    top = view.held if view.held and not view.discards else view.discards[0]  # the first discard stays lowest
    for event in view.log:
        kind, hand, ceiling = event.kind, seen[event.seat], NO_CEILING
        if kind == "peeked" or kind == "flipped":
            for slot in event.slots:
                hand[slot] = NO_CEILING
        elif kind == "drew":
            ceiling = pack.worth_taking_for(points[top] + margin) - margin
        elif kind == "discarded":
            top = event.card
            ceiling = points[top] + margin
        elif kind == "swapped":
            top = event.other
            ceiling = points[top] + margin if event.slots[0] in hand else pack.mean + UNSEEN_FIRST * pack.unit
        elif kind == "swept" and view.rules.sweep_on_top:
            top = event.cards[-1]
        elif kind == "knocked":
            ceiling = pack.mean + margin
        if ceiling < NO_CEILING:
            for slot in hand:
                hand[slot] = min(hand[slot], ceiling)
        if kind == "swapped":
            hand[event.slots[0]] = points[top] - margin if event.slots[0] in hand else pack.mean
    return [{slot: hand[slot] for slot in slots} for slots, hand in zip(read, seen)]
