"""The mix of tables that a network trains on. A *table* is a number of seats and a set of rules, as plain numbers."""

import random
from typing import Any

import numpy as np

from golf.bots import inputs
from golf.bots.pack import IndexedPack
from golf.engine import Rules, cards, house
from golf.engine.rules import FLIPS
from golf.tools.training.compiling import Array, Struct, blank
from golf.tools.variants import VARIANTS, with_variant

KINDS = 15  # the most in any pack that is trained on. A smaller pack has no cards of the last ones
RANKS = cards.RANKS + "X"
SEATS = {
    "classic-2": [2],
    "classic-3-4": [3, 4],
    "classic-5-6": [5, 6],
    "house-2": [2],
    "house-3-6": [3, 4, 4, 5, 6],
    "3x3": [2, 2, 3, 4, 5, 6],
    "3x4": [2] * 9 + [3, 3, 4, 4, 4, 4, 5, 6, 8],
}
# The share of a network's tables that have no house rule.
PLAIN_SHARE = {"house-2": 0.1, "house-3-6": 0.1, "3x3": 0.4, "3x4": 0.8}  # all, for the rest
# Of the rest: the share with a wider hand, with each switch on, with strange card values, and with each rare amount.
WIDE_SHARE, VARIANT_SHARE, STRANGE_SHARE, RARE_SHARE = 0.3, 0.12, 0.15, 0.07
# Each is the lowest value, the highest, and the choices of how many ranks get one.
STRANGE_VALUES = [(-6, 14, [1, 3, len(RANKS), len(RANKS)]), (-50, 50, [1, 2, 5])]
RARE_AMOUNTS = {
    "opening_flips": [0, 1, 3],
    "decks": [2, 3],
    "knock_early": [1, 3, 4],
    "knock_penalty": [5, 20, 25, -5],
    "knock_bonus": [-10, -20, 5],
}
# What a table of twelve cards may play in place of the preset's rules, each with CHANGE_SHARE.
CHANGE_SHARE = 0.3
TWELVE_CARD_CHANGES: list[dict[str, Any]] = [
    {"pack": None, "decks": 2},
    {"sweep": False, "sweep_on_top": False},
    {"failed_knock": "flat", "knock_ties": False},
    {"flip_after_discard": "never"},
]
TURN_KEYS = {"flip_after_discard", "flip_as_turn", "knock_early", "last_turn", "knock_penalty", "knock_bonus"}
# The network needs no training for what `golf.bots.bonuses` adds to its answer, or for one suit's value.
UNTRAINED_KEYS = {"blackjack", "wolfpack", "four_of_a_kind", "JH", "JS"}

TABLE = np.dtype(
    [
        *[(name, np.int64) for name in ("seats", "height", "width")],
        # As in `Rules`, with `flip_after_discard` as an index into FLIPS:
        *[(name, np.int64) for name in ("opening_flips", "flip_after_discard", "knock_early")],
        *[(name, np.int64) for name in ("flip_as_turn", "last_turn", "knock_ties", "sweep", "sweep_on_top")],
        *[(name, np.int64) for name in ("doubles", "is_detailed")],  # `failed_knock` is "double"; as in `inputs`
        *[(name, np.float64) for name in ("knock_penalty", "knock_bonus")],
        # As in `IndexedPack`:
        ("unit", np.float64),
        *[(name, np.int64, KINDS) for name in ("counts", "bucket")],
        *[(name, np.float64, KINDS) for name in ("points", "matched_score")],
        ("rule_inputs", np.float64, inputs.RULE_ROWS),
    ]
)


def table_for(rules: Rules, seats: int) -> Struct:
    pack, table = IndexedPack(rules), blank(TABLE)
    table["seats"], table["height"], table["width"] = seats, rules.layout.height, rules.layout.width
    table["opening_flips"], table["flip_after_discard"] = rules.opening_flips, FLIPS.index(rules.flip_after_discard)
    table["knock_early"], table["flip_as_turn"] = rules.knock_early, rules.flip_as_turn
    table["last_turn"], table["knock_ties"] = rules.last_turn, rules.knock_ties
    table["sweep"], table["sweep_on_top"] = rules.sweep, rules.sweep_on_top
    table["doubles"], table["is_detailed"] = rules.failed_knock == "double", inputs.is_detailed(rules)
    table["knock_penalty"], table["knock_bonus"], table["unit"] = rules.knock_penalty, rules.knock_bonus, pack.unit
    for name in ("counts", "bucket", "points", "matched_score"):
        table[name][: len(pack.counts)] = getattr(pack, name)
    table["rule_inputs"] = inputs.rule_inputs(rules, seats, pack.unit)
    return table


def _twelve_card_rules(dice: random.Random, keys: dict[str, Any]) -> dict[str, Any]:
    for change in TWELVE_CARD_CHANGES:
        if dice.random() < CHANGE_SHARE:
            keys |= change
    for sets in VARIANTS.values():
        if TURN_KEYS.issuperset(sets) and dice.random() < RARE_SHARE:
            keys |= sets
    return keys


def _house_rules(dice: random.Random, network: str) -> dict[str, Any]:
    keys = house.preset({"3x3": "nine-card", "3x4": "twelve-card"}.get(network, "classic"))
    if dice.random() < PLAIN_SHARE.get(network, 1.0):
        return keys
    if network == "3x4":
        return _twelve_card_rules(dice, keys)
    if network != "3x3" and dice.random() < WIDE_SHARE:
        keys = house.preset(dice.choice(["eight-card", "ten-card"]))
    for name, sets in VARIANTS.items():
        if UNTRAINED_KEYS.isdisjoint(sets) and dice.random() < VARIANT_SHARE:
            keys = with_variant(keys, name)
    if dice.random() < STRANGE_SHARE:
        low, high, counts = dice.choice(STRANGE_VALUES)
        keys |= {"values": {rank: dice.randint(low, high) for rank in dice.sample(RANKS, dice.choice(counts))}}
    return keys | {key: dice.choice(amounts) for key, amounts in RARE_AMOUNTS.items() if dice.random() < RARE_SHARE}


def mix(network: str, seed: int, count: int) -> list[tuple[Rules, int]]:
    """Rules and numbers of seats for a network to train on."""
    dice = random.Random(f"{network} {seed}")
    seat_counts = [dice.choice(SEATS[network]) for _ in range(count)]
    return [(Rules(house.with_enough_decks(_house_rules(dice, network), seats)), seats) for seats in seat_counts]


def tables_for(network: str, seed: int, count: int = 4000) -> Array:
    return np.array([table_for(rules, seats) for rules, seats in mix(network, seed, count)], TABLE)
