"""What opening the page does to the game that was being played: a remote one is rejoined, and another may make way."""

from golf.browser import page
from golf.late import Late
from golf.session import fragments
from golf.session.displacement import Displacement
from golf.session.options import Options
from golf.session.session import Session
from golf.shell.waiting_router import WaitingRouter
from golf.table.drawing.table import Table
from golf.text.language import _
from golf.widgets.notes import note, withdraw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.store.keeper import Keeper
    from golf.store.stores import Store

FILED = _("The game that you were playing is kept in History.")
SPARED = _("Your game is still on the table. This link is for a different one.")
LINK_ON_TABLE = "live-table"  # in a tab's own store: the link to the remote game that the tab is playing


def link_to_rejoin(tab: "Store") -> str:
    """If the tab was in a remote game, and has only been reloaded."""
    kept = tab.get(LINK_ON_TABLE) or ""
    if kept and fragments.read(page.fragment())[0] == fragments.read(kept)[0]:
        return page.fragment()
    return kept if page.FRAMED else ""


async def rejoin(link: str, session: Session, table: Table, router: WaitingRouter) -> None:
    """The tab's own game stays off the table, unless that fails."""
    table.say(_("Going back to your game…"))
    await router.follow_link(link)
    if not session.play.is_remote and not session.is_lent:
        session.take_back()


def tell_of(displacement: Displacement, address: Options, session: Session, keeper: "Late[Keeper]") -> None:
    filed = displacement.filed

    async def go_back() -> None:
        withdraw(FILED)
        latest = filed
        if filed and keeper.is_here:
            await session.sync()
            try:
                latest = await keeper.now().fetch(filed.about.id)
            except OSError:
                latest = filed
        if latest:
            session.open(latest)

    def deal() -> None:
        withdraw(SPARED)
        session.deal(address.record(page.random_text()))

    if filed:
        note(FILED, _("Go back to it"), None if address.is_locked else go_back)
    elif displacement.has_spared:
        note(SPARED, _("Play that one"), deal)
