"""Two savings on every browser test: a browser that has been to the site before, and pages that are not painted."""

import contextlib
import re

from playwright.sync_api import Error

ONE_PROCESS = "--process-per-site"
_HOLD_INTERPRETER = "async path => { window.held = await WebAssembly.compileStreaming(fetch(path)) }"
_IS_AS_NEW = """async () => String(Date.now).includes("[native code]")
    && !localStorage.length && !(await indexedDB.databases()).length"""


def leave_unpainted(page):
    """Shrinks the window round the page to one pixel. The page keeps its size, layout, animations and input."""
    tools, resize = page.context.new_cdp_session(page), page.set_viewport_size

    def shrink():
        with contextlib.suppress(Error):  # Chromium may drop this command, and the tests are then only slower
            tools.send("Emulation.setVisibleSize", {"width": 1, "height": 1})

    def resize_and_shrink(size):
        resize(size)
        shrink()

    page.set_viewport_size = resize_and_shrink
    shrink()


class WarmContext:
    """Serves one test after another, each in new tabs. Only the site's cached files and compiled code carry over."""

    def __init__(self, context, site):
        self.context, self.site, self.errors = context, site, []
        self._idle_tab, self._has_strayed = None, False
        context.on("request", self._note_request)
        context.on("close", self._stray)

    def _stray(self, _=None):
        self._has_strayed = True

    def _note_request(self, request):
        if request.url.startswith("http") and not request.url.startswith(self.site):
            self._stray()

    def wipe(self):
        """Whether it is as new again. It is not if a test set its clock, or went to another site."""
        if self._has_strayed:
            return False
        self.context.unroute_all(behavior="ignoreErrors")
        self.context.clear_permissions()
        self.context.set_offline(False)
        if not self._idle_tab:
            self._open_idle_tab()
        for page in self.context.pages:
            if page is not self._idle_tab:
                page.close()
        origin = self._idle_tab.evaluate("localStorage.clear(), origin")
        self._tools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})
        is_as_new = self._idle_tab.evaluate(_IS_AS_NEW)
        self.errors.clear()
        return is_as_new

    def _open_idle_tab(self):
        """It keeps the site's process alive between tests."""
        self._idle_tab = self.context.new_page()
        self._idle_tab.goto(self.site + "embed.js")
        index = self._idle_tab.evaluate("async () => (await fetch('./')).text()")
        self._idle_tab.evaluate(_HOLD_INTERPRETER, re.search(r"release-\w+/micropython.wasm", index)[0])
        self._tools = self.context.new_cdp_session(self._idle_tab)
