"""The scorecard, laid out like a golfer's."""

from golf.browser import dom
from golf.engine.view import View
from golf.table.drawing.name_label import write_name
from golf.text import formats, rivals
from golf.text.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element
    from golf.store.to_beat import ToBeat

NINE = 9
FEW = 5  # the holes that a narrow card has room for in large print


def holes_on_card(view: View) -> int:
    """A game to a target has a column for each hole so far, and one for the next."""
    return len(view.scores) + (not view.over) if view.rules.target else view.rules.holes


def _sum(span: range) -> tuple[str, str, range]:
    return f"{span.start + 1}–{span.stop}", "sum", span


def card_columns(holes: int, is_whole: bool, latest: int) -> list[tuple[str, str, range]]:
    """Each column's heading, its classes and the holes that it adds up. A long card folds up to the `latest` hole."""
    columns: list[tuple[str, str, range]] = []
    if holes > 2 * NINE:
        first = 0 if is_whole else max(0, min(latest + 1, holes) - NINE)
        columns = [_sum(range(first))] if first else []
        columns += [
            (str(hole + 1), "", range(hole, hole + 1)) for hole in range(first, holes if is_whole else first + NINE)
        ]
    for hole in range(holes) if not columns else ():
        columns.append((str(hole + 1), "front-nine" if hole < NINE else "back-nine", range(hole, hole + 1)))
        if holes > NINE and hole + 1 in (NINE, holes):
            columns.append(_sum(range(NINE) if hole < NINE else range(NINE, holes)))
    return columns + [(_("Total"), "sum grand", range(holes))]


def _with_distant(columns: list[tuple[str, str, range]], latest: int) -> list[tuple[str, str, range]]:
    """Marks the holes that are not among the few up to the `latest`."""
    last = max(latest, FEW)
    return [
        (title, classes + " distant" * ("sum" not in classes and not last - FEW <= span.start < last), span)
        for title, classes, span in columns
    ]


def scorecard(
    names: list[str], scores: list[list[int]], holes: int, is_whole: bool = False, to_beat: "ToBeat | None" = None
) -> "Element":
    """`scores` has a list for each finished hole. Unless it `is_whole`, a long card shows the latest nine."""
    columns = card_columns(holes, is_whole, len(scores))
    table = _table(names, scores, columns if is_whole else _with_distant(columns, len(scores)), to_beat)
    dom.mark(table, "data-nine", None if is_whole else "back" if len(scores) > NINE else "front")
    return table


def standing(names: list[str], scores: list[list[int]], holes: int, to_beat: "ToBeat | None") -> "Element":
    """The card during play, with the hole in play marked."""
    columns = _with_distant(card_columns(holes, False, len(scores)), len(scores) + 1)
    table = _table(names, scores, columns, to_beat, str(len(scores) + 1))
    dom.mark(table, "data-nine", "back" if len(scores) >= NINE else "front")
    return table


def nines(names: list[str], scores: list[list[int]], holes: int, to_beat: "ToBeat | None") -> "list[Element]":
    """The whole card as one table for each nine holes, so that a phone shows names and totals together."""
    tables = []
    for first in range(0, holes, NINE):
        span = range(first, min(holes, first + NINE))
        columns = [(str(hole + 1), "", range(hole, hole + 1)) for hole in span]
        if holes > NINE:
            columns.append(_sum(span))
        tables.append(_table(names, scores, columns + [(_("Total"), "sum grand", range(holes))], to_beat))
    return tables


def _table(
    names: list[str],
    scores: list[list[int]],
    columns: list[tuple[str, str, range]],
    to_beat: "ToBeat | None",
    current: str = "",
) -> "Element":
    table = dom.clone("scorecard")
    head, body = table.querySelector("thead tr"), table.querySelector("tbody")
    everyone = names + ([rivals.shown(to_beat.name)] if to_beat else [])
    rows = [_row(everyone, seat, body) for seat in range(len(names))]
    for title, classes, span in columns:
        dom.make("th", classes + " current" * (title == current), title, head).setAttribute("scope", "col")
        played = [scores[hole] for hole in span if hole < len(scores)]
        points = [sum([hole[seat] for hole in played]) for seat in range(len(names))]
        for row, own in zip(rows, points):
            cell = dom.make("td", classes, parent=row)
            if played:
                best = own == min(points) and classes != "sum" and len(names) > 1
                dom.make("mark" if best else "span", "best" if best else "", formats.number(own), cell)
    if to_beat:
        row = _row(everyone, len(names), dom.make("tfoot", parent=table))
        dom.make("span", "unseen", " " + _("(the score to beat)"), row.firstElementChild)
        for _title, classes, span in columns:
            theirs = to_beat.scores[: len(scores)][span.start : span.stop]
            dom.make("td", classes, formats.number(sum(theirs)) if theirs else "", row)
    return table


def _row(names: list[str], seat: int, parent: "Element") -> "Element":
    row = dom.make("tr", parent=parent)
    heading = dom.make("th", parent=row)
    heading.setAttribute("scope", "row")
    dom.untranslated(write_name(dom.make("bdi", parent=heading), names, seat))
    return row
