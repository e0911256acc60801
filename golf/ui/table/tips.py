"""The bubble that shows a tip, or the coach's hint."""

from golf.browser import dom
from golf.engine.view import View
from golf.play.coaching.tips import tips_for
from golf.play.keeping.settings import Settings


class Tips:
    def __init__(self, settings: Settings) -> None:
        self._seen = settings.tips_seen
        self._bubble = dom.find("#tip")
        dom.listen(self._bubble.querySelector(".dismiss"), "click", lambda _: self.hide())

    def offer(self, view: View) -> None:
        """Show the first tip for this moment that the player has not had."""
        for tip, text in tips_for(view):
            if tip not in self._seen.value:
                self._seen.choose(self._seen.value + [tip])
                self.show(text)
                return

    def show(self, text: str) -> None:
        dom.fill(self._bubble, text=text)
        self._bubble.hidden = False

    def hide(self) -> None:
        if self._bubble.matches(":focus-within"):
            dom.focus(dom.find("#deck"))
        self._bubble.hidden = True
