import pytest

from golf.engine.steps import finish
from golf.features.coach import honours
from golf.features.coach.review import review
from golf.features.handicap import handicap
from golf.features.handicap.handicap import Handicap
from golf.features.handicap.recent_games import RecentGames
from golf.store.summaries import WATCHED, Summary, summarise
from tests.support.duels import duel
from tests.support.tabs import Browser, asynchronous


def game(given_away, holes=9, **facts):
    usual = {"fingerprint": "f", "level": "casual", "rules": "classic", "names": list("ABCD"), "scores": [5] * holes}
    return Summary(given_away=given_away, holes=holes, **usual | facts)


@pytest.mark.parametrize(
    "facts",
    [
        {"hinted": True},
        {"rules": "ten-card"},
        {"names": list("ABCDE")},
        {"occasion": "practice"},
        {"level": WATCHED},
        {"level": "scorepad", "fingerprint": ""},
        {"is_repeat": True},
        {"is_shared": True},
        {"stood_in": True},
        {"scores": [5]},
    ],
)
def test_only_finished_unaided_classic_games_count(facts):
    kept = [game(1), game(1, occasion="daily"), game(1, occasion="live", level="friends")]
    assert handicap.counted([game(1, **facts), *kept]) == kept


def test_it_weighs_games_by_their_holes_and_settles_after_five_full_ones():
    first = Handicap([game(10, holes=3), game(18)])
    assert (first.points, first.is_settled, first.trend()) == (21.0, False, "")
    assert first.standing() == "So far you play like the computer on Casual. Play 33 more holes to be sure."
    assert first.history() == [18.0, 21.0]
    settled = Handicap([game(14)] * 5 + [game(90)])
    assert settled.points == 14
    assert settled.standing() == "In your last 45 holes, you played like the computer on Club."


@pytest.mark.parametrize(
    ("points", "level"), [(90, "beginner"), (34, "beginner"), (33, "casual"), (19, "club"), (8, "club"), (7, "pro")]
)
def test_each_level_has_a_band_of_handicaps(points, level):
    assert handicap.level_like(points) == level


@pytest.mark.parametrize(
    ("before", "said"),
    [
        (30, "You are getting better! It used to be 30."),
        (12.5, "Not as good as before, when it was 13."),
        (20.5, "About the same as before, when it was 21."),
    ],
)
def test_the_trend_compares_with_games_that_are_not_in_it(before, said):
    trend = Handicap([game(20)] * 5 + [game(before)] * 5 + [game(99)]).trend()
    assert trend == said


def test_its_history_has_no_figure_whose_games_are_not_all_here():
    games = handicap.counted([game(points) for points in range(30)])
    assert Handicap(games).history() == list(range(12, 1, -1))


def test_the_nudge_waits_for_a_settled_handicap_above_the_level_last_chosen():
    def nudge(count, *latest):
        games = [*latest] + [game(14)] * count
        return Handicap([game(14)] * count).level_to_move_up_to(games)

    assert nudge(5) == nudge(5, game(14, level="pro", occasion="tour")) == "club"
    assert nudge(4) == nudge(5, game(14, level="club")) == nudge(5, game(14, level="pro")) == ""


@pytest.mark.parametrize(
    ("given_away", "scores", "earned"),
    [(1.0, [-4, 9], "-"), (0.9, [12, 9], "p"), (0, [0, 0], "p"), (0, [1, 9, 2], "b"), (0, [0, 9], "e")],
)
def test_good_cards_alone_earn_nothing(given_away, scores, earned):
    assert honours.of_hole(given_away, scores, 0) == earned


@asynchronous
async def test_the_coach_goes_through_a_game_once_and_agrees_with_its_review():
    tab = await Browser().open()
    save = duel()
    for each in (save, duel(is_won=False, hinted=True)):
        tab.session.open(each)
    form = RecentGames(tab.session, tab.keeper, tab.device)
    await form.read()
    assert form.handicap() is None
    assert form.left_out() == "Your latest game does not count, because you had a hint."
    await form.review(*form.unreviewed())
    later = RecentGames(tab.session, tab.keeper, tab.device)
    await later.read()
    assert not later.unreviewed()
    assert len(later.counted[0].honours) == 3
    reviewed = finish(review(save.record(), 0, range(3))).given_away()
    assert later.handicap().points == pytest.approx(3 * reviewed, abs=0.2)
    assert reviewed > 1


@asynchronous
async def test_a_game_reviewed_for_the_history_is_not_reviewed_again_for_the_handicap():
    tab = await Browser().open()
    tab.session.open(duel())
    assert await honours.note(*await tab.history(), tab.keeper, tab.device)
    form = RecentGames(tab.session, tab.keeper, tab.device)
    await form.read()
    assert (len(form.counted), form.unreviewed()) == (1, [])


@asynchronous
async def test_moving_up_keeps_the_players_name_and_first_rivals_at_a_table_that_counts():
    tab = await Browser().open("name=Jo&players=8&preset=four-card&level=casual")
    names = [seat.name for seat in tab.game.seats]
    tab.session.deal(handicap.table_at("club", tab.session.save, "seed"))
    assert [(seat.name, seat.bot) for seat in tab.game.seats] == list(zip(names, [None] + ["club"] * 3))
    assert (names[0], summarise(tab.session.save).rules) == ("Jo", "classic")
