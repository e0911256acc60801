"""Coming back to a game needs only the first archive."""

import json

from playwright.sync_api import expect

from golf.features.daily import daily
from tests.support.files import dropped
from tests.support.hosts import FaultyHost, hanging, missing
from tests.support.tables import fresh

ROUND = daily.record("2026-05-01") | {"about": {"id": "a", "daily": "2026-05-01"}}
STORED = f"localStorage['golf:table'] ??= 'a'; localStorage['golf:game:a'] ??= {json.dumps(json.dumps(ROUND))}"


def test_a_daily_round_is_resumed_and_a_link_says_that_it_displaced_it(table, expecting):
    with FaultyHost({"screens.tar.gz": missing}) as host:
        table.site, page = host.address, table.page
        page.add_init_script(STORED)
        moves = table.open().play("f0").moves()
        expect(page.locator("#hint")).to_be_hidden()
        table.open("speed=instant&players=2").page.get_by_role("button", name="Go back to it").click()
        page.wait_for_function("seed => golf.record().seed == seed", arg=ROUND["seed"])
        assert table.moves() == moves
        page.close()
    expecting(".*")


def test_a_file_that_is_dropped_meanwhile_is_imported_once_the_rest_arrives(table):
    with FaultyHost({"screens.tar.gz": hanging}) as host:
        table.site = host.address
        table.open()
        dropped(table.page, json.dumps(fresh() | {"seats": [{"name": "Ann"}, {"name": "Bo"}]}))
        host.mend()
        expect(table.page.locator(".game .who").first).to_have_text("Ann, Bo")
        table.page.close()
