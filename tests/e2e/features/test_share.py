import datetime

import pytest
from playwright.sync_api import expect

from golf.engine import Game
from golf.engine.steps import finish
from golf.features.challenge.link import challenge_link
from golf.features.daily import daily
from tests.support import portable
from tests.support.files import exported
from tests.support.tables import finished, fresh, saved

GAME = finished(fresh(2, "a fair seed 🏌", bots=[1], holes=1))


def shared(table, kind, game=GAME):
    table.load(game.record()).page.click("#share")
    return table.page.input_value(f"[data-link={kind}]")


def test_a_replay_link_opens_over_the_game_in_progress(table):
    link = shared(table.open(), "replay")
    playing = table.load(fresh()).play("f0").record()
    table.page.goto(link.replace("#", "?utm_source=mail#") + ").")
    expect(table.page.locator("#panel .text")).to_contain_text("Press play to watch every move.")
    expect(table.page.locator("#panel")).to_contain_text("a fair seed 🏌")
    table.page.get_by_label("Back to the game").click()
    assert table.check().record() == playing
    assert "#" not in table.page.url


@pytest.mark.slow
def test_a_replay_link_says_whose_it_is_keeps_the_result_back_and_survives_a_reload(table):
    record = GAME.record()
    record["seats"][0]["name"] = "You"
    page, panel = table.page, table.page.locator("#panel")
    page.goto(f"{table.site}?speed=instant#{portable.replay_link(record)}")
    expect(panel).to_contain_text("A replay of your friend’s game.")
    page.reload()
    expect(panel).to_contain_text("A replay of your friend’s game.")
    expect(panel).not_to_contain_text("win")
    expect(page.locator("#chips")).to_have_text("Replay")
    expect(page.locator('[data-seat="0"] .name')).to_have_text("Your friend")
    panel.get_by_label("Next move").evaluate("button => { for (let n = 0; n < 200; n++) button.click() }")
    expect(panel).to_contain_text(" wins with ")
    scrubber = panel.get_by_label("Where you are in the replay")
    expect(scrubber).to_have_value(scrubber.get_attribute("max"))
    scrubber.press("Home")
    expect(panel).to_contain_text("A replay of your friend’s game.")
    scrubber.press("ArrowRight")
    expect(page.locator("[data-seat] [data-card]")).to_have_count(1)


@pytest.mark.slow
def test_a_closed_invitation_is_not_lost(table):
    page = table.page
    page.goto(f"{table.site}?speed=instant#{challenge_link(saved(finished(fresh(2, holes=1))))}")
    invitation = page.locator("#invitation-dialog")
    expect(invitation).to_contain_text("Bo played in that game too. Here a computer, Fern, plays instead.")
    invitation.press("Escape")
    expect(page.locator("#notes")).to_contain_text("Ann sent you a challenge.")
    expect(table.screen("history").locator(".game")).to_contain_text("Challenge")
    page.reload()
    invitation.press("Escape")
    page.locator("#notes").get_by_role("button", name="Open").click()
    page.get_by_role("button", name="Accept").click()
    expect(page.locator("#chips")).to_have_text("Challenge")
    expect(page.locator("#notes")).to_be_empty()
    assert "#" not in page.url


@pytest.mark.slow
def test_a_record_at_the_limit_is_played_on_and_reopened(table):
    record = fresh(holes=1) | {"seed": "x" * 999_850}
    played = table.open().load(record).play("f0 f1").record()
    table.reload()
    assert table.record() == played
    assert table.load(played).record() == played


def test_a_cut_off_link_says_so(table):
    table.page.goto(f"{table.site}#{portable.replay_link(GAME.record())[:80]}")
    expect(table.ready().page.locator("#notes")).to_contain_text("cut off")


def test_a_challenge_ends_with_both_scorecards(table):
    link = shared(table.open(), "challenge")
    table.page.goto(link.replace("#", "?speed=instant#"))
    table.page.get_by_role("button", name="Accept").click()
    game = table.play_out(make=table.press)
    assert game.record()["holes"][0]["shuffles"][0] == GAME.record()["holes"][0]["shuffles"][0]
    totals = [str(total).replace("-", "−") for total in game.totals() + GAME.totals()]
    expect(table.page.locator("#challenge-dialog .side-by-side tbody .grand")).to_have_text(totals)
    expect(table.page.locator("#scorecard tfoot td")).to_have_text([totals[2]] * 2)


@pytest.mark.slow
@pytest.mark.browser_context_args(timezone_id="Pacific/Auckland", permissions=["clipboard-read", "clipboard-write"])
def test_the_daily_round_follows_the_local_date_and_counts_the_first_attempt(table):
    # It is already the 5th in Auckland, and the clocks go back that night.
    table.page.clock.set_system_time(datetime.datetime(2026, 4, 4, 12, tzinfo=datetime.UTC))
    table.open("speed=instant#daily").page.get_by_text("Play today’s round").click()
    expect(table.page.locator("#chips")).to_have_text("Daily round")
    table.awaiting()
    expect(table.page.locator("#hint")).to_be_hidden()
    game = table.play_out(make=table.press)
    assert game.seed == Game(daily.record("2026-04-05")).seed
    boast = daily.text_to_share(
        "2026-04-05", [hole[0] for hole in game.scores()], finish(daily.pros_scores("2026-04-05")), 1
    )
    dialog = table.page.locator("#daily-dialog")
    dialog.get_by_role("button", name="Share").click()
    expect(dialog).to_contain_text("Copied.")
    assert table.page.evaluate("navigator.clipboard.readText()") == f"{boast}\n{table.site}#daily"

    dialog.get_by_text("Play again for practice").click()
    expect(dialog).to_be_hidden()
    expect(table.screen("daily").get_by_label("Your result")).to_have_value(f"{boast}\n{table.site}#daily")
    assert [len(game["about"]["pro"]) for game in exported(table)] == [3]
    table.page.clock.set_system_time(datetime.datetime(2026, 4, 5, 13, tzinfo=datetime.UTC))
    expect(table.screen("daily")).to_contain_text("#96 6 Apr 2026")
    expect(dialog.locator(".streak")).to_have_text("1")


@pytest.mark.slow
def test_whose_score_is_to_be_beaten_is_said_beside_the_challenge(table):
    shared(table.open(), "replay", finished(fresh(2, holes=1)))
    challenge = table.page.locator(".shareable:has([data-link=challenge])")
    expect(challenge).to_contain_text("Your friend will try to beat the score")
