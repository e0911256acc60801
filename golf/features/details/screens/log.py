"""Every discard of this hole, and its last moves."""

from golf.browser import dom
from golf.engine.view import View
from golf.table.drawing.place import picture
from golf.text import narration
from golf.text.language import _
from golf.widgets import dialogs

MOVES_SHOWN = 60


def show(view: View) -> None:
    dialog = dialogs.show("log", _("Hole {hole} so far", hole=view.hole + 1))
    dialog.querySelector(".discards").append(*[picture(card) for card in view.discards[::-1]])
    moves = [dom.make("li", "", move) for move in narration.moves_so_far(view, MOVES_SHOWN)]
    dialog.querySelector(".moves").append(*moves)
