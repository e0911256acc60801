import pytest

from golf.table import timing
from golf.table.motion import tally_plan
from tests.support.tables import TWELVE_CARD, ending, finished, played, random_table

EVERY_BONUS = {"four_of_a_kind": -20, "wolfpack": -20, "knock_bonus": 3, "low_bonus": -3, "tie_penalty": 5}


def plan(game, quick=False):
    return tally_plan.plan(game.view(0).sheets, game.rules.layout, quick)


@pytest.mark.parametrize("quick", [False, True])
def test_the_last_figure_is_always_the_score(quick):
    for seed in range(60):
        game = finished(random_table(seed), seed)
        beats = plan(game, quick)
        assert [beat.total for beat in beats if beat.kind == "final"] == game.scores()[0]
        assert quick or all(
            before.total == beat.total for before, beat in zip(beats, beats[1:]) if beat.kind == "final"
        )


def test_the_worst_case_for_four_seats_is_under_ten_seconds():
    game, _ = played(ending(["J J 2 J J 2"] * 4, **EVERY_BONUS), "k")
    beats = plan(game)
    assert sum(beat.kind == "match" for beat in beats) == 12
    assert sum(beat.kind == "bonus" for beat in beats) >= 15
    assert timing.TALLY_PAUSE + sum(beat.length for beat in beats) + timing.GLIDE < 10_000


def test_four_hands_of_twelve_are_counted_in_under_twelve_seconds():
    hands = [" ".join([str(number + seat) for number in range(4)] * 3) for seat in (0, 4, 8, 1)]
    game, _ = played(
        ending(
            hands,
            discard="12",
            decks=1,
            **TWELVE_CARD | {"sweep": False, "sweep_on_top": False, "lead": "rotate", "knock_early": 12},
        ),
        "k",
    )
    beats = plan(game)
    assert sum(beat.kind == "match" for beat in beats) == 16
    assert timing.TALLY_PAUSE + sum(beat.length for beat in beats) + timing.GLIDE < 12_000


def test_a_quick_tally_is_final_scores_400_apart():
    beats = plan(finished(random_table(2)), quick=True)
    assert {(beat.kind, beat.length) for beat in beats} == {("final", 400)}
