"""The rules that a new league can have, besides the daily round's."""

from golf.engine import house
from golf.store import rule_sets
from golf.store.rule_sets import RuleSet
from golf.store.saves import Save
from golf.store.settings import Settings
from golf.text import words
from golf.text.language import _


def rule_choices(settings: Settings, on_table: Save) -> list[RuleSet]:
    """The family's own first."""
    choices, rules = rule_sets.kept(settings), on_table.game.rules
    current = RuleSet(name=on_table.rules_name or _("House rules"), keys=rules.given())
    if house.preset_of(rules) == house.HOUSE and not any(kept.has_rules_of(current) for kept in choices):
        choices.append(current)
    return choices + [RuleSet(name=words.PRESETS[name], keys=keys) for name, keys in house.PRESETS[1:]]
