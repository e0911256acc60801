"""Rules written as parameters, for a link or an embed code. `options` reads them back."""

import json

from golf.engine import house
from golf.engine.rules import KEYS, Rules


def for_rules(rules: Rules, rules_name: str) -> list[tuple[str, str]]:
    preset, keys = house.preset_of(rules), rules.changed()
    if preset != house.HOUSE:
        usual = Rules(house.preset(preset))
        keys = {key: getattr(rules, key) for key in house.SIZE_KEYS if getattr(rules, key) != getattr(usual, key)}
    keys.pop("holes", None)
    has_holes = not rules.target or rules.holes != KEYS["holes"][0]
    if has_holes:  # which take the place of a preset's target
        keys.pop("target", None)
        keys.update({"target": rules.target} if rules.target else {})
    pairs = [
        ("preset", preset if preset != house.HOUSE else ""),
        ("holes", str(rules.holes) if has_holes else ""),
        ("rules", json.dumps(keys, separators=(",", ":")) if keys else ""),
        ("rules_name", rules_name),
    ]
    return [(name, text) for name, text in pairs if text]
