"""Tells the player what the address did to the game that they were playing, and what in it was ignored."""

from golf.browser import page
from golf.session.displacement import Displacement
from golf.session.fragments import OF_RULES
from golf.session.options import Options
from golf.session.session import Session
from golf.shell.address_problems import problems
from golf.shell.router import Router
from golf.store.keeper import Keeper
from golf.text.language import _
from golf.widgets.notes import note, withdraw

FILED = _("The game that you were playing is kept in History.")
SPARED = _("Your game is still on the table. This link is for a different one.")
HAS_RULES = _("This link has rules of its own.")


def show(
    displacement: Displacement, is_new: bool, address: Options, session: Session, keeper: Keeper, router: Router
) -> None:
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

    for problem in problems(address):
        note(_("Ignored in the address: {problem}", problem=problem))
    if filed:
        note(FILED, _("Go back to it"), None if address.is_locked else go_back)
    elif displacement.has_spared:
        note(SPARED, _("Play that one"), deal)
    if is_new and _is_rules_link(address) and router.has("#setup"):
        note(HAS_RULES, _("See or keep them"), show_rules)


def _is_rules_link(address: Options) -> bool:
    """As earlier releases shared them: a query of rules, and of nothing else about the game."""
    given = address.of_game
    return not page.FRAMED and ("rules" in given or "rules_name" in given) and all(name in OF_RULES for name in given)
