"""Points, winners, game nights and comparisons, on cases small enough to check by eye."""

import datetime
import random

import pytest

from golf.engine.steps import finish
from golf.features.league import rounds, sentences
from golf.features.league.board import LeagueBoard
from golf.features.league.facts import NIGHT, ROUND, Fact
from golf.features.league.league import League
from golf.features.league.month import Month, Sums
from golf.features.league.nights import NightResult, night_table
from golf.features.league.periods import MONTH, WEEK, YEAR, earliest_open, shifted, weekday
from golf.features.league.race import LeagueChart
from golf.store.counting import is_in_time
from golf.text.narration import tell
from tests.support.leagues import play_out

CUP = League(id="0" * 16, secret="0" * 64, title="Cup", founder="Ann", relays=[], members=["Ann", "Bo", "Cy"])


def board(today, days, notes=(), own="ann", now=""):
    """`now` is in Greenwich, and early that morning unless it is given."""
    months = {}
    facts = list(notes)
    for date, totals in days.items():
        for name, total in totals.items():
            facts.append(Fact(ROUND, date, "", "", "", name))
            facts[-1].holes = [total, 0, 0]
    for fact in facts:
        months.setdefault(fact.date[:7], Month(CUP, fact.date[:7], None)).add(fact)
    sums = {name: Sums(month.sums_text(())) for name, month in months.items()}
    return LeagueBoard(CUP, sums, own, today, earliest_open(now or today + "T08:00"))


def points(shown, span):
    return [(row.place, row.member, sentences.points(row.halves)) for row in shown.standings(span, shown.today)]


NEW_YEAR = {
    "2026-12-31": {"Ann": 5, "Bo": 9, "Cy": 9},
    "2027-01-01": {"Bo": -2, "Cy": 4},
    "2027-01-03": {"Ann": 8, "Bo": 7},
}


def test_dates_agree_with_pythons():
    for days in range(0, 40_000, 13):
        date = datetime.date(2000, 1, 1) + datetime.timedelta(days)
        assert (shifted("2000-01-01", days), weekday(date.isoformat())) == (date.isoformat(), date.weekday())


def test_a_week_spans_two_years_and_a_day_to_come_counts_for_nothing():
    shown = board("2027-01-02", NEW_YEAR)
    assert points(shown, WEEK) == [(1, "bo", "3½"), (2, "ann", "3"), (3, "cy", "2½")]
    assert points(shown, MONTH) == points(shown, YEAR) == [(1, "bo", "2"), (2, "cy", "1")]
    years = board("2027-01-03", NEW_YEAR).honours(YEAR, 9)
    assert [(each.last_day, each.winners) for each in years] == [("2026-12-31", ["ann"])]


def headline(*when, **more):
    shown = board(*when, **more)
    news = sentences.week_news(shown)
    return news and sentences.week_won(shown, news)


def test_a_week_is_won_on_sunday_if_all_have_played_the_rounds_that_can_still_count():
    sunday, all_three = {"2027-01-03": {"Ann": 8, "Bo": 7, "Cy": 30}}, {"Ann": 1, "Bo": 1, "Cy": 1}
    assert headline("2027-01-03", NEW_YEAR | sunday, now="2027-01-03T20:00") is None, "Saturday's is still open"
    whole = NEW_YEAR | sunday | {"2027-01-02": all_three}
    assert headline("2027-01-03", whole, own="bo", now="2027-01-03T20:00") == "You win the week!"
    assert headline("2027-01-04", NEW_YEAR) == "Bo leads last week’s race."
    assert headline("2027-01-06", NEW_YEAR) == "Bo won last week."
    assert headline("2027-01-07", NEW_YEAR) is headline("2027-01-11", NEW_YEAR) is None


@pytest.mark.parametrize(("span", "last"), [(WEEK, "2027-01-03"), (MONTH, "2027-01-31"), (YEAR, "2027-12-31")])
def test_no_time_zone_sees_a_winner_while_a_round_can_count_in_another(span, last):
    midnight, zones = datetime.datetime.fromisoformat(last), range(-12, 15)
    for now in [midnight + datetime.timedelta(hours=hour, minutes=30) for hour in range(-24, 96)]:
        dates = {(now + datetime.timedelta(hours=zone)).date().isoformat() for zone in zones}
        is_over = not any(is_in_time(last, date) for date in dates)
        for today in dates:
            shown = board(today, {last: {"Ann": 1, "Bo": 2}}, now=now.isoformat())
            assert bool(shown.honours(span, 9)) == is_over, (now, today)
            assert (sentences.time_left(span, last, shown) == "Final scores") == is_over
            assert ("won" in sentences.day_story(shown, last)) == is_over


def test_the_day_is_told_truly():
    def story(today, date, own):
        return sentences.day_story(board(today, NEW_YEAR, own=own), date)

    assert story("2027-01-02", "2027-01-02", "ann") == "Nobody has played yet. Go first!"
    assert story("2027-01-01", "2027-01-01", "ann") == "Can you beat −2?"
    assert story("2027-01-01", "2027-01-01", "cy") == story("2027-01-03", "2027-01-01", "ann") == "Bo is in the lead."
    assert story("2027-01-04", "2027-01-01", "ann") == "Bo won the day."
    assert story("2026-12-31", "2026-12-31", "ann") == "You won the day!"


def test_the_result_for_the_chat_is_short_and_calls_on_who_is_left():
    text = sentences.result_to_share(board("2027-01-01", NEW_YEAR, own="cy"), "2027-01-01")
    assert text == "⛳ Cup · 1 Jan\n🥇 Bo −2\n🥈 Cy 4\nYour turn, Ann!"


def test_portraits_in_the_race_stay_on_the_chart_and_apart():
    shown = board("2027-01-01", {"2027-01-01": {f"P{number}": 5 for number in range(30)}})
    heights = dict(LeagueChart(shown.standings(WEEK, shown.today), 7, "p9").portraits)
    spread = sorted(heights.values())
    assert "p9" in heights and spread[0] >= 0 and spread[-1] <= 1
    assert min(lower - upper for upper, lower in zip(spread, spread[1:])) > 0.16


def test_a_game_night_counts_once_whoever_adds_it_and_can_be_taken_off_and_put_back():
    night = NightResult(id="a", date="2026-12-24", players=["ann", "bo"], winners=["bo"])
    other = NightResult(id="b", date="2027-01-01", players=["ann", "cy"], winners=[])
    notes = [night.fact("Ann", []), night.fact("Bo", []), other.fact("Cy", [])]
    nights = board("2027-01-02", {}, notes).nights()
    assert night_table(nights, "2026") == [("bo", 1, 1), ("ann", 1, 0)]
    assert night_table(nights, "2027") == [("ann", 1, 0), ("cy", 1, 0)]
    for _ in range(3):
        notes.append(board("2027-01-02", {}, notes).nights()[1].taking_off("Cy"))
        gone = board("2027-01-02", {}, notes).nights()
        assert night_table(gone, "2026") == [] and gone[1].is_off
        notes.append(gone[1].fact("Ann", notes))
        assert night_table(board("2027-01-02", {}, notes).nights(), "2026") == [("bo", 1, 1), ("ann", 1, 0)]


def test_a_game_night_that_is_written_over_in_its_adders_name_comes_back_when_that_is_taken_off():
    real = NightResult(id="a", date="2027-01-01", players=["ann", "bo"], winners=["bo"]).fact("Ann", [])
    notes = [real, Fact(NIGHT, real.date, "a", "z" * 30, "+cy", "Ann")]
    (forged,) = board("2027-01-02", {}, notes).nights()
    assert forged.winners == ["cy"]
    assert [night.winners for night in board("2027-01-02", {}, [*notes, forged.taking_off("Bo")]).nights()] == [["bo"]]


def test_a_parting_is_the_first_choice_that_differs_after_the_opening_and_both_are_told():
    def entry(name, start):
        save = rounds.new_round(CUP, "2027-01-01")
        for move in start.split():
            save.game.play(move)
        play_out(save.game, random.Random(1))
        return rounds.entry(CUP, name, save)

    ours, theirs = entry("Ann", "f0 f1 f0 f1 f0 f1 d s2"), entry("Bo", "f4 f5 f0 f1 f0 f1 d x")
    assert finish(rounds.partings(CUP, ours, ours, "Bo")) == [[]] * 3
    choices = finish(rounds.partings(CUP, ours, theirs, "Bo"))[0]
    assert [(choice.move.text, choice.view.phase) for choice in choices] == [("s2", "place"), ("x", "place")]
    assert [tell(*choice.outcome).split()[:2] for choice in choices] == [["You", "put"], ["Bo", "discarded"]]


def test_a_week_that_crosses_the_new_year_is_named_by_its_mondays_year():
    assert sentences.period_name(WEEK, "2027-01-02", "2027-01-18") == "Week of 28 Dec 2026"
