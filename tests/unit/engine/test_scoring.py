import pytest

from golf.engine import Game
from tests.support.tables import PLAIN, ending, played

ALL_LINES = {"layout": "3x3", "lines": ["columns", "rows", "diagonals"]}
NINE = "3 4 5 4 6 8 9 T A"


def scores(hands, **rules):
    return played(ending(hands, **rules), "k")[0].scores()[0]


@pytest.mark.parametrize(
    ("hand", "rules", "score"),
    [
        ("A 2 3 J Q K", {}, 22),
        ("7 4 5 7 8 9", {}, 26),
        ("7 7 7 3 4 5", {}, 33),
        ("J 4 5 Q 4 5", {}, 20),
        ("2 4 5 2 4 5", {}, 0),
        ("2 X 5 2 X 5", {"jokers": 2, "negative_pairs": True}, -8),
        ("X 4 5 3 4 5", {"jokers": 1, "values": {"X": -5}}, -2),
        ("X 4 5 X 4 5", {"jokers": 2, "values": {"X": 2}, "joker_pair": -4}, -4),
        ("X 4 5 X 4 5", {"jokers": 2, "joker_pair": 0, "negative_pairs": True}, 0),
        ("JH JC K T 3 A", {"values": {"J": 7, "JH": 0, "K": -2, "T": 1}}, 10),
        ("8 8 8 8 8 8", {"four_of_a_kind": -20}, -20),
        ("J J 3 J J 4", {"four_of_a_kind": -10, "wolfpack": -20}, -23),
        ("Q Q 3 Q Q 4", {"wolfpack": -20}, 7),
        ("J 4 3 J 4 5", {"wolfpack": -20}, 8),
        ("8 8 8 3 8 8 8 4", {"layout": "2x4", "four_of_a_kind": -10}, -3),
        ("T 9 A A K K", {}, 21),
        ("T 9 A K K A", {"blackjack": True}, 19),
        ("T 9 A A K K", {"blackjack": True}, 0),
        ("8 8 8 8 8 8 8 8", {"layout": "2x4", "four_of_a_kind": -10}, -20),
        ("A 2 3 4 5 A 6 3 7 K", {"layout": "2x5"}, 20),
        ("7 A 3 7 4 5 7 6 8", {"layout": "3x3"}, 27),
        ("7 A 3 7 4 5 9 6 8", {"layout": "3x3"}, 50),
        ("7 7 7 A 3 4 5 6 8", {"layout": "3x3"}, 48),
        ("7 7 7 A 3 4 5 6 8", ALL_LINES, 27),
        ("7 A 7 3 7 4 7 5 7", ALL_LINES, 13),
        ("7 7 7 7 3 4 7 5 6", ALL_LINES, 18),
        ("2 2 2 2 3 4 2 5 6", ALL_LINES | {"negative_pairs": True}, 8),
    ],
)
def test_a_hand(hand, rules, score):
    other = " ".join(f"{NINE} Q".split()[: len(hand.split())])
    assert scores([hand, other], **rules)[0] == score


@pytest.mark.parametrize(
    ("hands", "rules", "expected"),
    [
        ([PLAIN, "A 4 5 6 8 9"], {"knock_penalty": 10}, [45, 33]),
        ([PLAIN, PLAIN], {"knock_penalty": 10}, [35, 35]),
        ([PLAIN, PLAIN, "T 4 5 6 8 9"], {"low_bonus": -3}, [32, 32, 42]),
        ([PLAIN, PLAIN, "T 4 5 6 8 9"], {"tie_penalty": 5}, [40, 40, 42]),
        # Each step reads what the step before left.
        ([PLAIN, "A 4 5 6 8 9"], {"knock_bonus": -5, "low_bonus": -3}, [27, 33]),
        ([PLAIN, "A 4 5 6 8 9"], {"knock_bonus": -2, "low_bonus": -3, "tie_penalty": 5}, [35, 35]),
        (["A 3 K K K K", "T 9 A A K K"], {"blackjack": True, "knock_penalty": 10}, [14, 0]),
    ],
)
def test_a_table(hands, rules, expected):
    assert scores(hands, **rules) == expected


def test_a_score_is_itemised_in_the_order_it_is_counted():
    game, _ = played(ending(["7 2 K 7 A 9", "A 2 K 3 4 2"], knock_penalty=10), "k")
    assert [(line.reason, line.slots, line.points) for line in game.view(0).lines(0)] == [
        ("card", (0,), 7),
        ("card", (3,), 7),
        ("match", (0, 3), -14),
        ("card", (1,), -2),
        ("card", (4,), 1),
        ("card", (2,), 0),
        ("card", (5,), 9),
        ("knock_penalty", (), 10),
    ]


def test_equal_totals_share_the_win():
    game = Game(ending([PLAIN, "T 4 5 6 8 9", PLAIN], holes=1))
    assert game.winners() == []
    game.play("k")
    assert game.winners() == [0, 2]


def test_a_bonus_names_the_cards_that_earned_it():
    game, _ = played(ending(["J 3 J J 4 J", PLAIN], four_of_a_kind=-10, wolfpack=-20), "k")
    assert [(line.reason, line.slots) for line in game.view(0).lines(0)[-2:]] == [
        ("four_of_a_kind", (0, 3, 2, 5)),
        ("wolfpack", (0, 3, 2, 5)),
    ]
