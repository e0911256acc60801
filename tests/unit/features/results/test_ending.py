import pytest

from golf.bots.cast import CAST
from golf.engine import Game
from golf.engine.seats import Seat
from golf.engine.steps import finish
from golf.features.details import profiles
from golf.features.results import race
from golf.features.results.best_moment import best_moment
from golf.features.results.standings import Standings
from golf.features.results.verdict import verdict_on
from golf.features.table_talk.remarks import MOST_A_HOLE, Remarks
from golf.store.saves import About
from golf.text import narration, players, styles
from tests.support.tables import PLAIN, ending, finished, fresh, played, random_family_table, random_play, rigged
from tests.support.tabs import Browser, asynchronous
from tests.unit.features.results.verdicts import GOOD, verdict

SEATS = [Seat(name="You"), Seat(name="Fern", bot="casual"), Seat(name="Moss", bot="casual")]


def standings(*scores, ours=(0,), seats=SEATS):
    return Standings(seats, [list(hole) for hole in scores], list(ours))


@pytest.mark.parametrize(
    ("totals", "places", "headline", "margin", "boast"),
    [
        ((4, 5, 9), [1, 2, 3], "You win!", "Fern was 1 point behind.", "I won by 1"),
        ((-3, 5, 5), [1, 2, 2], "You win!", "The next best was 8 points behind.", "I won by 8"),
        ((9, 9, 2), [2, 2, 1], "Moss wins", "You tied for 2nd, 7 points behind.", "Moss won by 7"),
        ((-2, 7, -2), [1, 3, 1], "You share the win!", "You scored −2, just as Moss did.", "Moss and I shared the win"),
        ((8, 3, 3), [3, 1, 1], "It’s a tie!", "You came 3rd, 5 points behind.", "Fern and Moss shared the win"),
    ],
)
def test_every_finish_is_told_truly(totals, places, headline, margin, boast):
    result = standings(totals)
    assert [result.place(seat) for seat in range(3)] == places
    assert (result.headline(), result.margin(), result.boast()) == (headline, margin, boast)
    assert result.is_win == (places[0] == 1)


def test_a_win_belongs_to_the_device_at_which_the_winner_sits():
    view = played(ending([GOOD, PLAIN], holes=1), "k")[0].view(1)
    shared, live = Standings.of(view, is_remote=False), Standings.of(view, is_remote=True)
    assert (shared.headline(), shared.margin(), shared.is_win) == ("Ann wins!", "Bo was 31 points behind.", True)
    assert (live.headline(), live.margin(), live.is_win) == ("Ann wins", "You came 2nd, 31 points behind.", False)


def test_a_shortened_name_ends_its_sentence():
    record = ending([GOOD, PLAIN]) | {"seats": [{"name": "Bartholomew the Second"}, {"name": "Bo"}]}
    assert narration.prompt(played(record, "k")[0].view(0)) == "Bartholomew… wins hole 1."
    assert Standings.of_names(["Bo", "W" * 20], [[1, 3]]).margin() == f"{'W' * 13}… was 2 points behind."


@pytest.mark.parametrize(
    ("scores", "story"),
    [
        ([(1, 5, 9), (2, 2, 2)], "You led from start to finish."),
        ([(9, 2, 9), (0, 20, 9), (1, 1, 1)], "You were 7 behind, then took the lead on hole 2."),
        ([(1, 9, 9), (9, 9, 5), (9, 9, 0)], "Moss was 8 behind, then took the lead on hole 3."),
        ([(1, 1, 9), (0, 4, 9)], "You pulled ahead on hole 2."),
        ([(1, 4, 9), (4, 1, 9)], "It ended in a tie."),
    ],
)
def test_the_race_is_told(scores, story):
    assert race.story(standings(*scores)) == story


@pytest.mark.parametrize("last", [[0] * 12, [0] + [30] * 11, list(range(12, 0, -1))])
def test_the_chart_keeps_its_portraits_in_order_apart_and_inside(last):
    result = Standings.of_names([f"P{seat}" for seat in range(12)], [[3] * 12] * 40 + [last])
    chart = race.Chart(result)
    heights = [chart.finishes[seat] for seat in result.ranked]
    assert heights[0] == pytest.approx(0) and heights[-1] <= 1
    assert all(lower - upper > chart.portrait - 1e-9 for upper, lower in zip(heights, heights[1:]))
    assert len(chart.labels) <= race.MOST_LABELS and chart.labels[-1] == (1, "41")


@pytest.mark.parametrize(
    ("scores", "text"),
    [
        ([(5, -9, 9), (2, 8, 6), (2, 3, 3)], "You won hole 2 with a score of 2."),
        ([(3, 1, 9), (8, 9, 9)], "You won hole 2 with a score of 8."),
        ([(-1, -3, 9), (8, 9, 9)], "You scored −1 on hole 1."),
        ([(49, 9, 9), (30, 30, 30)], None),
        ([(49, 9, 9)], None),
        ([(1, 9, 9)], None),
    ],
)
def test_a_hole_is_remembered_only_if_it_was_good(scores, text):
    moment = best_moment(standings(*scores))
    assert (moment and moment.text()) == text


def test_the_best_moments_cards_are_that_holes():
    game = finished(fresh(3, holes=4))
    moment = best_moment(Standings.of(game.view(0), is_remote=False))
    view = finish(moment.view_of_hole(game.record()))
    assert (view.hole, sum(line.points for line in view.lines(moment.seat))) == (
        moment.hole,
        min(min(hole) for hole in game.scores()),
    )


def test_a_hands_workings_name_every_line_and_add_up():
    view = played(ending(["7 2 5 7 A 3", PLAIN], knock_bonus=-3, holes=1), "k")[0].view(0)
    assert profiles.workings(view, 0) == [
        ("Cards", "21", "7 + 7 − 2 + 1 + 5 + 3"),
        ("Pair of sevens", "−14", ""),
        ("Knock Bonus", "−3", "This hand went out first."),
    ]
    for seed in range(25):
        view = finished(random_family_table(seed), seed).view(0)
        for seat, score in enumerate(view.scores[0]):
            rows = profiles.workings(view, seat)
            assert sum(int(points.replace("−", "-")) for _, points, _ in rows) == score
            assert len([why for _, _, why in rows[1:] if why]) == len([ln for ln in view.lines(seat) if ln.is_bonus])


BEATEN = "This hand went out with 35, but another hand had only 4."


@pytest.mark.parametrize(
    ("hands", "rules", "reasons"),
    [
        ([PLAIN, GOOD], {"knock_penalty": 10, "low_bonus": -3}, [BEATEN]),
        ([PLAIN, GOOD], {"failed_knock": "double"}, [BEATEN + " So its score is doubled."]),
        (
            [PLAIN, GOOD, GOOD],
            {"failed_knock": "each", "knock_penalty": 5},
            [BEATEN + " It gets +5 for each hand that beat it."],
        ),
        (
            [PLAIN, PLAIN],
            {"knock_ties": True, "knock_penalty": 5},
            ["This hand went out with 35, but another hand had the same."],
        ),
        (
            [PLAIN, "3 4 5 6 K 3"],
            {"blackjack": True, "knock_penalty": 5},
            ["This hand went out with 35, but another hand had only 0."],
        ),
        (
            [GOOD, GOOD],
            {"low_bonus": -3, "tie_penalty": 5},
            ["Nobody had a lower score.", "Another hand scored 1 too."],
        ),
    ],
)
def test_a_bonus_is_explained_by_the_scores_that_its_rule_compared(hands, rules, reasons):
    view = played(ending(hands, **rules), "k")[0].view(0)
    assert [why for _, _, why in profiles.workings(view, 0)[1:] if why] == reasons


def test_every_character_has_a_style():
    assert all(styles.of(players.computer(character, "pro")) for character in CAST)


@asynchronous
async def test_the_next_step_suits_the_game():
    tab = await Browser().open()
    assert verdict(tab, [GOOD, PLAIN], "pro").step.route == "share"
    assert verdict(tab, [PLAIN, GOOD]).step is None
    won = verdict(tab, [GOOD, PLAIN])
    assert (won.step.label, [seat.get("bot") for seat in tab.session.save.seats_at(won.level)]) == (
        "Play Pro",
        [None, "pro"],
    )

    daily = verdict(tab, [PLAIN, GOOD], daily="2026-04-05", pro=[40])
    assert (daily.headline, daily.is_win, daily.honoured) == ("You beat Pro by 5!", True, [0])


def remarks_on(record, moves):
    game, remarks = Game(record), Remarks()
    heard = []
    for move in moves.split():
        events = [event for event in game.play(move) if event.kind != "scored" or event.seat == 0]
        heard += [remarks.on(event, game.view(0)) for event in events]
    return [(remark.seat, remark.occasion) for remark in heard if remark]


def test_a_computer_remarks_on_a_pair_a_gift_a_knock_and_a_loss():
    assert remarks_on(rigged([PLAIN, "7 4 5 7 8 9"], bots=[1]), "f0 f1 f0 f3") == [(1, "pair")]
    assert remarks_on(rigged(["7 4 5 7 8 9", PLAIN], bots=[1]), "f0 f3") == []
    assert remarks_on(rigged([PLAIN, PLAIN], deck="K", bots=[1], opening_flips=0), "d x t") == [(1, "gift")]
    knocked = ending([GOOD, PLAIN], bots=[1], last_turn=True)
    assert remarks_on(knocked, "k d x") == [(1, "knock"), (1, "loss")]


def test_remarks_are_few_and_the_same_whoever_looks():
    for seed in range(15):
        record = random_family_table(seed)
        record["seats"] = record["seats"][:1] + [seat | {"bot": "club"} for seat in record["seats"][1:]]
        game, heard = Game(record), [[], []]
        listeners = [Remarks(), Remarks()]
        for _ in random_play(game, seed):
            for seat in (0, 1):
                found = [listeners[seat].on(event, game.view(seat)) for event in game.events(seat)]
                heard[seat] += [remark.text for remark in found if remark]
        assert heard[0] == heard[1] and len(heard[0]) < MOST_A_HOLE


@asynchronous
async def test_a_challenge_of_another_length_says_which_holes_count():
    tab, seats = await Browser().open(), [{"name": "You"}, {"name": "Fern", "bot": "club"}]
    record = played(ending([GOOD, PLAIN], target=20) | {"seats": seats}, "k")[0].record()
    tab.session.deal(record, About(challenge={"name": "Jo", "scores": [[9, 0], [30, 0]]}))
    detail = verdict_on(
        Standings.of(tab.session.save.view(), is_remote=False), tab.driver, tab.address.is_locked
    ).detail
    assert detail.endswith("against 9, in the 1 hole that you both played.")
