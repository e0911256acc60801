"""Tips that teach the game during a first hole. Each has an id, and is offered until it is acted on or dismissed."""

from golf.engine.cards import JOKER, RANKS
from golf.engine.moves import KNOCK
from golf.engine.pack import suit_of
from golf.engine.rules import Rules
from golf.engine.view import View
from golf.text import formats, matching, words
from golf.text.language import _

FIRST_TIP = "aim"


def tips_for(view: View) -> list[tuple[str, str]]:
    """The tips that fit this moment, the most pressing first."""
    if view.turn is None:
        return []
    # Translators: a tip has room for about 90 letters.
    aim = _("The lowest score wins.")
    if view.phase == "opening":
        tap = _("Tap one of your cards.") if view.rules.opening_pattern == "any" else _("Tap a glowing card.")
        return [(FIRST_TIP, aim + " " + tap)]
    if view.phase == "peek":
        if view.rules.look_again:
            return [("peek-again", aim + " " + _("Tap a glowing card to peek. Only you will see it."))]
        return [("peek", aim + " " + _("Tap a glowing card to peek, and remember it."))]
    if view.phase == "place":
        return _on_ending(view) + _on_placing(view)
    return _on_ending(view) + (_on_drawing(view) if view.phase == "draw" else [])


def _on_ending(view: View) -> list[tuple[str, str]]:
    if view.knocker is not None:
        return [("last", _("Someone has gone out, so this is your last turn."))]
    # Where cards go in face down, only a flip can turn the last one up.
    can_flip = any(move.kind == "flip" for move in view.moves())
    can_swap = view.phase != "flip" and not view.rules.swap_face_down
    if len(view.face_down(view.seat)) != 1 or not (can_flip or can_swap):
        return []
    if can_flip and can_swap:
        how = _("Swap or turn up your last hidden card to finish.")
    else:
        how = _("Swap your last hidden card to finish.") if can_swap else _("Turn up your last hidden card to finish.")
    return [("out", how + " " + _after_going_out(view.rules))]


def _after_going_out(rules: Rules) -> str:
    return _("The others get one more turn.") if rules.last_turn else _("The hole ends right away.")


def _on_drawing(view: View) -> list[tuple[str, str]]:
    rules = view.rules
    tips = [("draw", _("Tap the deck for a surprise card, or the discard pile for the card you see."))]
    if rules.sweep:
        tips.append(("sweep", _("Fill a column with the same card, face up, and it is cleared away.")))
    elif rules.lines:
        tip = "pair-anywhere" if rules.layout.matches_anywhere else "pair"
        tips.append((tip, " ".join([matching.what_matches(rules)] + _exceptions(rules))))
    if view.knocker is None and not rules.swap_face_down:
        tips.append(("end", _("Get all your cards face up to finish.") + " " + _after_going_out(rules)))
    if view.knocker is None and rules.failed_knock == "double":
        tips.append(("double", _("Careful: if you finish first and someone beats you, your score can double.")))
    if KNOCK in view.moves():
        tips.append(("knock", _("Think your score is lowest? Tap Knock to finish.") + " " + _after_going_out(rules)))
    return tips


def _exceptions(rules: Rules) -> list[str]:
    """The matches that do not count 0."""
    has_minus = rules.negative_pairs and min([rules.points[card] for card in rules.pack]) < 0
    has_jokers = rules.joker_pair and rules.jokers >= rules.layout.height and rules.layout.matches_columns
    if has_minus and has_jokers:
        return [_("Jokers and cards below 0 match in their own way.")]
    return (
        [_("Cards below 0 keep their points.")]
        if has_minus
        else [_("Jokers match in their own way.")]
        if has_jokers
        else []
    )


def _on_placing(view: View) -> list[tuple[str, str]]:
    rules, tips = view.rules, []
    if not view.taken and rules.after_discard(view.hands, view.seat) == ("flip",):
        tips.append(("place", _("Tap a card of yours to swap. Or tap Discard, then turn one up.")))
    elif not view.taken:
        tips.append(("place", _("Tap a card of yours to swap. Don’t want it? Tap Discard.")))
    if rules.swap_face_down and not rules.look_again and view.face_down(view.seat):
        tips.append(("face-down", _("Swap it for a hidden card and it stays hidden, so remember it.")))
    return tips + [("values", _values(rules))]


def _values(rules: Rules) -> str:
    """Each rank that is not worth its number."""
    if rules.cards.is_numbered:
        return _("Each card counts its number. Blue ones are the lowest, and red ones the highest.")
    cards = [rank + "C" for rank in RANKS] + ([JOKER] if rules.jokers else [])
    worths = [(words.index(card), formats.number(rules.points[card])) for card in cards]
    odd = [f"{index}\u00a0=\u00a0{worth}" for index, worth in worths if index != worth]
    if len(odd) > 6 or any(suit_of(name) for name in rules.values):
        return _("Low cards are good. “How to play” shows what each one counts.")
    # Translators: {values} is a list such as "A = 1 and K = 0".
    return _("Cards count their number, but {values}.", values=formats.all_of(odd))
