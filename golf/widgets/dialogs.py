"""Native dialogs. Each is made from its template when asked for, and removed when it closes."""

import gc

from golf.browser import dom, guard, listeners, tasks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable
    from typing import Any

    from golf.browser.web import DomEvent, Element


_focus_before: "list[Element | None]" = [None]  # the first of a run of dialogs


def close_all() -> None:
    _close(_sheets())


def _sheets() -> "list[Element]":
    return list(dom.root.querySelectorAll("dialog.sheet"))


def _close(dialogs: "list[Element]") -> None:
    for dialog in dialogs:
        dialog.close()
        dialog.remove()


def is_open() -> bool:
    return bool(dom.root.querySelector("dialog[open]"))


def show(template: str, title: str) -> "Element":
    earlier = _sheets()
    if not is_open():
        _focus_before[0] = dom.focused()
    dialog = dom.fill(dom.clone("dialog"), title=title)
    dialog.id = template + "-dialog"
    dialog.querySelector(".body").append(dom.clone(template))

    _close_on_request(dialog)
    dom.listen(dialog, "close", lambda _: _discard(dialog))
    listeners.release_when_removed_from(dialog)
    dom.find("body").append(dialog)
    guard.call_on(dialog, "showModal")
    _close(earlier)  # only now, because the whole page is restyled whenever it stops or starts being inert
    return dialog


def _close_on_request(dialog: "Element") -> None:
    """By a button, or by a tap on the backdrop, through which alone the dialog itself is hit.

    A drag that crosses the dialog's edge also ends in a click on the dialog, and must not close it.
    """
    touched_content = False

    def on_press(event: "DomEvent") -> None:
        nonlocal touched_content
        touched_content = not event.target.matches("dialog")

    def on_lift(event: "DomEvent") -> None:
        nonlocal touched_content
        touched_content = touched_content or not event.target.matches("dialog")

    def on_click(event: "DomEvent") -> None:
        if event.target.closest("[data-close]") or (event.target.matches("dialog") and not touched_content):
            dialog.close()

    dom.listen(dialog, "pointerdown", on_press)
    dom.listen(dialog, "pointerup", on_lift)
    dom.listen(dialog, "click", on_click)


def _discard(dialog: "Element") -> None:
    def free() -> None:
        listeners.release(dialog)
        gc.collect()  # MicroPython cannot tell how much of the browser's memory a few proxies hold

    dialog.remove()
    # The browser returns the focus to what opened the dialog, which may have been in another.
    if _focus_before[0] and not is_open() and not dom.focused():
        dom.focus(_focus_before[0])
    tasks.later(0, free)  # once its other listeners have heard that it closed


def jobs(dialog: "Element") -> tasks.OneAtATime:
    """For work that stops when the dialog closes."""
    work = tasks.OneAtATime()
    dom.listen(dialog, "close", lambda _: work.cancel())
    return work


def run(dialog: "Element", work: "Awaitable[object]") -> None:
    jobs(dialog).start(work)


def on(parent: "Element", selector: str, act: "Callable[[], object]", event: str = "click") -> "Element":
    """The control does nothing once its screen has closed, nor while an `act` that is a coroutine function runs."""
    element, is_busy = parent.querySelector(selector), False

    async def finish(work: "Any") -> None:
        nonlocal is_busy
        try:
            await work
        finally:
            is_busy = False

    def handle(_: "DomEvent") -> None:
        nonlocal is_busy
        if not is_busy and element.isConnected and not element.closest("dialog:not([open])"):
            result = act()
            if tasks.is_work(result):
                is_busy = True
                tasks.spawn(finish(result))

    dom.listen(element, event, handle)
    return element
