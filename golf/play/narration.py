"""A game in sentences: what just happened, what to do now, and who won."""

from golf.engine.errors import unreachable
from golf.engine.events import Event
from golf.engine.moves import PASS
from golf.engine.scoring import leaders, total
from golf.engine.view import View
from golf.play import players, words
from golf.play.words import a_rank, capital, listed, short


def tell(event: Event, view: View) -> str:
    """An event in a few words, or "" if it needs none."""
    kind, name, place = event.kind, short(view.seats[event.seat].name), view.rules.layout.place
    if kind == "dealt":
        return f"{name} dealt."
    if kind == "reshuffled":
        return "The discards were shuffled into a new deck."
    if kind == "drew":
        return f"{name} drew {a_rank(event.card)}."
    if kind == "took":
        return f"{name} took {a_rank(event.card)}."
    if kind == "put_back":
        return f"{name} put it back."
    if kind == "swapped":
        return f"{name} put {a_rank(event.card)} {place(event.slots[0])} and discarded {a_rank(event.other)}."
    if kind == "discarded":
        return f"{name} discarded {a_rank(event.card)}."
    if kind == "passed":
        return f"{name} passed."
    if kind == "knocked":
        return f"{name} knocked!"
    if kind == "flipped":
        return f"{name} flipped {listed([f'{a_rank(c)} {place(s)}' for s, c in zip(event.slots, event.cards)])}."
    if kind == "matched":
        return " ".join([capital(words.match_name(line)) + "!" for line in event.lines])
    if kind == "went_out":
        return f"{name} went out."
    if kind == "scored":
        score = words.number(total(event.lines))
        bonuses = [words.bonus_text(line) for line in event.lines if line.reason not in ("card", "match")]
        return f"{name} scored {score} with {listed(bonuses)}." if bonuses else f"{name} scored {score}."
    if kind == "shows" or kind == "revealed":
        return ""
    unreachable(kind)


def tell_all(events: list[Event], view: View) -> str:
    return " ".join([text for text in [tell(event, view) for event in events] if text])


def tell_move(events: list[Event], view: View) -> str:
    """A move's events, without the scores that it may have led to."""
    return tell_all([event for event in events if event.kind != "scored"], view)


def moves_so_far(view: View, most: int) -> list[str]:
    """The hole's last moves, the newest first."""
    moves: list[list[Event]] = []
    for event in view.log:
        if not moves or not _is_same_move(moves[-1][-1], event):
            moves.append([])
        moves[-1].append(event)
    return [tell_move(events, view) for events in moves[-most:][::-1]]


def _is_same_move(earlier: Event, event: Event) -> bool:
    follows_from_a_move = event.kind in ("matched", "went_out", "revealed") or event.rule == "knock_early"
    return follows_from_a_move or earlier.kind == "reshuffled"


def result(view: View) -> str:
    names, score = [view.seats[seat].name for seat in view.winners()], words.number(min(view.totals()))
    if len(names) > 2:
        return f"{len(names)} players share the win with {score}!"
    if len(names) == 2:
        return f"{short(names[0])} and {short(names[1])} share the win with {score}!"
    return f"You win with {score}!" if players.is_unnamed(names[0]) else f"{short(names[0])} wins with {score}!"


def prompt(view: View) -> str:
    """What to do now, or who is being waited for."""
    if view.turn is None:
        return result(view) if view.over else _hole_result(view)
    seat, last = view.seats[view.turn], view.knocker is not None
    name = short(seat.name)
    if seat.bot or view.turn != view.seat:
        return f"{name} has one last turn…" if last else f"{name} is playing…"
    text = "last turn! " + capital(_task(view)) if last else _task(view)
    return f"{name}: {text}" if len(players.people(view.seats)) > 1 else capital(text)


def _hole_result(view: View) -> str:
    names = [view.seats[seat].name for seat in leaders(view.scores[-1])]
    if len(names) > 2:
        return f"Hole {view.hole + 1} is shared."
    return f"Hole {view.hole + 1} goes to {listed(['you' if players.is_unnamed(n) else short(n) for n in names])}."


def _task(view: View) -> str:
    phase = view.phase
    if phase == "opening":
        turned = view.rules.layout.size - len(view.face_down(view.seat))
        count = words.count(view.rules.opening_flips - turned)
        return f"turn up {count} more." if turned else f"turn up {count} of your cards."
    if phase == "draw":
        return "draw, take the discard or flip a card." if view.rules.flip_as_turn else "draw, or take the discard."
    if phase == "place":
        return "swap it in, or put it back." if view.taken else "swap it in, or discard it."
    if phase == "flip":
        return "flip a card, or pass." if PASS in view.moves() else "now flip a card."
    if phase == "scored":
        return ""
    unreachable(phase)
