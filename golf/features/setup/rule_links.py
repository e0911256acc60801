"""Rules as an address fragment: `#setup=v=2&PARAMETERS&end=z`. The two ends show whether all of it arrived.

Earlier releases wrote only the parameters.
"""

from golf.engine.errors import GolfError
from golf.session.fragments import OF_RULES
from golf.session.links import CUT_OFF, DAMAGED
from golf.session.options import Options, from_script
from golf.store import rule_sets
from golf.store.rule_sets import RuleSet
from golf.store.settings import Settings
from golf.text.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

UNPLAYABLE = _("Its rules cannot be played here. Reload the page and try again, or ask for a new link.")


def fragment(query: str) -> str:
    return f"setup=v=2&{query}&end=z"


def read(
    data: str,
    address: Options,
    read_query: "Callable[[str], list[tuple[str, str]]]",
    parse_json: "Callable[[str], Any]",
) -> Options:
    """The link's rules, with the seats of this page's `address`."""
    given = dict(read_query(_with_separators(data)))
    shared = {name: text for name, text in given.items() if name in OF_RULES}
    if not shared or ("v" in given and "end" not in given):
        raise GolfError(CUT_OFF)
    if "end" not in given and not shared.get("rules", "}").rstrip().endswith("}"):
        raise GolfError(CUT_OFF)
    seats = {name: value for name, value in address.of_game.items() if name not in OF_RULES}
    try:
        return from_script(dict(seats, **shared), parse_json)
    except GolfError:
        raise GolfError(UNPLAYABLE if "end" in given else DAMAGED) from None


def _with_separators(data: str) -> str:
    """A program that escapes the first `=` escapes the others too, and some escape the whole link again."""
    if "=" in data:
        return data
    escapes = [("%3D", "="), ("%3d", "=")]
    if "&" not in data and "%26" in data:
        escapes += [("%26", "&"), ("%2B", "+"), ("%2b", "+"), ("%25", "%")]
    for escape, letter in escapes:
        data = data.replace(escape, letter)
    return data


def kept_as(settings: Settings, rule_set: RuleSet) -> str:
    """The name under which the player has these very rules, their own for choice, or ""."""
    names = [kept.name for kept in rule_sets.kept(settings) if kept.has_rules_of(rule_set)]
    names = [name for name in names if name.startswith(rule_set.name)]
    return rule_set.name if rule_set.name in names else names[0] if names else ""


def keep(settings: Settings, rule_set: RuleSet) -> str:
    """Returns the name that they are kept under: a friend's rules never replace the player's own."""
    rule_sets.merge(settings, [{"name": rule_set.name, "rules": rule_set.keys}])
    return kept_as(settings, rule_set)
