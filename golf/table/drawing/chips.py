"""The bar above the table: the game's name, and chips for the occasion, the rules and each house rule."""

from golf.browser import dom
from golf.engine import house
from golf.engine.rules import Rules
from golf.text import rule_names, words
from golf.text.language import _, ngettext

_GAMES = {
    4: _("Four-Card Golf"),
    6: _("Six-Card Golf"),
    8: _("Eight-Card Golf"),
    9: _("Nine-Card Golf"),
    10: _("Ten-Card Golf"),
    12: _("Twelve-Card Golf"),
}


def show_game_name(rules: Rules) -> None:
    dom.fill(dom.find("#bar"), game_name=_GAMES[rules.layout.size])


def show_chips(rules: Rules, rules_name: str, title: str) -> None:
    preset = house.preset_of(rules)
    named: list[tuple[str, list[str]]] = []
    if preset == house.HOUSE:
        preset, named = rule_names.described(rules)
    chips = [dom.make("span", "chip occasion", title)] if title else []
    if rules_name:
        chips.append(dom.untranslated(dom.make("bdi", "chip title", rules_name)))
    if preset != "classic":
        chips.append(dom.make("span", "chip" if rules_name else "chip title", words.PRESETS[preset]))
        dom.mark(chips[-1], "data-keys", " ".join(house.preset(preset)))
    for name, keys in named:
        chips.append(dom.make("span", "chip", name))
        dom.mark(chips[-1], "data-keys", " ".join(keys))
    strip = dom.find("#chips")
    strip.replaceChildren(*chips)
    count = ngettext("{count} house rule", "{count} house rules", len(named))
    dom.mark(strip, "data-count", count if len(named) > 1 else None)  # a phone shows only one
