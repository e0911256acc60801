"""How a daily round or a challenge came out."""

from golf.browser import dom
from golf.store.to_beat import ToBeat
from golf.table.drawing.scorecard import scorecard
from golf.text import players, rivals

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element


def show_verdict(dialog: "Element", outcome: str, is_win: bool = False) -> None:
    verdict = dom.fill(dialog.querySelector(".verdict"), headline=outcome)
    dom.mark(verdict, "data-won", is_win)
    dom.set_icon(verdict.querySelector("svg"), "icon-cup" if is_win else "icon-flag")


def head_to_head(own: list[int], rival: ToBeat, name: str = "") -> "Element":
    """The holes that both played. With no `name`, the first row is the reader's."""
    holes = [list(hole) for hole in zip(own, rival.scores)]
    return scorecard([name or players.shown(players.person()), rivals.shown(rival.name)], holes, len(holes))
