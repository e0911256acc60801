import itertools

import pytest

from golf.bots import bot
from golf.bots.coach import SLIP, advise
from golf.engine import Game, house
from golf.engine.moves import DRAW
from golf.engine.steps import finish
from golf.features.coach import advice
from golf.features.coach.review import review
from golf.tools.arena import play_hole
from tests.support.tables import PLAIN, finished, fresh, played, random_family_table, random_play, random_table, rigged

OPENED = "f0 f1 f0 f1 "


def hint(record):
    view = Game(record).view(0)
    return advice.hint(view, finish(advise(view)))


def test_a_hint_gives_the_move_the_reason_and_the_cost_of_the_next_best():
    text = hint(rigged(["9 Q 5 6 8 7", PLAIN], OPENED, discard="Q"))
    assert text.startswith(
        "Take the queen and swap it for your bottom centre card. That makes a pair. Drawing is next best"
    )


@pytest.mark.parametrize("table", [random_table, random_family_table])
@pytest.mark.parametrize("seed", range(12))
def test_hints_are_pros_moves_and_their_reasons_are_true(table, seed):
    for game in itertools.islice(random_play(Game(table(seed)), seed), 0, 60, 4):
        view = game.view(game.turn)
        given = finish(advise(view))
        if view.turns_played < 2 * game.rules.layout.size * len(game.seats):
            assert given.best.text == bot("pro").choose(view)
        assert min(given.cost(move) for move in view.moves()) == given.cost(given.best) == 0
        text = advice.hint(view, given)
        moves = " ".join(move.text for move in (given.best, given.then) if move)
        kinds = [event.kind for event in played(game.record(), moves)[1]]
        assert not given.then or finish(advise(played(game.record(), "t")[0].view(view.seat))).best == given.then
        assert "goes out" not in text or "went_out" in kinds
        assert "makes a" not in text or "matched" in kinds or game.rules.has_private_cards


@pytest.mark.parametrize("keys", [{}, house.preset("four-card"), {"sweep": True, "peeks": 1, "open_last_turn": True}])
def test_pro_gives_nothing_away(keys):
    result = finish(review(play_hole(["pro", "beginner"], keys, "review").record(), 0, range(1)))
    assert result.decisions
    assert result.given_away() == 0


def test_the_costliest_decision_comes_first_whatever_came_of_it():
    def worst(hidden):
        game = finished(rigged([f"9 Q {hidden}", PLAIN], OPENED + "d x d x", deck="Q 7", discard="8", holes=1))
        result = finish(review(game.record(), 0, range(1)))
        costs = [decision.cost for decision in result.costliest_first()]
        assert costs == sorted(costs, reverse=True)
        return next(decision.cost for decision in result.decisions if decision.move.text == "x"), result.deal_luck

    (lucky_cost, lucky), (unlucky_cost, unlucky) = worst("2 2 K K"), worst("J J T T")
    assert lucky_cost == unlucky_cost > 3
    assert lucky - unlucky == pytest.approx(44)


def reviewed(hands, moves, seat=0, **rules):
    return finish(review(rigged(hands, moves, **rules), seat, range(1)))


def test_the_luck_of_a_deal_is_its_distance_from_an_average_hand():
    average = 6 * (1 - 2 + sum(range(3, 10)) + 3 * 10) / 13
    luck = [reviewed([PLAIN, "A 2 K K 3 4"], "", seat).deal_luck for seat in (0, 1)]
    assert luck == pytest.approx([average - 35, average - 6])


def test_the_luck_of_a_draw_is_what_the_card_changed():
    hands = ["9 Q 5 6 8 7", PLAIN]
    views = [Game(rigged(hands, OPENED + moves, deck="Q")).view(0) for moves in ("", "d")]
    before, after = (finish(advise(view)).points for view in views)
    luck = reviewed(hands, OPENED + "d x", deck="Q").draw_luck
    assert luck == pytest.approx(max(after.values()) - before[DRAW])
    assert reviewed(hands, OPENED + "t s4").draw_luck == 0


def test_a_decision_is_a_choice_and_costs_what_the_coach_says():
    moves = OPENED + "d s2 d s2 d s3 d s3 d s4 d s4 d x f5"
    decisions = reviewed([PLAIN, PLAIN], moves, flip_after_discard="always").decisions
    assert " ".join(decision.move.text for decision in decisions) == "f0 f1 d s2 d s3 d s4 d x"
    costs = [finish(advise(decision.view)).cost(decision.move) for decision in decisions]
    assert [decision.cost for decision in decisions] == [cost if cost >= SLIP else 0 for cost in costs]


def test_a_review_judges_a_seat_by_the_cards_that_it_had_seen():
    def cost_of_knocking(hand):
        return reviewed([hand, "5 6 7 8"], "l2 l3 l2 l3 k d x", **house.preset("four-card")).given_away()

    assert cost_of_knocking("K K Q J") == cost_of_knocking("T T Q J") > 1 + cost_of_knocking("T T K K")


def test_a_slip_of_less_than_a_point_is_listed_only_with_a_reason():
    result = finish(review(finished(fresh(2, "9", bots=[1], holes=1)).record(), 0, range(1)))
    small, listed = (
        {bool(decision.habit) for decision in decisions if 0 < decision.cost < 1}
        for decisions in (result.decisions, result.costliest_first())
    )
    assert (small, listed) == ({True, False}, {True})
