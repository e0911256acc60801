import json

import pytest

from golf.engine import GolfError
from golf.store import rule_sets
from golf.store.settings import Settings
from tests.support.stores import Store


def test_settings_are_kept_but_a_links_are_not():
    device = Store()
    settings = Settings(device, json.loads)
    settings.speed.choose("fast")
    settings.theme.override("night")
    later = Settings(device, json.loads)
    assert (settings.theme.value, later.theme.value, later.speed.value) == ("night", "green", "fast")


def test_an_unreadable_setting_gives_the_default_and_is_kept():
    device = Store({"setting:rule_sets": "[{", "setting:speed": '"warp"'})
    settings = Settings(device, json.loads)
    assert (settings.rule_sets.value, settings.speed.value) == ([], "normal")
    assert device["unreadable:rule_sets"] == "[{"


def test_a_rule_set_that_cannot_be_stored_is_refused():
    device = Store({"setting:rule_sets": '[{"name": "Later", "rules": {"teams": 2}}]'})
    settings = Settings(device, json.loads)
    rule_sets.keep(settings, rule_sets.RuleSet(name="Ours", keys={"jokers": 2}))
    device.full = True
    with pytest.raises(GolfError, match="cannot be saved"):
        rule_sets.keep(settings, rule_sets.RuleSet(name="Theirs", keys={}))
    assert [kept.name for kept in rule_sets.kept(settings)] == ["Ours"]
    assert "teams" in device["setting:rule_sets"], "a later release's rule set stays"


def test_a_first_visit_has_sound_at_full_volume_and_the_plain_table():
    settings = Settings(Store({"setting:volume": "101"}), json.loads)
    chosen = (settings.sound, settings.volume, settings.quick_tally, settings.four_colour)
    assert [setting.value for setting in chosen] == [True, 100, False, False]


def test_a_link_outranks_a_stored_choice_and_a_choice_that_cannot_be_stored_lasts_for_the_page():
    device = Store({"setting:theme": '"light"'})
    settings, device.full = Settings(device, json.loads), True
    settings.theme.override("night")
    assert not settings.speed.choose("fast")
    assert (settings.theme.value, settings.speed.value) == ("night", "fast")


def test_a_refused_rule_set_is_not_listed_when_there_are_no_others():
    device = Store()
    settings, device.full = Settings(device, json.loads), True
    with pytest.raises(GolfError):
        rule_sets.keep(settings, rule_sets.RuleSet(name="Ours", keys={}))
    assert rule_sets.kept(settings) == []


def test_a_rule_set_is_forgotten_by_name_and_junk_is_not_listed():
    entries = [7, {"name": 7, "rules": {}}, {"name": "A", "rules": {}}, {"name": "B", "rules": {}}]
    settings = Settings(Store({"setting:rule_sets": json.dumps(entries)}), json.loads)
    rule_sets.forget(settings, "A")
    assert [kept.name for kept in rule_sets.kept(settings)] == ["B"]
