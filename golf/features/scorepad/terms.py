"""The rules that a scorepad can be kept by, and how long its game is."""

from golf.engine import house
from golf.engine.errors import GolfError
from golf.engine.fields import Fields
from golf.engine.rules import MAX_HOLES, MAX_TARGET, MIN_HOLES, MIN_TARGET, Rules
from golf.features.scorepad.pad import Pad
from golf.store import rule_sets
from golf.store.settings import Settings
from golf.text import words
from golf.text.language import _
from golf.text.typed_numbers import within


class RulesOnOffer(Fields):
    label: str
    rules: Rules
    name: str = ""  # what the players call them


def choices(settings: Settings, table: Rules, table_name: str, pad: Pad | None) -> tuple[list[RulesOnOffer], int]:
    """All that is on offer, and which to start with: the pad's rules, or else the table's."""
    offered = [RulesOnOffer(label=words.PRESETS[id], rules=Rules(house.preset(id))) for id, _keys in house.PRESETS]
    offered += [
        RulesOnOffer(label=kept.name, rules=Rules(kept.keys), name=kept.name) for kept in rule_sets.kept(settings)
    ]
    label = _("Same as the game on screen: {rules}", rules=words.rules_title(table, table_name))
    offered.append(RulesOnOffer(label=label, rules=table, name=table_name))
    wanted, name = (pad.rules, pad.rules_name) if pad else (table, table_name)
    for number, choice in enumerate(offered):
        if choice.name == name and _lasting(choice.rules) == _lasting(wanted):
            return offered, number
    return offered + [RulesOnOffer(label=name or _("Same as before"), rules=wanted, name=name)], len(offered)


def with_length(rules: Rules, is_to_target: bool, text: str) -> Rules:
    low, high = (MIN_TARGET, MAX_TARGET) if is_to_target else (MIN_HOLES, MAX_HOLES)
    number = within(text, low, high)
    if number is not None:
        return _lasting(rules, target=number) if is_to_target else _lasting(rules, holes=number)
    if is_to_target:
        raise GolfError(_("Choose a score from {low} to {high}.", low=low, high=high))
    raise GolfError(_("Choose from {low} to {high} holes.", low=low, high=high))


def _lasting(rules: Rules, **length: int) -> Rules:
    return Rules(dict({key: value for key, value in rules.given().items() if key not in ("holes", "target")}, **length))
