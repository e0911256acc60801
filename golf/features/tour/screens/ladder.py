"""The tour's ladder of matches."""

from golf.browser import dom, guard, page
from golf.features.tour import tour
from golf.features.tour.tour import TourMatch
from golf.session.session import Session
from golf.store.keeper import Keeper
from golf.store.settings import Settings
from golf.text.language import _
from golf.widgets import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element


async def show(session: Session, keeper: Keeper, settings: Settings) -> None:
    await session.sync()
    try:
        tries = await tour.latest_tries(keeper)
    except OSError:  # the wins are kept apart from the games, so every match can still be dealt afresh
        tries = []
    settings.tour_wins.add([game.tour for game in tries if game.won])  # a full store may have refused one
    wins, unfinished = settings.tour_wins.value, tour.unfinished(tries)
    up_next = tour.up_next(wins)
    dialog = dom.fill(dialogs.show("tour", _("The tour")), standing=tour.standing(wins))
    dom.mark(dialog.querySelector(".champion"), "hidden", bool(up_next))
    for match in tour.MATCHES:
        state = "won" if match.id in wins else "next" if match is up_next else "later"
        dialog.querySelector(".matches").append(_row(match, state, unfinished.get(match.id, ""), session, keeper))
    if up_next:
        row = dialog.querySelector("[data-state=next]")
        guard.call_on(row, "scrollIntoView", {"block": "center"})
        dom.focus(row.querySelector("button"))


def _row(match: TourMatch, state: str, game_id: str, session: Session, keeper: Keeper) -> "Element":
    async def play() -> None:
        try:
            save = await keeper.fetch(game_id) if game_id else None
        except OSError:
            save = None
        if save and not save.over:
            session.open(save)
        else:
            tour.deal(match, session, page.random_text())
        dialogs.close_all()

    label = _("Carry on") if game_id else _("Play again") if state == "won" else _("Play")
    row = dom.fill(dom.clone("match"), rival=match.rival.name, terms=match.terms(state == "next"), start=label)
    dom.mark(row, "data-match", match.id)
    dom.mark(row, "data-state", state)
    dom.set_icon(row.querySelector(".likeness-of svg"), "portrait-" + match.id)
    button = dialogs.on(row, ".start", play)
    dom.mark(button, "aria-label", _("{action}: {name}", action=label, name=match.rival.name))
    button.classList.add("primary" if state == "next" else "plain")
    button.hidden = state == "later"
    row.querySelector(".won").hidden = state != "won"
    if state == "next":
        dom.mark(row, "aria-current", "step")
        dom.fill(row, introduction=match.profile())
    return row
