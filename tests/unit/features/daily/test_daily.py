import datetime

from golf.engine.steps import finish
from golf.features.daily import daily
from golf.text.dates import day_number


def test_day_numbers_follow_the_calendar():
    days = [datetime.date(2024, 1, 1) + datetime.timedelta(n) for n in range(0, 40_000, 13)]
    assert len({day_number(day.isoformat()) - day.toordinal() for day in days}) == 1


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
