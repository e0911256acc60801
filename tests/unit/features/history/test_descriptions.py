import json

import pytest

from golf.features import declarations
from golf.features.history import descriptions, old_summaries
from golf.features.history.stats import Statistics
from golf.session.feature import Features
from golf.session.options import Options
from golf.store.summaries import read_summaries, summarise
from tests.support.tables import PLAIN, ending, played, saved
from tests.support.tabs import Browser, asynchronous

LOW, HIGH = "A K K 3 K K", "T 9 8 J Q 7"  # 4 and 54


def game(hand, bots=(1,), **about):
    return saved(played(ending([hand, PLAIN], holes=1, bots=bots), "k")[0], **about)


def against(score):
    return {"challenge": {"name": "You", "scores": [[score, 0]]}}


def daily(pro):
    return {"daily": "2026-01-02", "pro": pro}


FEATURES = Features(declarations(), Options([], json.loads), None, None)


@pytest.mark.parametrize(
    ("hand", "about", "sentence", "label", "wins"),
    [
        (LOW, {}, "Won with 4 | You were 31 points ahead.", "", 1),
        (HIGH, {}, "Lost with 54 | Bo scored 35.", "", 0),
        (PLAIN, {}, "Won with 35 | You tied with Bo.", "", 1),
        (HIGH, {"bots": ()}, "Bo won with 35", "", 0),
        (HIGH, {"bots": (), "live": "room", "seat": 1}, "Won with 35 | You were 19 points ahead.", "Live", 1),
        (HIGH, daily([60]), "Won with 54 | You beat Pro by 6!", "Daily #2", 1),
        (HIGH, daily([54]), "Scored 54 | You tied with Pro!", "Daily #2", 0),
        (HIGH, daily([9]), "Lost with 54 | Pro wins by 45.", "Daily #2", 0),
        (LOW, daily([-1]), "Lost with 4 | You came first at this table, but Pro beat you by 5.", "Daily #2", 0),
        (HIGH, daily(["60"]), "Scored 54", "Daily #2", 0),
        (HIGH, against(55), "Won with 54 | You beat your friend by 1!", "Challenge", 1),
        (
            LOW,
            {"challenge": {"name": "Jo", "scores": [[1, 0]] * 2}},
            "Won with 4 | You were 31 points ahead.",
            "Challenge",
            1,
        ),
        (LOW, {"practice": True}, "Scored 4", "Practice", 0),
    ],
)
def test_a_row_says_who_won_and_the_figures_agree(hand, about, sentence, label, wins):
    (summary,) = read_summaries([summarise(game(hand, **about)).text()])
    account, statistics = descriptions.describe(summary), Statistics()
    statistics.add(summary)
    assert f"{account.heading} | {account.detail}".strip(" |") == sentence
    assert (FEATURES.label_of(summary) or descriptions.label(summary), statistics.overall().wins) == (label, wins)


@asynchronous
async def test_a_game_that_was_kept_without_its_result_gains_it():
    browser = Browser()
    tab = await browser.open()
    await tab.keeper.add(game(HIGH, **against(55)))
    (kept,) = await tab.history()
    await browser.database.update([], lambda _: [("summary:" + kept.id, json.dumps(json.loads(kept.text())[:11]))])
    (old,) = await tab.history()
    assert old_summaries.is_incomplete(old)
    await old_summaries.complete(old, tab.keeper)
    assert [(game.is_win, game.totals) for game in await tab.history()] == [(True, [54, 35])]


@pytest.mark.parametrize("holes", [1, 2], ids=["finished", "unfinished"])
@asynchronous
async def test_the_first_releases_challenge_is_labelled_at_every_visit(holes):
    browser = Browser()
    tab = await browser.open()
    ended = played(ending([HIGH, PLAIN], holes=holes, bots=[1]), "k")[0]
    await tab.keeper.add(saved(ended, challenge={"name": "You", "scores": [[55, 0]] * holes}))
    (kept,) = await tab.history()
    await browser.database.update([], lambda _: [("summary:" + kept.id, json.dumps(json.loads(kept.text())[:11]))])
    for _visit in range(2):
        (old,) = await tab.history()
        await old_summaries.complete(old, tab.keeper)
        assert FEATURES.label_of(old) == "Challenge"


@pytest.mark.parametrize(
    ("hand", "holes", "theirs", "prompt"),
    [
        (HIGH, 1, 60, "You beat your friend by 6!"),
        (HIGH, 1, 50, "Your friend wins by 4."),
        (LOW, 1, 2, "You came first at this table, but your friend beat you by 2."),
        (HIGH, 2, 60, "Bo wins hole 1. You are 6 ahead of your friend."),
        (HIGH, 2, 54, "Bo wins hole 1. You are tied with your friend."),
    ],
)
@asynchronous
async def test_the_table_tells_how_a_challenge_stands(hand, holes, theirs, prompt):
    tab, ended = await Browser().open(), played(ending([hand, PLAIN], holes=holes, bots=[1]), "k")[0]
    tab.session.open(saved(ended, challenge={"name": "You", "scores": [[theirs, 0]] * holes}))
    assert tab.driver.prompt(tab.update.view) == prompt


def test_a_row_tells_the_winner_from_a_namesake():
    summary = summarise(game(HIGH))
    summary.names = ["Grandma Margaret A", "Grandma Margaret B"]
    account = descriptions.describe(summary)
    assert "Grandma… B" in f"{account.heading} {account.detail}"
