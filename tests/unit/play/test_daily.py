import datetime

import pytest

from golf.engine.steps import finish
from golf.play import daily


def test_day_numbers_follow_the_calendar():
    days = [datetime.date(2024, 1, 1) + datetime.timedelta(n) for n in range(0, 40_000, 13)]
    assert len({daily.day_number(day.isoformat()) - day.toordinal() for day in days}) == 1


@pytest.mark.parametrize(
    ("dates", "today", "days"),
    [
        ("", "2026-03-29", 0),
        ("2026-03-28 2026-03-29 2026-03-30", "2026-03-30", 3),  # the clocks change
        ("2026-12-31 2027-01-01", "2027-01-02", 2),  # today is still to play
        ("2026-12-31 2027-01-01", "2027-01-03", 0),
        ("2026-05-01 2026-05-03", "2026-05-03", 1),
        ("2026-05-01 2026-05-02", "2026-05-01", 2),  # flown west
        ("2026-05-01-x 2026-5-001 2026-05-02", "2026-05-02", 1),
        ("soon 2026-05-01", "2026-05-01", 1),
    ],
)
def test_the_streak(dates, today, days):
    assert daily.streak(dates.split(), today) == days


def test_pro_scores_the_same_for_everyone():
    assert (
        finish(daily.pros_scores("2026-05-01"))
        == finish(daily.pros_scores("2026-05-01"))
        != finish(daily.pros_scores("2026-05-02"))
    )


def test_the_shared_result_spoils_nothing():
    assert (
        daily.text_to_share("2026-05-01", [17, 8, 4], [9, 8, 7], 2)
        == "⛳ Golf daily #121\n🟥⚪🟢 5 over Pro\n🔥 2 days in a row"
    )
    assert daily.text_to_share("2026-01-01", [1, 2, 3], [2, 2, 9], 1) == "⛳ Golf daily #1\n🟢⚪🟢 7 under Pro 🏆"


def test_a_round_is_over_under_or_level_with_pro():
    assert [daily.against_pro([score], [5]) for score in (4, 5, 6)] == ["1 under Pro", "level with Pro", "1 over Pro"]
