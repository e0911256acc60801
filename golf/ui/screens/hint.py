"""The best move, marked on the table."""

from golf.bots.coach import Advice, advise
from golf.browser import dom, tasks
from golf.engine import View
from golf.play.advice import hint
from golf.ui.app import App
from golf.ui.notes import note


async def coach_is_in(app: App) -> bool:
    if not await app.late.weights():
        note("The coach could not load its training. Reload to try again.")
    return app.late.has_weights


def point_out(app: App, view: View, advice: Advice) -> str:
    """Mark the best move, and return the reason for it."""
    dom.mark(app.table.target(view.seat, advice.best.text), "data-hinted", "Best")
    return hint(view, advice, [seat.name for seat in app.loop.game.seats])


async def show(app: App) -> None:
    view, changes = app.loop.view(), app.loop.changes
    if app.table.targets and view.legal_moves and await coach_is_in(app):
        advice = await tasks.sliced(advise(view))
        if changes == app.loop.changes:
            app.tips.show(point_out(app, view, advice))
