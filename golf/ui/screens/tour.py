"""The tour's ladder of matches."""

from golf.browser import dom, guard
from golf.play.keeping import tour_wins
from golf.play.keeping.settings import Settings
from golf.play.progress import tour
from golf.play.progress.tour import Match
from golf.play.session import Session
from golf.ui import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element


async def show(session: Session, settings: Settings) -> None:
    try:
        tries = await tour.latest_tries(session)
    except OSError:  # the wins are kept apart from the games, so every match can still be dealt afresh
        tries = []
    tour_wins.merge(settings, [game.tour for game in tries if game.won])  # a full store may have refused one
    wins, unfinished = tour_wins.kept(settings), tour.unfinished(tries)
    up_next = tour.up_next(wins)
    dialog = dom.fill(dialogs.show("tour", "The tour"), standing=tour.standing(wins))
    dom.mark(dialog.querySelector(".champion"), "hidden", bool(up_next))
    for match in tour.MATCHES:
        state = "won" if match.id in wins else "next" if match is up_next else "later"
        dialog.querySelector(".matches").append(_row(match, state, unfinished.get(match.id, ""), session))
    if up_next:
        row = dialog.querySelector("[data-state=next]")
        guard.call_on(row, "scrollIntoView", {"block": "center"})
        dom.focus(row.querySelector("button"))


def go_on(session: Session) -> bool:
    """Deal the match after the one on the table. False if there is none."""
    following = tour.after(session.save.about.tour)
    if following:
        tour.deal(following, session)
    return bool(following)


def _row(match: Match, state: str, game_id: str, session: Session) -> "Element":
    async def play() -> None:
        try:
            save = await session.keeper.fetch(game_id) if game_id else None
        except OSError:
            save = None
        if save and not save.over:
            session.open(save)
        else:
            tour.deal(match, session)
        dialogs.close_all()

    label = "Carry on" if game_id else "Play again" if state == "won" else "Play"
    row = dom.fill(dom.clone("match"), rival=match.rival.name, terms=match.terms(state == "next"), start=label)
    dom.mark(row, "data-match", match.id)
    dom.mark(row, "data-state", state)
    dom.set_icon(row.querySelector(".likeness-of svg"), "portrait-" + match.id)
    button = dialogs.on(row, ".start", play)
    dom.mark(button, "aria-label", f"{label}: {match.rival.name}")
    button.classList.add("primary" if state == "next" else "plain")
    button.hidden = state == "later"
    row.querySelector(".won").hidden = state != "won"
    if state == "next":
        dom.mark(row, "aria-current", "step")
        dom.fill(row, introduction=match.introduction())
    return row
