"""Each limit of a record, from both sides, and how a refusal shows what it was given."""

import json

import pytest

from golf.engine import BadRecord, Game, GolfError, IllegalMove, Rules
from golf.engine.errors import quote
from golf.engine.moves import parse
from tests.support.tables import PLAIN, ending, fresh, played, seats

PACK = Game(fresh()).record()["holes"][0]["shuffles"][0]


@pytest.mark.parametrize(
    ("key", "allowed", "refused"),
    [
        ("holes", [1, 18], [0, 19, 9.0]),
        ("layout", ["2x3", "3x3"], ["4x4", None]),
        ("flip_after_discard", ["endgame"], ["sometimes"]),
        ("joker_pair", [None, -50, 50], [-51, 51]),
        ("lines", [["columns"], ["rows", "columns"]], [["rows"], ["columns"] * 2, ["columns", "x"], {"columns": 1}]),
        ("values", [{"K": 1, "KH": 2, "XX": 3}], [{"XH": 1}, []]),
    ],
)
def test_what_a_rule_may_hold(key, allowed, refused):
    assert [Rules({"layout": "3x3", key: value})[key] for value in allowed] == allowed
    for value in refused:
        with pytest.raises(BadRecord, match=f'"{key}"'):
            Rules({"layout": "3x3", key: value})


def test_a_deal_leaves_ten_cards_in_the_deck_jokers_included():
    assert [Rules({"layout": "3x3", "jokers": jokers}).decks_needed(5) for jokers in (3, 4)] == [2, 1]
    assert Game(fresh(5, layout="3x3", jokers=4)).view(0).deck_size == 10


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": "golf/0"}, "not a Golf record"),
        ({"format": "golf/x"}, "not a Golf record"),
        ({"format": "chess2"}, "not a Golf record"),
        ({"seats": None}, '"seats" must be a list, not null'),
        ({"seats": seats(2) + ["Cy"]}, "Seat 2 must be an object"),
        ({"seats": [{"name": "A", "age": 9}] * 2}, 'unknown key, "age"'),
        ({"seats": [{"name": "A", "character": 1}] * 2}, '"character" must be text'),
        ({"seed": "\ud800"}, "not valid Unicode"),
        ({"note": {1}}, "plain JSON"),
        ({"rules": {"holes": 1}, "holes": [{}, {}]}, "has 2 holes"),
        ({"holes": [{"moves": 1}]}, 'Hole 1: "moves"'),
        ({"holes": [{"moves": "d"}]}, "Hole 1, move 1: "),
        ({"deals": [PACK, PACK + " AS"]}, 'Entry 2 of "deals" .* 2 of AS where there should be 1'),
        ({"deals": [PACK.replace("AS", "")]}, "0 of AS where there should be 1"),
        ({"deals": [PACK + " XX"]}, "1 of XX where there should be 0"),
    ],
)
def test_a_refusal_names_its_cause(change, message):
    with pytest.raises(BadRecord, match=message):
        Game(fresh() | change)


def test_a_record_is_an_object():
    with pytest.raises(BadRecord, match="must be an object, not a list"):
        Game([])


def test_a_name_and_a_record_may_reach_their_limits():
    record = fresh() | {"seats": [{"name": "x" * 40}] * 2, "note": ""}
    record["note"] = "x" * (1_000_000 - len(json.dumps(record, separators=(",", ":"))))
    assert Game(record).record()["note"] == record["note"]


def test_a_value_is_quoted_briefly():
    values = [[1], {"a": 1}, None, "x" * 40, "x" * 41]
    assert [quote(value) for value in values] == ["a list", "an object", "null", f'"{"x" * 40}"', f'"{"x" * 40}…"']


def test_there_is_no_move_slot_or_seat_beyond_the_table():
    with pytest.raises(IllegalMove, match="not a move"):
        parse("s12")
    with pytest.raises(IllegalMove, match="not legal"):
        played(fresh(), "f6")
    with pytest.raises(IllegalMove, match="the hole is over"):
        played(ending([PLAIN, PLAIN]), "k d")
    with pytest.raises(GolfError, match="no seat 2"):
        Game(fresh()).view(2)
