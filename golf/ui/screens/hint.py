"""The best move, marked on the table."""

from golf.bots.coach import advise
from golf.browser import dom, tasks
from golf.play.coaching.advice import hint
from golf.play.keeping.keeper import Keeper
from golf.ui.presenter import Presenter
from golf.ui.table.table import Table
from golf.ui.table.tips import Tips


async def show(presenter: Presenter, table: Table, tips: Tips, keeper: Keeper) -> None:
    asked = presenter.invitation
    if asked and asked.view.legal_moves:
        advice = await tasks.sliced(advise(asked.view))
        if presenter.invitation is asked:
            keeper.note_hint()
            table.mark_best(asked.view.seat, advice.best)
            had_focus = dom.find("#hint").matches(":focus")
            tips.show(hint(asked.view, advice))
            if had_focus:  # the hint covers its button
                dom.focus(dom.find("#tip .dismiss"))
