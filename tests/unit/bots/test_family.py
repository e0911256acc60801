"""The computers under private cards and the other rules that widen the game."""

import itertools
import random
from collections import Counter

import pytest

from golf.bots import bot
from golf.bots.cast import PLAIN as NO_STYLE
from golf.bots.coach import advise
from golf.bots.ending import is_deciding_hole
from golf.bots.memory import recycled, remembered
from golf.bots.move_values import MoveValues
from golf.bots.skills import SKILLS
from golf.engine import Game, View, house
from golf.engine.moves import KNOCK
from golf.engine.seats import LEVELS
from golf.engine.steps import finish
from golf.tools import arena
from tests.support import portable
from tests.support.micropython import on_cpython, on_micropython
from tests.support.samples import first, in_two_sizes
from tests.support.tables import (
    PLAIN,
    fresh,
    played,
    random_family_table,
    random_play,
    rigged,
    with_unseen_cards_reshuffled,
)

FOUR_CARD = house.preset("four-card")
PEEKED = "l2 l3 l2 l3 "
ALL_PEEKED = "l0 l1 l2 l3 l0 l1 l2 l3 "
SEES_ALL = {"peeks": 4, "opening_pattern": "any"}


def four_card(hands, moves=PEEKED, **table):
    game = Game(rigged(hands, moves, **FOUR_CARD | table))
    return game.view(game.turn)


def positions(seed, every):
    return itertools.islice(random_play(Game(random_family_table(seed)), seed), seed % every, 12 * every, every)


def position(view, level="pro"):
    return MoveValues(view, SKILLS[level], NO_STYLE).position


def advice(view):
    return finish(advise(view))


@pytest.mark.parametrize("level", SKILLS)
@pytest.mark.parametrize("keys", [FOUR_CARD, {"peeks": 4, "opening_flips": 0}, {"lines": []}])
def test_a_hole_ends_though_going_out_is_ruinous(level, keys):
    game, player = Game(fresh(holes=1, knock_bonus=50, **keys)), bot(level, character="moss")
    while not game.over:
        game.play(player.choose(game.view(game.turn)))
    assert game.view(0).turns_played < 120


@pytest.mark.parametrize("seed", first(6, range(24)))
def test_reshuffling_the_unseen_cards_never_changes_a_move_or_its_value(seed):
    for game in positions(seed, 7):
        other = with_unseen_cards_reshuffled(game, random.Random(seed), game.turn)
        if other:
            views = game.view(game.turn), Game(other).view(game.turn)
            assert advice(views[0]).points == advice(views[1]).points
            assert len({bot(LEVELS[seed % 4], "Fern").choose(view) for view in views}) == 1


@in_two_sizes("tables", 2, 16)
def test_both_interpreters_choose_alike(tables):
    records = [game.record() for seed in range(tables) for game in itertools.islice(positions(seed, 11), 8)]
    records += [game.record() for game in random_play(Game(fresh(3, holes=3, **FOUR_CARD)), 1)]
    calls = [[level, record] for level, record in zip(itertools.cycle([*LEVELS, "pro"]), records)]
    assert on_micropython(portable.choice, calls) == on_cpython(portable.choice, calls)


def test_a_move_depends_on_nothing_but_the_views_data_and_not_on_looking_again():
    for game in random_play(Game(fresh(3, holes=3, **FOUR_CARD)), 2):
        view = game.view(game.turn)
        other = View.from_data(view.data() | {"rules": FOUR_CARD | {"holes": 3, "look_again": True}})
        assert all(bot(level).choose(view) == bot(level).choose(other) for level in ("beginner", "pro"))


@pytest.mark.parametrize("level", LEVELS)
def test_everyone_replaces_the_high_card_that_they_have_just_peeked_at(level):
    assert bot(level).choose(four_card(["5 5 Q A", "5 6 7 8"], PEEKED + "d", deck="K")) == "s2"
    assert bot(level).choose(four_card(["5 5 A Q", "5 6 7 8"], PEEKED + "d", deck="K")) == "s3"


def test_where_nothing_matches_pro_always_lowers_its_highest_card():
    for rank in "3456789":
        view = four_card(["Q 9 8 4", "5 6 7 8"], ALL_PEEKED + "d", deck=rank, **SEES_ALL)
        assert bot("pro").choose(view) == "s0"


def test_pro_knocks_on_a_low_hand_and_plays_on_with_a_high_card():
    assert bot("pro").choose(four_card(["K A 2 A", "5 6 7 8"], ALL_PEEKED, **SEES_ALL)) == "k"
    assert bot("pro").choose(four_card(["K A 2 J", "5 6 7 8"], ALL_PEEKED + "d x d x", deck="Q Q", **SEES_ALL)) == "d"


def test_pro_reads_a_rival_from_what_it_threw():
    def expected(moves, deck, rival="5 6 7 8"):
        view = four_card(["9 9 9 9", rival], PEEKED + "d x " + moves, deck="J " + deck)
        return position(view).rivals[0].score

    assert expected("d x", "3") < expected("d x", "T") - 4  # it had no use for a three
    assert expected("d s2", "A", "5 6 4 3") < expected("d s2", "A", "5 6 T 3") - 4  # a four was its worst


def test_rivals_keep_low_cards_so_pro_expects_high_ones_from_the_deck():
    view = four_card(["9 9 9 9", "3 3 3 A"], ALL_PEEKED + "d x d x", deck="J 4", **SEES_ALL)
    reading, only_counting = (position(view, level).odds.mean for level in ("pro", "one-move"))
    assert reading > only_counting + 0.2


def test_lower_levels_forget_more_and_never_remember_again():
    kept = Counter()
    for seed in range(40):
        game, _ = played(fresh(seed=str(seed), **FOUR_CARD), PEEKED)
        before = dict.fromkeys(LEVELS, game.view(0).known[0])
        for _ in range(4):
            for level in LEVELS:
                hand = remembered(game.view(0), SKILLS[level].forgets)[0]
                assert all(card in (None, earlier) for card, earlier in zip(hand, before[level]))
                before[level] = hand
            for move in "dxdx":
                game.play(move)
        kept.update({level: 4 - hand.count(None) for level, hand in before.items()})
    assert kept["beginner"] < kept["casual"] < kept["club"] < kept["pro"] == 80


def test_after_a_reshuffle_a_seat_knows_the_deck_but_for_what_rivals_have_kept():
    chance, game, checked = random.Random(1), Game(fresh(4, holes=1, **FOUR_CARD)), 0
    while game.view(0).turns_played < 150:
        game.play(chance.choice([move for move in game.legal_moves() if move != "k"]))
        view, (first, *later) = game.view(0), game.record()["holes"][0]["shuffles"]
        if later and view.phase == "draw":
            deck, believed = later[-1].split()[::-1][: view.deck_size], recycled(view)
            hands = zip(game.view_of_all_cards(0).known[1:], view.known[1:])
            hidden = [card for hand, known in hands for card, seen in zip(hand, known) if not seen]
            assert set(deck) - {first.split()[16]} <= set(believed) <= set(deck + hidden)
            checked += 1
    assert checked > 50


def test_pro_pairs_a_card_wherever_the_rules_allow():
    def move(lines):
        return bot("pro").choose(four_card(["9 3 4 8", "5 6 7 7"], ALL_PEEKED, discard="9", lines=lines, **SEES_ALL))

    assert (move(["anywhere"]), move(["columns"]), move([])) == ("t", "t", "d")


def test_a_swept_column_counts_nothing_and_takes_no_card():
    view = Game(rigged(["9 Q 5 6 8 7", PLAIN], "f0 f1 f0 f1 t s3 d x d", discard="9", deck="J K", sweep=True)).view(0)
    assert sorted(move.slot for move in advice(view).moves if move.kind == "swap") == [1, 2, 4, 5]
    assert advice(view).points[advice(view).best] > 5


def test_each_fate_of_a_beaten_knocker_is_weighed():
    def knock(**rules):
        # Seat 0 holds 20, and every hand is face up but for one card that the seat has seen.
        table = {"opening_flips": 3, "peeks": 1, "opening_pattern": "any", "last_turn": False}
        view = four_card(["5 5 5 5", "A A 2 K", "3 3 2 K", "T T J J"], "f0 f1 f2 l3 " * 4, **table | rules)
        return position(view).ending.stake(20, 0), [rival.score for rival in position(view).rivals]

    _, (lowest, _, highest) = knock()
    costs = {"flat": 5, "each": 10, "double": 25, "highest": 5 + highest - 20, "both": 5 + lowest}
    for fate, cost in costs.items():
        assert -knock(failed_knock=fate, knock_penalty=5)[0] == pytest.approx(cost, abs=1.5)


def test_a_good_knock_that_scores_nothing_and_a_tie_that_fails_are_weighed():
    def knock(**rules):
        return advice(four_card(["3 3 3 K", "9 9 9 9"], ALL_PEEKED, **SEES_ALL | rules)).points[KNOCK]

    assert knock(knock_zero=True) > knock() + 6
    assert knock(knock_penalty=20, knock_ties=True) < knock(knock_penalty=20)


@pytest.mark.parametrize(("totals", "hole", "decides"), [([30, 40], 8, False), ([60, 90], 3, True), ([0, 0], 98, True)])
def test_a_hole_decides_a_game_to_a_target_once_a_total_is_within_reach(totals, hole, decides):
    view = four_card(["5 5 5 5", "6 6 6 6"], target=100)
    view.hole, view.scores = hole, [totals]
    assert is_deciding_hole(view) == decides


def test_near_the_target_pro_knocks_more_gladly_ahead_than_behind():
    def regret(totals):
        view = four_card(["3 3 4 5", "6 6 6 6"], ALL_PEEKED, target=100, **SEES_ALL)
        view.hole, view.scores = 5, [totals]
        values = dict(finish(MoveValues(view, SKILLS["pro"], NO_STYLE).values()))
        return max(value for move, value in values.items() if move is not KNOCK) - values[KNOCK]

    assert regret([90, 92]) < regret([95, 84])


@pytest.mark.parametrize("keys", first(1, [FOUR_CARD, {"lines": ["anywhere"], "layout": "2x2"}]))
def test_pro_beats_a_beginner(keys):
    mean, error = arena.mean_and_error([arena.Match("pro", "beginner", 2, keys).margin(deal) for deal in range(80)])
    assert mean > 3 * error


@pytest.mark.parametrize(("hand", "knocks"), [("Q Q 9 9", True), ("Q 9 Q 9", True), ("Q 9 9 Q", False)])
def test_pro_sees_a_matched_row_as_done_with(hand, knocks):
    view = four_card([hand, "5 6 7 8"], ALL_PEEKED, lines=["columns", "rows"], **SEES_ALL)
    assert (bot("pro").choose(view) == "k") is knocks
