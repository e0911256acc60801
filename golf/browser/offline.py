"""The service worker, which keeps a whole release for use without a network."""

from golf.browser import guard, page, tasks
from golf.browser.guard import BrowserError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def on_new_release(listener: "Callable[[], object]") -> None:
    """A worker takes over from another only when it holds the whole of a new release."""
    try:
        if not page.FRAMED and guard.read("navigator.serviceWorker.controller"):
            takeover = tasks.guarded(lambda _: listener())
            guard.call("navigator.serviceWorker.addEventListener", "controllerchange", takeover)
    except BrowserError:
        return


def install() -> None:
    """Call once the page has fetched its files, so that the worker finds them in the browser's cache."""
    try:
        if not page.FRAMED:
            guard.call("navigator.serviceWorker.register", "sw.js")
    except BrowserError:
        return
