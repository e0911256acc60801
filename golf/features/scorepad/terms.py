"""The rules that a scorepad can be kept by, and how long its game is."""

from golf.engine import house
from golf.engine.fields import Fields
from golf.engine.rules import MAX_HOLES, MAX_TARGET, MIN_HOLES, MIN_TARGET, Rules
from golf.features.scorepad import typed
from golf.features.scorepad.pad import Pad
from golf.store import rule_sets
from golf.store.settings import Settings
from golf.text import words


class RulesOnOffer(Fields):
    label: str
    rules: Rules
    name: str = ""  # what the players call them


def choices(settings: Settings, table: Rules, table_name: str, pad: Pad | None) -> tuple[list[RulesOnOffer], int]:
    """All that is on offer, and which to start with: the pad's rules, or else the table's."""
    offered = [RulesOnOffer(label=words.PRESETS[id], rules=Rules(house.preset(id))) for id, _ in house.PRESETS]
    offered += [
        RulesOnOffer(label=kept.name, rules=Rules(kept.keys), name=kept.name) for kept in rule_sets.kept(settings)
    ]
    label = f"As the game on the table: {words.rules_title(table, table_name)}"
    offered.append(RulesOnOffer(label=label, rules=table, name=table_name))
    wanted, name = (pad.rules, pad.rules_name) if pad else (table, table_name)
    for number, choice in enumerate(offered):
        if choice.name == name and _lasting(choice.rules) == _lasting(wanted):
            return offered, number
    return offered + [RulesOnOffer(label=name or "As before", rules=wanted, name=name)], len(offered)


def with_length(rules: Rules, is_to_target: bool, text: str) -> Rules:
    if is_to_target:
        return _lasting(rules, target=typed.length(text, MIN_TARGET, MAX_TARGET, "The target"))
    return _lasting(rules, holes=typed.length(text, MIN_HOLES, MAX_HOLES, "The number of holes"))


def _lasting(rules: Rules, **length: int) -> Rules:
    return Rules(dict({key: value for key, value in rules.given().items() if key not in ("holes", "target")}, **length))
