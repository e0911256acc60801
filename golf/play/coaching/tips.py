"""Tips that teach the game during a first hole. Each has an id, and is shown once."""

from golf.engine.view import View
from golf.play import words

_EXAMPLES = ("2C", "KC", "AC", "QC")


def tips_for(view: View) -> list[tuple[str, str]]:
    """The tips that fit this moment, the most pressing first."""
    rules = view.rules
    if view.turn is None:
        return []
    if view.phase == "opening":
        return [("aim", "This is card Golf: the lowest score wins. Tap a card to turn it up.")]
    tips = []
    if view.knocker is not None:
        tips.append(("last", "Someone has every card face up. After this turn, all hands are counted."))
    elif len(view.face_down(view.seat)) == 1:
        rest = "The rest get one more turn." if rules.last_turn else "The hole ends at once."
        tips.append(("out", f"Turn up your last card to go out. {rest}"))
    if view.phase == "draw":
        alike = "Two" if rules.layout.height == 2 else "Three"
        tips += [
            ("draw", "Tap the deck for a card that you may refuse, or the discard for one you must keep."),
            ("pair", f"{alike} of a rank in one column count 0, however high."),
            ("end", "The hole ends when one player has every card face up."),
        ]
    if view.phase == "place":
        if not view.taken:
            tips.append(("place", "Tap a card of yours to replace it, or the discard pile to keep your hand."))
        values = ", ".join([f"{words.index(card)} = {words.number(rules.points[card])}" for card in _EXAMPLES])
        tips.append(("values", f"Low is good. Most cards count their number, but {values}."))
    return tips
