import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from golf.tools.serve import Handler
from tests.support.sites import ROOT, serving

pytestmark = pytest.mark.browser_context_args(service_workers="allow")
CONTROLLED = "navigator.serviceWorker.controller?.state == 'activated'"
RELEASES = "[...new Set(performance.getEntries().flatMap(file => file.name.match(/release-\\w+/) ?? []))]"


class Uncached(Handler):
    """So that only the service worker can answer once the server has gone."""

    def send_header(self, name, value):
        super().send_header(name, "no-store" if name == "Cache-Control" else value)


def test_after_one_visit_everything_works_with_no_network(table, expecting):
    with serving(ROOT / "dist", Uncached) as table.site:
        table.open().page.wait_for_function(CONTROLLED)
        manifest = table.page.context.new_cdp_session(table.page).send("Page.getAppManifest")
        assert (manifest["errors"], manifest["manifest"]["display"]) == ([], "kStandalone")
    assert table.open("speed=instant&holes=1&players=2&level=pro").play_out(make=table.press).over
    expect(table.screen("history").locator(".game")).to_have_count(1)
    expect(table.page.locator(".note")).to_have_count(0)


def test_a_new_release_waits_for_the_next_visit_and_is_never_mixed(table, tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "node_modules", "dist", "tests", "docs"))
    (source / "node_modules").symlink_to(ROOT / "node_modules")
    words = source / "golf/play/narration.py"
    words.write_text(words.read_text("utf-8").replace("draw, or take", "new release: draw, or take"), "utf-8")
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
        page.wait_for_function(CONTROLLED)

    assert table.reload().record() == record
    expect(page.locator("#prompt")).to_contain_text("New release")
    assert len(page.evaluate(RELEASES)) == 1
    assert page.evaluate(RELEASES) != old
