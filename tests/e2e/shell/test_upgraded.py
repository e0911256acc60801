"""The page, in browsers that were last used with release 5c2702b."""

import json

import pytest
from playwright.sync_api import expect

from golf.engine import Game
from tests.e2e.conftest import watch
from tests.support import live_page as live
from tests.support.sites import ROOT
from tests.support.table import Table

RELEASED = json.loads((ROOT / "tests/golden/release-5c2702b.json").read_text("utf-8"))


@pytest.fixture
def device_with(new_context, site, errors):
    def make(storage):
        origin = site.partition("/games")[0]
        context = new_context(storage_state={"cookies": [], "origins": [storage | {"origin": origin}]})
        watch(context, errors)
        return Table(context.new_page(), site)

    return make


def test_a_player_finds_their_game_their_look_and_their_figures(device_with):
    player = RELEASED["player"]
    table = device_with(player["storage"]).open("")
    assert table.check().record() == player["table"]
    expect(table.page.locator("html[data-theme=night][data-four-colour]")).to_be_attached()
    history = table.screen("history")
    expect(history.locator(".game")).to_have_count(len(player["export"]["games"] + player["export"]["scorepads"]))
    for name, figure in player["figures"].items():
        expect(history.locator(f".tiles .{name}")).to_have_text(figure)


def test_a_live_game_goes_on_from_mid_hole(device_with):
    stored = RELEASED["live"]
    people = {seat: device_with(stored["storage"][who]) for seat, who in enumerate(("dealer", "guest"))}
    game = Game(stored["table"])
    for seat, table in people.items():
        live.follow(table, table.site + stored["links"]["in play"])
        table.page.wait_for_selector(f'[data-live] #table[data-you="{seat}"]')
    assert people[0].record() == stored["table"]
    people[game.turn].awaiting()
    people[game.turn].assert_shows(game, game.turn, is_awaited=True)
    live.play(people[0], people, 3)
    assert people[0].moves().startswith(stored["table"]["holes"][-1]["moves"] + " ")
