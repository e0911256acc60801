"""What lies over the game: a panel, a dialog over that, and the dialog's inner pages. Back leaves the topmost.

An inner page marks its way back with `data-back`, whose value is how many pages deep it lies, if more than one.
"""

from golf.browser import dom, guard, listeners, page
from golf.browser.back import Back
from golf.widgets import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from golf.browser.web import DomEvent, Element

_PAGE_TURNS: dict[str, object] = {"subtree": True, "childList": True, "attributeFilter": ["hidden"]}


def watch(on_link: "Callable[[], object]") -> None:
    """`on_link` is called when the player follows a link to this page while it is open."""
    panel = dom.find("#panel")
    listeners.release_when_removed_from(panel)
    listeners.release_when_removed_from(dom.find("#notes"))
    _heed_androids_back()
    if page.FRAMED:
        # A frame shares its host's history, which is not ours to add to.
        dom.listen_to_window("hashchange", lambda _: on_link())
        return
    back = Back(_closers, on_link)

    def on_open_or_close(records: "Any") -> None:
        for record in records:
            if record.target.matches("dialog.sheet[open]"):
                listeners.observe(record.target, _PAGE_TURNS, lambda _: back.match())
        back.match()

    listeners.observe(panel, {"childList": True}, lambda _: back.match())
    listeners.observe(dom.root, {"subtree": True, "attributeFilter": ["open"]}, on_open_or_close)


def _heed_androids_back() -> None:
    """It takes no step in the history while a dialog is open. It cancels the dialog, as Escape does."""
    is_escape = False

    def on_key(event: "DomEvent") -> None:
        nonlocal is_escape
        is_escape = guard.read("type", event) == "keydown" and guard.read("key", event) == "Escape"

    def on_cancel(event: "DomEvent") -> None:
        if not is_escape and guard.read("cancelable", event) and event.target.matches("dialog.sheet") and _ways_back():
            event.preventDefault()
            _turn_back()

    dom.listen_to_window("keydown", on_key, capture=True)
    dom.listen_to_window("keyup", on_key, capture=True)
    dom.listen_to_window("cancel", on_cancel, capture=True)


def _ways_back() -> "list[Element]":
    return list(dom.root.querySelectorAll("dialog.sheet[open] [data-back]:not([hidden])"))


def _turn_back() -> None:
    for button in _ways_back()[-1:]:
        button.click()


def _closers() -> "list[Callable[[], object]]":
    closers: list[Callable[[], object]] = []
    leave = dom.find("#panel .leave")
    if leave:
        closers.append(lambda: leave.click())
    if dom.find("dialog.sheet[open]"):
        closers.append(dialogs.close_all)
        closers += [_turn_back] * sum([int(button.getAttribute("data-back") or 1) for button in _ways_back()])
    return closers
