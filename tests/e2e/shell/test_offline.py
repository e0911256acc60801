import collections
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from golf.tools.serve import Handler, LocalHandler
from tests.support.hosts import FaultyHost, html_page, truncated
from tests.support.sites import DIST, ROOT, serving

pytestmark = pytest.mark.browser_context_args(service_workers="allow")
PROMPT = "Draw, or take the discard."
CONTROLLED = "navigator.serviceWorker.controller?.state == 'activated'"
RELEASES = "[...new Set(performance.getEntries().flatMap(file => file.name.match(/release-\\w+/) ?? []))]"
CACHES = "caches.keys()"
# As the first release's worker does, this keeps what it is sent unchecked, and answers with it for ever.
TRUSTING_WORKER = b"""
const cache = caches.open("workbox-precache-v2-" + registration.scope);
oninstall = (event) => event.waitUntil(cache.then((cache) => cache.add("index.html?__WB_REVISION__=1")));
onactivate = () => clients.claim();
onfetch = (event) => event.request.mode == "navigate" &&
    event.respondWith(caches.match("index.html", {ignoreSearch: true}));
"""
STRANDED_PAGE = b"<!doctype html><script src='release-0123456789/core.js'></script>Shuffling"


def sending(body):
    return lambda request, _: request.answer(body)


class Uncached(Handler):
    """So that only the service worker can answer once the server has gone."""

    def send_header(self, name, value):
        super().send_header(name, "no-store" if name == "Cache-Control" else value)


@pytest.mark.slow
def test_after_one_visit_everything_works_with_no_network(table, expecting):
    with serving(ROOT / "dist", Uncached) as table.site:
        table.open().page.wait_for_function(CONTROLLED)
        manifest = table.page.context.new_cdp_session(table.page).send("Page.getAppManifest")
        assert (manifest["errors"], manifest["manifest"]["display"]) == ([], "kStandalone")
    assert table.open("speed=instant&holes=1&players=2&level=pro").play_out(make=table.press).over
    expect(table.screen("history").locator(".game")).to_have_count(1)
    expect(table.page.locator(".note")).to_have_count(0)
    assert "== polyscript ==" in table.page.goto(table.site + "licences.txt").text()


@pytest.mark.slow
def test_a_new_release_waits_for_the_next_visit_and_is_never_mixed(table, tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    left_out = shutil.ignore_patterns(".*", "__pycache__", "node_modules", "build", "dist", "tests", "docs")
    shutil.copytree(ROOT, source, ignore=left_out)
    (source / "node_modules").symlink_to(ROOT / "node_modules")
    for words in [source / "golf/text/narration.py", *source.glob("static/locales/*.po")]:
        words.write_text(words.read_text("utf-8").replace(PROMPT, "New release: " + PROMPT.lower()), "utf-8")
    shutil.copytree(ROOT / "dist", site)
    with serving(site, Uncached) as table.site:
        page = table.open("speed=instant&players=2").page
        page.wait_for_function(CONTROLLED)
        old = table.play("f0").page.evaluate(RELEASES)
        subprocess.run([sys.executable, "-m", "golf.tools.build", site], cwd=source, check=True)

        assert table.reload().page.evaluate(RELEASES) == old
        expect(page.locator("#notes")).to_contain_text("A new version", timeout=30_000)
        record = table.play("f1").check().record()
        expect(page.locator("#prompt")).to_have_text("Draw, or take the discard.")
        table.screen("help")
        for name in ("weights.tar.gz", "screens.tar.gz", "live.js"):
            assert page.evaluate("async path => (await fetch(path)).ok", f"{old[0]}/{name}")
        page.wait_for_function(CONTROLLED)

    assert table.reload().record() == record
    expect(page.locator("#prompt")).to_contain_text("New release")
    assert len(page.evaluate(RELEASES)) == 1
    assert page.evaluate(RELEASES) != old


def test_a_first_visit_fetches_the_release_once(table):
    with FaultyHost() as host:
        table.site = host.address
        table.open().page.wait_for_function(CONTROLLED)
    counts = collections.Counter(path for path in host.asked if "/release-" in path and "icon" not in path)
    assert set(counts.values()) == {1}


def test_a_file_that_arrives_bad_is_not_kept(table, expecting):
    with FaultyHost({"screens.tar.gz": html_page, "courts.css.gz": truncated}, times=1) as host:
        table.site = host.address
        table.open().page.wait_for_function(CONTROLLED)
    table.page.context.new_cdp_session(table.page).send("Network.clearBrowserCache")
    expect(table.reload().screen("help")).to_be_visible()
    expecting(".*integrity.*", ".*Fetch API cannot load.*")


@pytest.mark.slow
@pytest.mark.parametrize("fault", [sending(STRANDED_PAGE), truncated], ids=["of another release", "truncated"])
def test_a_page_that_is_not_this_release_s_is_not_kept(table, fault):
    with FaultyHost() as host:
        table.site = host.address
        host.faults["sw.js"] = lambda request, body: (host.faults.update({"index.html": fault}), request.answer(body))
        page = table.open().page
        while host.asked.count("/index.html") < 2 or page.evaluate("navigator.serviceWorker.getRegistration()"):
            page.evaluate("new Promise(requestAnimationFrame)")
        assert page.evaluate(CACHES) == []
        host.faults.clear()
        table.reload().page.wait_for_function(CONTROLLED)


@pytest.mark.slow
def test_a_page_stranded_by_the_first_release_s_worker_is_rescued(table, expecting):
    with FaultyHost({"sw.js": sending(TRUSTING_WORKER), "index.html": sending(STRANDED_PAGE)}) as host:
        page = table.page
        page.goto(host.address)
        page.evaluate("navigator.serviceWorker.register('sw.js')")
        page.wait_for_function(CONTROLLED)
        host.faults.clear()
        assert "Shuffling</body>" in (page.reload() and page.content())
        assert table.ready().awaiting()
        assert [name.split()[0] for name in page.evaluate(CACHES)] == ["golf"]
    expecting(".*404.*", ".*ERR_FAILED")  # the stranded page's script


@pytest.mark.slow
def test_golf_serve_clears_an_earlier_worker_and_leaves_none(table):
    class Upgraded(LocalHandler):
        do_GET = Handler.do_GET

    with serving(DIST, Upgraded) as table.site:
        page = table.open().page
        page.wait_for_function(CONTROLLED)
        del Upgraded.do_GET
        table.reload().page.wait_for_event("load")
        assert table.ready().page.evaluate("navigator.serviceWorker.controller") is None
        table.screen("help")
        while page.evaluate("navigator.serviceWorker.getRegistration()"):
            page.evaluate("new Promise(requestAnimationFrame)")
        assert page.evaluate(CACHES) == []
        assert page.request.get(table.site + "release-0/core.js").headers["cache-control"] == "no-store"
