import pytest
from playwright.sync_api import expect

from golf.tools.serve import Handler
from tests.support.faults import CUT_OFF_TRANSACTIONS, DENY_STORAGE, FILL_STORAGE, PYSCRIPT_WITHOUT_STORAGE
from tests.support.samples import first
from tests.support.sites import DIST, serving
from tests.support.tables import PLAIN, finished, fresh, rigged

SHORT_GAME = "speed=instant&players=2&holes=2&seed=faults"


@pytest.mark.slow
def test_a_long_game_goes_on_where_storage_is_denied(table, expecting):
    table.page.add_init_script(DENY_STORAGE)
    assert table.open("speed=instant&holes=5&seed=denied").play_out(make=table.press).over
    expect(table.page.locator(".note")).to_have_count(1)
    expect(table.page.locator(".note")).to_contain_text("cannot save")
    expect(table.screen("history").locator(".game")).to_have_count(1)
    expecting(*PYSCRIPT_WITHOUT_STORAGE)


@pytest.mark.slow
def test_storage_that_fills_in_mid_game_is_mentioned_once(table):
    table.open(SHORT_GAME).play("f0").page.evaluate(FILL_STORAGE)
    table.play("f1").page.get_by_label("Dismiss").first.click()
    assert table.play_out(make=table.press).over
    expect(table.page.locator(".note")).to_have_count(0)


@pytest.mark.slow
def test_storage_that_is_cleared_in_mid_game_is_written_again(table, context):
    table.open(SHORT_GAME).play("f0").screen("history")
    table.page.keyboard.press("Escape")
    origin = table.page.evaluate("origin")
    context.new_cdp_session(table.page).send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})
    record = table.play("f1").check().record()
    assert table.reload().record() == record
    expect(table.screen("history").locator(".game")).to_have_count(1)


@pytest.mark.parametrize("mode", first(1, ["readwrite", "readonly"]))
def test_storage_that_is_cut_off_while_in_use_is_mentioned_and_nothing_is_lost(table, mode):
    table.open().page.evaluate(CUT_OFF_TRANSACTIONS, mode)
    history = table.load(finished(fresh(holes=1)).record()).screen("history")
    expect(history).to_contain_text("could not read" if mode == "readonly" else "cannot be kept")
    expect(table.reload().screen("history").locator(".game")).to_have_count(1)


@pytest.mark.parametrize(
    "script",
    first(
        1,
        [
            "delete window.AudioContext",
            "AudioContext = function () { throw new DOMException('No device', 'NotSupportedError') }",
            "AudioContext.prototype.createOscillator = () => { throw new DOMException('Closed', 'InvalidStateError') }",
        ],
    ),
)
def test_play_goes_on_without_audio(table, script):
    table.page.add_init_script(script)
    table.open("speed=fast").load(rigged(["7 4 5 7 8 9", PLAIN])).play("f0 f3 f0 f1 d s1").check()
    assert table.spied("sounds") == []


def test_a_link_is_offered_by_hand_if_sharing_and_copying_are_refused(table):
    table.page.add_init_script(
        "navigator.share = navigator.clipboard.writeText = () => Promise.reject(new DOMException('Not allowed'))"
    )
    table.open().load(finished(fresh(holes=1)).record()).page.click("#share")
    table.page.locator("#share-dialog .send").first.click()
    expect(table.page.locator("#share-dialog")).to_contain_text("It is selected")


def test_a_failure_of_the_game_itself_is_shown_and_a_reload_recovers(table, expecting):
    table.open("speed=fast").at_rest().page.evaluate(
        "Element.prototype.animate = () => { throw new Error('Sabotage') }; 0"
    )
    table.play("f0")
    expect(table.page.locator("#failure")).to_contain_text("Golf has stopped")
    with table.page.expect_event("load"):
        table.page.get_by_role("button", name="Reload").click()
    assert table.ready().check().record()["holes"][0]["moves"] == "f0"
    expecting(".*")


def test_a_file_address_is_explained(page, expecting):
    page.goto((DIST / "index.html").as_uri())
    expect(page.locator("#failure")).to_contain_text("make run")
    page.close()
    expecting(".*")


def test_no_webassembly_is_explained(table, expecting):
    table.page.add_init_script("delete window.WebAssembly")
    table.page.goto(table.site)
    expect(table.page.locator("#failure")).to_contain_text("needs WebAssembly")
    table.page.close()
    expecting(".*")


def test_the_handicap_advises_no_reload_that_would_lose_games(table, expecting):
    table.page.add_init_script(DENY_STORAGE)
    expect(table.open().screen("handicap").locator(".problem")).to_contain_text("if you reload, you lose")
    expecting(*PYSCRIPT_WITHOUT_STORAGE)


def with_policy(policy):
    class Strict(Handler):
        def end_headers(self):
            self.send_header("Content-Security-Policy", policy)
            super().end_headers()

    return serving(DIST, Strict)


@pytest.mark.slow
def test_the_documented_security_policy_is_enough(table):
    manual = (DIST.parent / "docs/hosting.md").read_text("utf-8")
    with with_policy(manual.split("Content-Security-Policy: ")[1].splitlines()[0]) as table.site:
        table.open("speed=fast").play("f0 f1 d").screen("setup")
        table.page.keyboard.press("Escape")
        table.load(finished(fresh(holes=1)).record()).awaiting("over")
        table.page.press("#results #share", "Enter")
        table.page.wait_for_function("() => document.querySelector('.result-picture img')?.naturalWidth == 1080")
        with table.page.expect_download() as saved:
            table.page.get_by_text("Save picture").press("Enter")
        assert saved.value.path().read_bytes().startswith(b"\x89PNG")


def test_a_stricter_policy_is_explained(page, expecting):
    with with_policy("script-src 'self'") as address:
        page.goto(address)
        expect(page.locator("#failure")).to_contain_text("unsafe-eval", timeout=15_000)
        page.close()
    expecting(".*")
