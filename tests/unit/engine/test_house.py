import itertools

import pytest

from golf.engine import Game, Rules, house
from golf.engine.rules import KEYS
from tests.support.tables import fresh

NAMED = {switch.name: switch for switch in house.SWITCHES}


@pytest.mark.parametrize(
    ("name", "keys"),
    [
        ("Jokers", {"jokers": 4}),
        ("Lucky Swing", {"jokers": 1, "values": {"X": -5}}),
        ("Eagle Eye", {"jokers": 4, "values": {"X": 2}, "joker_pair": -4}),
        ("Super Kings", {"values": {"K": -2}}),
        ("Ten Penny", {"values": {"T": 1}}),
        ("One-Eyed Jacks", {"values": {"JH": 0, "JS": 0}}),
        ("Speed Golf", {"flip_after_discard": "always"}),
        ("Endgame Flip", {"flip_after_discard": "endgame"}),
        ("Flip as a Turn", {"flip_as_turn": True}),
        ("Early Knock", {"knock_early": 2}),
        ("Knock Penalty", {"knock_penalty": 10}),
        ("Knock Bonus", {"knock_bonus": -5}),
        ("Negative Pairs", {"negative_pairs": True}),
        ("Four of a Kind", {"four_of_a_kind": -20}),
        ("Wolfpack", {"wolfpack": -20}),
        ("Blackjack", {"blackjack": True}),
        ("Underdog", {"low_bonus": -3}),
        ("Tied Shame", {"tie_penalty": 5}),
    ],
)
def test_a_switch_sets_its_keys(name, keys):
    assert NAMED[name].applied({"decks": 2}) == {"decks": 2} | keys


def test_any_two_switches_combine_unless_they_are_rivals():
    for first, second in itertools.permutations(house.SWITCHES, 2):
        rivals = first.group and first.group == second.group
        keys = second.applied(first.applied({}))
        assert set(house.switches_on(Rules(keys))) == ({second} if rivals else {first, second})
        assert Rules(first.removed(second.removed(keys))).changed() == {}


def test_every_rule_has_a_control():
    on_the_layout_fold = {"holes", "layout", "lines", "decks", "opening_flips", "values"}
    assert set(KEYS) - on_the_layout_fold <= {key for switch in house.SWITCHES for key in switch.sets}


@pytest.mark.parametrize("name", [name for name, _ in house.PRESETS])
def test_a_preset_deals_to_any_table(name):
    for players in range(2, 7):
        game = Game(fresh(players, **house.preset(name)))
        assert game.view(0).deck_size >= 10
        assert house.preset_of(game.rules) == name
