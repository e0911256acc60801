"""The scorecard, at any time."""

from golf.engine.view import View
from golf.ui import dialogs
from golf.ui.table.scorecard import holes_on_card, scorecard


def show(view: View) -> None:
    card = scorecard([seat.name for seat in view.seats], view.scores, holes_on_card(view), is_whole=True)
    dialogs.show("scores", "Scorecard").querySelector(".scores-frame").append(card)
