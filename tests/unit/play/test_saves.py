import itertools
import json

from golf.engine import Game
from golf.engine.steps import finish
from golf.play.saves import Journal, Save
from golf.play.settings import Settings
from tests.support.stores import Store
from tests.support.tables import fresh


def tab(device):
    ids = itertools.count()
    return Journal(device, Store(), lambda: f"fork {next(ids)}")


def test_two_tabs_on_one_game_each_keep_their_own_moves():
    device = Store()
    first, second = tab(device), tab(device)
    ours = Save(Game(fresh()), {"id": "a"})
    first.write(ours)
    theirs = finish(Save.opening(json.loads(second.take("a"))))
    for journal, save, move in ((first, ours, "f0"), (second, theirs, "f5")):
        save.game.play(move)
        assert journal.write(save)
    moves = [json.loads(journal.peek(journal.on_table()[0]))["holes"][0]["moves"] for journal in (first, second)]
    assert moves == ["f0", "f5"]


def test_a_full_store_is_reported():
    device = Store()
    device.full = True
    assert not tab(device).write(Save(Game(fresh()), {"id": "a"}))


def test_settings_are_kept_but_a_links_are_not():
    device = Store()
    settings = Settings(device, json.loads)
    settings["speed"] = "fast"
    settings.override({"theme": "night"})
    later = Settings(device, json.loads)
    assert (settings["theme"], later["theme"], later["speed"]) == ("night", "green", "fast")


def test_an_unreadable_setting_gives_the_default_and_is_kept():
    device = Store({"setting:rule_sets": "[{", "setting:speed": '"warp"'})
    settings = Settings(device, json.loads)
    assert (settings["rule_sets"], settings["speed"]) == ([], "normal")
    assert device["unreadable:rule_sets"] == "[{"
