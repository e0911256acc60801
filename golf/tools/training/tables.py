"""The mix of tables that a network trains on, as plain arrays for the compiled code."""

import random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from golf.bots import inputs
from golf.bots.odds import RANKS, Pack
from golf.engine import Rules, house
from golf.engine.rules import FLIPS

KINDS = len(RANKS)
SEATS = {
    "classic-2": [2],
    "classic-3-4": [3, 4],
    "classic-5-6": [5, 6],
    "house-2": [2],
    "house-3-6": [3, 4, 4, 5, 6],
    "3x3": [2, 2, 3, 4, 5, 6],
}
PLAIN_SHARE = {"classic": 1.0, "house": 0.1, "3x3": 0.4}  # of tables with no house rule

TABLE = np.dtype(
    [
        *[(name, np.int64) for name in ("seats", "height", "width", "opening_flips", "flips", "knock_early")],
        *[(name, np.int64) for name in ("flip_as_turn", "last_turn")],
        *[(name, np.float64) for name in ("unit", "knock_penalty", "knock_bonus")],
        *[(name, np.int64, KINDS) for name in ("counts", "bucket")],
        *[(name, np.float64, KINDS) for name in ("value", "matched")],
        ("inputs", np.float64, inputs.RULE_ROWS),
    ]
)


def table(rules: Rules, seats: int) -> NDArray[Any]:
    pack, row = Pack(rules), np.zeros(1, TABLE)
    row["seats"], row["height"], row["width"] = seats, rules.layout.height, rules.layout.width
    row["flips"], row["inputs"] = FLIPS.index(rules.flip_after_discard), inputs.rule_inputs(rules, seats, pack.unit)
    for key in ("opening_flips", "knock_early", "flip_as_turn", "last_turn", "knock_penalty", "knock_bonus"):
        row[key] = rules[key]
    for name in ("unit", "counts", "bucket", "value", "matched"):
        row[name] = getattr(pack, name)
    return row


def _house_rules(chance: random.Random, name: str) -> dict[str, Any]:
    keys = house.preset("nine-card") if name == "3x3" else {}
    if chance.random() < PLAIN_SHARE[name.partition("-")[0]]:
        return keys
    if name != "3x3" and chance.random() < 0.3:
        keys = house.preset(chance.choice(["eight-card", "ten-card"]))
    for switch in house.SWITCHES:
        # The network needs no training for what is added to its answer, or for one suit's value.
        if switch.name not in ("One-Eyed Jacks", "Blackjack", "Wolfpack", "Four of a Kind") and chance.random() < 0.12:
            keys = switch.applied(keys)
    rare: dict[str, list[Any]] = {
        "opening_flips": [0, 1, 3],
        "decks": [2, 3],
        "knock_early": [1, 3, 4],
        "knock_penalty": [5, 20, 25, -5],
        "knock_bonus": [-10, -20, 5],
    }
    if chance.random() < 0.15:
        low, high, counts = chance.choice([(-6, 14, [1, 3, KINDS, KINDS]), (-50, 50, [1, 2, 5])])
        keys |= {"values": {rank: chance.randint(low, high) for rank in chance.sample(RANKS, chance.choice(counts))}}
    return keys | {key: chance.choice(values) for key, values in rare.items() if chance.random() < 0.07}


def tables(name: str, seed: int, count: int = 4000) -> NDArray[Any]:
    chance = random.Random(f"{name} {seed}")
    seats = [chance.choice(SEATS[name]) for _ in range(count)]
    return np.concatenate([table(Rules(house.with_enough_decks(_house_rules(chance, name), n)), n) for n in seats])
