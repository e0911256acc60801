"""Tells the player what in the address was ignored, and offers to keep the rules that it gave."""

from golf.browser import page
from golf.session.fragments import OF_RULES
from golf.session.options import Options
from golf.shell.address_problems import problems
from golf.shell.router import Router
from golf.text.language import _
from golf.widgets.notes import note, withdraw

HAS_RULES = _("This link has rules of its own.")


def show(is_new: bool, address: Options, router: Router) -> None:
    async def show_rules() -> None:
        withdraw(HAS_RULES)
        page.set_fragment("setup=" + page.query([pair for pair in page.parameters() if pair[0] in OF_RULES]))
        await router.follow_link()

    for problem in problems(address):
        note(_("Ignored in the address: {problem}", problem=problem))
    if is_new and _is_rules_link(address) and router.has("#setup"):
        note(HAS_RULES, _("See or keep them"), show_rules)


def _is_rules_link(address: Options) -> bool:
    """As earlier releases shared them: a query of rules, and of nothing else about the game."""
    given = address.of_game
    return not page.FRAMED and ("rules" in given or "rules_name" in given) and all(name in OF_RULES for name in given)
