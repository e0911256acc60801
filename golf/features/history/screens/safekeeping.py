"""Tells a player that the browser may erase their games, and what they can do about it."""

from golf.browser import dom, guard, page
from golf.browser.persistence import Persistence
from golf.features.history.screens.transfer import Transfer
from golf.session.session import Session
from golf.store.keeper import Keeper
from golf.store.settings import Settings
from golf.text.language import _
from golf.widgets import dialogs
from golf.widgets.notes import note, withdraw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.browser.web import Element

WARNING = _("This browser erases your games if you stay away for a week. You can keep them safe.")
SHOW_HOW = _("Show me how")


async def warn_once(session: Session, keeper: Keeper, settings: Settings, show_how: "Callable[[], object]") -> None:
    """Only a player with something to lose is told, and where they are looking."""
    try:
        has_played = bool(session.save.view().scores) or any(game.scores for game in await keeper.newest(20))
    except OSError:
        return
    if (has_played or settings.rule_sets.value) and not settings.warned_of_erasure.reread():
        settings.warned_of_erasure.choose(True)
        head = dom.find("dialog.sheet[open] .head")
        if head:  # it covers the page's notes, and the tab may be closed with it still open
            warning = dom.fill(dom.clone("note"), text=WARNING, action=SHOW_HOW)
            dialogs.on(warning, ".action", show_how).hidden = False
            dialogs.on(warning, ".dismiss", lambda: warning.remove())
            guard.call_on(head, "after", warning)
        else:
            note(WARNING, SHOW_HOW, show_how)


def show(transfer: Transfer, persistence: Persistence) -> None:
    withdraw(WARNING)
    dialog, is_at_risk = dialogs.show("safekeeping", _("Keep your games safe")), persistence.erases_after_a_week()

    async def export() -> None:
        dom.fill(dialog, news=await transfer.export())

    async def install() -> None:
        await persistence.install()
        _show_ways_to_install(dialog, persistence)

    async def persist() -> None:
        agreed = await persistence.persist()
        dom.fill(
            dialog,
            news=_("The browser will keep your games.")
            if agreed
            else _("The browser said no. Export a copy to be safe."),
        )
        dialog.querySelector(".asking").hidden = agreed

    async def offer_to_ask() -> None:
        dialog.querySelector(".asking").hidden = is_at_risk or await persistence.is_persistent()

    dialog.querySelector(".after-a-week").hidden = not is_at_risk
    dialog.querySelector(".when-short-of-room").hidden = is_at_risk
    _show_ways_to_install(dialog, persistence)
    dialogs.on(dialog, ".export", export)
    dialogs.on(dialog, ".install", install)
    dialogs.on(dialog, ".persist", persist)
    dialogs.run(dialog, offer_to_ask())


def _show_ways_to_install(dialog: "Element", persistence: Persistence) -> None:
    # In a frame it would be the host's page that was installed.
    by_hand = persistence.erases_after_a_week() and not persistence.can_install and not page.FRAMED
    dialog.querySelector(".home-screen").hidden = not by_hand
    dialog.querySelector(".installing").hidden = not persistence.can_install
