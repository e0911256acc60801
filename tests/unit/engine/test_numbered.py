"""Numbered packs, twelve slots, sweeping on top and the lead."""

import json
import random
from collections import Counter
from itertools import chain

import pytest

from golf.engine import BadRecord, Game, Rules, View, house, size
from golf.tools.cli import main
from tests.support import portable
from tests.support.micropython import on_cpython, on_micropython
from tests.support.tables import PLAIN, finished, fresh, random_play, rigged

TWELVE = house.preset("twelve-card")
MIXED = "1 2 3 4 5 6 7 8 9 10 11 12"
PLAY_NINE = {
    "layout": "2x4",
    "pack": {"-5": 4} | {str(number): 8 for number in range(13)},
    "negative_pairs": True,
    "four_of_a_kind": -10,
    "six_of_a_kind": -5,
    "flip_after_discard": "unless_last",
}
TURNOVER = PLAY_NINE | {"opening_flips": 7, "flip_as_turn": True, "last_turn": False}


def dealt(rules, hands, moves, then="0"):
    """A game whose first deal starts with these hands, and `then` the discard and the deck."""
    record, top = fresh(len(hands), **rules), " ".join([*hands, then]).split()
    rest = Counter(Rules(rules).pack) - Counter(top)
    return Game(record | {"holes": [{"shuffles": [" ".join([*top, *rest.elements()])], "moves": moves}]})


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"pack": [1, 2]}, '"pack" must be null or an object'),
        ({"pack": False}, '"pack" must be null or an object'),
        ({"pack": {"1": 40}}, '"pack" must have 2 to 20 different numbers, not 1'),
        ({"pack": {str(n): 5 for n in range(21)}}, "different numbers, not 21"),
        *(({"pack": {"2": 30, name: 30}}, '"pack" names') for name in ("-11", "31", "01", "-0", "+1", "1.0", " 1", 1)),
        *(({"pack": {"2": 30, "3": n}}, '"pack" for 3 must be .* 1 to 40') for n in (0, 41, True, "4", 1.5, None)),
        *(
            (TWELVE | {"sweep": False, "sweep_on_top": False, key: value}, f'"pack" .* with "{key}"')
            for key, value in {"decks": 2, "jokers": 1, "values": {"K": 1}, "joker_pair": 0, "wolfpack": -5}.items()
        ),
        ({"layout": "3x4", "lines": ["columns", "rows"]}, '"lines" can add rows only'),
        ({"layout": "3x4", "opening_flips": 12}, '"opening_flips" must be a whole number from 0 to 11'),
        ({"layout": "3x4", "opening_flips": 5, "opening_pattern": "apart"}, "has room for 4"),
        ({"lead": "lowest"}, '"lead" must be one of rotate, highest, knocker'),
    ],
)
def test_bad_rules_are_refused_by_name(keys, message):
    with pytest.raises(BadRecord, match=message):
        Rules(keys)


def test_the_smallest_and_largest_packs_are_played():
    for pack in ({"-10": 11, "30": 12}, dict.fromkeys("123456", 36)):
        assert finished(fresh(holes=1, pack=pack, decks=1, values={})).over


@pytest.mark.parametrize(("rules", "card"), [(TWELVE, "KH"), (TWELVE, "13"), ({}, "7")])
def test_a_shuffle_holds_only_the_packs_kind_of_card(rules, card):
    with pytest.raises(BadRecord, match=f'"{card}", which is not a card'):
        Game(fresh(**rules) | {"holes": [{"shuffles": [card]}]})


def test_a_pack_knows_its_cards():
    pack = Rules(TWELVE).cards
    assert (pack.is_numbered, len(pack.in_order), pack.counts()) == (True, 150, TWELVE["pack"])
    assert [pack.points[card] for card in pack.in_order] == sorted(map(int, pack.in_order))
    assert [pack.label(rank) for rank in pack.ranks] == ["−2", "−1", *map(str, range(13))]
    pack = Rules({"jokers": 2}).cards
    assert (pack.is_numbered, "".join(pack.ranks), pack.of_rank("X")) == (False, "A23456789TJQKX", ["XX"])
    assert [(pack.label(card), pack.suit(card)) for card in ("QD", "XX")] == [("Q", "D"), ("★", "")]


@pytest.mark.parametrize("run", [on_cpython, on_micropython])
def test_a_seed_deals_the_same_however_the_pack_is_written(run):
    backwards = TWELVE | {"pack": dict(reversed(TWELVE["pack"].items()))}
    records = run(portable.reopened, [[fresh(seed="demo", **keys)] for keys in (TWELVE, backwards)])
    assert {" ".join(record["holes"][0]["shuffles"][0].split()[:12]) for record in records} == {
        "11 5 12 7 11 8 9 -2 8 2 6 10"
    }


@pytest.mark.parametrize(("lines", "scores"), [(["columns"], [41, 27]), (["anywhere"], [41, 15])])
def test_numbers_that_begin_alike_do_not_match(lines, scores):
    rules = {"layout": "2x4", "pack": TWELVE["pack"], "lines": lines, "opening_flips": 0, "knock_early": 8}
    game = dealt(rules | {"last_turn": False}, ["1 11 -1 6 10 12 -2 4", "6 6 0 1 2 3 4 5"], "k")
    assert game.scores() == [scores]


@pytest.mark.parametrize(("on_top", "pile"), [(True, "0 3 12 12 12"), (False, "0 12 12 12 3")])
def test_a_column_is_swept_onto_or_under_the_discard(on_top, pile):
    game = dealt(TWELVE | {"sweep_on_top": on_top}, ["1 1 2 12 4 5 6 12 7 8 9 3", MIXED], "f3 f7 f0 f1 d s11", "0 12")
    assert game.view(0).discards == pile.split()
    assert game.view(0).hands[0][3::4] == ["--"] * 3


def test_columns_swept_at_once_go_left_to_right_and_top_card_first():
    hands = ["7S 9S 2 7H 9H 3 7D 9D 4", "A 2 3 4 5 6 8 T J"]
    keys = {"layout": "3x3", "sweep": True, "sweep_on_top": True, "opening_flips": 0, "knock_early": 9}
    assert Game(rigged(hands, "k", discard="QS", **keys)).view(0).discards == "QS 7S 7H 7D 9S 9H 9D".split()


@pytest.mark.parametrize(
    ("lead", "opening", "leader"),
    [
        ("rotate", "f0 f1 f0 f1 f4 f5", 0),
        ("highest", "f0 f1 f0 f1 f4 f5", 2),
        ("knocker", "f0 f1 f0 f1 f4 f5", 2),
        ("highest", "f0 f1 f0 f3 f4 f5", 1),  # a pair of tens adds up to 20
        ("highest", "f0 f1 f0 f5 f4 f5", 1),  # 17 each
    ],
)
def test_the_lead_of_the_first_hole(lead, opening, leader):
    assert Game(rigged([PLAIN, "T A 2 T 3 7", PLAIN], opening, lead=lead)).turn == leader


def test_a_column_swept_in_the_opening_does_not_count_for_the_lead():
    assert Game(rigged(["T A 2 T 3 7", PLAIN], "f0 f3 f0 f1", lead="highest", sweep=True)).turn == 1


@pytest.mark.parametrize("flips", [0, 2])
def test_the_knocker_leads_the_next_hole_and_seats_still_open_in_turn(flips):
    game, openers, knockers, leaders = Game(fresh(3, lead="knocker", opening_flips=flips)), {}, {}, {}
    for _ in random_play(game, 1):
        view = game.view(0)
        (openers if view.phase == "opening" else leaders).setdefault(view.hole, view.turn)
        knockers[view.hole] = view.knocker
    assert [leaders[hole + 1] for hole in range(8)] == [knockers[hole] for hole in range(8)]
    assert list(openers.values()) == [0, 1, 2] * 3 * bool(flips)


def test_a_knocker_who_only_ties_is_doubled():
    game = dealt(TWELVE | {"knock_early": 12, "last_turn": False}, [MIXED, MIXED], "f0 f1 f0 f1 k")
    assert (game.scores(), game.over, game.winners()) == ([[156, 78]], True, [1])


def test_eight_card_with_its_own_pack_keeps_negative_pairs_and_has_rising_bonuses():
    hands = ["-5 12 12 1 -5 12 12 10", "8 8 8 0 8 8 8 11"]
    game = dealt(PLAY_NINE | {"knock_early": 8, "last_turn": False}, hands, "f0 f1 f0 f1 k")
    assert game.scores() == [[-9, -4]]


def test_turnover_golf_ends_when_the_eighth_card_is_turned():
    game = dealt(TURNOVER, ["1 2 3 4 1 6 7 8", "9 9 9 9 10 10 10 10"], "f0 f1 f2 f3 f4 f5 f6 " * 2 + "f7")
    assert game.scores() == [[30, 76]]


@pytest.mark.parametrize("seats", range(2, 9))
def test_no_card_is_lost_and_a_view_survives_json(seats):
    game = Game(fresh(seats, f"numbers {seats}", **TWELVE | {"pack": dict.fromkeys(("-1", "1", "11"), 36)}))
    for _, _ in zip(range(300), random_play(game, seats)):
        view = game.view_of_all_cards(0)
        lying = [card for card in [*view.discards, view.held, *chain(*view.known)] if card not in (None, "--")]
        assert len(lying) + view.deck_size == 108 and not Counter(lying) - Counter(game.rules.pack)
    assert View.from_data(json.loads(json.dumps(game.view(0).data()))) == game.view(0)
    assert Game(game.record()).view(0) == game.view(0)


def test_the_longest_hole_of_the_longest_cards_takes_none_of_the_limit():
    game = Game(fresh(2, layout="3x4", pack={"-10": 34, "-9": 1}, opening_flips=2, holes=1))
    chance = random.Random(0)
    for move in ["f10", "f11"] * 2 + [move for _ in range(2498) for move in ("d", chance.choice(["s10", "s11"]))]:
        game.play(move)
    (hole,) = game.record()["holes"]
    size.check_record({"n": "x" * (size.MAX_SIZE - len('{"n":""}')), "holes": [hole] * 99})
    assert len(size.compact([hole] * 99)) < size.MAX_PLAY


def test_golf_score_reads_a_numbered_game_and_scorepad(tmp_path, capsys):
    game = dealt(TWELVE | {"knock_early": 12, "last_turn": False}, [MIXED, MIXED], "f0 f1 f0 f1 k")
    hole = {"entries": ["-2 1 10 -- -1 11 0 -- -2 12 2 --", 31], "out": 0}
    pad = {"format": "golf-scorepad/1", "names": ["A", "B"], "rules": TWELVE, "holes": [hole]}
    path = tmp_path / "history.json"
    path.write_text(json.dumps({"format": "golf-history/1", "games": [game.record()], "scorepads": [pad]}))
    assert main(["score", str(path), "--json"]) == 0
    assert [each["scores"] for each in json.loads(capsys.readouterr().out)] == [[[156, 78]], [[62, 31]]]
    assert main(["score", str(path)]) == 0
    assert "Won by Bo" in capsys.readouterr().out


def test_a_pack_of_numbers_seats_only_as_many_as_it_can_deal_to():
    rules = Rules({"layout": "3x4", "pack": {"1": 30, "2": 29}})
    assert (rules.can_seat(4), rules.can_seat(5), Rules({"layout": "3x4"}).can_seat(8)) == (True, False, True)
