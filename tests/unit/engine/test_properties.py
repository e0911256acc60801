"""What holds at every move, under any rules."""

import json
from collections import Counter

import pytest

from golf.engine import Game
from golf.engine.scoring import total
from tests.support.tables import finished, random_play, random_table


def strings_in(value):
    if isinstance(value, str):
        return [value]
    return [text for item in value for text in strings_in(item)] if isinstance(value, list | tuple) else []


@pytest.mark.parametrize("seed", range(25))
def test_cards_are_conserved_and_views_hide_the_rest(seed):
    for game in random_play(Game(random_table(seed)), seed):
        view = game.view(game.turn)
        showing = [card for hand in view.hands for card in hand if card] + view.discards + strings_in(view.held)
        down = sum(hand.count(None) for hand in view.hands)
        assert len(showing) + down + view.deck_size == len(game.rules.pack)
        assert not Counter(showing + view.recycled) - Counter(game.rules.pack)
        named = [text for text in strings_in(list(vars(view).values())) if text in game.rules.pack]
        assert sorted(named) == sorted(showing + view.recycled)
        assert view.recycled == sorted(view.recycled), "the order of the deck would show"
        assert {type(field).__name__ for field in vars(view).values()} <= {
            "int",
            "bool",
            "str",
            "list",
            "NoneType",
            "Rules",
        }


@pytest.mark.parametrize("seed", range(12))
def test_a_record_round_trips_at_every_move(seed):
    for game in random_play(Game(random_table(seed, holes=2)), seed):
        copy = Game(json.loads(json.dumps(game.record())))
        assert copy.record() == game.record()
        assert vars(copy.view(game.turn)) | {"rules": None} == vars(game.view(game.turn)) | {"rules": None}


@pytest.mark.parametrize("seed", range(25))
def test_a_score_is_the_sum_of_its_lines(seed):
    game = finished(random_table(seed), seed)
    assert [total(lines) for lines in game.view(0).sheets] == game.scores()[0]


def test_a_deal_does_not_depend_on_earlier_play():
    one, other = (finished(random_table(3, holes=3), seed).record()["holes"] for seed in (1, 2))
    assert [hole["moves"] for hole in one] != [hole["moves"] for hole in other]
    assert [hole["shuffles"][0] for hole in one] == [hole["shuffles"][0] for hole in other]


def test_changing_a_view_or_a_record_does_not_change_the_game():
    game = Game(random_table(1))
    before = json.dumps(game.record())
    game.view(0).hands[0][0] = "KH"
    game.record()["holes"][0]["shuffles"].clear()
    game.record()["rules"]["holes"] = 2
    assert json.dumps(game.record()) == before
    assert game.view(0).hands[0][0] is None
