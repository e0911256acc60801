"""Native dialogs. Each is made from its template when asked for, and removed when it closes."""

from golf.browser import dom, guard, tasks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable
    from typing import Any

    from golf.browser.web import DomEvent, Element


def close_all() -> None:
    for dialog in list(dom.root.querySelectorAll("dialog.sheet")):
        dialog.close()
        dialog.remove()


def is_open() -> bool:
    return bool(dom.root.querySelector("dialog[open]"))


def show(template: str, title: str) -> "Element":
    close_all()
    dialog = dom.fill(dom.clone("dialog"), title=title)
    dialog.id = template + "-dialog"
    dialog.querySelector(".body").append(dom.clone(template))

    def on_click(event: "DomEvent") -> None:
        # The dialog itself is hit only through its backdrop.
        if event.target.matches("dialog") or event.target.closest("[data-close]"):
            dialog.close()

    dom.listen(dialog, "click", on_click)
    dom.listen(dialog, "close", lambda _: dialog.remove())
    dom.find("body").append(dialog)
    guard.call_on(dialog, "showModal")
    return dialog


def jobs(dialog: "Element") -> tasks.OneAtATime:
    """For work that stops when the dialog closes."""
    work = tasks.OneAtATime()
    dom.listen(dialog, "close", lambda _: work.cancel())
    return work


def run(dialog: "Element", work: "Awaitable[object]") -> None:
    jobs(dialog).start(work)


def on(parent: "Element", selector: str, act: "Callable[[], object]", event: str = "click") -> "Element":
    """`act` may be a coroutine function. Then the control does nothing more until that has finished."""
    element, is_busy = parent.querySelector(selector), False

    async def finish(work: "Any") -> None:
        nonlocal is_busy
        try:
            await work
        finally:
            is_busy = False

    def handle(_: "DomEvent") -> None:
        nonlocal is_busy
        if not is_busy:
            result = act()
            if tasks.is_work(result):
                is_busy = True
                tasks.spawn(finish(result))

    dom.listen(element, event, handle)
    return element
