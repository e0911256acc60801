"""The running account of play: the last move for the eye, and every move for a screen reader."""

from golf.browser import dom
from golf.engine import Game
from golf.engine.events import Event
from golf.play import words

SPOKEN_KEPT = 8


class Commentary:
    def __init__(self) -> None:
        self._log, self._live = dom.find("#log .text"), dom.find("#live")
        self._spoken = 0

    def clear(self) -> None:
        self._log.textContent = "Moves and discards"

    def tell(self, events: list[Event], game: Game) -> None:
        told = [(event.kind, words.tell(event, game)) for event in events]
        self.speak(" ".join([text for _, text in told if text]))
        # The scores wait for the tally, and a drawn card for its flip.
        shown = " ".join([text for kind, text in told if text and kind not in ("scored", "drew")])
        if shown:
            self._log.textContent = shown

    def speak(self, text: str) -> None:
        dom.make("p", "", text, self._live)
        self._spoken += 1
        if self._spoken > SPOKEN_KEPT:
            self._live.firstElementChild.remove()
