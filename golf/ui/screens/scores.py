"""The scorecard, at any time."""

from golf.engine.view import View
from golf.ui import dialogs
from golf.ui.table.scorecard import scorecard


def show(view: View) -> None:
    card = scorecard([seat.name for seat in view.seats], view.scores, view.rules.holes)
    card.removeAttribute("data-nine")
    dialogs.show("scores", "Scorecard").querySelector(".scores-frame").append(card)
