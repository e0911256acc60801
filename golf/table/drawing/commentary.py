"""The running account of play: the last move for the eye, and every move for a screen reader."""

from golf.browser import dom, tasks
from golf.engine.events import Event
from golf.engine.view import View
from golf.table import timing
from golf.text import narration
from golf.text.language import _

SPOKEN_KEPT = 8


class Commentary:
    def __init__(self) -> None:
        self._button, self._log, self._live = dom.find("#log"), dom.find("#log .text"), dom.find("#live")

    def clear(self) -> None:
        self._log.textContent = _("Moves so far")
        self._button.removeAttribute("data-away")

    def tell(self, events: list[Event], view: View) -> None:
        """As the events start to be shown."""
        # A private card is heard once, as it is seen once.
        is_private = any(event.private and event.card for event in events)
        self.speak(narration.tell_all(events, view), timing.PRIVATE_WORDS if is_private else 0)
        # The line makes way for the tally, so that a tap on it skips like any other.
        dom.mark(self._button, "data-away", view.turn is None)
        if events[0].kind == "dealt":
            self.clear()

    def show_move(self, events: list[Event], view: View) -> None:
        """Once the cards have moved, so that the line gives nothing away."""
        self._button.removeAttribute("data-away")
        # It stays up, and others may see it. A draw leaves the move before on show.
        shown = narration.tell_move([event.seen_by(None) for event in events if event.kind != "drew"], view)
        if shown:
            self._log.textContent = shown

    def speak(self, text: str, for_ms: float = 0) -> None:
        spoken = dom.make("p", "", text, self._live)
        if for_ms:
            tasks.later(for_ms, lambda: spoken.remove())
        if self._live.childElementCount > SPOKEN_KEPT:
            self._live.firstElementChild.remove()

    def hush(self) -> None:
        """The next person must not hear what the last was told."""
        self._live.replaceChildren()
