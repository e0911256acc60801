import json

import pytest

from golf.engine import GolfError
from golf.play.keeping import rule_sets
from golf.play.keeping.settings import Settings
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
    with pytest.raises(GolfError, match="could not be stored"):
        rule_sets.keep(settings, rule_sets.RuleSet(name="Theirs", keys={}))
    assert [kept.name for kept in rule_sets.kept(settings)] == ["Ours"]
    assert "teams" in device["setting:rule_sets"], "a later release's rule set stays"
