"""The usual house rules at their usual amounts, under which the computers are trained and measured."""

from typing import Any

from golf.engine.rules import copy_keys

TWO_A_DECK = "two a deck"
# A key in capitals is a rank or a card. The trainer draws from these in order, so the order decides its weights.
VARIANTS: dict[str, dict[str, Any]] = {
    "Jokers": {"jokers": TWO_A_DECK},
    "Lucky Swing": {"jokers": 1, "X": -5},
    "Eagle Eye": {"jokers": TWO_A_DECK, "X": 2, "joker_pair": -4},
    "Super Kings": {"K": -2},
    "Ten Penny": {"T": 1},
    "One-Eyed Jacks": {"JH": 0, "JS": 0},
    "Speed Golf": {"flip_after_discard": "always"},
    "Endgame Flip": {"flip_after_discard": "endgame"},
    "Optional Flip": {"flip_after_discard": "optional"},
    "Line Up the Putt": {"flip_after_discard": "unless_last"},
    "Flip as a Turn": {"flip_as_turn": True},
    "Early Knock": {"knock_early": 2},
    "Sudden Death": {"last_turn": False},
    "Knock Penalty": {"knock_penalty": 10},
    "Knock Bonus": {"knock_bonus": -5},
    "Negative Pairs": {"negative_pairs": True},
    "Four of a Kind": {"four_of_a_kind": -20},
    "Wolfpack": {"wolfpack": -20},
    "Blackjack": {"blackjack": True},
    "Underdog": {"low_bonus": -3},
    "Tied Shame": {"tie_penalty": 5},
}


def with_variant(keys: dict[str, Any], name: str) -> dict[str, Any]:
    """A variant with jokers replaces all that `keys` say of them."""
    keys = copy_keys(keys)
    if "jokers" in VARIANTS[name]:
        keys.pop("joker_pair", None)
        keys.get("values", {}).pop("X", None)
    for key, value in VARIANTS[name].items():
        target = keys.setdefault("values", {}) if key.isupper() else keys
        target[key] = 2 * keys.get("decks", 1) if value == TWO_A_DECK else value
    return keys
