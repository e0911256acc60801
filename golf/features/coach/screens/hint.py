"""The best move, marked on the table."""

from golf.bots.coach import advise
from golf.browser import dom, tasks
from golf.features.coach.advice import hint
from golf.session.session import Session
from golf.table.drawing.table import Table
from golf.table.drawing.tips import Tips
from golf.table.presenter import Presenter


async def show(presenter: Presenter, table: Table, tips: Tips, session: Session) -> None:
    asked = presenter.invitation
    if asked and asked.view.legal_moves:
        advice = await tasks.sliced(advise(asked.view))
        if presenter.invitation is asked:
            session.note_hint()
            table.mark_best(asked.view.seat, advice.best)
            had_focus = dom.find("#hint").matches(":focus")
            tips.show(hint(asked.view, advice))
            if had_focus:  # the hint covers its button
                dom.focus(dom.find("#tip .dismiss"))
