import pytest

from golf.bots.simple import SimplePlayer
from golf.engine import Game
from golf.engine.steps import finish
from tests.support.tables import played, random_family_table, random_numbered_table, rigged


def move(game):
    return finish(SimplePlayer().think(game.view(game.turn)))


@pytest.mark.parametrize("seed", range(30))
@pytest.mark.parametrize("table", [random_family_table, random_numbered_table])
def test_a_table_of_them_ends_a_hole_under_any_rules(table, seed):
    game = Game(table(seed))
    while not game.over:
        game.play(move(game))
        assert game.view(0).turns_played < 40 * len(game.seats)


@pytest.mark.parametrize(("discard", "moves"), [("Q", ["t", "s3"]), ("9", ["d", "x"])])
def test_it_takes_a_pair_and_throws_a_high_card_away(discard, moves):
    game, _ = played(rigged(["Q 3 4 5 6 7", "3 4 5 6 8 9"], discard=discard, deck="J"), "f0 f1 f0 f1")
    for expected in moves:
        assert move(game) == expected
        game.play(expected)
