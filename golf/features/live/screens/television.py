"""What a watcher sees beside the cards: the standings, and the code to join. Before the start, who is at the table."""

from golf.browser import dom, relays
from golf.engine.view import View
from golf.features.live.member import Member
from golf.features.live.roster import Roster
from golf.features.live.screens.seat_list import describe_seat
from golf.table.drawing.seat import portrait
from golf.text import formats, players, words
from golf.text.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element

_MOST_IN_ONE_ROW = 2


class Television:
    def __init__(self, link: str) -> None:
        self._element = dom.clone("television")
        dom.mark(self._element.querySelector(".qr"), "src", relays.qr_code(link))
        dom.find("#room").append(self._element)
        dom.mark(dom.root, "data-watching", "lobby")
        self._drawn: object = None

    def remove(self) -> None:
        self._element.remove()
        dom.mark(dom.root, "data-watching", None)

    def refresh(self, member: Member, view: View | None, line: str) -> None:
        """`view` is the one on the table, so that the standings never run ahead of the cards."""
        roster = member.roster
        drawn = (line, roster.text() if roster else "", member.presence(), view.scores if view else None)
        if drawn == self._drawn:
            return
        self._drawn = drawn
        terms = words.rules_and_length(roster.rules, roster.rules_name) if roster else ""
        dom.fill(self._element, terms=terms, waiting=line, heading=_heading(view))
        dom.mark(self._element, "data-closed", bool(roster and roster.closed))
        dom.mark(dom.root, "data-watching", "game" if view else "lobby")
        self._element.querySelector(".standings").replaceChildren(*_standings(view) if view else [])
        self._element.querySelector(".company").replaceChildren(
            *_company(member, roster) if roster and not view else []
        )
        seats = len(view.seats) if view else len(roster.seats) if roster else _MOST_IN_ONE_ROW
        rows = 1 if seats <= _MOST_IN_ONE_ROW else 2
        dom.set_variables(dom.find("#room"), seat_rows=rows, seats_across=-(-seats // rows), seats=seats)


def _heading(view: View | None) -> str:
    if not view:
        return _("Come and play Golf")
    if view.over:
        return _("Final scores")
    return _("After hole {hole}", hole=len(view.scores)) if view.scores else _("Lowest score wins")


def _company(member: Member, roster: Roster) -> "list[Element]":
    rows = [dom.clone("company-row") for _seat in roster.seats]
    for number, row in enumerate(rows):
        describe_seat(row, member, roster, number)
    return rows


def _standings(view: View) -> "list[Element]":
    totals, names, rows = view.totals(), players.full_names(view.seats), []
    for total, seat in sorted([(total, seat) for seat, total in enumerate(totals)]):
        place = 1 + len([other for other in totals if other < total])
        row = dom.fill(
            dom.clone("standing-row"),
            position=formats.number(place) if view.scores else "",
            name=names[seat],
            latest=formats.number(view.scores[-1][seat], signed=True) if len(view.scores) > 1 else "",
            sum=formats.number(total),
        )
        dom.mark(row, "data-leads", bool(view.scores) and place == 1)
        dom.set_icon(row.querySelector("svg"), portrait(view.seats[seat]))
        rows.append(row)
    return rows
