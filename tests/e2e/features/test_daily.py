"""The daily round, from one day to the next."""

import datetime
import re

import pytest
from playwright.sync_api import expect

from golf.features.daily import daily
from tests.support.dailies import history_file, nearly_finished, played_round
from tests.support.files import imported

pytestmark = pytest.mark.browser_context_args(timezone_id="UTC")
EASY = [70, 70, 70]  # a score for Pro that anyone beats


def returning(table, *saves):
    """A player with these rounds behind them, late on 2 May."""
    table.page.clock.install(time=datetime.datetime(2026, 5, 2, 22, tzinfo=datetime.UTC))
    table.open().awaiting()
    expect(table.page.locator("#today")).to_be_hidden()
    imported(table, history_file(saves).encode())
    return table.page


@pytest.mark.slow
def test_a_page_left_open_overnight_offers_the_new_round(table):
    page = returning(table, played_round("2026-05-01", pro=EASY), nearly_finished("2026-05-02", pro=EASY))
    today, dialog = page.locator("#today"), page.locator("#daily-dialog")
    expect(page.locator(".game.won")).to_contain_text("You beat Pro by")
    expect(page.locator(".game.won .kind")).to_have_text("Daily #121")
    page.keyboard.press("Escape")
    expect(today.locator(".days")).to_have_text("1")
    today.click()
    expect(today).to_be_hidden()
    assert table.play_out(make=table.press).seed == daily.record("2026-05-02")["seed"]
    expect(dialog.locator(".streak")).to_have_text("2")
    expect(dialog.locator(".wait")).to_have_text(re.compile(r"Next round in (2 h|1 h 5\d min)"))
    page.keyboard.press("Escape")
    expect(page.locator("#next")).to_have_text("Another game")
    expect(page.locator("#prompt")).to_contain_text("You beat Pro by")
    expect(page.locator("#results .duel .theirs")).to_have_text("Pro 210")
    expect(page.locator("#results .duel [data-lower] bdi")).to_have_text("You")
    expect(today).to_be_hidden()

    page.clock.fast_forward("09:00:00")
    expect(today.locator(".days")).to_have_text("2")
    expect(today).to_be_visible()
    expect(page.locator("#chips")).to_have_text("Yesterday’s round")
    expect(page.locator("#next")).to_have_text("Today’s round")

    # A release that kept no streak left only the history.
    page.evaluate("localStorage.removeItem('golf:setting:streak')")
    table.reload()
    expect(today.locator(".days")).to_have_text("2")
    page.click("#share")
    page.locator("#share-dialog .result").click()
    expect(dialog.locator(".which")).to_have_text("#122 2 May 2026")
    expect(dialog.locator(".scores")).to_be_visible()
    page.keyboard.press("Escape")
    page.press("#next", "Enter")
    table.awaiting("flip")
    assert table.record()["seed"] == daily.record("2026-05-03")["seed"]


@pytest.mark.slow
def test_a_dialog_left_open_overnight_deals_the_new_round(table):
    page = returning(table, played_round("2026-04-30"), played_round("2026-05-01", pro=EASY))
    page.wait_for_selector(".game:last-child .detail:has-text('Pro')")  # worked out for a round kept without it
    dialog = table.screen("daily")
    expect(dialog.locator(".tiles dd")).to_have_text(["2", "2", "2"])
    dialog.get_by_label("1 May 2026: beat Pro").click()
    expect(dialog.locator(".outcome.headline")).to_contain_text("You beat Pro by")
    dialog.get_by_label("2 May 2026: today").click()
    page.clock.fast_forward("09:00:00")
    expect(dialog.locator(".which")).to_have_text("#123 3 May 2026")
    expect(dialog.locator(".tiles dd")).to_have_text(["0", "2", "2"])
    dialog.locator(".start").click()
    expect(page.locator("#chips")).to_have_text("Daily round")
    assert table.record()["seed"] == daily.record("2026-05-03")["seed"]


def test_a_missed_day_is_played_from_the_calendar_as_practice(table):
    page = returning(table, played_round("2026-05-01", pro=EASY))
    dialog = table.screen("daily")
    expect(dialog.locator("[data-date]")).to_have_text(["1", "2"])
    dialog.locator(".earlier").click()
    dialog.locator("[data-date='2026-04-30']").click()
    expect(dialog.locator(".missed")).to_be_visible()
    dialog.locator(".start").click()
    expect(page.locator("#chips")).to_have_text("Practice")
    assert table.record()["seed"] == daily.record("2026-04-30")["seed"]


def test_play_takes_the_focus_unless_the_player_moved_it_while_the_rounds_were_read(table):
    page = table.open().page
    expect(table.screen("daily").locator(".start")).to_be_focused()
    entry = table.menu_entry("daily")
    page.evaluate("""new MutationObserver(() => document.querySelector('#daily-dialog .body')?.focus())
        .observe(document.body, { childList: true })""")
    entry.press("Enter")
    expect(page.locator("#daily-dialog .start")).to_be_visible()
    expect(page.locator("#daily-dialog .body")).to_be_focused()
