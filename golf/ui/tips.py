"""Teaches the game during the first hole. Each tip shows once, where it matters."""

from golf.browser import dom
from golf.engine import View
from golf.play import words
from golf.play.settings import Settings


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


_EXAMPLES = ("2C", "KC", "AC", "QC")


class Tips:
    """Also lends its bubble to the coach."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._bubble = dom.find("#tip")
        dom.listen(self._bubble.querySelector(".dismiss"), "click", lambda _: self.hide())

    def offer(self, view: View) -> None:
        seen = self._settings["tips_seen"]
        for name, text in tips_for(view):
            if name not in seen:
                self._settings["tips_seen"] = seen + [name]
                self.show(text)
                return

    def show(self, text: str) -> None:
        dom.fill(self._bubble, text=text)
        self._bubble.hidden = False

    def hide(self) -> None:
        if self._bubble.matches(":focus-within"):
            dom.focus(dom.find("#deck"))
        self._bubble.hidden = True
