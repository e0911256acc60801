"""Plays a move and reports it as events. Replaying a record skips this, and is quicker for it."""

from golf.engine.events import Event
from golf.engine.hole import Hole
from golf.engine.scoring import hand_lines, matched_rank

_FLIP_RULES = {"draw": "flip_as_turn", "flip": "flip_after_discard"}


def play(hole: Hole, move: str) -> list[Event]:
    seat, held, deck_was_empty = hole.turn, hole.held or "", not hole.deck
    hands = [list(hand) for hand in hole.showing]
    old_cards, had_knocker = list(hole.cards[seat]), hole.knocker is not None
    rule = "knock_early" if move == "k" else _FLIP_RULES.get(hole.phase, "")
    hole.play(move)

    kind, before = move[0], list(hands[seat])
    slots = [int(move[1])] if kind in "sf" else _face_down(before) if kind == "k" else []
    cards = [hole.cards[seat][slot] for slot in slots]
    events: list[Event] = []
    if kind == "d":
        if deck_was_empty:
            events.append(Event(kind="reshuffled", seat=seat))
        events.append(Event(kind="drew", seat=seat, card=hole.held or ""))
    elif kind == "t":
        events.append(Event(kind="took", seat=seat, card=hole.held or "", other="".join(hole.discards[-1:])))
    elif kind == "s":
        left, blind = old_cards[slots[0]], before[slots[0]] is None
        events.append(Event(kind="swapped", seat=seat, slots=slots, card=held, other=left, blind=blind))
    elif kind == "x":
        events.append(Event(kind="discarded", seat=seat, card=held))
    elif kind == "p":
        events.append(Event(kind="passed", seat=seat))
    else:
        if kind == "k":
            events.append(Event(kind="knocked", seat=seat))
        events.append(Event(kind="flipped", seat=seat, slots=slots, cards=cards, rule=rule))

    if slots:
        for slot, card in zip(slots, cards):
            hands[seat][slot] = card
        lines = hand_lines(hole.rules, seat, hands[seat])
        events.append(Event(kind="shows", seat=seat, lines=lines))
        made = [line for line in lines if line.reason == "match" and not matched_rank(before, line.slots)]
        if made:
            events.append(Event(kind="matched", seat=seat, lines=made))
    if hole.knocker is not None and not had_knocker:
        events.append(Event(kind="went_out", seat=seat))
    return events + _ending(hole, hands) if hole.sheets else events


def _ending(hole: Hole, hands: list[list[str | None]]) -> list[Event]:
    order = [((hole.knocker or 0) + step) % len(hands) for step in range(len(hands))]
    events = []
    for seat in order:
        slots = _face_down(hands[seat])
        if slots:
            events.append(Event(kind="revealed", seat=seat, slots=slots, cards=[hole.cards[seat][s] for s in slots]))
    return events + [Event(kind="scored", seat=seat, lines=hole.sheets[seat]) for seat in order]


def _face_down(hand: list[str | None]) -> list[int]:
    return [slot for slot, card in enumerate(hand) if card is None]
