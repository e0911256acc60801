"""Hides the table while the device is passed to the next person."""

from golf.browser import dom
from golf.engine.view import View
from golf.text import narration, players

MOVES_TOLD = 4


class Cover:
    def __init__(self) -> None:
        self._sheet = dom.find("#covering")
        self.button = dom.find("#cover")

    def show(self, view: View) -> str:
        """The view is an onlooker's, for the seat to move. Returns what the cover says."""
        name = players.short_name(view.seats, view.seat)
        text = f"Pass to {name}"
        dom.fill(self._sheet, next_person=text, lately=" ".join(narration.moves_so_far(view, MOVES_TOLD)[::-1]))
        self.button.textContent = f"I’m {name}: show the table"
        self._put(True)
        return text

    def hide(self) -> None:
        self._put(False)

    def _put(self, covers: bool) -> None:
        self._sheet.hidden = not covers
        dom.mark(self._sheet.parentElement, "data-covered", covers)
