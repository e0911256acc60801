"""These use a real server, because a route switches off the browser's cache, which is half of the trouble."""

import re

import pytest
from playwright.sync_api import expect

from golf.tools.build import START_UP
from tests.support.hosts import FaultyHost, encoded, hanging, html_page, missing, truncated
from tests.support.samples import first
from tests.support.sites import DIST

LATE = ("bots.tar.gz", "screens.tar.gz", "weights.tar.gz", "courts.css.gz")
GAME = "speed=instant&players=2&holes=1&level=pro&seed=faults"
HAS_LATE_STYLES = "document.adoptedStyleSheets.length == 2"  # the screens' and the court cards'
# The first time limit of a download runs out at once.
IMPATIENT = "{ const real = AbortSignal.timeout; AbortSignal.timeout = (ms) => real(ms == 8000 ? 300 : ms) }"


@pytest.fixture
def hosted(table, expecting):
    with FaultyHost() as host:
        table.site = host.address
        yield host
        assert not table.page.locator("#failure[data-reason=stopped][open]").count()
        table.page.close()
    expecting(".*")


@pytest.mark.slow
def test_a_host_may_call_any_file_gzip_encoded(table):
    with FaultyHost({path.name: encoded for path in DIST.rglob("*")}) as host:
        table.site = host.address
        expect(table.open().play("f0").screen("help")).to_be_visible()


@pytest.mark.parametrize(
    ("fault", "names"),
    first(
        1, [(missing, ["micropython.mjs"]), (truncated, ["golf.tar.gz", "core.js", "golf.css"]), (html_page, START_UP)]
    ),
    ids=["missing", "truncated", "an HTML page"],
)
def test_each_bad_start_up_file_is_named_and_not_used_again(table, hosted, fault, names):
    page = table.page
    devtools = page.context.new_cdp_session(page)
    for name in names:
        devtools.send("Network.clearBrowserCache")
        hosted.faults = {name: fault}
        page.goto(table.site)
        expect(page.locator("#failure[open]")).to_contain_text(name, timeout=15_000)
    hosted.mend()
    page.reload(wait_until="commit")
    expect(page.locator("#unstyled")).to_be_hidden(timeout=15_000)
    assert table.awaiting()


@pytest.mark.parametrize("name", first(1, ["golf.css", "core.js"]))
def test_a_start_that_hangs_says_so_and_goes_on_when_it_can(table, hosted, name):
    hosted.faults = {name: hanging}
    table.page.add_init_script("{ const real = setTimeout; setTimeout = (f, ms) => real(f, ms == 20000 ? 300 : ms) }")
    table.page.goto(table.site, wait_until="commit")
    expect(table.page.locator("#failure[open]")).to_contain_text("has not started")
    table.page.evaluate("new Promise(requestAnimationFrame)")
    hosted.mend()
    assert table.awaiting()
    expect(table.page.locator("#failure")).to_be_hidden()


def test_a_page_whose_release_has_gone_says_so(table, hosted):
    hosted.faults = {path.name: missing for path in DIST.glob("release-*/*")}
    table.page.goto(table.site)
    expect(table.page.locator("#failure[open]")).to_contain_text("missing")
    hosted.faults["failure.js"] = missing
    table.page.reload()
    expect(table.page.get_by_text("did not load")).to_be_visible()


@pytest.mark.parametrize("fault", first(1, [html_page, truncated, hanging]))
def test_late_files_that_fail_once_are_fetched_again(table, hosted, fault):
    hosted.faults, hosted.times = dict.fromkeys(LATE, fault), 1
    table.page.add_init_script(IMPATIENT)
    table.open(GAME).page.wait_for_function(HAS_LATE_STYLES)
    table.page.click("#hint")
    expect(table.page.locator("#tip")).to_contain_text(re.compile(r"\w"))
    expect(table.screen("help")).to_be_visible()
    expect(table.page.locator(".note")).to_have_count(0)


@pytest.mark.slow
def test_play_goes_on_without_late_files_and_says_what_is_missing(table, hosted):
    hosted.faults = dict.fromkeys(LATE, html_page)
    notes = table.open(GAME).play("f0 f1 d x").page.locator("#notes .text")
    expect(notes).to_contain_text(["play more simply"])
    table.page.click("#menu-button")
    expect(notes).to_contain_text(["play more simply", "could not be loaded"])
    hosted.mend()
    expect(table.screen("help")).to_be_visible()
    table.page.keyboard.press("Escape")
    assert table.play_out(make=table.press).over
    expect(notes).to_have_text([re.compile("back at their level")])


def test_a_link_waits_for_the_screens_and_not_for_the_weights(table, hosted):
    hosted.faults = {"weights.tar.gz": hanging, "screens.tar.gz": missing}
    page = table.open(GAME + "#daily").page
    expect(page.locator("#notes")).to_contain_text("Your link will open")
    del hosted.faults["screens.tar.gz"]
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator("#daily-dialog")).to_be_visible()
    expect(page.locator("#notes")).not_to_contain_text("Your link")


@pytest.mark.slow
def test_closing_a_screen_that_waits_for_a_file_takes_its_note_away(table, hosted):
    page = table.open("speed=instant").page
    page.evaluate("golf.startLeague({title: 'Cup', name: 'Ann'})")
    hosted.faults = {"live.js": hanging}
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    table.reload().screen("league").locator(".invite-more").press("Enter")
    expect(page.locator("#notes")).to_contain_text("still loading")
    page.press("#league-invite-dialog .head [data-close]", "Enter")
    expect(page.locator("#notes")).not_to_contain_text("still loading")
