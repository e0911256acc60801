"""A browser, and a host that compresses as a real one does."""

import contextlib
import functools
import gzip
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from golf.tools.serve import Handler
from tests import chromium
from tests.support.screens import close_screens
from tests.support.sites import DIST, serving
from tests.support.table import Table
from tests.support.watching import watch

DESKTOP, PHONE = {"width": 1366, "height": 650}, {"width": 390, "height": 844}
PATIENCE_MS, SLOWDOWN = 120_000, 4
packed = functools.cache(lambda path: gzip.compress(path.read_bytes()))


class Compressing(Handler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    sent = []  # noqa: RUF012 - the size of each answer, by every server

    def do_GET(self):
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        if not path.exists():
            return self.send_error(404)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", len(packed(path)))
        self.end_headers()
        self.sent.append(len(packed(path)))
        return self.wfile.write(packed(path))


@contextlib.contextmanager
def browsing(folder=DIST):
    with sync_playwright() as playwright, serving(folder, Compressing) as site:
        yield playwright.chromium.launch(**chromium.launch_options(playwright)), site


def device(browser, site, errors, **options):
    """A table in a browser profile of its own. What it logs as an error goes to `errors`."""
    context = browser.new_context(**{"viewport": PHONE, "service_workers": "block"} | options)
    context.set_default_timeout(PATIENCE_MS)
    expect.set_options(timeout=PATIENCE_MS)
    watch(context, errors)
    return Table(context.new_page(), site)


@contextlib.contextmanager
def opened(query, viewport=DESKTOP, script="", folder=DIST):
    """A table whose late files have arrived, and whose audio is awake."""
    with browsing(folder) as (browser, site):
        page = browser.new_page(viewport=viewport, service_workers="block")
        page.set_default_timeout(PATIENCE_MS)
        page.add_init_script(script)
        table = Table(page, site).open(query)
        table.screen("help")
        close_screens(page)
        yield table


def devtools(page, command, **arguments):
    return page.context.new_cdp_session(page).send(command, arguments)
