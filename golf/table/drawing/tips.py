"""The bubble that shows a tip, the coach's hint, or why a card cannot be played."""

from golf.browser import dom, tasks
from golf.engine.view import View
from golf.store.settings import Settings
from golf.table import timing
from golf.text.tips import tips_for


class Tips:
    def __init__(self, settings: Settings) -> None:
        self._seen = settings.tips_seen
        self._bubble = dom.find("#tip")
        self._text = ""  # what stays, under any answer
        self._moment: object = None  # the seat and phase that it is a tip for. A hint is for one move only
        self._answering = 0  # a timer
        dom.listen(self._bubble.querySelector(".dismiss"), "click", lambda _: self.hide())

    def offer(self, view: View) -> None:
        """Show the first tip for this moment that the player has not had."""
        for tip, text in tips_for(view):
            if tip not in self._seen.value:
                self._seen.choose(self._seen.value + [tip])
                self._text, self._moment = text, (view.turn, view.phase)
                if not self._answering:
                    self._draw(text)
                return

    def follow(self, view: View) -> None:
        """Play has moved on. A tip lasts for as long as it asks for the same thing."""
        if self._moment != (view.turn, view.phase):
            self._text = ""
        self._end_answer()

    def show(self, text: str) -> None:
        self._text, self._moment = text, None
        self._end_answer()

    def answer(self, text: str) -> None:
        """For a few seconds, in place of whatever is there."""
        tasks.cancel(self._answering)
        self._answering = tasks.later(timing.ANSWER, self._end_answer)
        self._draw(text)

    def hide(self) -> None:
        self.show("")

    def _end_answer(self) -> None:
        if self._answering:
            tasks.cancel(self._answering)
            self._answering = 0
        self._draw(self._text)

    def _draw(self, text: str) -> None:
        if text:
            is_hint = text == self._text and self._moment is None
            dom.mark(dom.fill(self._bubble, text=text), "data-hint", is_hint)
        elif self._bubble.matches(":focus-within"):
            dom.focus(dom.find("#deck"))
        self._bubble.hidden = not text
