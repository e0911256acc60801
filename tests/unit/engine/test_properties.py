"""What holds at every move, under any rules."""

import itertools
import json
import random
from collections import Counter

import pytest

from golf.engine import Game
from tests.support.samples import first
from tests.support.tables import finished, random_family_table, random_play, random_table, with_unseen_cards_reshuffled

PLAIN_SCORING = ("holes", "layout", "decks", "jokers", "values", "opening_flips", "knock_early", "last_turn")


@pytest.mark.parametrize("seed", range(25))
def test_cards_are_conserved(seed):
    for game in random_play(Game(random_table(seed)), seed):
        view = game.view(game.turn)
        showing = [card for hand in view.hands for card in hand if card] + view.discards + [view.held] * bool(view.held)
        down = sum(hand.count(None) for hand in view.hands)
        assert len(showing) + down + view.deck_size == len(game.rules.pack)
        assert not Counter(showing + view.recycled) - Counter(game.rules.pack)
        assert view.recycled == sorted(view.recycled), "the order of the deck would show"


@pytest.mark.parametrize("seed", range(40))
def test_a_view_does_not_depend_on_a_card_that_its_seat_has_not_seen(seed):
    for game in itertools.islice(random_play(Game(random_family_table(seed)), seed), 0, 120, 9):
        record = with_unseen_cards_reshuffled(game, random.Random(seed), seat=1)
        if record:
            assert (Game(record).view(1), Game(record).events(1)) == (game.view(1), game.events(1))
            assert Game(record).events() == game.events()
        else:
            assert game.view(1).recycled == [], "what is left of a reshuffled deck would give the draws away"


@pytest.mark.parametrize("seed", first(4, range(12)))
def test_a_record_round_trips_at_every_move(seed):
    for game in random_play(Game(random_family_table(seed, holes=2)), seed):
        copy = Game(json.loads(json.dumps(game.record())))
        assert copy.record() == game.record()
        assert copy.view(game.turn) == game.view(game.turn)


@pytest.mark.parametrize("seed", range(25))
def test_a_score_is_what_the_unmatched_cards_count(seed):
    record = random_table(seed)
    plain = {key: value for key, value in record["rules"].items() if key in PLAIN_SCORING}
    game = finished(record | {"rules": plain}, seed)
    width, expected = game.rules.layout.width, []
    for hand in game.view(0).hands:
        unmatched = [hand[x::width] for x in range(width) if len({card[0] for card in hand[x::width]}) > 1]
        expected.append(sum(game.rules.points[card] for column in unmatched for card in column))
    assert game.scores() == [expected]


@pytest.mark.parametrize("seed", range(25))
def test_a_sheet_counts_each_card_once(seed):
    game = finished(random_table(seed), seed)
    view, points = game.view(0), game.rules.points
    for hand, lines in zip(view.hands, view.sheets):
        counted = sorted((line.slots, line.points) for line in lines if line.reason == "card")
        assert counted == [((slot,), points[card]) for slot, card in enumerate(hand)]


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
