"""Hides the table while the device is passed to the next person."""

from golf.browser import dom
from golf.engine.view import View
from golf.text import narration, players
from golf.text.language import _

MOVES_TOLD = 4


def _next_person(view: View) -> str:
    return "" if players.is_unnamed(view.seats[view.seat]) else players.short_name(view.seats, view.seat)


def passing_on(view: View) -> str:
    name = _next_person(view)
    # Translators: asks for the phone to be handed to the next player.
    return _("Pass to {name}", name=name) if name else _("Pass to the next player")


class Cover:
    def __init__(self) -> None:
        self._sheet = dom.find("#covering")
        self.button = dom.find("#cover")

    def show(self, view: View) -> str:
        """The view is an onlooker's, for the seat to move. Returns what the cover says."""
        name, text = _next_person(view), passing_on(view)
        dom.fill(self._sheet, next_person=text, lately=" ".join(narration.moves_so_far(view, MOVES_TOLD)[::-1]))
        self.button.textContent = _("I’m {name}: show the table", name=name) if name else _("Show the table")
        self._put(True)
        return text

    def hide(self) -> None:
        self._put(False)

    def _put(self, covers: bool) -> None:
        self._sheet.hidden = not covers
        dom.mark(self._sheet.parentElement, "data-covered", covers)
