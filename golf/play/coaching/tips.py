"""Tips that teach the game during a first hole. Each has an id, and is shown once."""

from golf.engine.moves import KNOCK
from golf.engine.rules import Rules
from golf.engine.view import View
from golf.play import words

_RANKS = "A23456789TJQK"


def tips_for(view: View) -> list[tuple[str, str]]:
    """The tips that fit this moment, the most pressing first."""
    if view.turn is None:
        return []
    if view.phase == "opening":
        return [("aim", "This is card Golf: the lowest score wins. Tap a card to turn it up.")]
    if view.phase == "peek":
        if view.rules.look_again:
            return [("peek-again", "The lowest score wins. Tap a card to look at it. Only you will see it.")]
        return [("peek", "The lowest score wins. Tap a card to look at it. You see it only once, so remember it.")]
    if view.phase == "place":
        return _on_ending(view) + _on_placing(view)
    return _on_ending(view) + (_on_drawing(view) if view.phase == "draw" else [])


def _on_ending(view: View) -> list[tuple[str, str]]:
    if view.knocker is not None:
        return [("last", "Someone has gone out. After this turn, all hands are counted.")]
    if len(view.face_down(view.seat)) > 1 or view.rules.swap_face_down:
        return []
    if view.rules.last_turn:
        return [("out", "Replace your last face-down card and you go out. The rest get one more turn.")]
    return [("out", "Replace your last face-down card and you go out. The hole ends at once.")]


def _on_drawing(view: View) -> list[tuple[str, str]]:
    rules = view.rules
    tips = [("draw", "Tap the deck for a card that you may refuse, or the discard to swap that one in.")]
    if rules.layout.matches_anywhere:
        tips.append(("pair-anywhere", "Two cards of a rank cancel out, wherever they lie in your hand."))
    elif rules.sweep:
        tips.append(("sweep", "A column of one rank is swept away, and counts nothing."))
    elif rules.layout.matches_columns:
        tips.append(("pair", f"{words.capital(words.count(rules.layout.height))} of a rank in one column cancel out."))
    if not rules.swap_face_down:
        tips.append(("end", "The hole ends when one player has every card face up."))
    elif KNOCK in view.moves():
        tips.append(("knock", "When you think your hand is the lowest, knock instead of drawing. That ends the hole."))
    return tips


def _on_placing(view: View) -> list[tuple[str, str]]:
    tips = (
        [] if view.taken else [("place", "Tap a card of yours to replace it, or the discard pile to keep your hand.")]
    )
    if view.rules.swap_face_down and not view.rules.look_again:
        tips.append(("face-down", "In place of a face-down card, it goes in face down. Remember it."))
    return tips + [("values", _values(view.rules))]


def _values(rules: Rules) -> str:
    """Each rank that is not worth its number."""
    usual = [(rank, rules.values.get(rank, rules.points[rank + "C"])) for rank in _RANKS]
    odd = [
        f"{words.index(rank)} = {words.number(points)}" for rank, points in usual if str(points) != words.index(rank)
    ]
    if len(odd) > 6 or any(len(name) == 2 for name in rules.values):
        return "Low is good. Hold a finger or the pointer on a card to see what it counts."
    return f"Low is good. Cards count their number, but {', '.join(odd)}."
