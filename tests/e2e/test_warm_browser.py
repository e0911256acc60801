"""The savings that the other tests rely on hide nothing from them."""

import pytest

from tests.support.sites import ROOT
from tests.support.table import Table
from tests.support.warm_browser import WarmContext

STORED = "async () => localStorage.length + sessionStorage.length + (await indexedDB.databases()).length"


@pytest.fixture
def own_warm(warm_browser, site):
    with warm_browser.new_context(service_workers="block") as context:
        yield WarmContext(context, site)


def test_a_context_is_handed_on_with_nothing_stored_and_not_at_all_once_its_clock_is_set(own_warm, site):
    table = Table(own_warm.context.new_page(), site).open().play("f0")
    table.screen("history")
    assert table.page.evaluate(STORED) > 2
    assert own_warm.wipe()
    page = own_warm.context.new_page()
    page.goto(site + "embed.js")
    assert (table.page.is_closed(), page.evaluate(STORED)) == (True, 0)
    page.clock.set_system_time("2026-03-14T12:00:00Z")
    assert not own_warm.wipe()


def test_an_unpainted_page_keeps_its_size_and_shows_axe_its_colours(page):
    page.set_viewport_size({"width": 400, "height": 900})
    page.set_content('<!doctype html><p style="margin-top: 800px; color: #ccc; background: white">Faint words</p>')
    page.add_script_tag(path=ROOT / "node_modules/axe-core/axe.min.js")
    assert page.evaluate("[innerWidth, innerHeight]") == [400, 900]
    assert page.evaluate("async () => (await axe.run({runOnly: 'color-contrast'})).violations.length") == 1
