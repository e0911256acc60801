"""How the set-up screen shows a preset or a kept rule set: a title, a line and a small picture."""

from golf.engine import house
from golf.engine.fields import Fields
from golf.engine.rules import Rules
from golf.features.setup.draft import Draft
from golf.store.rule_sets import RuleSet
from golf.text import rule_names, words
from golf.text.language import _

FACE_DOWN, PEEKED = ".", "?"
# A picture is a hand, row by row. Any other letter is a rank, face up.
_PRESETS = {
    "classic": (_("The usual game. Turn up two cards, then try to make pairs."), "7.. 7.."),
    "four-card": (_("A memory game: your cards stay hidden. Also called Turtle or Polish Poker."), ".. ??"),
    "sudden-death": (
        _("Like the classic game, but when one player has every card face up, everyone stops."),
        "7K2 7A4",
    ),
    "speed": (_("A quicker game: if you throw a card away, you turn up one of yours."), "7.3 7K."),
    "eight-card": (_("Jokers count −5, and two pairs of the same card take 10 off."), "44.. 44.X"),
    "nine-card": (_("Three rows. It takes three of the same card to make a column count 0."), "5.. 5.. 5.."),
    "ten-card": (_("A longer game, with two decks and five pairs to make."), "9..K. 9...."),
    # Translators: Skyjo is the name of a game that is sold in a box.
    "twelve-card": (_("Like the boxed game Skyjo: numbered cards, and columns of three to clear."), "9.0. 9..4 9..."),
}


class Offer(Fields):
    title: str
    line: str
    picture: list[list[str]]
    rule_set: RuleSet  # a preset's has no name


def offers(kept: list[RuleSet]) -> list[Offer]:
    found = [
        Offer(
            title=words.PRESETS[id],
            line=_PRESETS[id][0],
            picture=[list(row) for row in _PRESETS[id][1].split()],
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
    return [id for id, _keys in house.PRESETS].index(rule_names.described(draft.rules())[0])


def outline(rules: Rules) -> str:
    """The nearest preset, and each way in which the rules differ from it."""
    preset, departures = rule_names.described(rules)
    return " · ".join([words.PRESETS[preset]] + [name for name, _keys in departures])


def _own(rule_set: RuleSet) -> Offer:
    rules = Rules(rule_set.keys)
    layout = rules.layout
    parts = [outline(rules)] + ([words.length(rules.holes, rules.target)] if rule_set.has_length else [])
    ranks = rules.cards.ranks if rules.cards.is_numbered else list("AK7")
    cards = [PEEKED] * rules.peeks + [ranks[turned % len(ranks)] for turned in range(rules.opening_flips)][::-1]
    cards = [FACE_DOWN] * (layout.size - len(cards)) + cards
    rows = [cards[left : left + layout.width] for left in range(0, layout.size, layout.width)]
    return Offer(title=rule_set.name, line=" · ".join(parts), picture=rows, rule_set=rule_set)
