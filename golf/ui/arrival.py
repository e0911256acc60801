"""Opens the page's first game, and tells the player what the address did to the one that they were playing."""

from golf.browser import page
from golf.play.keeping.displacement import Displacement
from golf.play.keeping.fragments import OF_RULES
from golf.play.session import Session
from golf.ui.notes import note, withdraw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

    from golf.play.keeping.stores import Store

FILED = "The game that you were playing is kept in History."
SPARED = "Your game is still on the table. This link is for a different one."
HAS_RULES = "This link has rules of its own."


async def begin(
    session: Session, store: "Store", follow_link: "Callable[[], Awaitable[None]]", holds_back: bool
) -> bool:
    """Returns what `Session.begin` does."""
    address, displacement = session.address, Displacement(store)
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
            latest = await session.keeper.fetch(filed.about.id) if filed else None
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
        await follow_link()

    if filed:
        note(FILED, "Go back to it", None if address.is_locked else go_back)
    elif displacement.has_spared:
        note(SPARED, "Play that one", deal)
    if is_new and _is_rules_link(session):
        note(HAS_RULES, "See or keep them", show_rules)
    return is_new


def _is_rules_link(session: Session) -> bool:
    """As earlier releases shared them: a query of rules, and of nothing else about the game."""
    given = session.address.of_game
    return not page.FRAMED and ("rules" in given or "rules_name" in given) and all(name in OF_RULES for name in given)
