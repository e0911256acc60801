import hashlib
import itertools
import json

import pytest
from playwright.sync_api import Error, expect

from golf.tools.serve import Handler
from tests.support.faults import DENY_STORAGE, PYSCRIPT_WITHOUT_STORAGE
from tests.support.hosts import FaultyHost, hanging, html_page
from tests.support.relays import Relay
from tests.support.samples import first, in_two_sizes
from tests.support.sites import DIST, ROOT, serving
from tests.support.table import Table
from tests.support.tables import PLAIN, ending, finished, fresh

GAME = '<golf-game speed="instant" players="2" {}></golf-game>'
LISTEN = """<script>
    heard = [];
    for (const name of ["ready", "move", "hole", "game"])
        addEventListener("golf:" + name, e => heard.push([name, e.detail]));
</script>"""


@pytest.fixture
def host(page, site, tmp_path, expecting):
    """Opens a page of another origin: on another site, or on another port, where a frame is allowed storage."""

    def visit(body, name="localhost", site=site, path=""):
        head = f'<!doctype html><link rel="icon" href="data:,"><script src="{site}embed.js" defer></script>{LISTEN}'
        (tmp_path / (path.partition("?")[0] or "index.html")).write_text(head + body)
        page.goto(address.replace("127.0.0.1", name) + path)
        return page

    with serving(tmp_path) as address:
        yield visit
    expecting(*PYSCRIPT_WITHOUT_STORAGE)


def framed(page, number=0):
    return Table(page.locator("iframe").nth(number).element_handle().content_frame()).ready()


def call(page, script, number=0):
    return page.locator("golf-game").nth(number).evaluate(f"game => game.{script}")


@pytest.mark.parametrize("sandbox", first(1, [False, True]), ids=["storage denied", "sandboxed"])
@in_two_sizes("holes", 1, 3)
def test_a_game_without_storage(host, page, sandbox, holes):
    if not sandbox:
        page.add_init_script(DENY_STORAGE)
    table = framed(host(GAME.format(f'holes="{holes}" seed="embedded"' + ' sandbox="allow-scripts"' * sandbox)))
    table.play("f0")
    game = table.play_out(make=Table(page).press)
    page.wait_for_function("heard.at(-1)[0] == 'game'")
    heard = page.evaluate("heard")
    assert [name for name, _ in itertools.groupby(name for name, _ in heard)] == [
        "ready",
        *["move", "hole"] * holes,
        "game",
    ]
    assert heard[-1][1]["totals"] == game.totals()
    assert call(page, "record()") == game.record()


@pytest.mark.slow
def test_two_games_keep_apart_from_each_other_and_from_the_players_own(host, table):
    own = table.open().play("f2").record()
    page = host(GAME.format("") * 2, "127.0.0.1")
    framed(page, 0).play("f0")
    page.locator("golf-game").nth(1).scroll_into_view_if_needed()
    framed(page, 1).play("f1")
    page.reload()
    assert [call(page, "record()", number)["holes"][0]["moves"] for number in (0, 1)] == ["f0", "f1"]
    expect(framed(page).screen("history").locator(".game")).to_have_count(1)
    assert table.open().record() == own


@pytest.mark.slow
def test_a_frame_on_the_same_site_cannot_reach_the_players_game(table):
    own = table.open().play("f2").record()
    table.page.goto(table.site + "example.html")
    assert call(table.page, "record()")["seed"] != own["seed"]
    table.page.get_by_text("Deal nine-card").click()
    expect(framed(table.page).page.locator("[data-seat='0'] [data-slot]")).to_have_count(9)
    assert table.open().record() == own


def test_methods_attributes_and_removal(host):
    page = host(GAME.format(""))
    page.locator("golf-game").evaluate("(game, record) => game.load(record)", fresh(5))
    assert len(call(page, "record()")["seats"]) == 5
    with pytest.raises(Error, match="level must be"):
        call(page, "newGame({level: 'wizard'})")
    call(page, "setAttribute('players', '4')")
    assert len(call(page, "record()")["seats"]) == 4
    with pytest.raises(Error, match="not in the page"):
        page.locator("golf-game").evaluate("game => { const asked = game.record(); game.remove(); return asked }")
    expect(page.locator("iframe")).to_have_count(0)


def test_hostile_css_and_a_hidden_start(host):
    css = "<style>* { font-size: 60px !important } iframe, button { display: none !important }</style>"
    page = host(css + f"<div hidden>{GAME.format('')}</div>")
    call(page, "record()")
    page.locator("div").evaluate("div => div.hidden = false")
    table = framed(page)
    assert table.play("f0").page.locator("#deck").bounding_box()["width"] >= 44
    assert page.locator("golf-game").bounding_box()["height"] >= 450


def test_a_frame_is_lazy_and_takes_no_focus_scroll_or_sound(host):
    page = host('<input autofocus><div style="height: 9000px"></div><golf-game speed="fast"></golf-game>')
    page.wait_for_function("!!customElements.get('golf-game')")
    assert page.frames[1].url in ("", "about:blank")
    page.locator("golf-game").evaluate("(game, record) => game.load(record)", fresh(bots=[0], opening_flips=0))
    page.wait_for_function("heard.filter(([name]) => name == 'move').length == 2")
    expect(page.locator("input")).to_be_focused()
    assert (page.evaluate("scrollY"), framed(page).spied("sounds")) == (0, [])


def test_only_well_formed_messages_from_the_parent_count(host, site):
    page = host(
        f'<iframe src="{site}?speed=instant" width="600" height="450"></iframe><iframe srcdoc="a sibling"></iframe>'
    )
    before = framed(page).record()
    page.frames[2].evaluate("parent[0].postMessage({golf: 'call', id: 1, method: 'newGame'}, '*')")
    replies = page.evaluate(
        """() => new Promise(done => {
            const replies = [];
            onmessage = ({data}) => data.golf == "reply" && replies.push(data) && data.id == 4 && done(replies);
            const calls = [["x", "newGame"], [2, "history"], [3, "load", 5n], [4, "record"]]
                .map(([id, method, argument]) => ({golf: "call", id, method, argument}));
            for (const message of [null, 7, "golf", new Blob(), ...calls]) frames[0].postMessage(message, "*");
        })"""
    )
    assert [(reply["id"], "error" in reply) for reply in replies] == [(2, True), (3, True), (4, False)]
    assert replies[-1]["value"] == before


@pytest.mark.slow
def test_the_dialogs_snippet_gives_the_same_table(host, table):
    original = table.open("players=4&level=pro&preset=eight-card&holes=2").record()
    dialog = table.screen("embed")
    dialog.locator("[name=title]").fill('The "Cup"')
    dialog.locator("[name=felt]").fill("navy")
    dialog.locator("[name=accent]").fill("sparkly")
    expect(dialog.locator(".problem")).to_contain_text("accent must be a colour")
    expect(dialog.frame_locator("iframe").locator(".own-title")).to_have_text('The "Cup"', timeout=30_000)
    snippet = dialog.get_by_label("HTML").input_value()
    assert 'felt="navy"' in snippet and "sparkly" not in snippet
    embedded = call(host(snippet), "record()")
    assert (embedded["rules"], embedded["seats"]) == (original["rules"], original["seats"])


@pytest.mark.slow
def test_the_manuals_example_runs(host, site):
    example = (ROOT / "docs/embedding.md").read_text("utf-8").split("```html\n")[1].split("```")[0]
    page = host(example.replace("https://example.org/golf/", site))
    call(page, "newGame({holes: 1, speed: 'instant'})")
    game = framed(page).play("f0").play_out(make=Table(page).press)
    expect(page.locator("output")).to_contain_text(str(game.totals()[0]))


@pytest.mark.slow
def test_a_game_whose_address_redirects_to_another_origin(host, site):
    class Moved(Handler):
        def do_GET(self):
            self.send_response(302)
            self.send_header("Location", site + self.path[1:])
            self.end_headers()

    with serving(DIST, Moved) as former:
        page = host(GAME.format(""), site=former)
        assert len(call(page, "record()")["seats"]) == 2
    assert page.evaluate("heard[0][0]") == "ready"


@pytest.mark.slow
def test_a_sandboxed_host_page_has_methods_events_and_a_way_to_export(host, site, tmp_path):
    (tmp_path / "inner.html").write_text(f'<script src="{site}embed.js"></script>{LISTEN}{GAME.format("")}')
    inner = host('<iframe sandbox="allow-scripts" src="inner.html" width="580" height="700"></iframe>').frames[1]
    record = finished(fresh(holes=1)).record()
    inner.locator("golf-game").evaluate("(game, record) => game.load(record)", record)
    assert inner.evaluate("heard[0][0]") == "ready"
    dialog = framed(inner).screen("history")
    dialog.locator(".export").press("Enter")
    expect(dialog).to_contain_text("does not allow downloads")
    assert json.loads(dialog.get_by_label("The file’s text").input_value())["games"][0]["holes"] == record["holes"]
    expect(dialog.locator(".problem")).to_contain_text("Export them before you")
    expect(dialog.locator(".news")).to_contain_text("1 game exported. Golf could not read your older games")
    expect(dialog).not_to_contain_text("Reload")


@pytest.mark.parametrize(
    ("name", "fault", "reason"),
    [
        ("index.html", html_page, "did not load"),
        ("index.html", hanging, "has not started"),
        ("core.js", html_page, "missing or damaged: core.js"),
    ],
)
def test_a_game_that_never_starts_rejects_calls(host, page, expecting, name, fault, reason):
    page.clock.install()
    with FaultyHost({name: fault}) as faulty:
        host(GAME.format(""), site=faulty.address)
        call(page, "record().catch(error => window.refusal = error.message) && 0")
        while not (refusal := page.evaluate("window.refusal")):
            page.clock.fast_forward(0 if name == "core.js" else 1000 if fault is html_page else 30_000)
        assert reason in refusal
        page.close()
    expecting(".*")


@pytest.mark.slow
def test_an_owners_game_is_locked_and_its_links_lead_back_to_their_page(host, page):
    own = 'title="<b>Cup</b>" opponents="Skipper" holes="1" lock hints="off" daily loading="eager"'
    table = framed(host(GAME.format('loading="eager"') + GAME.format(own)), 1)
    frame, address = table.page, page.url
    table.awaiting()
    expect(frame.get_by_role("heading", level=1)).to_have_text("<b>Cup</b>")
    expect(frame.locator("#hint")).to_be_hidden()
    expect(table.menu_entry("daily")).to_be_visible()
    with table.settings() as settings:
        expect(settings.locator("[data-screen=embed]")).to_be_hidden()
    frame.press("#new-game", "Enter")
    expect(frame.locator("#locked-setup-dialog")).to_contain_text("against Skipper")
    frame.press("#deal", "Enter")
    game = table.play("f0").play_out(make=Table(page).press)
    page.wait_for_function("heard.at(-1)[0] == 'game'")
    told = page.evaluate("heard.at(-1)[1]")
    assert (told["hinted"], told["occasion"]) == (False, None)
    assert {"holes": 1, "preset": "classic", "level": "casual", "seed": game.seed}.items() <= told["setup"].items()

    frame.press("#share", "Enter")
    challenge, replay = (frame.input_value(f"[data-link={kind}]") for kind in ("challenge", "replay"))
    assert challenge.startswith(address + "#golf2:challenge=")
    page.goto(replay)  # while the page is open
    frame.press("#panel .leave", "Enter")
    expect(page).to_have_url(address)
    page.goto("about:blank")
    page.goto(challenge)
    expect(framed(page, 1).page.locator("#invitation-dialog")).to_be_visible()
    expect(framed(page, 0).page.locator("dialog[open]")).to_have_count(0)


@pytest.mark.slow
def test_full_screen_or_else_the_whole_window(host, page):
    frame = framed(host(GAME.format('style="width: 400px"'))).page
    frame.get_by_label("Full screen").click()
    page.wait_for_function("document.fullscreenElement")
    frame.get_by_label("Leave full screen").press("Enter")
    page.wait_for_function("!document.fullscreenElement")
    frame.evaluate("delete Element.prototype.requestFullscreen")
    for label, width in (("Full screen", page.viewport_size["width"]), ("Leave full screen", 400)):
        frame.get_by_label(label, exact=True).press("Enter")
        frame.wait_for_function("width => innerWidth == width", arg=width)


def test_colours_as_typed_are_in_force_before_python_starts(page, site):
    page.route("**/core.js", lambda route: route.fulfill(content_type="text/javascript", body=""))
    page.goto(site + "?Card-Back=Dark Orange;&accent=hsl(0 100% 50% / .5)&felt=#14335c&holes=2")
    read = "names => names.map(name => getComputedStyle(room).getPropertyValue(name))"
    assert page.evaluate(read, ["--felt", "--brass", "--card-back"]) == ["#14335c", "#ff0000", "#ff8c00"]
    assert page.url.endswith("felt=%2314335c&holes=2")
    typed = ["ABC", " 'navy' ", "rgb (1, 2, 3)", "oklch(100% 0 0)", "transparent", "inherit", "red; x: y", "#12"]
    assert page.evaluate("all => all.map(golfColour)", typed) == ["#aabbcc", "#000080", "#010203", "#ffffff"] + [""] * 4


@pytest.mark.slow
def test_an_invitation_shared_rules_and_the_daily_round_open_in_the_owners_page(host, page, another_device):
    with Relay() as relay:
        host(GAME.format(f'daily opponents="Skipper" relays="{relay.url}"'), "127.0.0.1")
        address, link = page.url, call(page, "invite({name: 'Ann'})")
        assert link.startswith(address + "#live=")
        guest = another_device().page
        guest.goto(link)
        joining = framed(guest).page
        joining.fill("#join-name", "Bo")
        joining.press("#join", "Enter")
        expect(framed(page).page.locator(".company")).to_contain_text("Bo", timeout=15_000)
        guest.close()
        page.locator("golf-game").evaluate("game => game.newGame()")
        page.goto(address + "#setup%3dpreset=nine-card&players=5")
        framed(page).page.press("#shared-rules-dialog .play", "Enter")
        expect(framed(page).page.locator("[data-seat='0'] [data-slot]")).to_have_count(9)
        assert [seat["name"] for seat in call(page, "record()")["seats"]] == ["You", "Skipper"]
        expect(page).to_have_url(address)
        page.goto(address + "#daily).")
        expect(framed(page).page.locator("#daily-dialog .start")).to_be_visible(timeout=15_000)
        page.close()


@pytest.mark.parametrize(
    ("head", "attribute", "query", "leads_to"),
    first(
        1,
        [
            ("", "", "?token=secret", None),
            ("", "", "", "members.html"),
            ('<link rel="canonical" href="/club?id=7">', "", "?token=secret", "club?id=7"),
            ('<link rel="canonical" href="http://127.0.0.1:1/club">', "", "?token=secret", None),
            ('<link rel="canonical" href="/club">', 'page="play?id=7"', "?token=secret", "play?id=7"),
            ("", 'page="#top"', "?token=secret", "members.html"),
        ],
    ),
)
def test_nothing_unpublished_reaches_a_link_or_the_games_host(host, page, site, head, attribute, query, leads_to):
    sent = []
    page.on("request", lambda r: r.url.startswith(site) and sent.append(r.url + r.headers.get("referer", "")))
    frame = framed(host(head + GAME.format(attribute), path="members.html" + query)).page
    frame.evaluate("record => golf.load(record)", finished(fresh(bots=[1], holes=1)).record())
    frame.press("#share", "Enter")
    start = site if leads_to is None else page.url.partition("members.html")[0] + leads_to
    assert frame.input_value("[data-link=replay]").partition("#")[0] == start
    assert sent and [text for text in sent if "secret" in text or "members" in text] == []


def test_an_embedded_game_keeps_the_storage_that_the_first_release_gave_it(host, page):
    table = framed(host(GAME.format('id="cup"'), "127.0.0.1", path="members.html")).play("f0")
    scope = hashlib.sha256(f"{page.evaluate('origin')} /members.html#cup#0".encode()).hexdigest()[:24]
    assert f"golf-{scope}:table" in table.page.evaluate("Object.keys(localStorage)")


def test_a_visitors_theme_and_print_outrank_the_attributes_and_outlive_a_reload(host, page):
    frame = framed(host(GAME.format('theme="night" text="large"'), "127.0.0.1")).page
    frame.wait_for_selector("html[data-theme=night][data-text=large]")
    with Table(frame).settings() as settings:
        settings.locator("[name=theme][value=light]").press("Space")
        settings.locator("[name=text]").press("Space")
    frame.wait_for_selector("html[data-theme=light][data-text=normal]")
    page.reload()
    framed(page).page.wait_for_selector("html[data-theme=light][data-text=normal]")


def test_the_snippet_holds_what_was_chosen_and_no_more_and_outlives_escape(table):
    dialog = table.open("theme=night").screen("embed")
    assert "theme" not in dialog.get_by_label("HTML").input_value()
    dialog.locator("[name=opponents]").fill("A, B, C, D")
    dialog.locator("[name=theme]").select_option("light")
    dialog.locator("[name=lock]").check()
    snippet = dialog.get_by_label("HTML").input_value()
    assert all(part in snippet for part in ('players="5"', 'opponents="A, B, C, D"', 'theme="light"', 'lock="on"'))
    table.page.keyboard.press("Escape")
    expect(dialog).to_have_count(0)
    expect(table.screen("embed").get_by_label("HTML")).to_have_value(snippet)


@pytest.mark.slow
def test_the_end_is_announced_once_though_the_page_reloads_during_the_last_tally(table):
    page, heard = table.page, []
    page.expose_function("hear", heard.append)
    page.add_init_script("addEventListener('golf:game', event => hear(event.detail))")
    table.open("speed=slow").load(ending([PLAIN, PLAIN], holes=1)).play("k")
    page.wait_for_selector(".running-total")
    assert heard == []
    for _ in range(2):
        table.reload().awaiting("over")
        page.wait_for_selector("#results")
    assert [(game["attempt"], game["id"]) for game in heard] == [(1, page.evaluate("localStorage['golf:table']"))]
