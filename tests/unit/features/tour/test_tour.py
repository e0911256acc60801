import json
from pathlib import Path

import pytest

from golf.bots.cast import CAST
from golf.engine import Game
from golf.engine.seats import LEVELS
from golf.features.results.standings import Standings
from golf.features.results.verdict import verdict_on
from golf.features.tour import tour
from golf.text import players
from tests.support.tables import PLAIN
from tests.support.tabs import Browser, asynchronous
from tests.unit.features.results.verdicts import GOOD, verdict
from tests.unit.features.tour.matches import match

GOLDEN = Path(__file__).parents[3] / "golden" / "export-tour-1.json"
IDS = [each.id for each in tour.MATCHES]


def test_it_meets_each_of_the_cast_once_at_a_rising_level_under_rules_of_their_own():
    games = [Game(each.record("seed")) for each in tour.MATCHES]
    rivals = [game.seats[1] for game in games]
    assert [players.character_of(seat).id for seat in rivals] == IDS
    assert sorted(IDS) == sorted(character.id for character in CAST)
    rungs = [LEVELS.index(seat.bot) for seat in rivals]
    assert rungs == sorted(rungs)
    assert set(rungs) == {0, 1, 2, 3}
    assert len({repr(game.rules) for game in games}) == len(games)
    assert [tour.after(id) for id in IDS] == [*tour.MATCHES[1:], None]


def test_the_next_match_is_the_first_not_yet_won():
    assert tour.up_next([]).id == "bramble"
    assert tour.up_next(["bramble", "fern", "from a later release"]).id == "juniper"
    assert tour.standing(["bramble", "fern", "from a later release"]) == "You have won 2 matches out of 9."
    assert tour.up_next(IDS) is None


@pytest.mark.parametrize(("is_won", "wins", "label"), [(True, ["bramble"], "Next match"), (False, [], "Try again")])
@asynchronous
async def test_only_a_win_is_kept_and_it_outlasts_its_game(is_won, wins, label):
    browser = Browser()
    tab = await browser.open()
    tab.session.open(match("bramble", is_won))
    assert tab.driver.mode.sequel().label == label
    await tab.session.delete((await tab.history())[0].id)
    assert tab.driver.mode.sequel().label == "Play again"
    assert (await browser.open()).settings.tour_wins.reread() == wins


@pytest.mark.parametrize(
    ("is_won", "id", "text", "screen", "label"),
    [
        (True, "bramble", "Next you play Juniper. There are two jokers", "tour", "Next match"),
        (False, "bramble", "Win or tie", "tour", "Try again"),
        (True, "sorrel", "See how close", "handicap", "See the tour"),
    ],
)
@asynchronous
async def test_the_results_card_says_what_follows(is_won, id, text, screen, label):
    tab, save = await Browser().open(), match("bramble", is_won)
    save.about.tour = id
    tab.session.open(save)
    verdict = verdict_on(Standings.of(save.view(), is_remote=False), tab.driver, tab.address.is_locked)
    assert verdict.step.text.startswith(text)
    assert (verdict.step.route, tab.driver.mode.sequel().label) == (screen, label)
    assert (verdict.headline == "You win the tour!") == (id == "sorrel")


@asynchronous
async def test_trying_again_deals_the_same_match_afresh_and_it_can_be_left_and_found():
    tab = await Browser().open()
    lost = match("bramble", is_won=False)
    tab.session.open(lost)
    tour.go_on(tab.session, "another seed")
    again = tab.session.save
    assert (again.about.tour, again.game.rules, again.game.seats) == ("bramble", lost.game.rules, lost.game.seats)
    assert again.game.seed != lost.game.seed
    await tab.play("f0")
    tour.deal(tour.MATCHES[1], tab.session, "seed")
    await tab.session.sync()
    assert tour.unfinished(await tour.latest_tries(tab.keeper)) == {"bramble": again.about.id}


@asynchronous
async def test_two_tabs_and_an_import_add_their_wins_together():
    browser, elsewhere = Browser(), await Browser().open()
    first, second = await browser.open(), await browser.open()
    second.settings.tour_wins.reread()
    first.session.open(match("bramble"))
    second.session.open(match("juniper"))
    elsewhere.session.open(match("fern"))
    (exported,) = await first.export()
    assert "2 tour wins added" in await elsewhere.take_in(exported)
    assert "tour" not in await elsewhere.take_in(exported)
    assert sorted(elsewhere.settings.tour_wins.reread()) == ["bramble", "fern", "juniper"]


@pytest.mark.parametrize("wins", ["bramble", [1, None, {}, []], {"bramble": True}])
@asynchronous
async def test_wins_that_make_no_sense_are_not_imported(wins):
    tab = await Browser().open()
    await tab.take_in(json.dumps({"settings": {"tour_wins": wins}, "games": []}))
    assert tab.settings.tour_wins.reread() == []


@asynchronous
async def test_a_released_export_opens_with_its_wins_and_its_hints():
    tab = await Browser().open()
    await tab.take_in(GOLDEN.read_text("utf-8"))
    assert tour.up_next(tab.settings.tour_wins.reread()).id == "fern"
    games = [(game.tour, game.won, game.hinted) for game in await tab.history()]
    assert games == [("fern", False, False), ("juniper", True, True), ("bramble", True, False)]
    exported = json.loads(*await tab.export())["games"]
    assert exported == json.loads(GOLDEN.read_text("utf-8"))["games"]


@asynchronous
async def test_a_win_leads_to_the_next_match_and_the_last_wins_the_tour():
    tab = await Browser().open()
    won = verdict(tab, [GOOD, PLAIN], tour=tour.MATCHES[0].id)
    assert (won.step.route, tour.MATCHES[1].rival.name in won.step.text) == ("tour", True)
    assert verdict(tab, [GOOD, PLAIN], tour=tour.MATCHES[-1].id).headline == "You win the tour!"
