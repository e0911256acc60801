"""The browser's Back button closes what is open, one thing at a time.

Each panel, dialog and inner page has an entry in the tab's history, whose state is its depth. The entries share
one address: a step between them neither brings back a forgotten parameter nor follows a link again.
"""

from golf.browser import dom, guard, page, tasks
from golf.browser.storage import WebStore

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence


class Back:
    """`closers` gives a function for each open thing, topmost last. `on_link` hears of a new fragment."""

    def __init__(
        self, closers: "Callable[[], Sequence[Callable[[], object]]]", on_link: "Callable[[], object]"
    ) -> None:
        self._closers, self._on_link = closers, on_link
        self._is_stepping = False  # a step of our own is under way
        self._on_refused = tasks.guarded(self._stop_stepping)
        self._tab = WebStore("sessionStorage", page.scope())
        # A reload keeps the entries of what was open. A restored tab may have lost them, and a reload that
        # overtakes a step back can leave a depth on the first entry. One step too many would leave the site,
        # so a browser that hides its entries trusts only the depth noted before that step.
        self._depth: int = min(_depth_of_entry() or 0, guard.read("history.length") - 1)
        if _index_of_entry() is None:
            self._depth = min(self._depth, int(self._tab.get("depth") or 0))
        page.adopt_address()
        page.write_history("replaceState", self._depth)
        dom.listen_to_window("popstate", lambda _: self._on_step())
        self.match()

    def match(self) -> None:
        """Make the entries match what is open."""
        if self._is_stepping:
            return
        wanted = len(self._closers())
        while self._depth < wanted and page.write_history("pushState", self._depth + 1):
            self._depth += 1
        self._tab.set("depth", str(min(self._depth, wanted)))
        if self._depth > wanted:
            self._step_back_to(wanted)

    def _step_back_to(self, depth: int) -> None:
        """Where the browser shows its entries, only to one of this page's own, so that no step leaves the site."""
        steps, tab, index = self._depth - depth, guard.read("navigation"), _index_of_entry()
        if index is None:
            self._is_stepping = True
            guard.call("history.go", -steps)
            return
        entry = guard.read(str(index - steps), guard.call_on(tab, "entries"))
        if entry and guard.read("sameDocument", entry):
            self._is_stepping = True
            step = guard.call_on(tab, "traverseTo", guard.read("key", entry))
            guard.call_on(step, "committed.catch", self._on_refused)
        else:
            self._depth = depth
            page.write_history("replaceState", depth)

    def _stop_stepping(self, _error: object) -> None:
        self._is_stepping = False

    def _on_step(self) -> object:
        depth, was_ours, self._is_stepping = _depth_of_entry(), self._is_stepping, False
        if depth is None:
            # A link to this page adds an entry, unless it is the very same address. That too must be given back.
            self._depth += page.adopt_address()
            page.write_history("replaceState", self._depth)
            self.match()
            return self._on_link()
        self._depth = depth
        page.write_history("replaceState", depth)
        if not was_ours:
            for close in list(self._closers())[depth:][::-1]:
                close()
        # A page may take a moment to turn back. Chromium skips every entry if one is added straight after Back.
        if was_ours or depth >= len(self._closers()):
            self.match()
        return None


def _depth_of_entry() -> int | None:
    depth = guard.read("history.state")
    return depth if type(depth) is int else None


def _index_of_entry() -> int | None:
    tab = guard.read("navigation")  # which older browsers lack
    return guard.read("currentEntry.index", tab) if tab else None
