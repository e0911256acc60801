"""A player's reaction, in a bubble over their cards."""

from golf.browser import dom, tasks
from golf.features.live.member import Member
from golf.features.live.status import REACTIONS
from golf.table.drawing.table import Table
from golf.table.presenter import Presenter

SHOWN_MS = 2600


def show_reactions(member: Member, table: Table, presenter: Presenter) -> None:
    reactions, member.reactions = member.reactions, []
    for seat, reaction in reactions if presenter.driver.is_remote else ():
        if seat < len(table.seats):
            _show(REACTIONS[reaction], table, seat)
            presenter.speak(f"{table.seats[seat].name}: {REACTIONS[reaction]}")


def _show(text: str, table: Table, seat: int) -> None:
    bubble = dom.make("span", "reaction", text, table.seats[seat].element)
    dom.mark(bubble, "aria-hidden", "true")
    tasks.later(SHOWN_MS, lambda: bubble.remove())
