import json
import re
from pathlib import Path

import pytest

from golf.engine import Game, GolfError
from golf.session.options import Options
from golf.store.saves import About, Save
from golf.text.players import PORTRAITS
from tests.support.tables import fresh
from tests.support.tabs import Browser, asynchronous


def wearing(portrait, record):
    return record | {"seats": [record["seats"][0] | {"portrait": portrait}, *record["seats"][1:]]}


def test_every_portrait_has_its_picture():
    art = (Path(__file__).parents[3] / "golf/widgets/portraits.html").read_text()
    assert tuple(re.findall(r'id="portrait-person-(\w+)"', art)) == PORTRAITS


def test_a_record_keeps_any_portrait_that_is_short_text():
    assert Game(wearing("from-a-later-release", fresh())).record()["seats"][0]["portrait"] == "from-a-later-release"
    for wrong in (3, None, ["cap"], "x" * 41):
        with pytest.raises(GolfError):
            Game(wearing(wrong, fresh()))


def test_a_portrait_does_not_make_a_game_a_stranger_to_its_locked_page():
    address = Options([("lock", "on")], json.loads)
    assert address.describe(Save(Game(wearing("cap", address.record("seed"))), About()))


@asynchronous
async def test_new_games_get_the_players_portrait_and_a_loaded_record_does_not():
    tab = await Browser().open()
    tab.settings.portrait.choose("bob")
    tab.session.deal(fresh(3, bots=[0]))
    assert [seat.portrait for seat in tab.session.save.game.seats] == ["", "bob", ""]
    await tab.session.load(fresh(2, "theirs"))
    assert tab.session.save.record()["seats"] == fresh()["seats"]
