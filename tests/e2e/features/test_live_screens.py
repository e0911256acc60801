"""The checks of language, large print and access that the other screens get, over those of live play."""

import calendar

import pytest

from golf.bots.cast import CAST
from golf.tools.build import build
from tests.support import pseudo
from tests.support.live_screens import PEOPLE, live_screens
from tests.support.sites import ROOT, serving

UNREAD, MEASURE, AWKWARD = (
    (ROOT / f"tests/support/{name}.js").read_text("utf-8") for name in ("unread", "print_faults", "awkward")
)
NO_NOTCH = dict.fromkeys(("top", "right", "bottom", "left"), 0)
# `Intl` does not know the pseudo-language, and answers in English.
UNTRANSLATED = [*PEOPLE, *[character.name for character in CAST], "and", *calendar.month_name, *calendar.month_abbr]

pytestmark = [pytest.mark.slow, pytest.mark.browser_context_args(reduced_motion="reduce")]


@pytest.fixture
def devices(table, another_device):
    made = [table, another_device(), another_device()]
    for device in made:
        device.page.set_viewport_size({"width": 320, "height": 568})
    return made


def faults_on_every_screen(devices, query, find, **game):
    faults = {}
    for name, table in live_screens(*devices, f"speed=instant&{query}", **game):
        table.page.wait_for_function("!document.getAnimations().length")
        for fault in find(table):
            faults.setdefault(fault, name)
    return "\n".join(f"{name}: {fault}" for fault, name in faults.items())


def in_large_print(table):
    found = table.page.evaluate(MEASURE)
    small = [f"{text} is {size} px" for text, size in found["sizes"].items() if size < 18]
    return small + found["faults"] + table.page.evaluate(AWKWARD, NO_NOTCH) + table.page.evaluate(UNREAD)


def violations(table):
    if not table.page.evaluate("'axe' in window"):
        table.page.add_script_tag(path=ROOT / "node_modules/axe-core/axe.min.js")
    rules = table.page.evaluate("async () => (await axe.run({resultTypes: ['violations']})).violations")
    return [f"{rule['id']} {node['target']}: {node['failureSummary']}" for rule in rules for node in rule["nodes"]]


def test_no_text_is_unmarked_or_cut_off(devices, tmp_path):
    def find(table):
        covered = [fault for fault in table.misfits(playing=False) if " covers " in fault]
        return table.page.evaluate(UNREAD, UNTRANSLATED) + covered

    build(tmp_path / "site", pseudo.write_locales(tmp_path / "locales"))
    with serving(tmp_path / "site") as address:
        for device in devices:
            device.site = address
        faults = faults_on_every_screen(devices, f"lang={pseudo.CODE}", find)
    assert not faults, faults


def test_in_large_german_print_all_text_is_large_whole_and_clear_of_other_text(devices):
    faults = faults_on_every_screen(devices, "lang=de&text=large", in_large_print, preset="twelve-card")
    assert not faults, faults


def test_in_french_axe_finds_nothing_and_no_text_is_cut_off(devices):
    faults = faults_on_every_screen(devices, "lang=fr", lambda table: violations(table) + table.page.evaluate(UNREAD))
    assert not faults, faults
