import functools
import itertools
import random

import pytest

from golf.bots import bot
from golf.bots.cast import CAST, by_id, id_for_name
from golf.engine import Game, GolfError
from golf.engine.seats import LEVELS
from golf.tools import arena
from tests.support import portable
from tests.support.micropython import on_cpython, on_micropython
from tests.support.samples import first, in_two_sizes
from tests.support.tables import (
    PLAIN,
    ending,
    fresh,
    random_family_table,
    random_numbered_table,
    random_play,
    random_table,
    rigged,
    with_unseen_cards_reshuffled,
)

OPENED = "f0 f1 f0 f1"
every_level = pytest.mark.parametrize("level", LEVELS)


def choice(level, record, character=""):
    assert not character or by_id(character).id == character
    game = Game(record)
    return bot(level, character=character).choose(game.view(game.turn))


def positions(seed, every=9):
    return itertools.islice(random_play(Game(random_table(seed)), seed), seed % every, 20 * every, every)


@pytest.mark.parametrize(
    ("table", "seed"),
    first(6, [(random_table, n) for n in range(40)])
    + first(4, [(random_family_table, n) for n in range(24)])
    + first(3, [(random_numbered_table, n) for n in range(24)]),
)
def test_computers_finish_a_hole_under_any_rules(table, seed):
    chance, game = random.Random(seed), Game(table(seed))
    players = [bot(chance.choice(LEVELS), character=chance.choice(CAST).id) for _ in game.seats]
    while not game.over:
        game.play(players[game.turn].choose(game.view(game.turn)))
    assert game.view(0).turns_played < 60 * len(players)


@pytest.mark.parametrize("seed", first(4, range(16)))
def test_reshuffling_the_unseen_cards_never_changes_a_move(seed):
    for game in positions(seed):
        other = with_unseen_cards_reshuffled(game, random.Random(seed))
        for level in LEVELS:
            assert choice(level, other, "fern") == choice(level, game.record(), "fern")


@in_two_sizes("tables", 3, 12)
def test_both_interpreters_choose_alike(tables):
    records = [game.record() for seed in range(tables) for game in positions(seed, 13)]
    calls = [[level, record] for level, record in zip(itertools.cycle(LEVELS), records)]
    assert on_micropython(portable.choice, calls) == on_cpython(portable.choice, calls)


@every_level
@pytest.mark.parametrize("character", [character.id for character in CAST])
def test_nobody_throws_away_a_king_or_a_free_pair_early_in_a_hole(level, character):
    hands = ["9 Q 5 6 8 7", "3 4 5 6 8 7"]
    assert choice(level, rigged(hands, OPENED + " d", discard="8", deck="K"), character) != "x"
    assert choice(level, rigged(hands, OPENED + " d", discard="8", deck="Q"), character) == "s4"
    assert choice(level, rigged(hands, OPENED, discard="Q"), character) == "t"


def test_pro_passes_up_a_king_that_would_hand_the_next_seat_a_pair():
    def move(their_loose_card):
        hands = ["8 T 6 4 T 6", f"{their_loose_card} Q 5 4 Q 5"]
        return choice("pro", rigged(hands, "f0 f1 f0 f1 f2 f2 f4 f4 f5 f5", discard="K", flip_as_turn=True))

    assert move("8") == "d"
    assert move("9") == "t"


@every_level
def test_nobody_swaps_like_for_like_or_wastes_a_last_turn(level):
    last_turn = "f0 f1 f0 f1 f2 f2 f3 f3 f4 f4 d x f5 d"
    record = rigged(["5 3 K A 3 K", PLAIN], last_turn, deck="9 3", flip_as_turn=True)
    assert {choice(level, record, character.id) for character in CAST} <= {"s0", "s5"}


@every_level
@pytest.mark.parametrize("first", range(6))
def test_the_opening_flips_are_in_different_columns(level, first):
    second = int(choice(level, rigged([PLAIN, PLAIN], f"f{first}"))[1])
    assert second % 3 != first % 3


def test_pro_follows_card_values_that_it_has_never_met():
    hands = ["9 5 4 6 8 7", PLAIN]
    assert choice("pro", rigged(hands, OPENED, discard="Q", values={"Q": -30})) == "t"
    assert choice("pro", rigged(hands, OPENED, discard="K", values={"K": 30})) == "d"


def test_pro_weighs_what_going_out_costs():
    def move(**rules):
        flips = "f0 f1 f3 f0 f1 f3 f4 f4 f2 f2 d"
        return choice("pro", rigged(["7 8 4 7 8 9", "6 5 3 6 5 9"], flips, deck="3", **rules))

    same = {"opening_flips": 3, "flip_as_turn": True}
    assert move(knock_bonus=-20, **same) == "s5"
    assert move(knock_penalty=40, **same) != "s5"


def test_on_the_last_hole_pro_plays_for_the_game():
    """Going out wins this hole by a little. That is not enough for a seat that is far behind."""

    def move(first_hands):
        rules = {"holes": 2, "flip_as_turn": True}
        record = ending(first_hands, moves="k", **rules)
        moves = "f0 f0 f1 f1 f2 f2 f3 f3 f4 f4 d x d"
        record["holes"] += ending(["6 4 K 6 A 9", "7 5 K 7 K 9"], deck="A 3", moves=moves, **rules)["holes"]
        return choice("pro", record)

    assert move([PLAIN, PLAIN]) == "s5"
    assert move([PLAIN, "3 4 5 6 K 9"]) != "s5"


@pytest.mark.slow
@pytest.mark.parametrize(("level", "rivals"), [("club", "beginner"), ("pro", "one-move")])
def test_a_far_stronger_level_wins(level, rivals):
    mean, error = arena.mean_and_error([arena.Match(level, rivals, 2, {}).margin(deal) for deal in range(100)])
    assert mean > 3 * error


@pytest.mark.parametrize(("discard", "wanted"), [("7", "t"), ("Q", "d")])
def test_a_beginner_settles_for_a_middling_discard_but_not_a_useless_one(discard, wanted):
    record = rigged(["3 4 5 6 8 9", PLAIN, PLAIN], "f0 f1 f0 f1 f0 f1", discard=discard, decks=2)
    assert (choice("beginner", record), choice("casual", record)) == (wanted, "d")


def test_styles_show_in_play():
    def share_taken(name):
        turns = [
            game.view(game.turn)
            for seed in range(12)
            for game in random_play(Game(fresh(seed=str(seed), holes=1)), seed)
        ]
        moves = [bot("casual", name).choose(view) for view in turns if view.phase == "draw"]
        return moves.count("t") / len(moves)

    assert share_taken("Tansy") > share_taken("Juniper") + 0.1


def test_a_character_is_chosen_by_id_or_else_by_name():
    views = [game.view(game.turn) for game in random_play(Game(fresh(holes=2)), 1)]

    @functools.cache
    def moves(*args, **keywords):
        return [bot("casual", *args, **keywords).choose(view) for view in views]

    assert moves("Moss") == moves(character="moss") == moves("Tansy", "moss") != moves("Tansy")
    assert moves() == moves("Ann") == moves("Moss", "") == moves("Moss", "nobody") != moves("Moss")


def test_the_cast_keeps_its_ids():
    """Records store them. Only the first six names imply one."""
    ids = ["fern", "bramble", "moss", "tansy", "juniper", "sorrel", "teasel", "willow", "yarrow"]
    assert [id_for_name(character.name) for character in CAST] == ids[:6] + [""] * 3
    assert [by_id(id) for id in ids] == CAST


def test_misuse_is_named():
    with pytest.raises(GolfError, match='no level called "wizard"'):
        bot("wizard")
    with pytest.raises(GolfError, match="not seat 1's turn"):
        bot("pro").choose(Game(fresh()).view(1))
