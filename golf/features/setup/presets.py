"""How the set-up screen shows a preset or a kept rule set: a title, a line and a small picture."""

from golf.engine import house
from golf.engine.fields import Fields
from golf.engine.rules import Rules
from golf.features.setup.draft import Draft
from golf.store.rule_sets import RuleSet
from golf.text import rule_names, words

FACE_DOWN, PEEKED = ".", "?"
# A picture is a hand, row by row. Any other letter is a rank, face up.
_PRESETS = {
    "classic": ("Turn up two, pair the columns", "7.. 7.."),
    "four-card": ("Turtle or Polish Poker: peek, knock", ".. ??"),
    "sudden-death": ("As Bicycle prints it: no last turn", "7K2 7A4"),
    "speed": ("Six cards, a flip for each discard", "7.3 7K."),
    "eight-card": ("Jokers −5, four of a kind −10", "44.. 44.X"),
    "nine-card": ("Three rows, three to a match", "5.. 5.. 5.."),
    "ten-card": ("Five columns, from two decks", "9..K. 9...."),
}


class Offer(Fields):
    title: str
    line: str
    picture: list[str]
    rule_set: RuleSet  # a preset's has no name


def offers(kept: list[RuleSet]) -> list[Offer]:
    found = [
        Offer(
            title=words.PRESETS[id],
            line=_PRESETS[id][0],
            picture=_PRESETS[id][1].split(),
            rule_set=RuleSet(name="", keys=keys),
        )
        for id, keys in house.PRESETS
    ]
    return found + [_own(rule_set) for rule_set in kept]


def nearest(offered: list[Offer], draft: Draft) -> int:
    """The number of the kept set of the draft's name, or else of the preset that it is most like."""
    names = [offer.rule_set.name for offer in offered]
    if draft.name and draft.name in names:
        return names.index(draft.name)
    return [id for id, _ in house.PRESETS].index(rule_names.described(draft.rules())[0])


def _own(rule_set: RuleSet) -> Offer:
    rules = Rules(rule_set.keys)
    layout, (preset, departures) = rules.layout, rule_names.described(rules)
    parts = [words.PRESETS[preset]] + [name for name, _ in departures]
    if rule_set.has_length:
        parts.append(f"To {rules.target}" if rules.target else words.plural(rules.holes, "hole"))
    cards = "".join(reversed("AK7"[: rules.opening_flips] + PEEKED * rules.peeks))
    cards = FACE_DOWN * (layout.size - len(cards)) + cards
    rows = [cards[left : left + layout.width] for left in range(0, layout.size, layout.width)]
    return Offer(title=rule_set.name, line=" · ".join(parts), picture=rows, rule_set=rule_set)
