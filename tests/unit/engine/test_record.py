import copy
import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from golf.engine import BadRecord, Game, size
from tests.support import portable
from tests.support.micropython import on_cpython, on_micropython
from tests.support.samples import first, in_two_sizes
from tests.support.tables import PLAIN, finished, fresh, random_table, rigged, seats

PACK = Game(fresh()).record()["holes"][0]["shuffles"][0]
WHOLE = finished(random_table(7, holes=2)).record()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": "golf/2"}, "newer"),
        ({"format": None}, "not a Golf record"),
        ({"rules": []}, '"rules" must be an object'),
        ({"rules": {"mulligan": 1}}, 'no rule called "mulligan"'),
        ({"rules": {"holes": 19}}, '"holes" must be a whole number from 1 to 18, not 19'),
        ({"rules": {"holes": True}}, '"holes" .* not true'),
        ({"rules": {"knock_penalty": "10"}}, '"knock_penalty" .* not "10"'),
        ({"rules": {"last_turn": 0}}, '"last_turn" must be true or false'),
        ({"rules": {"values": {"Z": 1}}}, '"values" names "Z"'),
        ({"rules": {"values": {"K": 51}}}, '"values" for K'),
        ({"rules": {"lines": ["columns", "rows"]}}, '"lines" .* 3x3'),
        ({"rules": {"layout": "2x5"}, "seats": seats(5)}, '"decks" must be at least 2'),
        ({"seats": seats(1)}, "2 to 8 seats"),
        ({"seats": [{"name": "x" * 41}] * 2}, "40 characters"),
        ({"seats": [{"name": "A", "bot": "wizard"}] * 2}, 'Seat 0: "bot"'),
        ({"seed": 4}, '"seed" must be text'),
        ({"seed": "x" * 1_000_001}, "1 MB"),
        ({"notes": [[]] * 340_000}, "1 MB"),
        ({"deals": [PACK] * 7000}, "1 MB"),
        ({"holes": [{"shuffles": [PACK] * 7000}]}, "1 MB"),
        ({"holes": [{"moves": "f0" + " " * 1_000_000}]}, "1 MB"),
        ({"seats": [{"name": "A", "character": "x" * 41}] * 2}, '"character" is limited'),
        ({"holes": [{"shuffles": [PACK[3:]]}]}, "Hole 1: shuffle 1 is not the pack"),
        ({"holes": [{"shuffles": ["10H"]}]}, '"10H", which is not a card'),
        ({"holes": [{"shuffles": ["AS " * 300_000]}]}, "more cards than any pack"),
        ({"holes": [{"moves": "f0 f0"}]}, 'Hole 1, move 2: "f0" is not legal'),
        ({"holes": [{"moves": "d " * 5001}]}, "5,000 moves"),
        ({"holes": [{"moves": "f0"}, {}]}, "Hole 1 stops before it is finished"),
        ({"holes": [{"shuffles": [PACK, "AS"], "moves": "f0 f1 f0 f1 " + "d x " * 40}]}, "move 83: shuffle 2"),
    ],
)
def test_a_bad_record_is_refused_by_name(change, message):
    with pytest.raises(BadRecord, match=message):
        Game(fresh() | change)


@pytest.mark.parametrize("run", [on_cpython, on_micropython])
@pytest.mark.parametrize("field", first(1, ["notes", "seed"]))
def test_a_record_at_the_limit_reopens_however_far_it_is_played(run, field):
    record = {"format": "golf/1", "seats": seats(2), field: ""}
    room = 1_000_000 - len(json.dumps(record, separators=(",", ":")))
    moves = "f0 f1 f0 f1" + " d x" * 45
    calls = [[record, field, room, moves], [record, field, room + 1, moves]]
    assert run(portable.padded_and_reopened, calls) == [moves, "A record is limited to 1 MB"]


def test_the_longest_hole_takes_none_of_the_limit():
    game = Game(fresh(4, layout="2x5", opening_flips=0, holes=1))
    for move in "dx" * 2500:
        game.play(move)
    (hole,) = game.record()["holes"]
    size.check_record({"n": "x" * (size.MAX_SIZE - len('{"n":""}')), "holes": [hole] * 99})
    assert len(size.compact([hole] * 99)) < size.MAX_PLAY


@pytest.mark.parametrize("change", [{"holes": [{"shuffles": [PACK] * 500}]}, {"deals": [PACK] * 500}])
def test_many_shuffles_are_read_in_as_many_steps(change):
    assert len(list(Game.opening(fresh() | change))) >= 500


def test_missing_parts_are_filled_in():
    record = Game({"format": "golf/1", "seats": seats(2)}).record()
    assert (record["rules"], record["seed"], len(record["holes"][0]["shuffles"][0].split())) == ({}, "", 52)


def test_fields_of_a_later_release_are_kept():
    assert Game(fresh() | {"weather": {"wind": 3}}).record()["weather"] == {"wind": 3}


def test_spacing_does_not_matter():
    tidy, loose = (Game(rigged([PLAIN, PLAIN], moves)).record() for moves in ("f0 f1", "  f0\r\n\tf1 "))
    assert tidy == loose


def mutated(chance, junk):
    record = copy.deepcopy(WHOLE)
    parent, key = record, chance.choice(list(record))
    while isinstance(parent[key], dict | list) and parent[key] and chance.random() < 0.85:
        parent = parent[key]
        key = chance.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
    old, kind = parent[key], chance.random()
    if isinstance(old, str) and kind < 0.6:
        cut = chance.randrange(len(old))
        parent[key] = old[:cut] + chance.choice(["", " ", "x", "s9", "é"]) + old[cut + chance.choice([0, 1, 3, 999]) :]
    elif kind < 0.9:
        parent[key] = junk
    else:
        del parent[key]
    return record


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=5,
)


@in_two_sizes("tries", 2, 8)
@given(st.integers(), ANY_JSON)
def test_a_mutated_record_is_accepted_or_refused_cleanly(tries, seed, junk):
    for offset in range(tries):
        result = portable.reopened(mutated(random.Random(seed + offset), junk))
        assert result == "refused" or json.dumps(portable.reopened(result)) == json.dumps(result)


def test_both_interpreters_judge_mutated_records_alike():
    chance = random.Random(1)
    junk = [None, True, 0, -1, 2.5, 10**30, "", "golf/1", [], [[]], {}, {"a": []}, ["columns", {}]]
    calls = [[mutated(chance, chance.choice(junk))] for _ in range(300)]
    results = on_cpython(portable.reopened, calls)
    assert 20 < results.count("refused") < 290
    assert on_micropython(portable.reopened, calls) == results


@pytest.mark.parametrize("seed", first(4, range(12)))
def test_a_game_reopened_at_any_move_has_the_events_of_the_game_that_was_played(seed):
    game, chance = Game(random_table(seed, holes=2)), random.Random(seed)
    while not game.over:
        reopened = Game(game.record())
        assert (reopened.events(0), reopened.view(0)) == (game.events(0), game.view(0))
        if game.turn is None:
            assert reopened.next_hole() == game.next_hole()
        else:
            move = chance.choice(game.legal_moves())
            assert reopened.play(move) == game.play(move)
