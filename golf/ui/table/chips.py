"""The chips above the table: the occasion, the name of the rules, and each house rule in force."""

from golf.browser import dom
from golf.engine import house
from golf.engine.rules import Rules
from golf.play import words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.play.keeping.saves import Occasion

_ON_A_PHONE = 3  # as many as fit


def show_chips(rules: Rules, rules_name: str, occasion: "Occasion") -> None:
    preset = house.preset_of(rules)
    named: list[tuple[str, list[str]]] = []
    if preset == house.HOUSE:
        from golf.play import rule_names  # not compiled for a first deal that has no need of it

        preset, named = rule_names.described(rules)
    chips = [dom.make("span", "chip occasion", words.OCCASIONS[occasion])] if occasion else []
    if rules_name:
        chips.append(dom.untranslated(dom.make("bdi", "chip title", rules_name)))
    if preset != "classic":
        chips.append(dom.make("span", "chip" if rules_name else "chip title", words.PRESETS[preset]))
        dom.mark(chips[-1], "data-keys", " ".join(house.preset(preset)))
    if len(named) > _ON_A_PHONE:
        chips.append(dom.make("span", "chip", f"{len(named)} house rules:"))
    for name, keys in named:
        chips.append(dom.make("span", "chip", name))
        dom.mark(chips[-1], "data-keys", " ".join(keys))
    dom.find("#chips").replaceChildren(*chips)
