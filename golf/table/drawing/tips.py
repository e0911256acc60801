"""The bubble that shows a tip, the coach's hint, or why a card cannot be played."""

from golf.browser import dom, tasks
from golf.engine.view import View
from golf.signals import Signal
from golf.store.settings import Settings
from golf.table import timing
from golf.table.drivers.driver import Update
from golf.text.tips import tips_for


class Tips:
    """A tip counts as seen once the player has made a move under it, or dismissed it."""

    def __init__(self, settings: Settings) -> None:
        self._seen = settings.tips_seen
        self.bubble = dom.find("#tip")
        self._text = self._tip = ""  # what stays, under any answer, and its id if it is a tip
        self._moment: tuple[int | None, str] | None = None  # a tip's seat and phase. A hint is for one move only
        self._answering = 0  # a timer
        self.drawn: Signal[[]] = Signal()
        dom.listen(self.bubble.querySelector(".dismiss"), "click", lambda _event: self._dismiss())

    @property
    def on_show(self) -> str:
        """The id of the tip in the bubble, or ""."""
        return "" if self._answering else self._tip

    def offer(self, view: View) -> None:
        """Show the first tip for this moment that the player has not seen."""
        for tip, text in tips_for(view):
            if tip not in self._seen.value:
                self._text, self._tip, self._moment = text, tip, (view.turn, view.phase)
                if not self._answering:
                    self._draw(text)
                return

    def follow(self, update: Update) -> None:
        """Play has moved on. A tip lasts for as long as it asks for the same thing."""
        if self._moment and (update.sent or (update.events and update.events[0].seat == self._moment[0])):
            self._seen.add([self._tip])
        if self._moment != (update.view.turn, update.view.phase):
            self._text, self._tip, self._moment = "", "", None
        self._end_answer()

    def show(self, text: str) -> None:
        self._text, self._tip, self._moment = text, "", None
        self._end_answer()

    def _dismiss(self) -> None:
        if self.on_show:
            self._seen.add([self.on_show])
        self.hide()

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
            dom.mark(dom.fill(self.bubble, text=text), "data-hint", is_hint)
        elif self.bubble.matches(":focus-within"):
            dom.focus(dom.find("#deck"))
        self.bubble.hidden = not text
        self.drawn.send()
