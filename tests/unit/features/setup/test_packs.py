"""Packs of numbers on the set-up screen."""

import pytest

from golf.engine import Rules, house
from golf.features.setup import obstacles, presets
from golf.features.setup.controls import Copies
from golf.store.rule_sets import RuleSet
from tests.support.drafts import OFFERS, answer, draft_of, on_screen
from tests.support.tables import PLAY_NINE, TURNOVER, TWELVE_CARD, fresh

PACK = "Which cards do you play with?"


def test_the_published_sets_are_reached_by_the_words_on_the_screen():
    draft = draft_of(fresh(3))
    draft.choose(OFFERS["Twelve-card"].rule_set)
    assert draft.rules() == Rules(TWELVE_CARD)
    answer(draft, "Who goes first?", "Whoever’s face-up cards add up to the most")
    assert draft.rules() == Rules(TWELVE_CARD | {"lead": "highest"})

    draft = draft_of(fresh(3, **house.preset("eight-card")))
    for step in [(PACK, "Numbers from 0 to 12, and −5"), ("Negative Pairs", True), ("Six of a Kind", True)]:
        answer(draft, *step)
    assert draft.rules() == Rules(PLAY_NINE)
    answer(draft, "Cards that each player turns up", "7")
    answer(draft, "You may turn up a card instead of drawing", True)
    answer(draft, "When a player finishes, or “goes out”, what do the others get?", "No more turns")
    assert draft.rules() == Rules(TURNOVER)
    assert obstacles.in_game(draft) is None


def test_each_kind_of_pack_comes_back_as_it_was_left():
    draft = draft_of(fresh(jokers=3, values={"K": -2}, wolfpack=-20))
    playing = draft.rules()
    answer(draft, PACK, "Numbers from −2 to 12")
    assert not {"Kings", "Decks", "Wolfpack", "Super Kings"} & {each.label(draft) for each in on_screen(draft)}
    Copies("-2").write(draft, 0)
    Copies("30").write(draft, 2)
    own = draft.rules()
    assert (own.cards.ranks[0], own.cards.counts()["30"]) == ("-1", 2)
    for label, rules in [
        ("Playing cards", playing),
        ("Numbers from −2 to 12", Rules({"pack": TWELVE_CARD["pack"]})),
        ("Your own mix of numbers", own),
    ]:
        answer(draft, PACK, label)
        assert draft.rules() == rules


@pytest.mark.parametrize(
    ("counts", "says"),
    [
        ({}, "A pack needs from 2 to 20 different numbers. This one has 0."),
        (dict.fromkeys(map(str, range(21)), 5), "A pack needs from 2 to 20 different numbers. This one has 21."),
        (dict.fromkeys(map(str, range(6)), 40), "A pack can have at most 216 cards. This one has 240."),
        ({"1": 29, "2": 29}, "4 players need a pack of at least 59 cards. This one has 58."),
    ],
)
def test_a_pack_that_cannot_be_dealt_is_explained(counts, says):
    draft = draft_of(fresh(4, **TWELVE_CARD))
    draft.put("pack", counts)
    obstacle = obstacles.in_game(draft)
    assert (obstacle.says, obstacle.control) == (says, "pack")


def test_a_presets_target_goes_when_another_is_chosen():
    draft = draft_of(fresh(holes=3))
    for title in ("Twelve-card", "Classic six-card"):
        draft.choose(OFFERS[title].rule_set)
    assert draft.changed() == {"holes": 3}


@pytest.mark.parametrize(
    ("change", "name"),
    [
        ({"failed_knock": "flat", "knock_ties": False}, "No doubling"),
        ({"knock_ties": False}, "A tie is safe"),
        ({"sweep_on_top": False}, "Cleared cards go under"),
        ({"lead": "rotate"}, "Take turns to go first"),
        ({"pack": PLAY_NINE["pack"]}, "Numbers −5 to 12"),
    ],
)
def test_a_rule_that_is_taken_from_the_preset_is_named(change, name):
    assert presets.outline(Rules(TWELVE_CARD | change)) == "Twelve-card · " + name


def test_a_kept_sets_picture_has_its_own_cards():
    picture = presets.offers([RuleSet(name="Ours", keys=TURNOVER)])[-1].picture
    assert picture == [[".", "5", "4", "3"], ["2", "1", "0", "-5"]]
