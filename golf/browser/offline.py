"""The service worker, which keeps a whole release for use without a network."""

from golf.browser import dom, guard, page
from golf.browser.guard import BrowserError, call, call_on, settled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


async def install(on_new_release: "Callable[[], object]") -> None:
    """Call once this page has every file that it needs, since a new release then replaces the cache."""
    if page.FRAMED:
        return
    try:
        registration = await settled(call("navigator.serviceWorker.register", "sw.js"))
    except BrowserError:
        return
    if not registration:  # automated browsers that block service workers answer with nothing
        return

    def promote(_: object = None) -> None:
        if registration.waiting and guard.read("navigator.serviceWorker.controller"):
            call_on(registration, "waiting.postMessage", {"type": "SKIP_WAITING"})
            dom.listen(registration.waiting, "statechange", lambda _: on_new_release())

    def watch(_: object = None) -> None:
        if registration.installing:
            dom.listen(registration.installing, "statechange", promote)

    dom.listen(registration, "updatefound", watch)
    watch()
    promote()
