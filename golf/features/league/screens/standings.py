"""The race for a week, a month or a year, the past winners, and the game nights' table."""

from golf.browser import dom
from golf.features.league import sentences
from golf.features.league.board import Honour, LeagueBoard, Placing
from golf.features.league.nights import night_table
from golf.features.league.periods import MONTH, WEEK, YEAR, monday_of, steps
from golf.features.league.race import LeagueChart
from golf.features.league.screens.faces import colour, face, with_member
from golf.text import formats

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element
    from golf.engine.steps import Steps

SECTIONS = (".league-standings", ".honours", ".game-nights")
_FEW, _ALL = 4, 100_000


def draw_all(parent: "Element", board: LeagueBoard, span: str, date: str, shows_all: bool) -> "Steps[None]":
    standings, honours, nights = (parent.querySelector(selector) for selector in SECTIONS)
    draw_standings(standings, board, span, date)
    yield
    draw_honours(honours, board, shows_all)
    yield
    _draw_nights(nights, board)
    dom.mark(standings, "aria-busy", None)


def draw_standings(section: "Element", board: LeagueBoard, span: str, date: str) -> None:
    standings, rows = board.standings(span, date), []
    dom.fill(
        section, period=sentences.period_name(span, date, board.today), ends=sentences.time_left(span, date, board)
    )
    for placing in standings:
        texts = {
            "placed": str(placing.place),
            "played": str(placing.played),
            "earned": sentences.points(placing.halves),
        }
        rows.append(with_member("league-placing", board.roster, placing.member, **texts))
        dom.mark(rows[-1], "data-place", placing.place)
        if placing.member == board.own:
            dom.mark(rows[-1], "data-own", True)
    section.querySelector("tbody").replaceChildren(*rows)
    section.querySelector("table").hidden = section.querySelector(".league-race").hidden = not rows
    section.querySelector(".no-points").hidden = bool(rows)
    if rows:
        _draw_race(section.querySelector(".course"), board, standings, _labels(span, date))


def _labels(span: str, date: str) -> list[str]:
    """One for each step, with gaps where they would crowd."""
    if span == WEEK:
        return formats.weekdays()
    if span == MONTH:
        return [str(day) if day % 5 == 0 or day == 1 else "" for day in range(1, len(steps(span, date)) + 1)]
    return [formats.month(month, year=False)[:1].upper() for month in steps(span, date)]


def _draw_race(course: "Element", board: LeagueBoard, standings: list[Placing], labels: list[str]) -> None:
    own = board.own
    chart, parts = LeagueChart(standings, len(labels), own), []
    followed = [member for member, _height in chart.portraits]
    for step, label in enumerate(labels):
        if label:
            parts.append(dom.make("span", "step now" if step + 1 == len(standings[0].race) else "step", label))
            dom.set_variables(parts[-1], x=(step + 1) / len(labels))
    for member in [placing.member for placing in standings[::-1]]:
        line = dom.clone("league-line")
        points = " ".join([f"{100 * x:.1f},{100 * y:.1f}" for x, y in chart.lines[member]])
        line.firstElementChild.setAttribute("points", points)
        dom.mark(line, "data-weight", "own" if member == own else "followed" if member in followed else "field")
        dom.set_variables(line, own=colour(board.roster, member))
        parts.append(line)
    for member, height in chart.portraits:
        parts.append(face(board.roster, member))
        dom.set_variables(parts[-1], y=height)
    dom.set_variables(course, now=chart.now)
    course.replaceChildren(*parts)


def draw_honours(section: "Element", board: LeagueBoard, shows_all: bool) -> None:
    has_more, has_any = False, False
    for span in (YEAR, MONTH, WEEK):
        honours = board.honours(span, _ALL if shows_all else _FEW + 1)
        shown, part = honours if shows_all else honours[:_FEW], section.querySelector(f"[data-span={span}]")
        part.querySelector("ol").replaceChildren(*[_honour(board, honour) for honour in shown])
        part.hidden = not shown
        has_more, has_any = has_more or len(shown) < len(honours), has_any or bool(shown)
    section.querySelector(".all-winners").hidden = not has_more
    section.querySelector(".no-winners").hidden = has_any


def _when(board: LeagueBoard, honour: Honour) -> str:
    day = honour.last_day
    if honour.span == WEEK:
        return formats.date(monday_of(day), year=monday_of(day)[:4] != board.today[:4])
    return sentences.period_name(honour.span, day, board.today)


def _honour(board: LeagueBoard, honour: Honour) -> "Element":
    element = dom.fill(
        dom.clone("league-honour"), when=_when(board, honour), who=sentences.named(board, honour.winners)
    )
    element.firstElementChild.value = f"{honour.span} {honour.last_day}"
    return element


def _draw_nights(section: "Element", board: LeagueBoard) -> None:
    nights, tables = board.nights(), []
    for year in sorted({night.date[:4] for night in nights if not night.is_off})[::-1]:
        tables.append(dom.fill(dom.clone("league-nights-table"), year=year))
        for member, played, won in night_table(nights, year):
            row = with_member("league-night-row", board.roster, member, played=str(played), earned=str(won))
            tables[-1].querySelector("tbody").append(row)
    section.querySelector(".tables").replaceChildren(*tables)
    section.querySelector(".no-nights").hidden = bool(tables)
