"""One day's scores."""

from golf.browser import dom
from golf.features.league import sentences
from golf.features.league.board import DayRow, LeagueBoard
from golf.features.league.periods import shifted
from golf.features.league.screens.faces import with_member
from golf.text import formats
from golf.text.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element


def draw_day(section: "Element", board: LeagueBoard, date: str) -> None:
    """The others' holes stay shut for as long as this member's round could still count."""
    rows, is_open = board.day(date), board.has_played(board.own, date) or date < shifted(board.today, -1)
    played = [row for row in rows if row.holes]
    dom.fill(
        section,
        day_name=sentences.day_name(date, board.today),
        day_date=formats.date(date, year=date[:4] != board.today[:4], long=True),
        story=sentences.day_story(board, date),
        waiting_label=_("Did not play") if board.is_settled(date) else _("Still to play"),
    )
    scores: list[Element] = []
    waiting: list[Element] = []
    for row in rows:
        element = _score(board, row, is_open) if row.holes else with_member("league-chip", board.roster, row.member)
        (scores if row.holes else waiting).append(element)
        if row.member == board.own:
            dom.mark(element, "data-own", True)
        if date == board.today:
            dom.mark(element, "data-member", board.roster.names[row.member])
            dom.mark(element, "data-score", sum(row.holes) if row.holes else None)
    section.querySelector(".day-scores").replaceChildren(*scores)
    section.querySelector(".waiting").replaceChildren(*waiting)
    section.querySelector(".waiting-label").hidden = not waiting or not played
    section.querySelector(".shut").hidden = is_open or not played
    yesterday = shifted(board.today, -1)
    is_missed = board.can_play(yesterday) and any(board.has_played(m, yesterday) for m in board.roster.members)
    section.querySelector(".catch-up").hidden = not (is_missed and date == board.today and is_open)
    section.querySelector(".tap-one").hidden = not is_open or len(played) < 2


def _score(board: LeagueBoard, row: DayRow, is_open: bool) -> "Element":
    element = with_member(
        "league-score",
        board.roster,
        row.member,
        placed=str(row.place),
        by_hole=" · ".join([formats.number(score) for score in row.holes]) if is_open else "",
        total=formats.number(sum(row.holes)),
    )
    dom.mark(element, "data-place", row.place)
    button = element.firstElementChild
    button.value, button.disabled = row.member, not is_open
    return element
