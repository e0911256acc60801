"""Views, events, lines and rules are values: they print, compare and travel as data."""

import itertools
import json

import pytest

from golf.engine import Game, Rules, View
from golf.engine.events import Event
from golf.engine.hand import Hand, only
from tests.support import portable
from tests.support.micropython import on_cpython, on_micropython
from tests.support.tables import finished, fresh, played, random_play, random_table, rigged

either_interpreter = pytest.mark.parametrize("run", [on_cpython, on_micropython])
RECORD = rigged(["7H 4S 5S 7S 8S 9S", "3H 4H 5H 6H 8H 9H"], "f0 f1 f0 f1", deck="KH", values={"K": -2, "A": 0})


@either_interpreter
def test_a_view_is_plain_data_both_ways(run):
    games = (itertools.islice(random_play(Game(random_table(seed)), seed), 9, 40, 15) for seed in range(5))
    records = [game.record() for game in itertools.chain.from_iterable(games)]
    for record, (data, equal, same_move) in zip(records, run(portable.through_json, [[r] for r in records])):
        game = Game(record)
        assert (data, equal, same_move) == (game.view(game.turn).data(), True, True)


def test_a_view_of_a_finished_game_tells_all_about_it():
    game = finished(fresh(3, bots=[2], holes=2))
    view = View.from_data(json.loads(json.dumps(game.view(1).data())))
    assert [(seat.name, seat.bot) for seat in view.seats] == [("Ann", None), ("Bo", None), ("Cy", "pro")]
    assert (view.over, view.winners(), view.totals()) == (True, game.winners(), game.totals())
    assert view.sheets == game.view(1).sheets != []


def test_the_log_is_the_holes_events_and_forgets_a_discard_that_was_put_back():
    game, events = played(RECORD | {"holes": [RECORD["holes"][0] | {"moves": ""}]}, "f0 f3 f0 f1 d s1")
    game.play("t")
    game.put_back()
    assert game.view(0).log == [event for event in events if event.kind != "shows"] == Game(game.record()).view(0).log
    assert [event.kind for event in game.view(0).log][1:3] == ["flipped", "matched"]


@either_interpreter
def test_everything_prints(run):
    assert run(portable.printed, [[RECORD]])[0] == [
        "<Game of Ann, Bo: hole 1 of 9, Ann to move (draw), totals [0, 0]>",
        "<View for seat 0: hole 1, seat 0 to move (draw): 7H 4S ?? ?? ?? ?? | 3H 4H ?? ?? ?? ??>",
        "Rules({'values': {'A': 0, 'K': -2}})",
        "Event('drew', seat=0, card='KH')",
        "Line(0, 'card', (0,), 7)",
    ]


def test_values_are_equal_by_content_and_can_be_keys():
    one, same, other = Game(RECORD), Game(RECORD), played(RECORD, "d s0")[0]
    for value_of in (lambda g: g.view(0), lambda g: g.events()[0], lambda g: g.view(0).lines(0)[0]):
        assert value_of(one) == value_of(same) != value_of(other)
        assert len({value_of(one), value_of(same), value_of(other)}) == 2
    assert len({Rules({}), Rules({"holes": 9}), Rules({"holes": 3})}) == 2
    assert one.view(0) != one.view(1) != None  # noqa: E711


@pytest.mark.parametrize("seed", range(6))
def test_a_copy_plays_on_alone(seed):
    game = Game(random_table(seed, holes=2))
    next(itertools.islice(random_play(game, seed), 11, None))
    record, view, copy = game.record(), game.view(0), game.copy()
    assert list(random_play(copy, 1))
    assert (game.record(), game.view(0)) == (record, view)
    assert copy.record() == finished(record, 1).record()


def test_a_slot_is_face_up_face_down_or_gone_and_each_seat_knows_it_or_not():
    hand = Hand(["AS", "2S", "3S", "4S"])
    hand.turn_up([0])
    hand.show_to(1, only(1))
    assert hand.replace(3, "--") == "4S"
    assert (hand.showing, hand.face_down()) == (["AS", None, None, "--"], [1, 2])
    assert [hand.known_to(seat) for seat in (0, 1)] == [["AS", None, None, "--"], ["AS", "2S", None, "--"]]
    assert (hand.replace(1, "KH", True, only(0)), hand.known_to(1)[1]) == ("2S", None)


def test_a_private_event_shows_its_card_to_its_own_seat_only():
    event = Event(kind="drew", seat=1, card="KH", private=True)
    assert [event.seen_by(seat).card for seat in (0, 1, None)] == ["", "KH", ""]
