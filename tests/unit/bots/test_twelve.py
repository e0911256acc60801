"""Twelve cards, packs of numbers, sweeping onto the pile and doubling."""

import itertools
import random

import pytest

from golf.bots import bot
from golf.bots.cast import PLAIN
from golf.bots.coach import advise
from golf.bots.memory import recycled
from golf.bots.move_values import MoveValues
from golf.bots.skills import SKILLS
from golf.engine import Game
from golf.engine.moves import parse
from golf.engine.seats import LEVELS
from golf.engine.steps import finish
from golf.features.coach import advice as coach
from golf.features.coach.effects import Effect
from golf.tools import arena
from tests.support import advice_sample, portable
from tests.support.micropython import on_cpython, on_micropython
from tests.support.samples import first, in_two_sizes
from tests.support.tables import (
    PLAY_NINE,
    TURNOVER,
    TWELVE_CARD,
    fresh,
    random_numbered_table,
    random_play,
    rigged,
    with_unseen_cards_reshuffled,
)

RULES = TWELVE_CARD | {"lead": "rotate"}
MIXED = "1 2 3 4 5 6 7 8 9 10 11 12"
TWELVE_SHOWING = "2 1 2 1 1 2 1 2 0 0 0 9"  # until the last card is turned up


def table(hands, up, moves="", **more):
    """Each seat has turned up these slots, and seat 0 is to move."""
    opening = " ".join(f"f{slot}" for slots in up for slot in slots)
    return rigged(hands, f"{opening} {moves}".strip(), **RULES | {"opening_flips": len(up[0])} | more)


def all_but_one_up(mine, theirs, drawn, **more):
    return table([mine, theirs], [range(11)] * 2, "d", discard="12", deck=drawn, **more)


def choice(level, record):
    game = Game(record)
    return bot(level).choose(game.view(game.turn))


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_finishes_a_column_of_twelves_and_does_not_take_a_ten_for_a_one(level):
    def move(moves, discard):
        return choice(level, table(["12 1 3 4 12 1 7 8 9 10 11 2", MIXED], [(0, 4), (0, 1)], moves, discard=discard))

    assert (move("", "12"), move("t", "12"), move("", "10")) == ("t", "s8", "d")


def test_pro_does_not_sweep_away_three_cards_below_zero():
    assert choice("pro", table(["-2 1 3 4 -2 6 7 8 9 10 11 2", MIXED], [(0, 4), (0, 1)], "t", discard="-2")) != "s8"


def test_pro_keeps_a_high_card_beside_its_like():
    assert choice("pro", table([MIXED, MIXED], [(7, 0), (0, 1)], "d", discard="12", deck="8")) in ("s3", "s11")


@pytest.mark.parametrize(("on_top", "left"), [(True, "9"), (False, "3")])
def test_computers_and_the_coach_know_what_a_sweep_leaves_on_the_pile(on_top, left):
    hands, up = ["9 1 3 4 9 6 7 8 3 10 11 2", MIXED], [(0, 4, 8), (0, 1, 2)]
    game = Game(table(hands, up, "t", discard="9", sweep_on_top=on_top))
    view = game.view(0)
    position = MoveValues(view, SKILLS["pro"], PLAIN).position
    game.play("s8")
    assert game.view(0).discards[-1] == Effect(view, finish(advise(view)), parse("s8")).left == left
    assert position.left_on_top(8, position.odds.pack.kind["9"]) == position.odds.pack.kind[left]


def test_pro_knows_what_a_deck_was_made_from_after_sweeps_onto_the_pile():
    rules = {"pack": {"1": 15, "2": 15}, "sweep": True, "sweep_on_top": True, "swap_face_down": True, "knock_early": 6}
    checked = 0
    for seed in range(30):
        game, chance = Game(fresh(2, str(seed), **rules, holes=1, flip_after_discard="optional")), random.Random(seed)
        while not game.over and not any(event.kind == "reshuffled" for event in game.view(0).log):
            pile = game.view(0).discards[:-1]
            game.play(chance.choice([move for move in game.legal_moves() if move != "k"]))
        if not game.over and any(event.kind == "swept" for event in game.view(0).log):
            # The log does not name the first discard, and the other seat has not seen the card just drawn.
            known = recycled(game.view(1 - game.turn))
            assert known in (pile, pile[1:])
            checked += 1
    assert checked > 5


def test_pro_goes_out_when_it_is_well_ahead_and_not_when_it_would_be_doubled():
    def goes_out(theirs, **more):
        return choice("pro", all_but_one_up(TWELVE_SHOWING, theirs, "3", **more)) in ("x", "s11")

    assert goes_out("4 5 3 4 5 3 4 5 3 4 5 3")
    assert not goes_out("-1 0 1 0 0 -1 0 -1 1 1 -1 0")
    assert goes_out("-1 0 1 0 0 -1 0 -1 1 1 -1 0", failed_knock="flat", knock_bonus=-5)


def test_the_coach_says_why_a_move_holds_back_from_going_out():
    view = Game(all_but_one_up(TWELVE_SHOWING, "-1 0 1 0 0 -1 0 -1 1 1 -1 0", "3")).view(0)
    assert [claim.kind for claim in coach.hint_claims(view, finish(advise(view)), True)] == ["plays_on", "may_double"]


def test_near_the_target_pro_risks_a_doubling_when_it_is_behind_and_not_when_it_leads():
    def appeal_of_going_out(totals):
        view = Game(all_but_one_up(TWELVE_SHOWING, "3 0 2 0 0 3 0 2 2 1 1 0", "3")).view(0)
        view.hole, view.scores = 1, [totals]
        values = {move.text: value for move, value in finish(MoveValues(view, SKILLS["pro"], PLAIN).values())}
        return values.pop("s11") - max(value for move, value in values.items() if move != "x")

    leading, early, behind = map(appeal_of_going_out, ([70, 80], [20, 20], [80, 60]))
    assert leading + 2 < early < behind - 2
    assert leading < 0 < behind


@pytest.mark.slow
@pytest.mark.parametrize("rules", [TWELVE_CARD, PLAY_NINE, TURNOVER], ids=["twelve-card", "Play Nine", "Turnover"])
def test_pro_beats_a_beginner_at_each_published_game(rules):
    match = arena.Match("pro", "beginner", 2, rules)
    mean, error = arena.mean_and_error([match.margin(deal) for deal in range(20)])
    assert mean > 2 * error


def positions(seed):
    return itertools.islice(random_play(Game(random_numbered_table(seed)), seed), seed % 17, 170, 17)


@pytest.mark.parametrize("seed", first(4, range(12)))
def test_reshuffling_the_unseen_numbers_never_changes_a_move(seed):
    for game in positions(seed):
        other = with_unseen_cards_reshuffled(game, random.Random(seed), game.turn)
        for level in LEVELS if other else ():
            assert choice(level, other) == choice(level, game.record())


@in_two_sizes("tables", 2, 6)
def test_both_interpreters_choose_alike_among_numbers(tables):
    records = [game.record() for seed in range(tables) for game in positions(seed)]
    calls = [[level, record] for level, record in zip(itertools.cycle(LEVELS[::-1]), records)]
    assert on_micropython(portable.choice, calls) == on_cpython(portable.choice, calls)


@pytest.mark.parametrize("seed", first(2, range(-1, -9, -1)))
def test_no_advice_about_numbered_cards_has_a_fault(seed):
    assert advice_sample.checked(seed)[2] == []
