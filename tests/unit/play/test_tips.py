import pytest

from golf.engine import Game
from golf.play.coaching.tips import tips_for
from tests.support.tables import PLAIN, fresh, rigged

OPENED = "f0 f1 f0 f1 "
ONE_DOWN = OPENED + "d s2 d s2 d s3 d s3 d s4 d s4 "


def tips(moves, **rules):
    game = Game(rigged([PLAIN, PLAIN], moves, **rules))
    return dict(tips_for(game.view(game.turn or 0)))


@pytest.mark.parametrize(
    ("moves", "ids"),
    [
        ("", "aim"),
        (OPENED, "draw pair end"),
        (OPENED + "d", "place values"),
        (OPENED + "t", "values"),  # a taken card cannot be discarded
        (ONE_DOWN, "out draw pair end"),
        (ONE_DOWN + "d s5", "last draw pair end"),
        (ONE_DOWN + "d s5 d x", ""),
    ],
)
def test_tips_fit_the_moment_the_most_pressing_first(moves, ids):
    assert list(tips(moves)) == ids.split()


def test_tips_are_true_of_the_rules_in_play():
    assert "one more turn" in tips(ONE_DOWN)["out"]
    assert "ends at once" in tips(ONE_DOWN, last_turn=False)["out"]
    assert "A = 1, 2 = −2, J = 10, Q = 10, K = −3" in tips(OPENED + "d", values={"K": -3})["values"]
    assert tips(OPENED)["pair"].startswith("Two of a rank")
    assert dict(tips_for(Game(fresh(layout="3x3", opening_flips=0)).view(0)))["pair"].startswith("Three of a rank")
