"""A game in sentences: what just happened, what to do now, and who won."""

from golf.engine.errors import unreachable
from golf.engine.events import Event
from golf.engine.moves import KNOCK, PASS
from golf.engine.scoring import leaders, total
from golf.engine.view import View
from golf.text import players, words
from golf.text.names import short_names
from golf.text.players import short_name
from golf.text.words import a_rank, capital, listed

_TO_TURN_UP = {
    "any": "turn up {} of your cards.",
    "column": "turn up {} cards in one column.",
    "apart": "turn up {} cards in different columns.",
    "near": "turn up {} of your near cards.",
}
_TO_LOOK_AT = {
    "any": "look at {} of your cards.",
    "column": "look at {} cards in one column.",
    "apart": "look at {} cards in different columns.",
    "near": "look at {} of your near cards.",
}


def tell(event: Event, view: View) -> str:
    """An event in a few words, or "" if it needs none. It names a card only if the event does."""
    kind, name, place = event.kind, short_name(view.seats, event.seat), view.rules.layout.place
    if kind == "dealt":
        return f"{name} dealt."
    if kind == "reshuffled":
        return "The discards were shuffled into a new deck."
    if kind == "peeked":
        where = place(event.slots[0])
        return f"{name} looked {where} and saw {a_rank(event.card)}." if event.card else f"{name} looked {where}."
    if kind == "drew":
        return f"{name} drew {a_rank(event.card)}." if event.card else f"{name} drew from the deck."
    if kind == "took":
        return f"{name} took {a_rank(event.card)}."
    if kind == "put_back":
        return f"{name} put it back."
    if kind == "swapped":
        card = a_rank(event.card) if event.card else "a card"
        return f"{name} put {card} {place(event.slots[0])} and discarded {a_rank(event.other)}."
    if kind == "discarded":
        return f"{name} discarded {a_rank(event.card)}."
    if kind == "passed":
        return f"{name} passed."
    if kind == "knocked":
        return f"{name} knocked!"
    if kind == "flipped":
        return f"{name} flipped {_cards_in_place(event, view)}."
    if kind == "matched":
        return " ".join([capital(words.match_name(line)) + "!" for line in event.lines])
    if kind == "swept":
        return "That column is swept away."
    if kind == "went_out":
        return f"{name} went out."
    if kind == "revealed":
        return f"{name} showed {_cards_in_place(event, view)}." if view.rules.has_private_cards or event.rule else ""
    if kind == "scored":
        score = words.number(total(event.lines))
        bonuses = [words.bonus_text(line, view.rules) for line in event.lines if line.is_bonus]
        return f"{name} scored {score} with {listed(bonuses)}." if bonuses else f"{name} scored {score}."
    if kind == "shows":
        return ""
    unreachable(kind)


def _cards_in_place(event: Event, view: View) -> str:
    return listed([f"{a_rank(card)} {view.rules.layout.place(slot)}" for slot, card in zip(event.slots, event.cards)])


def tell_all(events: list[Event], view: View) -> str:
    return " ".join([text for text in [tell(event, view) for event in events] if text])


def tell_move(events: list[Event], view: View) -> str:
    """A move's events, without the turning up and scoring of every hand that it may have led to."""
    return tell_all([event for event in events if event.kind not in ("revealed", "scored")], view)


def moves_so_far(view: View, most: int) -> list[str]:
    """The hole's last moves, the newest first."""
    moves: list[list[Event]] = []
    # Where players must remember their cards, the list must not do it for them.
    for event in view.log if view.rules.look_again or view.turn is None else view.for_onlookers().log:
        if not moves or not _is_same_move(moves[-1][-1], event):
            moves.append([])
        moves[-1].append(event)
    return [tell_move(events, view) for events in moves[-most:][::-1]]


def _is_same_move(earlier: Event, event: Event) -> bool:
    follows_from_a_move = event.kind in ("matched", "swept", "went_out", "revealed") or event.rule == "knock_early"
    return follows_from_a_move or earlier.kind == "reshuffled"


def knock_warning(view: View) -> str:
    if not view.rules.swap_face_down:
        return "All your face-down cards will be turned up, and you will go out."
    if view.rules.last_turn:
        return "You keep the cards that you have. Everyone else gets one last turn, and then all hands are counted."
    return "You keep the cards that you have, and all hands are counted at once."


def result(view: View) -> str:
    return _win([short_name(view.seats, seat) for seat in view.winners()], min(view.totals()))


def win(names: list[str], points: int) -> str:
    return _win(short_names(names), points)


def _win(names: list[str], points: int) -> str:
    score = words.number(points)
    if len(names) > 2:
        return f"{len(names)} players share the win with {score}!"
    if len(names) == 2:
        first, second = names if not players.is_unnamed(names[1]) else names[::-1]
        return f"{first} and {second} share the win with {score}!"
    return f"You win with {score}!" if players.is_unnamed(names[0]) else f"{names[0]} wins with {score}!"


def whose_replay(view: View) -> str:
    """Introduces a game from a link, and keeps its result back."""
    names = [short_name(view.seats, seat) for seat in players.people(view.seats)]
    names = [name.lower() if name == players.SENDER else name for name in names]
    if len(names) == 1:
        return f"A replay of {names[0]}’s game."
    return words.ended(f"A replay of a game between {listed(names) or 'computers'}")


def prompt(view: View) -> str:
    """What to do now, or who is being waited for."""
    if view.turn is None:
        return result(view) if view.over else _hole_result(view)
    seat, last = view.seats[view.turn], view.knocker is not None
    name = short_name(view.seats, view.turn)
    if seat.bot or view.turn != view.seat:
        return f"{name} has one last turn…" if last else f"{name} is playing…"
    text = "last turn! " + capital(_task(view)) if last else _task(view)
    return f"{name}: {text}" if len(players.people(view.seats)) > 1 else capital(text)


def _hole_result(view: View) -> str:
    names = [short_name(view.seats, seat) for seat in leaders(view.scores[-1])]
    if len(names) > 2:
        return f"Hole {view.hole + 1} is shared."
    return words.ended(
        f"Hole {view.hole + 1} goes to " + listed(["you" if players.is_unnamed(n) else n for n in names])
    )


def _task(view: View) -> str:
    phase = view.phase
    if phase == "opening":
        turned = len([event for event in view.log if event.kind == "flipped" and event.seat == view.seat])
        count = words.count(view.rules.opening_flips - turned)
        return f"turn up {count} more." if turned else _TO_TURN_UP[_pattern(view)].format(count)
    if phase == "peek":
        looked = len(view.seen[view.seat])
        count = words.count(view.rules.peeks - looked)
        return f"look at {count} more." if looked else _TO_LOOK_AT[_pattern(view)].format(count)
    if phase == "draw":
        if view.rules.flip_as_turn and view.face_down(view.seat):
            return "draw, take the discard or flip a card."
        is_only_way_out = view.rules.swap_face_down and KNOCK in view.moves()
        return "draw, take the discard or knock." if is_only_way_out else "draw, or take the discard."
    if phase == "place":
        return "swap it in, or put it back." if view.taken else "swap it in, or discard it."
    if phase == "flip":
        return "flip a card, or pass." if PASS in view.moves() else "now flip a card."
    if phase == "scored":
        return ""
    unreachable(phase)


def _pattern(view: View) -> str:
    """The opening pattern, where it is worth a mention: the legal cards are lit in any case."""
    count = view.rules.opening_flips if view.phase == "opening" else view.rules.peeks
    return view.rules.opening_pattern if count > 1 else "any"
