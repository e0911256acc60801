"""The scorecard, at any time."""

from golf.ui import dialogs
from golf.ui.app import App
from golf.ui.scorecard import scorecard


async def show(app: App) -> None:
    app.stage.skip()
    game = app.loop.game
    card = scorecard([seat.name for seat in game.seats], game.scores(), game.rules.holes)
    card.removeAttribute("data-nine")
    dialogs.show("scores", "Scorecard").querySelector(".scores-frame").append(card)
