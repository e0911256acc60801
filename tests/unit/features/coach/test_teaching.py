"""The costliest habit, practice and strategy tips."""

import pytest

from golf.bots import bot
from golf.bots.coach import SLIP
from golf.engine import Game, Rules, house
from golf.engine.steps import finish
from golf.features.coach import practice, review
from golf.features.coach.costliest_habit import costliest_habit
from golf.features.coach.habits import HABITS, PAIRS, habit_of
from golf.features.help import strategy
from golf.tools.arena import play_hole
from tests.support.tables import PLAIN, finished, fresh, rigged

# Ann throws away the queen that would have paired.
MISSED_PAIR = rigged(["9 Q 5 6 8 7", PLAIN], "f0 f1 f0 f1 d x d x k d x", "8", "Q 7 7", knock_early=4, holes=1)


def beginners_game():
    game = Game(fresh(2, "lesson", holes=3))
    while not game.over:
        if game.turn is None:
            game.next_hole()
        game.play(bot("beginner").choose(game.view(game.turn)))
    return game.record()


def test_the_costliest_habit_is_found_with_its_costliest_slip_first():
    record = beginners_game()
    taught, decisions = finish(costliest_habit(record, 0)), finish(review.review(record, 0, range(3))).decisions
    costs = {habit: [slip.cost for slip in decisions if slip.habit is habit] for habit in HABITS}
    assert len([habit for habit in HABITS if costs[habit]]) > 1
    assert taught.points == pytest.approx(max(map(sum, costs.values())))
    assert [slip.cost for slip in taught.slips] == sorted(costs[taught.habit], reverse=True)
    assert (taught.title, taught.advice) == (taught.habit.title, taught.habit.advice)


def test_faultless_play_has_no_costly_habit():
    assert finish(costliest_habit(play_hole(["pro", "beginner"], {}, "review").record(), 0)) is None


@pytest.mark.parametrize("seed", ["as dealt", "another"])
def test_holes_reviewed_together_or_apart_or_again_come_out_the_same(seed):
    # Random play at a full table runs through the deck, and another seed would reshuffle it differently.
    record = finished(fresh(6, "as dealt", holes=3)).record() | {"seed": seed}
    assert any(len(hole["shuffles"]) > 1 for hole in record["holes"][1:])

    def reviewed(holes, forgets=True):
        if forgets:
            review._kept.clear()
        return [(one.view, one.move, one.cost) for one in finish(review.review(record, 1, holes)).decisions]

    together = reviewed(range(3))
    assert together == reviewed(range(1)) + reviewed(range(1, 2)) + reviewed(range(2, 3))
    assert together == reviewed(range(3), forgets=False)
    assert len(list(review.review(record, 1, range(3)))) == 0, "a hole is worked out once"


@pytest.mark.parametrize(
    ("preset", "habit"),
    [
        pytest.param(preset, habit, id=f"{preset} {habit.id}")
        for preset in ("classic", "four-card")
        for habit in practice.habits_under(Rules(house.preset(preset)))
    ],
)
def test_a_new_position_shows_its_habit_and_has_a_clear_answer(preset, habit):
    exercise, _ = finish(practice.new_exercise(habit, Rules(house.preset(preset)), "s1"))
    view, advice = exercise.view, exercise.advice
    assert view.seats[view.seat].name == "You"
    assert habit_of(view, advice, exercise.slip) is habit
    assert exercise.is_right(advice.best)
    assert not exercise.is_right(exercise.slip)
    slips = [move for move in view.moves() if advice.cost(move) >= SLIP and habit_of(view, advice, move) is habit]
    assert not any(map(exercise.is_right, slips))


def test_a_run_starts_with_the_players_own_slips_and_ends():
    slips = finish(review.review(MISSED_PAIR, 0, range(1))).costliest_first()
    run = practice.Run(PAIRS, Rules({}), slips, "seed")
    *exercises, end = [finish(run.following()) for _ in range(practice.RUN + 1)]
    assert [exercise.is_own for exercise in exercises] == [True, False, False, False, False]
    assert len({repr(exercise.view) for exercise in exercises}) == practice.RUN
    assert end is None


@pytest.mark.parametrize(
    ("keys", "said", "unsaid"),
    [
        (
            {},
            ["counts about 5.", "Two tens count 20 apart, but 0 as a pair", "Two twos count −4 apart, but 0 as a pair"],
            [],
        ),
        (
            {"negative_pairs": True, "last_turn": False},
            ["before you go out"],
            ["when they do not match", "one more turn"],
        ),
        (house.preset("nine-card"), ["Three tens count 30 apart"], []),
        (house.preset("four-card"), ["counts about 6."], ["match"]),
    ],
)
def test_strategy_tips_follow_the_rules(keys, said, unsaid):
    text = " ".join(strategy.tips(Rules(keys)))
    assert [words for words in said + unsaid if words in text] == said
