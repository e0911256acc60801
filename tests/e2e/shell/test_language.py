"""A second language, played by the pseudo-language."""

import calendar
import fcntl
import itertools
import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from golf.bots.cast import CAST
from golf.tools.build import build
from golf.tools.messages import LOCALES, read, write
from golf.tools.serve import Handler
from tests.support import faults as failing
from tests.support import live_page as live
from tests.support import pseudo
from tests.support.files import downloaded, imported
from tests.support.hosts import FaultyHost, hanging, missing
from tests.support.pseudo import CODE, translated
from tests.support.samples import in_two_sizes
from tests.support.screens import screens
from tests.support.sites import DIST, ROOT, serving
from tests.support.table import Table
from tests.support.tables import PLAIN, finished, fresh, rigged

CATALOGUE = f"{CODE}.json"
FIRST_PROMPT = "Turn up two of your cards."
OWN = f"speed=instant&lang={CODE}"
NARROW = {"width": 320, "height": 568}
UNREAD = (ROOT / "tests/support/unread.js").read_text("utf-8")
NAMES = ["Ann", "Bo", "Cy", "Bartholomew", *[character.name for character in CAST]]
# `Intl` does not know the pseudo-language, and answers in English.
OF_INTL = ["and", "or", *calendar.month_name, *calendar.month_abbr, *calendar.day_name, *calendar.day_abbr]
PSEUDO_WORD = re.compile(r".{0,20}(?:[áéíóúý]|\\u00(?:e1|e9|ed|f3|fa|fd)|%C3%(?:A1|A9|AD|B3|BA|BD)).{0,20}", re.I)
LETTERS = "äöüÄÖÜßẞ áéíóúñÁÉÍÓÚÑ¿¡ºª àâæçèêëîïôœùûÿÀÂÆÇÈÊËÎÏÔŒÙÛŸ «a» ‹a› „a“ ‚a‘ ’…–− a\u202f!\u00a0:"
SET_IN_EACH_FONT = """async text => {
    for (const font of ["400 20px Text", "700 20px Text", "600 20px Figures"]) {
        const sample = Object.assign(document.createElement("p"), {className: "font-sample", textContent: text});
        document.body.appendChild(sample).style.font = font;
        await document.fonts.load(font, text);
    }
    await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
}"""
EVERYTHING_STORED = """async () => {
    const database = await idb.openDB("golf", 1), stored = await database.getAll("entries");
    return [...Object.entries(localStorage).flat(), ...Object.entries(sessionStorage).flat(), ...stored];
}"""
UNTIL_CATALOGUE_IS_KEPT = f"""async () => {{
    const url = document.getElementById("libraries").src.replace("libraries.js", "words/{CATALOGUE}");
    while (!(await caches.match(url))) await new Promise(requestAnimationFrame);
}}"""


@pytest.fixture(scope="session")
def built(tmp_path_factory, worker_id):
    """Built once, by the first worker that needs it."""
    own = tmp_path_factory.getbasetemp()
    folder = (own if worker_id == "master" else own.parent) / "languages"
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "site").exists():
            folder.mkdir(exist_ok=True)
            build(folder / "site", pseudo.write_locales(folder / "locales"))
    return folder / "site"


@pytest.fixture(scope="session")
def site(built):
    with serving(built) as address:
        yield address


def speaks(table):
    language = table.page.get_attribute("html", "lang")
    expect(table.page.locator("#prompt")).to_have_text(FIRST_PROMPT if language == "en" else translated(FIRST_PROMPT))
    return language


def browser_wants(page, *languages):
    page.add_init_script(f"Object.defineProperty(navigator, 'languages', {{value: {list(languages)}}})")


def faults_on_every_screen(table, code, allowed, count=None):
    table.page.set_viewport_size(NARROW)
    assert table.in_mid_month().open(f"speed=instant&lang={code}").page.get_attribute("html", "lang") == code
    faults = {}
    for name in itertools.islice(screens(table), count):
        covered = [fault for fault in table.misfits(playing=False) if " covers " in fault]
        for fault in table.page.evaluate(UNREAD, allowed) + covered:
            faults.setdefault(fault, name)
    return "\n".join(f"{name}: {fault}" for fault, name in faults.items())


@in_two_sizes("count", 6, None)
def test_no_text_on_any_screen_is_unmarked_or_cut_off(table, count):
    faults = faults_on_every_screen(table, CODE, NAMES + OF_INTL, count)
    assert not faults, faults


@pytest.mark.slow
@pytest.mark.parametrize("code", sorted(path.stem for path in LOCALES.glob("*.po")))
def test_no_text_is_cut_off_in_a_real_language(table, code):
    with serving(DIST) as table.site:
        faults = faults_on_every_screen(table, code, None)
    assert not faults, faults


def test_the_address_comes_before_the_setting_and_that_before_the_browser(table):
    browser_wants(table.page, "it", f"{CODE.upper()}-AT", "en")
    assert speaks(table.open()) == CODE
    table.page.evaluate("""localStorage.setItem("golf:setting:lang", '"en"')""")
    assert speaks(table.open("lang=constructor")) == "en"
    assert speaks(table.open(OWN)) == CODE


@pytest.mark.slow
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


@pytest.mark.slow
@pytest.mark.browser_context_args(service_workers="allow")
def test_english_fetches_no_catalogue_and_another_language_keeps_its_own_offline(table, built):
    with FaultyHost(folder=built) as host:
        table.site = host.address
        table.open().page.wait_for_function("navigator.serviceWorker.controller?.state == 'activated'")
        assert not [path for path in host.asked if CATALOGUE in path]
    with serving(built, Uncached) as table.site:
        table.open(OWN)
        table.page.evaluate(UNTIL_CATALOGUE_IS_KEPT)
    assert speaks(table.open(OWN)) == CODE


@pytest.mark.slow
@pytest.mark.browser_context_args(service_workers="allow")
def test_a_new_release_brings_its_own_catalogue_for_use_offline(table, built, tmp_path):
    site, locales = shutil.copytree(built, tmp_path / "site"), shutil.copytree(built.parent / "locales", tmp_path / "l")
    catalogue = read(locales / f"{CODE}.po")
    catalogue[FIRST_PROMPT].string = "Néw"
    write(locales / f"{CODE}.po", catalogue)
    with serving(site, Uncached) as table.site:
        page = table.open(OWN).page
        page.wait_for_function("navigator.serviceWorker.controller?.state == 'activated'")
        page.evaluate(UNTIL_CATALOGUE_IS_KEPT)
        build(site, locales)
        assert speaks(table.reload()) == CODE
        page.get_by_role("button", name=translated("Reload now")).wait_for()
        page.wait_for_function("navigator.serviceWorker.controller?.state == 'activated'")
    expect(table.reload().page.locator("#prompt")).to_have_text("Néw")


def change_language(table, code):
    """Settings is open again afterwards, and is then closed."""
    table.menu_entry("settings").press("Enter")
    table.page.locator(f"#settings-dialog label[lang={code}]").click()
    table.page.wait_for_selector(f"html[lang={code}] #settings-dialog[open] [name=lang][value={code}]:checked")
    table.page.press("#settings-dialog .head [data-close]", "Enter")
    return table.learn_shortcuts()


def test_settings_changes_the_language_for_good_and_keeps_the_game(table):
    record = table.open("speed=instant&lang=en").play("f0 f1 d").record()
    with table.settings() as settings:
        expect(settings.locator("fieldset[name=lang] label")).to_have_text(["English", CODE])
    assert change_language(table, CODE).check().record() == record
    assert table.open().page.get_attribute("html", "lang") == CODE
    assert change_language(table, "en").check().record() == record


@pytest.mark.slow
def test_settings_has_no_choice_where_there_is_only_english(table, built, tmp_path):
    page = shutil.copytree(built, tmp_path / "site") / "index.html"
    page.write_text(re.sub('data-languages="[^"]*"', 'data-languages="{}"', page.read_text("utf-8")), "utf-8")
    with serving(page.parent) as table.site, table.open().settings() as settings:
        expect(settings.locator("fieldset[name=lang]")).to_be_hidden()


@pytest.mark.slow
def test_a_language_that_cannot_be_fetched_changes_nothing(table, built, expecting):
    with FaultyHost({CATALOGUE: missing}, folder=built) as host:
        table.site = host.address
        with table.open().settings() as settings:
            settings.locator(f"label[lang={CODE}]").click()
            expect(settings.get_by_role("alert")).to_contain_text("needs the internet")
            expect(settings.locator("[name=lang][value=en]")).to_be_checked()
        assert table.page.evaluate("localStorage['golf:setting:lang']") is None
    expecting(".*404.*", ".*integrity.*")


@pytest.mark.slow
@pytest.mark.parametrize("fault", [failing.DENY_STORAGE, failing.FILL_STORAGE], ids=["denied", "full"])
def test_a_change_loses_nothing_where_nothing_can_be_stored(table, fault, expecting):
    table.page.add_init_script(fault)
    table.open()
    for seed in "ab":
        table.load(finished(fresh(2, seed, holes=1)).record()).awaiting("over")
    table.load(fresh(2, "c", bots=[1])).press("f0")
    record, history = table.record(), table.screen("history")
    expect(history.locator(".game")).to_have_count(3)
    history.locator(".game").last.locator("[data-action=delete]").dispatch_event("click")
    expect(history.locator(".game.deleted")).to_have_count(1)
    with table.settings() as settings:
        settings.locator("[name=four_colour]").press("Space")
    for code in (CODE, "en"):
        assert change_language(table, code).check().record() == record
        expect(table.page.locator("html[data-four-colour]")).to_have_count(1)
    expect(table.screen("history").locator(".game")).to_have_count(2)
    expecting(*failing.PYSCRIPT_WITHOUT_STORAGE)


@pytest.mark.slow
@pytest.mark.parametrize(
    "tag",
    [
        '<golf-game speed="instant" lang="en"></golf-game>',
        '<iframe src="SITE?speed=instant&lang=en" width=500 height=600></iframe>',
    ],
)
def test_a_visitor_changes_the_language_of_an_embedded_game(page, site, tmp_path, tag):
    head = f'<!doctype html><link rel="icon" href="data:,"><script src="{site}embed.js"></script>'
    (tmp_path / "index.html").write_text(head + tag.replace("SITE", site))
    with serving(tmp_path) as address:
        page.goto(address)
        table = Table(page.locator("iframe").element_handle().content_frame()).ready()
        record = table.play("f0").record()
        assert change_language(table, CODE).check().record() == record


@pytest.mark.slow
def test_changing_the_elements_lang_keeps_its_game(page, site, tmp_path):
    head = f'<!doctype html><link rel="icon" href="data:,"><script src="{site}embed.js"></script>'
    (tmp_path / "index.html").write_text(head + '<golf-game speed="instant"></golf-game>')
    with serving(tmp_path) as address:
        page.goto(address)
        record = Table(page.locator("iframe").element_handle().content_frame()).ready().play("f0").record()
        page.locator("golf-game").evaluate("(game, code) => game.lang = code", f"{CODE}-AT")
        assert page.locator("golf-game").evaluate("game => game.record()") == record
        expect(page.frame_locator("iframe").locator("html")).to_have_attribute("lang", CODE)


@pytest.mark.slow
def test_each_player_at_a_live_table_changes_language_and_plays_on(table, another_device, expecting):
    table.page.add_init_script(failing.DENY_STORAGE)
    dealer, guest = table.open(), another_device()
    live.start(dealer, [live.join(guest, live.invite(dealer, [], players=2, holes=1), "Bo")])
    for seat, player in enumerate((dealer, guest)):
        live.play(dealer, {0: dealer, 1: guest}, 2)
        moves = dealer.moves()
        change_language(player, CODE).page.wait_for_selector(f'[data-live] #table[data-you="{seat}"]')
        assert dealer.moves() == moves
    live.play(dealer, {0: dealer, 1: guest}, 3)
    expecting(*failing.PYSCRIPT_WITHOUT_STORAGE)


def test_cards_show_the_countrys_letters_and_keep_their_codes(table):
    page = table.open(OWN).load(rigged(["J Q K A 2 3", PLAIN], "f0 f1 f0 f1", bots=[1])).page
    corner = "card => [card.dataset.card[0], getComputedStyle(card.querySelector('.rank'), '::before').content]"
    shown = [page.locator(f'[data-seat="0"] [data-slot="{slot}"]').evaluate(corner) for slot in (0, 1)]
    assert shown == [["J", '"K"'], ["Q", '"R"']]
    expect(table.screen("help").locator(".values dt")).to_have_text(["B", *"23456789", "10", *"KRL"])


def test_shortcuts_are_the_languages_own_and_how_to_play_shows_them(table):
    page = table.open(OWN).load(rigged([PLAIN, PLAIN], "f0 f1 f0 f1", bots=[1])).page
    table.awaiting("draw")
    for key in "de":
        page.keyboard.press(key)
        assert table.moves().split()[4:] == ([] if key == "d" else ["d"])
    expect(table.screen("help").locator("[data-shortcut]")).to_have_text(list("EUYVQLOISMN"))


@pytest.mark.slow
def test_the_scorepad_takes_the_countrys_letters_and_azertys_digits(table):
    pad = table.open(OWN).screen("scorepad")
    table.page.keyboard.type("Ann\nBo\n")
    for button in (".start", ".carry-on", ".to-hand"):
        pad.locator(button).press("Enter")
    expect(pad.locator("[data-key=J] .label")).to_have_text("K")
    table.page.keyboard.type("krlb")
    for key, code in (("é", "Digit2"), ("à", "Digit0")):
        pad.locator(".pad-slots").dispatch_event("keydown", {"key": key, "code": code})
    faces = pad.locator(".pad-slots [data-face]").evaluate_all("cards => cards.map(card => card.dataset.face[0])")
    assert faces == list("JQKA2T")


@pytest.mark.slow
def test_nothing_stored_exported_or_linked_is_translated_and_the_setting_travels(table, another_device):
    page = change_language(table.in_mid_month().open(), CODE).page
    table.screen("setup").locator(".primary:visible").press("Enter")
    page.locator("#setup-dialog").wait_for(state="detached")
    table.open("speed=instant&holes=1&players=2").learn_shortcuts().play_out(make=table.press)
    page.press("#share", "Enter")
    page.wait_for_selector("#share-dialog")
    shared = page.locator("#share-dialog textarea").evaluate_all("fields => fields.map(field => field.value).join(' ')")
    links = re.findall(r"http\S+#\S+", shared)
    for name, start in (("tour", "[aria-current] .start"), ("daily", ".start:visible")):
        table.screen(name).locator(start).press("Enter")
        page.locator(f"#{name}-dialog").wait_for(state="detached")
        table.awaiting("flip")
        table.press("f0")
    pad = table.screen("scorepad")
    page.keyboard.type("Ann\nBo\n")
    for button in (".start", ".carry-on"):
        pad.locator(button).press("Enter")
    page.keyboard.type("11\n4\n")
    export = downloaded(page, table.screen("history").locator(".export"))
    kept = [export, *page.evaluate(EVERYTHING_STORED)]
    assert links and len(json.loads(export)["games"]) == 3

    friend = another_device()
    for link in links:
        live.follow(friend, link).page.wait_for_selector("dialog[open], #panel .panel")
        kept.append(friend.page.content())
    assert not [found for text in kept + links for found in PSEUDO_WORD.findall(text)]
    imported(friend.open(), export.encode())
    assert friend.reload().page.get_attribute("html", "lang") == CODE


def test_the_fonts_have_every_letter_and_mark_of_the_languages(table):
    letters = "".join(sorted(set(LETTERS).union(*[path.read_text("utf-8") for path in LOCALES.glob("*.po")])))
    text = LETTERS + "".join(letter for letter in letters if letter.isalpha())
    page = table.open().page
    page.evaluate(SET_IN_EACH_FONT, text)
    tools = page.context.new_cdp_session(page)
    tools.send("DOM.enable")
    tools.send("CSS.enable")
    root = tools.send("DOM.getDocument")["root"]["nodeId"]
    samples = tools.send("DOM.querySelectorAll", {"nodeId": root, "selector": ".font-sample"})["nodeIds"]
    used = [font for node in samples for font in tools.send("CSS.getPlatformFontsForNode", {"nodeId": node})["fonts"]]
    assert len(used) >= 3 and [font for font in used if not font["isCustomFont"]] == []
