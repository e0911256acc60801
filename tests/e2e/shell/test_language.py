"""A second language, played by the pseudo-language."""

import calendar
import re

import pytest
from playwright.sync_api import expect

from golf.bots.cast import CAST
from golf.tools.build import build
from golf.tools.serve import Handler
from tests.support import pseudo
from tests.support.hosts import FaultyHost, hanging, missing
from tests.support.pseudo import CODE, translated
from tests.support.screens import screens
from tests.support.sites import ROOT, serving
from tests.support.table import Table

CATALOGUE = f"{CODE}.json"
FIRST_PROMPT = "Turn up two of your cards."
OWN = f"speed=instant&lang={CODE}"
NARROW = {"width": 320, "height": 568}
UNREAD = (ROOT / "tests/support/unread.js").read_text("utf-8")
NAMES = ["Ann", "Bo", "Cy", "Bartholomew", *[character.name for character in CAST]]
# `Intl` does not know the pseudo-language, and answers in English.
OF_INTL = ["and", "or", *calendar.month_name, *calendar.month_abbr, *calendar.day_name, *calendar.day_abbr]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("languages")
    build(folder / "site", pseudo.write_locales(folder / "locales"))
    return folder / "site"


@pytest.fixture(scope="module")
def site(built):
    with serving(built) as address:
        yield address


def speaks(table):
    language = table.page.get_attribute("html", "lang")
    expect(table.page.locator("#prompt")).to_have_text(FIRST_PROMPT if language == "en" else translated(FIRST_PROMPT))
    return language


def browser_wants(page, *languages):
    page.add_init_script(f"Object.defineProperty(navigator, 'languages', {{value: {list(languages)}}})")


def unread(table):
    covered = [fault for fault in table.misfits(playing=False) if " covers " in fault]
    return table.page.evaluate(UNREAD, NAMES + OF_INTL) + covered


def test_no_text_on_any_screen_is_unmarked_or_cut_off(table):
    table.page.set_viewport_size(NARROW)
    faults = {}
    for name in screens(table.open(OWN)):
        for fault in unread(table):
            faults.setdefault(fault, name)
    assert not faults, "\n".join(f"{name}: {fault}" for fault, name in faults.items())


def test_the_address_comes_before_the_setting_and_that_before_the_browser(table):
    browser_wants(table.page, "it", f"{CODE.upper()}-AT", "en")
    assert speaks(table.open()) == CODE
    table.page.evaluate("""localStorage.setItem("golf:setting:lang", '"en"')""")
    assert speaks(table.open("lang=constructor")) == "en"
    assert speaks(table.open(OWN)) == CODE


def test_an_embedded_game_follows_its_page_unless_it_has_a_language_of_its_own(page, site, tmp_path):
    games = '<golf-game speed="instant"></golf-game><golf-game speed="instant" lang="en" loading="eager"></golf-game>'
    head = (
        f'<!doctype html><html lang="{CODE}-CH"><link rel="icon" href="data:,"><script src="{site}embed.js"></script>'
    )
    (tmp_path / "index.html").write_text(head + games)
    with serving(tmp_path) as address:
        page.goto(address)
        frames = page.locator("iframe").element_handles()
        assert [speaks(Table(frame.content_frame()).ready()) for frame in frames] == [CODE, "en"]
        assert [frame.get_attribute("title") for frame in frames] == [translated("Six-Card Golf"), "Six-Card Golf"]


def test_no_english_is_painted_while_the_catalogue_is_on_its_way(table, built):
    ink = "getComputedStyle(document.getElementById('prompt')).webkitTextFillColor"
    with FaultyHost({CATALOGUE: hanging}, folder=built) as host:
        table.page.goto(f"{host.address}?{OWN}")
        assert table.page.evaluate(ink) == "rgba(0, 0, 0, 0)"
        host.mend()
        assert speaks(table.ready()) == CODE
        assert table.page.evaluate(ink) != "rgba(0, 0, 0, 0)"


def test_without_its_catalogue_the_game_is_in_english(table, built, expecting):
    with FaultyHost({CATALOGUE: missing}, folder=built) as host:
        table.site = host.address
        assert speaks(table.open(OWN)) == "en"
    expecting(".*404.*", ".*integrity.*")


def test_a_failure_is_told_in_the_language(table, built, expecting):
    with FaultyHost({"golf.tar.gz": missing}, folder=built) as host:
        table.page.goto(f"{host.address}?{OWN}")
        expect(table.page.locator("#failure h2")).to_have_text(translated("A file of the game is missing or damaged"))
    expecting(".*404.*", ".*integrity.*")


def test_a_sentence_keeps_its_elements_in_the_translations_order(table):
    table.open()
    source = re.sub("^export ", "", (ROOT / "static/translate-html.js").read_text(), flags=re.M)
    script = """html => {
        const box = Object.assign(document.createElement("div"), {innerHTML: html});
        translateHtml(box, key => ({"Hi <1/>, <2>go</2>": "<2>los</2> <i>, <1/>", "Go": "Los"})[key] ?? "");
        return box.innerHTML;
    }"""
    html = '<p data-sentence="">Hi <bdi translate="no">Go</bdi>, <a title="Go">go</a></p>'
    assert table.page.evaluate(f"html => {{ {source}; return ({script})(html) }}", html) == (
        '<p data-sentence=""><a title="Los">los</a> &lt;i&gt;, <bdi translate="no">Go</bdi></p>'
    )


class Uncached(Handler):
    def send_header(self, name, value):
        super().send_header(name, "no-store" if name == "Cache-Control" else value)


@pytest.mark.browser_context_args(service_workers="allow")
def test_english_fetches_no_catalogue_and_another_language_keeps_its_own_offline(table, built):
    with FaultyHost(folder=built) as host:
        table.site = host.address
        table.open().page.wait_for_function("navigator.serviceWorker.controller?.state == 'activated'")
        assert not [path for path in host.asked if CATALOGUE in path]
    with serving(built, Uncached) as table.site:
        table.open(OWN)
        release = table.page.evaluate("document.getElementById('libraries').src.replace('libraries.js', '')")
        table.page.evaluate(
            "async url => { while (!(await caches.match(url))) await new Promise(requestAnimationFrame) }",
            f"{release}words/{CATALOGUE}",
        )
    assert speaks(table.open(OWN)) == CODE
