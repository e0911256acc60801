"""A player's reaction, in a bubble over their cards."""

from golf.browser import dom, tasks
from golf.play.live.member import Member
from golf.play.live.status import REACTIONS
from golf.ui.presenter import Presenter
from golf.ui.table.table import Table

SHOWN_MS = 2600


def show_reactions(member: Member, table: Table, presenter: Presenter) -> None:
    reactions, member.reactions = member.reactions, []
    for seat, reaction in reactions if presenter.driver.occasion == "live" else ():
        if seat < len(table.seats):
            _show(REACTIONS[reaction], table, seat)
            presenter.speak(f"{table.seats[seat].name}: {REACTIONS[reaction]}")


def _show(text: str, table: Table, seat: int) -> None:
    bubble = dom.make("span", "reaction", text, table.seats[seat].element)
    dom.mark(bubble, "aria-hidden", "true")
    tasks.later(SHOWN_MS, lambda: bubble.remove())
