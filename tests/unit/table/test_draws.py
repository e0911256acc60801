import pytest

from golf.engine import Game
from golf.table.drawing.draws import last_sources
from tests.support.tables import PLAIN, ending, played, rigged

OPENED = "f0 f1 f0 f1 f0 f1"


@pytest.mark.parametrize(
    ("moves", "sources"),
    [
        ("", ["", "", ""]),
        ("d", ["deck", "", ""]),
        ("d x t s0", ["deck", "discard", ""]),
        ("d x t s0 d x", ["", "discard", "deck"]),  # the first seat's new turn has begun
        ("d x t s0 d x t s0 f2", ["discard", "", ""]),  # a turn spent on a flip draws nothing
    ],
)
def test_each_seat_shows_the_pile_of_its_latest_turn(moves, sources):
    game = Game(rigged([PLAIN] * 3, f"{OPENED} {moves}".strip(), flip_as_turn=True))
    assert last_sources(game.view(0)) == sources


def test_a_finished_hole_shows_none():
    game, _ = played(ending([PLAIN, PLAIN]), "d x d x k")
    assert last_sources(game.view(0)) == ["", ""]
