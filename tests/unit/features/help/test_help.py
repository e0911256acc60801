import random

import pytest

from golf.engine import Rules, house
from golf.engine.rules import FAILED_KNOCKS, FLIPS, KEYS, PATTERNS
from golf.engine.scoring import Line
from golf.features.help import strategy
from golf.text import formats, help, rule_names, words
from tests.support.tables import PLAIN, ending, played, random_family_rules

FOUR = house.preset("four-card")
ANY_RULES = [Rules(random_family_rules(random.Random(seed))) for seed in range(300)]
OTHER_VALUES = {
    "layout": ["2x2", "3x3"],
    "lines": [[], ["anywhere"]],
    "values": [{"K": 5}, {"KC": 5}],
    "target": [100],
    "lead": ["highest", "knocker"],
    "pack": [{"1": 20, "2": 20}],
    "opening_pattern": PATTERNS[1:],
    "flip_after_discard": FLIPS[1:],
    "failed_knock": FAILED_KNOCKS[1:],
}


def page(keys):
    rules = Rules(keys)
    return " ".join(help.steps(rules) + [says for _, says in help.house_rules(rules)])


@pytest.mark.parametrize("key", sorted(set(KEYS) - {"decks", "jokers"}))
def test_every_value_of_every_rule_changes_the_page(key):
    base = {"jokers": 2, "knock_penalty": 5, "knock_early": 6, "opening_flips": 1, "peeks": 1}
    base |= {"pack": {"jokers": 0}, "sweep_on_top": {"sweep": True}}.get(key, {})
    usual = KEYS[key][0]
    values = OTHER_VALUES.get(key, [not usual] if isinstance(usual, bool) else [3])
    tables = [base] + [base | {key: value} for value in values]
    assert len({(page(keys), str(help.values(Rules(keys)))) for keys in tables}) == len(tables)


@pytest.mark.parametrize(
    ("keys", "said", "unsaid"),
    [
        (FOUR, "Peek at 2 of them, in secret. Choose from your bottom row.", "Nobody may look"),
        (FOUR, "you go out, and your cards stay as they are", "all your cards are face up"),
        (FOUR | {"flip_as_turn": True}, "You also go out when all your cards are face up", "goes face up"),
        (FOUR | {"look_again": True}, "keeps showing", "remember"),
        (FOUR | {"wolfpack": -20, "negative_pairs": True}, "no pairs", "match"),
        ({"look_again": True, "knock_ties": True}, "Nobody may look", "tie"),
        ({"last_turn": False, "open_last_turn": True}, "Nobody gets another turn", "last turn"),
        ({"target": 100, "holes": 4}, "somebody reaches 100 points", "4 holes"),
        ({"knock_early": 1}, "With no more than 1 card face down", "On any turn"),
        ({"joker_pair": -4}, "count 0.", "jokers"),
        ({"joker_pair": 0, "jokers": 2}, "jokers scores 0", "+"),
        ({"knock_bonus": 5}, "gets +5", "bonus"),
        ({"failed_knock": "double"}, "is doubled, unless it is below 0.", "Then you get"),
        (
            {"knock_penalty": 5, "failed_knock": "each", "knock_ties": True},
            "+5 for each player who beats you. A tie counts",
            "someone",
        ),
    ],
)
def test_the_page_says_only_what_is_so(keys, said, unsaid):
    assert said in page(keys)
    assert unsaid not in page(keys)


def test_the_values_are_the_engines():
    assert help.values(Rules({"values": {"KC": 3, "KH": -1, "KD": -1}}))[-3:] == [
        ("K", 0), ("Red kings", -1), ("King of clubs", 3),
    ]  # fmt: skip
    for rules in ANY_RULES:
        assert {points for _, points in help.values(rules)} == {rules.points[card] for card in rules.pack}


def test_the_example_scores_as_a_hole_would():
    scoring = ("layout", "values", "lines", "negative_pairs", "sweep", "four_of_a_kind")
    for rules in ANY_RULES:
        keys = {key: value for key, value in rules.given().items() if key in scoring}
        hand, sums, outcome = help.example(Rules(keys))
        other = " ".join(f"{PLAIN} {PLAIN}".split()[: len(hand)])
        score = played(ending([" ".join(hand), other], **keys), "k")[0].scores()[0][0]
        assert outcome.endswith(f" add up to {formats.number(score)}.")
        assert sum(int(points.replace("−", "-")) for points in sums) == score


@pytest.mark.parametrize(
    ("keys", "outcome"),
    [
        ({}, "The sevens match. These cards add up to 12."),
        (FOUR, "The sevens do not make a match. These cards add up to 18."),
        ({"layout": "3x3", "lines": ["anywhere"]}, "Two of the sevens match, and the third counts."),
        ({"negative_pairs": True, "values": {"7": -1}}, "The sevens match, but keep their points."),
        ({"blackjack": True, "values": {"K": 9}}, "add up to 21. With the Blackjack rule, that counts 0."),
    ],
)
def test_the_example_says_what_happened(keys, outcome):
    assert outcome in help.example(Rules(keys))[2]


@pytest.mark.parametrize(
    ("keys", "chips"),
    [
        (FOUR | {"target": 100}, ["four-card"]),
        (FOUR | {"knock_penalty": 10, "lines": ["anywhere"]}, ["four-card", "Knock Penalty", "Pairs anywhere"]),
        (house.preset("eight-card") | {"jokers": 0}, ["eight-card", "No jokers"]),
        ({"layout": "2x4"}, ["classic", "Eight cards"]),
        ({"values": {"K": 13}}, ["classic", "Kings at 13"]),
        ({"values": {"K": -2, "T": 1}}, ["classic", "Ten Penny", "Super Kings"]),
        ({"values": {"KH": -1, "KD": -1, "JH": 0, "JS": 0}}, ["classic", "One-Eyed Jacks", "Red kings at −1"]),
        ({"values": {"K": 13, "Q": 12, "J": 11}}, ["classic", "Special card points"]),
        ({"knock_bonus": 5, "tie_penalty": 5}, ["classic", "Cost of going out", "Tied Shame"]),
        ({"values": {"X": -5}, "joker_pair": -4}, ["classic"]),
    ],
)
def test_rules_are_named_by_their_nearest_preset_and_their_departures(keys, chips):
    preset, departures = rule_names.described(Rules(keys))
    assert [preset, *(name for name, _ in departures)] == chips


def test_any_rules_have_names_and_a_page():
    for rules in ANY_RULES:
        names = [name for name, _ in rule_names.described(rules)[1] + help.house_rules(rules)]
        assert all(text and "{" not in text and "_" not in text for text in names + help.steps(rules))


def test_the_tally_calls_no_cost_a_bonus():
    texts = [words.bonus_text(Line(0, "knock_bonus", (), points), Rules({})) for points in (-5, 5)]
    assert texts == ["Knock Bonus −5", "Cost of going out +5"]


@pytest.mark.parametrize(
    ("keys", "said", "unsaid"),
    [
        ({}, ["look at the next player’s cards", "Look at everyone’s cards"], ["Knock", "hidden"]),
        (FOUR, ["Knock when", "count 6 for each", "new hand counts about 23", "do not forget"], ["ook at", "match"]),
        (FOUR | {"knock_penalty": 10}, ["wait until you are fairly sure"], ["do not wait"]),
        (FOUR | {"look_again": True}, ["Knock when"], ["forget"]),
        ({"knock_early": 2, "last_turn": False}, ["Knock when"], ["one more turn"]),
    ],
)
def test_advice_suits_hidden_cards_and_knocking(keys, said, unsaid):
    text = " ".join(strategy.tips(Rules(keys)))
    assert [phrase for phrase in said + unsaid if phrase in text] == said
