"""The scorecard, laid out like a golfer's."""

from golf.browser import dom
from golf.play import words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element

NINE = 9


def scorecard(names: list[str], scores: list[list[int]], holes: int) -> "Element":
    """`scores` has a list for each finished hole."""
    table = dom.clone("scorecard")
    # A narrow card shows only the nine being played.
    dom.mark(table, "data-nine", "back" if len(scores) > NINE else "front")
    columns: list[tuple[str, str, range]] = []
    for hole in range(holes):
        columns.append((str(hole + 1), "front-nine" if hole < NINE else "back-nine", range(hole, hole + 1)))
        if holes > NINE and hole + 1 in (NINE, holes):
            columns.append(("Out", "sum", range(NINE)) if hole < NINE else ("In", "sum", range(NINE, holes)))
    columns.append(("Total", "sum grand", range(holes)))

    head, body = table.querySelector("thead tr"), table.querySelector("tbody")
    rows = [dom.make("tr", parent=body) for _ in names]
    for row, name in zip(rows, names):
        heading = dom.make("th", parent=row)
        heading.setAttribute("scope", "row")
        dom.untranslated(dom.make("bdi", "", name, heading))
    for title, classes, span in columns:
        dom.make("th", classes, title, head).setAttribute("scope", "col")
        played = [scores[hole] for hole in span if hole < len(scores)]
        points = [sum([hole[seat] for hole in played]) for seat in range(len(names))]
        for row, own in zip(rows, points):
            cell = dom.make("td", classes, parent=row)
            if played:
                best = own == min(points) and classes != "sum"
                dom.make("mark" if best else "span", "best" if best else "", words.number(own), cell)
    return table
