"""Which move the coach advises, as `advice_oracle` judges it."""

import json
from collections import Counter

import pytest

from golf.bots import bot
from golf.bots.cast import Character
from golf.bots.coach import advise
from golf.bots.move_values import MoveValues
from golf.bots.skills import SKILLS
from golf.engine import Game, house
from golf.engine.moves import DISCARD, parse
from golf.engine.steps import finish
from golf.session.options import Options
from tests.support import advice_sample, portable
from tests.support.advice_oracle import AdviceOracle
from tests.support.micropython import on_cpython, on_micropython
from tests.support.samples import first, in_two_sizes
from tests.support.tables import fresh, random_family_table, random_play, rigged

FOUR_CARD = house.preset("four-card")


def advised(game):
    return finish(advise(game.view(game.turn)))


@pytest.mark.slow
def test_no_advice_in_a_sample_of_mixed_rules_has_a_fault():
    results = [advice_sample.checked(seed) for seed in range(12)]
    assert [text for *_, faults in results for text in faults] == []
    assert set(sum((checks for _, checks, _ in results), Counter())) >= {
        "beaten in an open hole",
        "beaten as a finished hand",
        "last turn, every deal",
        "last turn, the chance of winning does not differ",
    }


@pytest.mark.parametrize("given", [{"preset": "four-card", "seed": "w28"}, {"seed": "w31"}])
def test_a_player_who_follows_every_hint_is_never_misled(given):
    game = Game(Options([("holes", "3"), *given.items()], json.loads).record(""))
    while not game.over:
        if game.turn is None:
            game.next_hole()
        elif game.turn:
            seat = game.seats[game.turn]
            game.play(bot(seat.bot, seat.name).choose(game.view(game.turn)))
        else:
            assert advice_sample.check(game)[1] == []
            game.play(advised(game).best.text)


def all_four_known(drawn):
    """Seat 0 knows its A K 2 5, and has drawn."""
    moves = "l2 l3 l2 l3 d s0 d x d s1 d x d"
    return Game(rigged(["9 8 2 5", "3 4 6 7"], moves, deck=f"A J K J {drawn}", **FOUR_CARD))


@pytest.mark.parametrize("drawn", "6789TQ")
def test_a_drawn_card_above_every_known_one_is_thrown(drawn):
    advice = advised(all_four_known(drawn))
    assert advice.best is DISCARD
    assert advice.cost(parse("s3")) > 0


def last_turn(lead):
    """Seat 0 has the game's last turn and has drawn a nine, which pairs its own. Seat 1 is out with 10."""
    rules = {"holes": 2, "flip_as_turn": True, "decks": 4}
    record = rigged(lead, "f0 f1 f0 f1 f2 f2 f3 f3 f4 f4 f5 f5", **rules)
    moves = "f0 f1 f0 f1 f2 f2 f3 f3 f4 f4 f5 d"
    record["holes"] += rigged(["9 K K A K 3", "A 4 K 5 K K"], moves, deck="9", **rules)["holes"]
    return Game(record)


@pytest.mark.parametrize("lead", [["K K K K K K", "Q J T J T Q"], ["Q J T J T Q", "K K K K K K"]])
def test_a_game_that_is_decided_is_played_for_points(lead):
    advice = advised(last_turn(lead))
    assert (advice.best.text, advice.for_the_win) == ("s3", False)


@pytest.mark.parametrize(
    ("game", "move"), [(all_four_known("T"), "s3"), (last_turn(["Q J T J T Q", "K K K K K K"]), "x")]
)
def test_the_oracle_finds_fault_with_bad_advice(game, move):
    advice = advised(game)
    advice.best = parse(move)
    oracle = AdviceOracle(game, advice)
    assert oracle.faults()
    assert not oracle.plays_for_the_win()


@in_two_sizes("tables", 2, 16)
def test_both_interpreters_count_out_a_last_turn_alike(tables):
    calls = []
    for seed in range(tables):
        table = random_family_table(seed, holes=2) if seed % 2 else fresh(2, str(seed), holes=2)
        last = [game.record() for game in random_play(Game(table), seed) if game.view(0).knocker is not None]
        calls += [["pro", record] for record in last[-2:]]
    assert on_micropython(portable.choice, calls) == on_cpython(portable.choice, calls)


def test_a_lead_that_no_hand_can_close_is_played_for_points():
    """Seat 0 is two ahead and holds nothing that counts, where no card counts below zero."""
    rules = FOUR_CARD | {"holes": 2, "lines": ["anywhere"]}
    record = rigged(["K K 5 5", "2 K 4 4"], "l2 l3 l2 l3 k d x", **rules)
    moves = "l2 l3 l2 l3 t s2 d s0 d s3 d s1 d x"
    record["holes"] += rigged(["9 8 A K", "3 7 J Q"], moves, discard="3", deck="K 3 A 2", **rules)["holes"]
    game = Game(record)
    assert (game.turn, game.totals()) == (0, [0, 2])
    assert dict(finish(MoveValues(game.view(0), SKILLS["pro"], Character()).values())) == advised(game).points


HARD_TABLES = {
    "a reshuffled deck, so the last face-down cards can only change places": 106,
    "only a perfect hand could catch up": 531,
    "a gamble wins more often, with too many rivals' outcomes to settle": 290,
    "the game hangs on who gets the bonus for the lowest hand": 580,
    "the game hangs on whether a third seat beats the knocker": 686,
    "a hidden card may make 21, at a large table": 1000,
}


@pytest.mark.parametrize("table", first(2, HARD_TABLES))
def test_the_advice_holds_at_a_table_that_is_hard_to_estimate(table):
    assert advice_sample.checked(HARD_TABLES[table])[2] == []
