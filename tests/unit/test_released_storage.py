"""What release 5c2702b left in a browser, exported and sent, opened by today's code."""

import json
from pathlib import Path
from urllib.parse import unquote_plus

import pytest

from golf.engine import Game
from golf.features.daily.streak import Streak
from golf.features.live import invitation
from golf.features.live.rooms import Rooms
from golf.features.tour import tour
from golf.store import rule_sets
from golf.tools.cli import main
from tests.support import portable
from tests.support.micropython import on_cpython, on_micropython
from tests.support.tabs import Browser, asynchronous

RELEASED = json.loads((Path(__file__).parents[1] / "golden/release-5c2702b.json").read_text("utf-8"))
PLAYER, LIVE = RELEASED["player"], RELEASED["live"]


def browser_with(storage):
    browser = Browser()
    browser.local.update({entry["name"].removeprefix("golf:"): entry["value"] for entry in storage["localStorage"]})
    for database in storage["indexedDB"]:
        browser.database.entries = {entry["key"]: entry["value"] for entry in database["stores"][0]["records"]}
    return browser


def by_id(games):
    return sorted(games, key=lambda game: game["about"]["id"])


async def assert_has_everything(tab):
    exported, released = json.loads(*await tab.export()), PLAYER["export"]
    assert by_id(exported["games"]) == by_id(released["games"])
    assert (exported["scorepads"], exported["settings"]) == (released["scorepads"], released["settings"])
    assert "damaged" not in exported
    assert tab.warnings == []
    figures = (await tab.figures()).overall()
    assert f"{figures.wins} of {figures.games}" == PLAYER["figures"]["wins"]
    assert f"{figures.points / figures.holes:.1f}" == PLAYER["figures"]["mean"]
    assert [kept.name for kept in rule_sets.kept(tab.settings)] == ["Gran’s <rules> 🏌"]
    assert tour.up_next(tab.settings.tour_wins.reread()).id == "juniper"
    await tab.rounds.recount()
    assert Streak(tab.settings).days().in_a_row("2026-05-03") == 2


@asynchronous
async def test_its_storage_opens_whole_and_the_game_in_play_goes_on():
    tab = await browser_with(PLAYER["storage"]).open()
    assert tab.game.record() == PLAYER["table"]
    await assert_has_everything(tab)
    await tab.play_out()
    assert tab.game.scores()[0] == Game(PLAYER["table"]).scores()[0]
    assert len(await tab.history()) == len(PLAYER["export"]["games"] + PLAYER["export"]["scorepads"])


@asynchronous
async def test_its_export_opens_whole_on_another_device():
    tab = await Browser().open()
    await tab.take_in(json.dumps(PLAYER["export"]))
    await assert_has_everything(tab)


@asynchronous
async def test_its_export_doubles_nothing_on_the_device_that_made_it():
    tab = await browser_with(PLAYER["storage"]).open()
    await tab.take_in(json.dumps(PLAYER["export"]))
    await assert_has_everything(tab)


def test_its_export_is_scored(tmp_path, capsys):
    (tmp_path / "golf.json").write_text(json.dumps(PLAYER["export"]))
    assert main(["score", "--json", str(tmp_path / "golf.json")]) == 0
    scores = [each["scores"] for each in json.loads(capsys.readouterr().out)]
    assert scores == [Game(game).scores() for game in PLAYER["export"]["games"]] + [[[11, -4]]]


@pytest.mark.parametrize("run", [on_cpython, on_micropython])
def test_its_replay_and_its_challenge_are_of_the_game_that_was_shared(run):
    replay, challenge = run(portable.linked, [[PLAYER["links"][kind][1:]] for kind in ("replay", "challenge")])
    shared = PLAYER["shared"]
    assert replay["holes"] == shared["holes"]
    assert challenge["about"]["challenge"]["scores"] == Game(shared).scores()
    assert challenge["holes"][0]["shuffles"] == shared["holes"][0]["shuffles"][:1]
    assert challenge["about"]["id"] in [game["about"]["id"] for game in PLAYER["export"]["games"]]


@asynchronous
async def test_its_rules_link_deals_those_rules():
    tab = await Browser().open(unquote_plus(PLAYER["links"]["rules"][1:]))
    assert tab.game.rules.changed() == {"holes": 1, "blackjack": True, "values": {"K": -3}}


@pytest.mark.parametrize(("who", "link"), [("dealer", "in play"), ("guest", "in play"), ("inviter", "unanswered")])
@asynchronous
async def test_its_live_tables_are_found_by_their_links(who, link):
    browser, fragment = browser_with(LIVE["storage"][who]), LIVE["links"][link][1:]
    (room,) = Rooms(browser.local, "tab").unfinished()
    assert (room.name, room.fragment) == (invitation.read(fragment, "127.0.0.1").room, fragment)
    assert room.is_dealers == (who != "guest")
    if link == "in play":
        tab = await browser.open()
        (kept,) = [game for game in json.loads(*await tab.export())["games"] if "live" in game["about"]]
        assert room.is_playing(kept["about"]["id"])
        assert Game(kept).scores() == Game(LIVE["table"]).scores() != []
