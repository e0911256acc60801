import base64
import datetime
import json
import re

import pytest
from playwright.sync_api import expect

from tests.support import league_page as league
from tests.support.files import downloaded, imported
from tests.support.relays import Relay
from tests.support.sites import ROOT

SATURDAY = datetime.datetime(2026, 5, 16, 12, tzinfo=datetime.UTC)
BOLD = "<b>Bo & Co"


@pytest.fixture
def relay():
    with Relay() as running:
        yield running


@pytest.fixture
def member(another_device):
    def make(days_later=0):
        table = another_device()
        table.page.clock.set_system_time(SATURDAY + datetime.timedelta(days_later))
        return table

    return make


def frames_of(table):
    sockets, frames = [], []
    table.page.on("websocket", lambda socket: (sockets.append(socket), socket.on("framesent", frames.append)))
    return sockets, frames


def assert_says_nothing(frames, events):
    """Keys and ciphertext spell short words by chance, so they are searched for the whole title and date."""
    sent = readable = "".join(frames)
    for event in events:
        sent += base64.b64decode(event["content"], validate=True).decode("latin-1")
        readable = readable.replace(event["content"], "")
    readable = re.sub(r"\b([0-9a-f]{20}|[0-9a-f]{64}|[0-9a-f]{128})\b", "", readable)
    assert not re.search("Annabel|Cup|2026|round", readable)
    assert not re.search("Annabel|<i>Cup|2026-?05-?16|round", sent)


def leave_page(table):
    table.page.goto("about:blank")


def test_three_members_who_are_never_online_together_meet_on_one_board(member, relay):
    ann = member()
    _, frames = frames_of(ann)
    board = ann.open(league.query([relay])).screen("league")
    board.locator("#league-title").fill("<i>Cup")
    board.locator("#league-name").fill("Annabel")
    board.locator("#league-name").press("Enter")
    board.locator(".first-invite").click()
    link = ann.page.input_value("#league-invite-dialog .link")
    scores = {"Annabel": league.play_round(ann, 1)}
    league.until_sent(ann)
    leave_page(ann)
    events = [json.loads(frame)[1] for frame in frames if frame.startswith('["EVENT"')]
    assert 1 <= len(events) <= 5
    assert_says_nothing(frames, events)

    bo = member()
    sockets, _ = frames_of(bo)
    expect(league.follow(bo, link).page.locator(".league-title")).to_have_text("<i>Cup")
    assert not sockets and not bo.page.evaluate("window.nostr")
    league.join(bo, link, BOLD)
    expect(league.row(bo, "Annabel", scores["Annabel"]).locator("button")).to_be_disabled()
    expect(league.row(bo, "Annabel").locator(".by-hole")).to_be_empty()
    bo.page.keyboard.press("Escape")
    expect(bo.page.locator("#today")).to_contain_text("Annabel")
    bo.page.click("#today")
    expect(bo.page.locator("#table tfoot")).to_contain_text("Annabel")
    scores[BOLD] = league.finish_round(bo, 2)
    league.until_sent(bo)
    league.row(bo, "Annabel").click()
    expect(bo.page.locator(".league-parting .coach:not(:empty)").first).to_be_visible()
    bo.page.click(".watch")
    expect(bo.page.locator("#panel .panel")).to_be_visible()
    leave_page(bo)

    cy = league.join(member(days_later=3), link, "Cy")
    expect(cy.page.locator(".week-won[data-decided]")).to_contain_text(min(scores, key=scores.get))
    cy.page.click(".honours [data-span=week] button")
    expect(cy.page.locator(".league-standings .name")).to_have_text(sorted(scores, key=scores.get))
    expect(cy.page.locator(".league-standings .earned")).to_have_text(["2", "1"])

    ann.open()
    ann.screen("league")
    expect(league.row(ann, BOLD, scores[BOLD])).to_be_visible()
    expect(league.row(ann, "Cy")).not_to_have_attribute("data-score", re.compile(""))


@pytest.mark.slow
def test_a_wiped_relay_is_restored_by_a_member_and_then_a_wiped_browser_by_the_link(member, relay, expecting):
    ann = member()
    link = league.start(ann, [relay])
    score = league.play_round(ann, 1)
    league.until_sent(ann)
    leave_page(ann)
    bo = league.join(member(), link, "Bo")
    league.row(bo, "Ann", score).wait_for()
    relay.stop()
    league.play_round(bo, 2)
    expect(bo.page.locator(".sending")).to_have_attribute("data-sent", "false")
    relay.start()
    league.until_sent(bo)

    again = member()
    league.follow(again, link).page.locator(".known button").click()
    expect(league.row(again, "Ann", score)).to_have_attribute("data-own", "")
    expect(again.page.locator("#league-dialog [data-score]")).to_have_count(2)
    expecting("WebSocket connection to .*")


@pytest.mark.slow
def test_with_no_relay_and_its_own_rules_results_go_by_link_and_by_export(member):
    ann, bo, stranger = [league.without_relays(member()) for _ in range(3)]
    link = league.start(ann, [], preset="eight-card")
    league.join(bo, link, "Bo")
    score = league.play_round(bo, 1)
    assert (bo.record()["rules"]["layout"], len(bo.record()["holes"])) == ("2x4", 3)
    bo.page.context.grant_permissions(["clipboard-write"])
    bo.page.click(".send-result")
    expect(bo.page.locator(".sent-text")).to_be_visible()
    result = bo.page.input_value(".sent-text").split()[-1]

    league.follow(stranger, result).page.wait_for_selector("#league-stranger-dialog")
    assert not re.search(r"\bBo\b|Family", stranger.page.inner_text("body"))
    league.row(league.follow(ann, result), "Bo", score).wait_for()
    ann.page.click("#league-dialog .play")
    ann.page.wait_for_selector("#league-dialog", state="detached")
    assert ann.record()["seed"] == bo.record()["seed"]

    history = ann.screen("history")
    ann.pause()
    file = downloaded(ann.page, history.locator(".export"))
    expect(history.locator(".news")).to_contain_text("secret")
    imported(stranger, file.encode())
    stranger.page.wait_for_selector(".league-company", state="attached")
    stranger.screen("league")
    expect(league.row(stranger, "Bo", score)).to_be_visible()
    expect(league.row(stranger, "Ann")).to_have_attribute("data-own", "")


@pytest.mark.slow
def test_a_scorepad_is_added_as_a_game_night_and_taken_off(table):
    league.start(league.without_relays(table), [], name="Oma")
    imported(table, (ROOT / "tests/golden/scorepads-1.json").read_bytes())
    page, board = table.page, table.screen("league")
    page.click(".add-night")
    table.tap_again(".to-add .act")
    page.click("#league-match-dialog .add")
    expect(page.locator("#league-match-dialog .problem")).not_to_be_empty()
    page.locator(".players label", has=page.locator(".winner:visible")).locator("select").select_option(label="Oma")
    page.click("#league-match-dialog .add")
    expect(board.locator(".game-nights tbody :is(th, td)")).to_have_text(["Oma", "1", "1"])
    table.tap_again(".add-night")
    expect(page.locator(".none-to-add")).to_be_visible()
    table.tap_again(".added .act")
    expect(board.locator(".no-nights")).to_be_visible()
    table.tap_again(".add-night")
    table.tap_again(".taken-off .act")
    expect(board.locator(".game-nights tbody :is(th, td)")).to_have_text(["Oma", "1", "1"])


@pytest.mark.slow
def test_the_founder_removes_a_member_and_moves_and_a_member_leaves(member, relay):
    ann = member()
    link = league.start(ann, [relay])
    score = league.play_round(ann, 1)
    bo = league.join(member(), link, "Bo")
    league.row(ann, "Bo").wait_for()
    ann.page.click("#league-dialog .members")
    ann.page.locator("#league-members-dialog .list button:visible").click()
    ann.page.click(".yes")
    expect(bo.page.locator(".notice")).to_contain_text("Ann")
    ann.page.click(".move")
    ann.page.click(".yes")
    moved = ann.page.input_value("#league-invite-dialog .link")
    cy = league.join(member(), moved, "Cy")
    league.row(cy, "Ann", score).wait_for()
    expect(cy.page.locator("[data-member] .name")).to_have_text(["Ann", "Cy"])

    again = league.join(member(), moved, "Ann")
    league.row(again, "Cy").wait_for()
    again.page.click("#league-dialog .members")
    expect(again.page.locator(".no-key")).to_be_visible()
    expect(again.page.locator("#league-members-dialog .list button:visible")).to_have_count(0)

    bo.page.click("#league-dialog .members")
    expect(bo.page.locator(".move")).to_be_hidden()
    bo.page.click(".leave-league")
    bo.page.click(".yes")
    bo.page.wait_for_selector("dialog[open]", state="detached")
    bo.page.wait_for_function("!history.state && !location.hash")
    sockets, _ = frames_of(bo)
    expect(bo.reload().screen("league").locator("#league-title")).to_be_visible()
    assert not sockets and not bo.page.evaluate("window.nostr")


@pytest.mark.slow
def test_a_league_with_no_title_takes_the_one_that_is_suggested(member, relay):
    board = member().open(league.query([relay])).screen("league")
    board.locator("#league-name").fill("Ann")
    board.locator("#league-name").press("Enter")
    expect(board.locator(".first-invite")).to_be_visible()
    expect(board).to_contain_text("The Family Cup")
