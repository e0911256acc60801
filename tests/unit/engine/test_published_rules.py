"""Rule sets that families play by, each with a hole that shows what is particular to it."""

import pytest

from golf.engine import Game, house
from tests.support.tables import PLAIN, finished, fresh, rigged

FOUR, EIGHT = house.preset("four-card"), house.preset("eight-card")
KNOCKED = "l2 l3 l2 l3 k d x"
BEATEN, UNBEATEN = ["2 2 3 K", "A A K 3"], ["A A K 3", "2 2 3 K"]
# Seat 0 swaps its last four cards for the kings on top of the deck, while the others discard.
KINGS = {"deck": "K Q K Q K Q K Q", "discard": "J"}
GOES_OUT = "d s2 d x d s3 d x d s4 d x d s5"

RULE_SETS = {
    "four-card": (FOUR, BEATEN, KNOCKED, [7, 5]),
    "four-card, any pair cancels": (FOUR | {"lines": ["anywhere"]}, ["9 4 K 9", "A A K 3"], KNOCKED, [4, 3]),
    "four-card, ten for a beaten knocker": (FOUR | {"knock_penalty": 10}, BEATEN, KNOCKED, [17, 5]),
    "four-card, doubled and five": (FOUR | {"failed_knock": "double", "knock_penalty": 5}, BEATEN, KNOCKED, [19, 5]),
    "four-card, the highest score": (
        FOUR | {"failed_knock": "highest"},
        [*BEATEN, "9 9 9 9"],
        "l2 l3 " + KNOCKED + " d x",
        [36, 5, 36],
    ),
    "four-card, nothing for a good knock": (FOUR | {"knock_zero": True}, UNBEATEN, KNOCKED, [0, 7]),
    "four-card, near cards face up": (
        FOUR | {"peeks": 0, "opening_flips": 2, "lines": ["anywhere"], "values": {"J": 0, "2": 2, "K": 10}},
        ["J 5 K 5", "2 3 4 K"],
        "f2 f3 f2 f3 k d x",
        [10, 19],
    ),
    "six-card with no last turn": (house.preset("sudden-death"), [PLAIN] * 2, "f0 f1 f0 f1 " + GOES_OUT, [7, 35]),
    "hara kiri": (
        {"opening_pattern": "column", "values": {"2": 2}},
        ["2 4 5 6 8 9", PLAIN],
        "f0 f3 f1 f4 d s1 d x d s2 d x d s4 d x d s5 d x",
        [8, 35],
    ),
    "a club's six-card": (
        {"knock_penalty": 5, "failed_knock": "each", "knock_ties": True},
        [PLAIN, "A 6 9 2 2 9"],
        "f0 f1 f0 f1 " + GOES_OUT + " d x",
        [12, 3],
    ),
    "hands shown before the last turn": (
        {"open_last_turn": True},
        [PLAIN] * 2,
        "f0 f1 f0 f1 " + GOES_OUT + " t s5",
        [7, 35],
    ),
    "nine-card with columns swept away": (
        house.preset("nine-card") | {"sweep": True, "jokers": 4, "values": {"K": 10, "X": -3}, "knock_early": 9},
        ["7 K X 7 3 4 7 5 6", "2 3 4 5 6 7 8 9 T"],
        "f0 f3 f6 f0 f1 f2 k d x",
        [25, 50],
    ),
    "eight-card with rising bonuses": (
        EIGHT | {"decks": 4, "six_of_a_kind": -5, "knock_early": 8},
        ["7 7 7 7 7 7 7 7", "8 8 8 K 8 8 8 K", "9 9 3 3 9 9 4 4"],
        "f0 f1 f0 f1 f0 f1 k d x f2 d x f2",
        [-20, -15, 4],
    ),
    "red kings at minus one": (
        {"values": {"KH": -1, "KD": -1}, "knock_early": 6},
        ["KH KD KS 3 4 5", PLAIN],
        "f0 f1 f0 f1 k d x",
        [10, 35],
    ),
}


@pytest.mark.parametrize("name", RULE_SETS)
def test_a_hole_scores_as_published(name):
    rules, hands, moves, scores = RULE_SETS[name]
    assert Game(rigged(hands, moves, **rules | (KINGS if "d s" in moves else {}))).scores() == [scores]


@pytest.mark.parametrize("name", RULE_SETS)
def test_eight_seats_can_play_it_to_100(name):
    game = finished(fresh(8, target=100, **RULE_SETS[name][0]))
    assert max(game.totals()) >= 100
    assert Game(game.record()).scores() == game.scores()
