"""Whose game it is, and whether it counts: History, the statistics, the handicap and scripts must all agree."""

import json

import pytest

from golf.engine.steps import finish
from golf.features.handicap import handicap
from golf.features.history import descriptions
from golf.session.outcome import outcome
from golf.store.counting import why_not_counted
from golf.store.saves import About
from golf.store.summaries import summarise
from tests.support.live_network import Network
from tests.support.tables import finished, fresh, saved
from tests.support.tabs import Browser, asynchronous

SOLO, DAY = fresh(bots=[1], holes=2), "2026-05-01"


async def played(tab, record=SOLO, holes=None, level="club", **about):
    tab.session.deal(record, About(**about))
    await tab.device.settle()
    await tab.play_out(holes, level)
    return tab.session.save.about.id


async def counted(tab):
    """The ids of the finished games that count, once all who ask are seen to agree."""
    games = await tab.history()
    ids = [game.id for game in games if game.over and not why_not_counted(game)]
    assert [game.id for game in handicap.counted(games)] == ids
    assert (await tab.figures()).overall().games == len(ids)
    return ids


async def play_daily(tab, holes=None, level="club"):
    await tab.history()
    await tab.rounds.play(await tab.rounds.recount(), DAY)
    await tab.play_out(holes, level)
    return tab.session.save.about.id


def games_announced(tab):
    return [outcome(*heard[1:]) for heard in tab.heard if heard[0] == "finished_hole" and heard[1].over]


@pytest.mark.parametrize("bots", [[], [2]])
@asynchronous
async def test_a_game_on_a_shared_screen_is_nobodys_own(bots):
    tab = await Browser().open()
    await played(tab, fresh(3, bots=bots, holes=1))
    assert (await counted(tab), (await tab.figures()).overall().holes) == ([], 0)


def test_a_stand_ins_moves_count_for_nobody_and_the_others_games_still_count():
    network = Network(fresh(3, bots=[1, 2], holes=1))
    bo, cy = network.begin(["Bo", "Cy"])
    bo.close()
    network.wait()
    network.dealer.do(lambda: network.dealer.member.stand_in(1))
    network.play_out()
    bo.open()
    network.play_out()
    games = [summarise(finish(phone.member.transcripts[-1].save("room"))) for phone in (network.dealer, bo, cy)]
    assert [why_not_counted(game) for game in games] == ["", "stood in", ""]
    assert "does not count" in descriptions.left_out(games[1])


@pytest.mark.parametrize("holes", [1, None])
@asynchronous
async def test_deleting_a_daily_round_does_not_make_its_cards_new(holes):
    tab = await Browser().open()
    await tab.session.delete((await play_daily(tab, holes), await tab.history())[0])
    await play_daily(tab)
    assert (tab.session.save.about.occasion, await counted(tab)) == ("practice", [])


@asynchronous
async def test_of_a_round_played_on_two_devices_the_one_that_was_started_first_counts():
    phone, laptop = await Browser().open(), await Browser().open()
    first = await play_daily(phone, holes=1)
    await play_daily(laptop, level="beginner")
    await phone.play_out()
    exports = [*await phone.export(), *await laptop.export()]
    for tab, theirs in ((phone, exports[1]), (laptop, exports[0])):
        await tab.take_in(theirs)
        rounds = await tab.rounds.recount()
        assert (len(await tab.history()), await counted(tab), rounds.result(DAY).id) == (2, [first], first)
    assert [
        (await tab.keeper.attempts_at(tab.session.save)).is_first(tab.session.save.about.id) for tab in (phone, laptop)
    ] == [True, False]


@asynchronous
async def test_a_second_go_at_a_challenge_does_not_count_even_if_the_first_is_deleted():
    tab, challenge = await Browser().open(), {"name": "Bo", "scores": [9, 9]}
    first = await played(tab, challenge=challenge)
    await played(tab, level="beginner", challenge=challenge)
    assert await counted(tab) == [first]
    deleted = await tab.session.delete(first)
    assert await counted(tab) == []
    await tab.keeper.keep(deleted)
    assert await counted(tab) == [first]


@asynchronous
async def test_a_game_finished_elsewhere_counts_though_this_device_played_on_a_little():
    here, there = await Browser().open(), await Browser().open()
    game_id = await played(here, holes=1)
    await here.play("next")
    await there.take_in(*await here.export())
    there.session.open(await there.keeper.fetch(game_id))
    await there.play_out()
    theirs = there.game.record()["holes"][1]["moves"].split()
    await here.play(next(move for move in here.game.legal_moves() if move not in theirs[:4]))
    await here.take_in(*await there.export())
    assert (len(await here.history()), len(await counted(here))) == (2, 1)


@asynchronous
async def test_attempts_that_an_earlier_release_stored_are_put_in_order():
    browser = Browser()
    for number in (2, 1):
        save = saved(finished(SOLO, number), id=f"go{number}", started=f"202{number}", challenge={"name": "Bo"})
        summary = json.dumps(json.loads(summarise(save).text())[:25])
        browser.database.entries |= {f"game:go{number}": save.text(), f"summary:go{number}": summary}
    assert await counted(await browser.open()) == ["go1"]


@asynchronous
async def test_scripts_hear_which_attempt_a_game_is():
    tab = await Browser().open()
    ids = [await played(tab), await played(tab, level="beginner"), await played(tab, fresh(seed="new", holes=1))]
    await tab.session.delete(ids[0])
    ids.append(await played(tab, level="casual"))
    assert [(game["id"], game["attempt"]) for game in games_announced(tab)] == list(zip(ids, [1, 2, 1, 3]))


@pytest.mark.parametrize("query", ["", "players=5"])
@asynchronous
async def test_scripts_hear_of_an_end_once_though_the_page_closed_during_the_tally(query):
    browser = Browser()
    tab = await browser.open()
    tab.session.deal(fresh(holes=1, opening_flips=0, knock_early=6, last_turn=False))
    tab.driver.submit(0, tab.update.view.moves()[tab.game.legal_moves().index("k")])
    assert (tab.game.over, games_announced(tab)) == (True, [])
    heard = []
    for _ in range(2):
        later = await browser.open(query)
        await later.device.settle()
        await later.shown()
        heard.append([game["id"] for game in games_announced(later)])
    assert heard == [[tab.session.save.about.id], []]


@pytest.mark.parametrize(("query", "allowed"), [("", True), ("lock=1&players=5", False)])
@asynchronous
async def test_a_locked_page_plays_only_its_own_game(query, allowed):
    tab = await Browser().open(query)
    assert (tab.session.allows(tab.session.save), tab.session.allows(saved(finished(SOLO)))) == (True, allowed)
