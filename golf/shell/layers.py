"""What lies over the game: a panel, and a dialog over that. Back closes the topmost."""

from golf.browser import dom, listeners, page
from golf.browser.back import Back
from golf.widgets import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def watch(on_link: "Callable[[], object]") -> None:
    """`on_link` is called when the player follows a link to this page while it is open."""
    panel = dom.find("#panel")
    listeners.release_when_removed_from(panel)
    listeners.release_when_removed_from(dom.find("#notes"))
    if page.FRAMED:
        # A frame shares its host's history, which is not ours to add to.
        dom.listen_to_window("hashchange", lambda _: on_link())
        return
    back = Back(_closers, on_link)
    listeners.observe(panel, {"childList": True}, lambda _: back.match())
    listeners.observe(dom.root, {"subtree": True, "attributeFilter": ["open"]}, lambda _: back.match())


def _closers() -> "list[Callable[[], object]]":
    closers: list[Callable[[], object]] = []
    leave = dom.find("#panel .leave")
    if leave:
        closers.append(lambda: leave.click())
    if dom.find("dialog.sheet[open]"):
        closers.append(dialogs.close_all)
    return closers
