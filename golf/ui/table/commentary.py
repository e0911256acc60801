"""The running account of play: the last move for the eye, and every move for a screen reader."""

from golf.browser import dom
from golf.engine.events import Event
from golf.engine.view import View
from golf.play import narration

SPOKEN_KEPT = 8


class Commentary:
    def __init__(self) -> None:
        self._log, self._live = dom.find("#log .text"), dom.find("#live")
        self._spoken = 0

    def clear(self) -> None:
        self._log.textContent = "Moves and discards"

    def tell(self, events: list[Event], view: View) -> None:
        self.speak(narration.tell_all(events, view))
        # The scores wait for the tally, and a drawn card for its flip.
        shown = narration.tell_move([event for event in events if event.kind != "drew"], view)
        if shown:
            self._log.textContent = shown

    def speak(self, text: str) -> None:
        dom.make("p", "", text, self._live)
        self._spoken += 1
        if self._spoken > SPOKEN_KEPT:
            self._live.firstElementChild.remove()
