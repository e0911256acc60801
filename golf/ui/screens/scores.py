"""The scorecard, at any time."""

from golf.engine.view import View
from golf.play.keeping.to_beat import ToBeat
from golf.ui import dialogs
from golf.ui.table.scorecard import holes_on_card, scorecard


def show(view: View, to_beat: ToBeat | None) -> None:
    card = scorecard(
        [seat.name for seat in view.seats], view.scores, holes_on_card(view), is_whole=True, to_beat=to_beat
    )
    dialogs.show("scores", "Scorecard").querySelector(".scores-frame").append(card)
