"""Native dialogs. Each is made from its template when asked for, and removed when it closes."""

from golf.browser import dom, guard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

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


def on(parent: "Element", selector: str, act: "Callable[[], object]", event: str = "click") -> "Element":
    element = parent.querySelector(selector)
    dom.listen(element, event, lambda _: act())
    return element
