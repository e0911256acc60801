"""Tips that teach the game during a first hole. Each has an id, and is shown once."""

from golf.engine.cards import JOKER, RANKS
from golf.engine.layouts import DIRECTIONS
from golf.engine.moves import KNOCK
from golf.engine.rules import Rules
from golf.engine.view import View
from golf.text import words


def tips_for(view: View) -> list[tuple[str, str]]:
    """The tips that fit this moment, the most pressing first."""
    if view.turn is None:
        return []
    card = "one of your cards" if view.rules.opening_pattern == "any" else "an outlined card"
    if view.phase == "opening":
        return [("aim", f"This is card Golf: the lowest score wins. Tap {card} to turn it up.")]
    if view.phase == "peek":
        if view.rules.look_again:
            return [("peek-again", "The lowest score wins. Tap an outlined card to look at it. Only you will see it.")]
        return [("peek", "The lowest score wins. Tap an outlined card to see it, only once, and remember it.")]
    if view.phase == "place":
        return _on_ending(view) + _on_placing(view)
    return _on_ending(view) + (_on_drawing(view) if view.phase == "draw" else [])


def _on_ending(view: View) -> list[tuple[str, str]]:
    if view.knocker is not None:
        return [("last", "Someone has gone out, so this is your last turn.")]
    # Where cards go in face down, only a flip can turn the last one up.
    can_flip = any(move.kind == "flip" for move in view.moves())
    ways = ["replace"] * (view.phase != "flip" and not view.rules.swap_face_down) + ["flip"] * can_flip
    if len(view.face_down(view.seat)) != 1 or not ways:
        return []
    how = words.capital(words.listed(ways, "or"))
    return [("out", f"{how} your last face-down card and you go out. {_after_going_out(view.rules)}")]


def _after_going_out(rules: Rules) -> str:
    return "The rest get one more turn." if rules.last_turn else "The hole ends at once."


def _on_drawing(view: View) -> list[tuple[str, str]]:
    rules = view.rules
    tips = [("draw", "Tap the deck for a card that you may refuse, or the discard to swap that one in.")]
    if rules.layout.matches_anywhere:
        tips.append(("pair-anywhere", f"Two of a rank anywhere in your hand count 0{_exceptions(rules)}."))
    elif rules.sweep:
        tips.append(("sweep", "A face-up column of one rank is swept away, and counts nothing."))
    elif rules.layout.matches_columns:
        lines = words.listed([line[:-1] for line in DIRECTIONS if line in rules.lines], "or")
        match = words.capital(words.count(rules.layout.height))
        tips.append(("pair", f"{match} of a rank in one {lines} count 0{_exceptions(rules)}."))
    if view.knocker is None and not rules.swap_face_down:
        tips.append(("end", "The first player with every card face up goes out. " + _after_going_out(rules)))
    if KNOCK in view.moves():
        tips.append(("knock", "Think you are lowest? Knock instead of drawing. " + _after_going_out(rules)))
    return tips


def _exceptions(rules: Rules) -> str:
    """The matches that do not count 0."""
    kept = ["cards below 0"] if rules.negative_pairs and min([rules.points[card] for card in rules.pack]) < 0 else []
    if rules.joker_pair and rules.jokers >= rules.layout.height and rules.layout.matches_columns:
        kept.append("jokers")
    return ", except " + words.listed(kept) if kept else ""


def _on_placing(view: View) -> list[tuple[str, str]]:
    rules, tips = view.rules, []
    if not view.taken:
        must_flip = rules.after_discard(view.hands, view.seat) == ("flip",)
        instead = "Discard and then flip one" if must_flip else "Discard to keep your hand"
        tips.append(("place", f"Tap a card of yours to replace it, or {instead}."))
    if rules.swap_face_down and not rules.look_again and view.face_down(view.seat):
        tips.append(("face-down", "In place of a face-down card, it goes in face down. Remember it."))
    return tips + [("values", _values(rules))]


def _values(rules: Rules) -> str:
    """Each rank that is not worth its number."""
    cards = [rank + "C" for rank in RANKS] + ([JOKER] if rules.jokers else [])
    worths = [(words.index(card), words.number(rules.points[card])) for card in cards]
    odd = [f"{index} = {worth}" for index, worth in worths if index != worth]
    if len(odd) > 6 or any(len(name) == 2 and name != JOKER for name in rules.values):
        return "Low is good. “How to play” lists what each card counts under these rules."
    return f"Low is good. Cards count their number, but {', '.join(odd)}."
