"""Opens the page's first game, and tells the player what the address did to the one that they were playing."""

from golf.browser import page
from golf.session import fragments
from golf.session.displacement import Displacement
from golf.session.fragments import OF_RULES
from golf.session.options import Options
from golf.session.session import Session
from golf.shell.router import Router
from golf.store.keeper import Keeper
from golf.table.drawing.table import Table
from golf.text.language import _
from golf.widgets.notes import note, withdraw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.store.stores import Store

FILED = _("The game that you were playing is kept in History.")
SPARED = _("Your game is still on the table. This link is for a different one.")
HAS_RULES = _("This link has rules of its own.")
LINK_ON_TABLE = "live-table"  # in a tab's own store: the link to the remote game that the tab is playing


def link_to_rejoin(tab: "Store") -> str:
    """If the tab was in a remote game, and has only been reloaded."""
    kept = tab.get(LINK_ON_TABLE) or ""
    if kept and fragments.read(page.fragment())[0] == fragments.read(kept)[0]:
        return page.fragment()
    return kept if page.FRAMED else ""


async def rejoin(link: str, session: Session, table: Table, router: Router) -> None:
    """The tab's own game stays off the table, unless that fails."""
    table.say(_("Going back to your game…"))
    await router.follow_link(link)
    if not session.play.is_remote and not session.is_lent:
        session.take_back()


async def begin(
    session: Session, keeper: Keeper, address: Options, router: Router, store: "Store", holds_back: bool
) -> bool:
    """Returns what `Session.begin` does."""
    displacement = Displacement(store)
    # A frame's address is its owner's choice, and is not opened again by the player.
    is_new = await session.begin(
        page.FRAMED or page.was_reloaded(),
        holds_back,
        lambda save: displacement.spares(save, address.of_game, must_go=page.FRAMED or address.is_locked),
    )
    filed = displacement.filed

    async def go_back() -> None:
        withdraw(FILED)
        await session.sync()
        try:
            latest = await keeper.fetch(filed.about.id) if filed else None
        except OSError:
            latest = filed
        if latest:
            session.open(latest)

    def deal() -> None:
        withdraw(SPARED)
        session.deal(address.record(page.random_text()))

    async def show_rules() -> None:
        withdraw(HAS_RULES)
        page.set_fragment("setup=" + page.query([pair for pair in page.parameters() if pair[0] in OF_RULES]))
        await router.follow_link()

    if filed:
        note(FILED, _("Go back to it"), None if address.is_locked else go_back)
    elif displacement.has_spared:
        note(SPARED, _("Play that one"), deal)
    if is_new and _is_rules_link(address) and router.has("#setup"):
        note(HAS_RULES, _("See or keep them"), show_rules)
    return is_new


def _is_rules_link(address: Options) -> bool:
    """As earlier releases shared them: a query of rules, and of nothing else about the game."""
    given = address.of_game
    return not page.FRAMED and ("rules" in given or "rules_name" in given) and all(name in OF_RULES for name in given)
