"""What is known of a kept game without any storage: its course, its summary and the figures made from those."""

import json

import pytest

from golf.engine import BadRecord, Game
from golf.engine.steps import finish
from golf.features.history.stats import Statistics
from golf.store.courses import Course
from golf.store.journal import are_same
from golf.store.saves import About, Save
from golf.store.summaries import FRIENDS, MIXED, WATCHED, read_summaries, summarise
from tests.support.tables import PLAIN, ending, fresh, played, saved


def after(moves, record=None, **about):
    return saved(played(record or fresh(), moves)[0], **about)


def test_a_later_releases_facts_are_carried_along_and_a_mistyped_one_is_dropped():
    assert About.from_data({"id": "a", "daily": 7, "weather": "wet"}).data() == {"id": "a", "weather": "wet"}


def test_a_save_must_be_a_record():
    with pytest.raises(BadRecord, match="must be an object"):
        finish(Save.opening([]))


def test_a_game_is_the_same_earlier_and_later_but_not_under_another_id_or_with_other_moves():
    others = [after("", id="a"), after("f0 f1", id="a+"), after("f0", id="b"), after("f1", id="a")]
    assert [are_same(after("f0", id="a"), other) for other in others] == [True, True, False, False]


def test_a_game_is_begun_by_a_persons_move_a_watched_move_or_a_finished_hole():
    assert [after("f0", fresh(bots=bots)).is_begun() for bots in ([1], [0], [0, 1])] == [True, False, True]
    save = after("k", ending([PLAIN, PLAIN], bots=[0]))
    assert save.is_begun()


def test_a_course_does_not_depend_on_the_order_of_a_records_keys():
    record = Game(fresh()).record()
    orders = [{"jokers": 0, "values": {"A": 0, "K": 1}}, {"values": {"K": 1, "A": 0}, "jokers": 0}]
    assert len({Course(record | {"rules": rules}).fingerprint() for rules in orders}) == 1


def test_games_have_the_same_deals_if_their_cards_and_rules_are_the_same():
    def deals(record):
        return Course(Game(record).record()).deals()

    assert deals(fresh()) == deals(fresh(bots=[1])) == deals(fresh(jokers=0)) == after("f0", fresh()).course().deals()
    assert len({deals(record) for record in (fresh(), fresh(seed="another"), fresh(3), fresh(holes=2))}) == 4


@pytest.mark.parametrize(
    ("levels", "level", "can_be_reviewed"),
    [
        ([None, "club", "club"], "club", True),
        ([None, "club", "pro"], MIXED, True),
        ([None, None, None], FRIENDS, True),
        (["pro", "pro", "pro"], WATCHED, False),
    ],
)
def test_who_a_game_was_against(levels, level, can_be_reviewed):
    record = ending([PLAIN] * 3) | {"seats": [{"name": "A", "bot": bot} for bot in levels]}
    summary = summarise(after("k", record))
    assert (summary.level, summary.can_be_reviewed) == (level, can_be_reviewed)
    assert not summarise(after("", record)).can_be_reviewed


def test_a_first_release_summary_is_a_daily_round_if_it_has_a_date():
    rows = [json.loads(summarise(after("", daily=date)).text())[:11] for date in ("2026-01-01", "")]
    assert [summary.occasion for summary in read_summaries([json.dumps(row) for row in rows])] == ["daily", ""]


@pytest.mark.parametrize(
    ("rounds", "best_hole", "best_round"),
    [
        ([[9, 3], [4, 4, 5], [8, 8]], 3, 13),  # by points a hole
        ([[1], [7] * 9, [2]], 1, 63),  # a full round comes before any short one
    ],
)
def test_the_best_hole_and_the_best_round(rounds, best_hole, best_round):
    statistics = Statistics()
    for scores in rounds:
        summary = summarise(after("", fresh(bots=[1])))
        summary.scores, summary.holes = scores, len(scores)
        statistics.add(summary)
    assert (statistics.overall().best_hole, statistics.overall().best_round.points) == (best_hole, best_round)
