"""The league's screens, under the checks that every other screen is given."""

import calendar

import pytest

from golf.bots.cast import CAST
from golf.engine import house
from golf.store.settings import THEMES
from golf.tools.build import build
from tests.support import pseudo
from tests.support.league_screens import MEMBERS, screens
from tests.support.sites import ROOT, serving

UNREAD, MEASURE, AWKWARD = (
    (ROOT / f"tests/support/{name}.js").read_text("utf-8") for name in ("unread", "print_faults", "awkward")
)
NO_NOTCH = dict.fromkeys(("top", "right", "bottom", "left"), 0)
NARROW = {"width": 320, "height": 568}
TWELVE_CARDS = dict(house.PRESETS)["twelve-card"]
NAMES = [*MEMBERS, "Bartholomew", "Cup", *[character.name for character in CAST]]
# `Intl` does not know the pseudo-language, and answers in English.
OF_INTL = ["and", *calendar.month_name, *calendar.month_abbr, *calendar.day_name, *calendar.day_abbr]

pytestmark = [pytest.mark.slow, pytest.mark.browser_context_args(reduced_motion="reduce", timezone_id="UTC")]


def assert_no_faults(tour, look):
    faults = {}
    for name in tour:
        for fault in look():
            faults.setdefault(fault, name)
    assert not faults, "\n".join(f"{name}: {fault}" for fault, name in faults.items())


def test_no_text_is_unmarked_or_cut_off(table, tmp_path):
    build(tmp_path / "site", pseudo.write_locales(tmp_path / "locales"))
    table.page.set_viewport_size(NARROW)
    with serving(tmp_path / "site") as table.site:
        tour = screens(table, f"speed=instant&lang={pseudo.CODE}")
        assert_no_faults(tour, lambda: table.page.evaluate(UNREAD, NAMES + OF_INTL))


@pytest.mark.parametrize(("code", "rules"), [("de", None), ("es", TWELVE_CARDS), ("fr", TWELVE_CARDS)])
def test_no_text_is_cut_off_in_a_real_language(table, code, rules):
    page = table.page
    page.set_viewport_size(NARROW)
    tour = screens(table, f"speed=instant&lang={code}", rules)
    assert_no_faults(tour, lambda: page.evaluate(UNREAD, None) + page.evaluate(MEASURE)["faults"])


@pytest.mark.parametrize(("width", "height", "code"), [(320, 568, "de"), (390, 664, "en"), (844, 390, "fr")])
def test_in_large_print_all_text_is_large_whole_and_clear_of_other_text(table, width, height, code):
    def look():
        found = page.evaluate(MEASURE)
        small = [f"{text} is {size} px" for text, size in found["sizes"].items() if size < 18]
        return small + found["faults"] + page.evaluate(AWKWARD, NO_NOTCH)

    page = table.page
    page.set_viewport_size({"width": width, "height": height})
    assert_no_faults(screens(table, f"speed=instant&text=large&lang={code}"), look)


@pytest.mark.parametrize("theme", THEMES)
def test_axe_finds_nothing(table, theme):
    def look():
        page.wait_for_function("!document.getAnimations().length")
        violations = page.evaluate("async () => (await axe.run({resultTypes: ['violations']})).violations")
        return [
            f"{rule['id']} {node['target']} {node['failureSummary']}" for rule in violations for node in rule["nodes"]
        ]

    page = table.page
    page.add_init_script(path=ROOT / "node_modules/axe-core/axe.min.js")
    assert_no_faults(screens(table, f"speed=instant&theme={theme}"), look)
