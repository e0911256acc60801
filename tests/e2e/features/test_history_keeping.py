"""What keeping does with a real browser's tabs, files and storage. Its logic is in the unit tests."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.faults import LOSE_DATABASE
from tests.support.files import downloaded, imported
from tests.support.table import Table
from tests.support.tables import PLAIN, ending, seats

TWO_HOLES = ending([PLAIN, PLAIN], holes=2)
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 Version/17.4 Safari/604.1"
FIREFOX = "Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0"


def knock(table):
    table.awaiting("draw")
    table.press("k")


@pytest.mark.slow
@pytest.mark.new_browser
def test_a_game_finished_in_another_tab_is_finished_here_and_survives_delete_and_undo(table, context, site):
    knock(table.open().load(TWO_HOLES | {"seats": seats(2, bots=[1])}))
    other = Table(context.new_page(), site).open()
    other.play("next").play_out()
    table.awaiting("over")
    history = table.screen("history")
    expect(history.locator(".wins")).to_contain_text("of 1")
    history.locator("[data-action=delete]").evaluate("button => { button.click(); button.click() }")
    expect(history.locator(".statistics")).to_be_hidden()
    history.locator(".undo").evaluate("button => { button.click(); button.click() }")
    expect(history.locator(".wins")).to_contain_text("of 1")
    (game,) = json.loads(downloaded(table.page, history.locator(".export")))["games"]
    assert game["holes"] == other.record()["holes"]


def test_a_history_that_cannot_be_read_is_never_shown_or_exported_as_empty(table):
    knock(table.open().load(TWO_HOLES))
    expect(table.screen("history").locator(".game")).to_have_count(1)
    table.page.evaluate(LOSE_DATABASE)
    history, downloads = table.screen("history"), []
    table.page.on("download", lambda download: downloads.append(download))
    expect(history).to_contain_text("could not read your games")
    expect(history.locator(".empty")).to_be_hidden()
    history.locator(".export").click()
    expect(history).to_contain_text("nothing was exported")
    assert downloads == []


@pytest.mark.slow
def test_a_file_that_is_not_utf_8_or_not_golf_is_refused_in_plain_words(table):
    zoe = json.dumps(TWO_HOLES | {"seats": [{"name": "Zoë"}, {"name": "Bo"}]}, ensure_ascii=False)
    table.open()
    for number, (data, message) in enumerate(
        [
            (zoe.encode("cp1252"), "not text in UTF-8"),
            (zoe.encode("utf-16"), "not text in UTF-8"),
            (b"", "It is empty"),
            (b"Name,Score\r\nZo,4", "not a Golf game or history"),
        ]
    ):
        news = imported(table, data, f"{number}.json")
        assert message in news
        assert "Error" not in news
    expect(table.page.locator(".game")).to_have_count(0)


@pytest.mark.slow
@pytest.mark.browser_context_args(user_agent=IPHONE)
def test_safari_players_are_warned_once_they_have_something_to_lose(table):
    table.open().load(ending([PLAIN, PLAIN], holes=1)).screen("help")
    expect(table.page.locator(".note")).to_have_count(0)
    table.page.keyboard.press("Escape")
    knock(table)
    table.page.get_by_role("button", name="Show me how").click()
    dialog = table.page.locator("#safekeeping-dialog")
    expect(dialog.get_by_text("Add to Home Screen")).to_be_visible()
    assert len(json.loads(downloaded(table.page, dialog.locator(".export")))["games"]) == 1
    expect(table.reload().screen("history").locator(".game")).to_have_count(1)
    expect(table.page.locator(".note")).to_have_count(0)


@pytest.mark.slow
@pytest.mark.browser_context_args(user_agent=FIREFOX)
def test_firefox_prompts_only_when_the_player_has_been_told_why(table):
    table.page.add_init_script("asked = 0; navigator.storage.persist = async () => !!++asked")
    knock(table.open().load(ending([PLAIN, PLAIN], holes=1)))
    table.screen("history").get_by_role("button", name="Keep them safe").click()
    dialog = table.page.locator("#safekeeping-dialog")
    expect(dialog.get_by_text("may check with you first")).to_be_visible()
    assert table.page.evaluate("asked") == 0
    dialog.locator(".persist").click()
    expect(dialog).to_contain_text("will keep your games")
