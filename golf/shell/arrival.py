"""A tab that is reloaded in a remote game goes back to that, and not to its own."""

from golf.browser import page
from golf.session import fragments
from golf.session.session import Session
from golf.shell.waiting_router import WaitingRouter
from golf.table.drawing.table import Table
from golf.text.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.store.stores import Store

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
