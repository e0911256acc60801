"""The scorecard, at any time."""

from golf.engine.view import View
from golf.store.to_beat import ToBeat
from golf.table.drawing.scorecard import holes_on_card, nines
from golf.text import players
from golf.text.language import _
from golf.widgets import dialogs


def show(view: View, to_beat: ToBeat | None) -> None:
    tables = nines(players.full_names(view.seats), view.scores, holes_on_card(view), to_beat)
    dialogs.show("scores", _("Scorecard")).querySelector(".scores-frame").append(*tables)
