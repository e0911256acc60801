"""Finding, making and listening to elements. Text always goes in as text."""

from pyscript import document, window
from pyscript.ffi import to_js

from golf.browser import guard, listeners
from golf.browser.tasks import guarded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.browser.web import DomEvent, Element

root: "Element" = document.documentElement
_INPUT_METHOD = 229  # the `keyCode` of a key that an input method has taken


def find(selector: str) -> "Element":
    return root.querySelector(selector)


def make(tag: str, classes: str = "", text: str = "", parent: "Element | None" = None) -> "Element":
    element: Element = document.createElement(tag)
    if classes:
        element.className = classes
    if text:
        element.textContent = text
    if parent:
        parent.append(element)
    return element


def clone(template: str) -> "Element":
    return find(f"#{template}-template").content.firstElementChild.cloneNode(True)


def fill(element: "Element", **texts: str) -> "Element":
    """Put each text into the descendant of that class."""
    for name, text in texts.items():
        element.querySelector("." + name.replace("_", "-")).textContent = text
    return element


def mark(element: "Element", name: str, value: object) -> None:
    """Set an attribute: bare for True, and removed for None or False."""
    if value is None or value is False:
        element.removeAttribute(name)
    else:
        element.setAttribute(name, "" if value is True else str(value))


def untranslated(element: "Element") -> "Element":
    """Keep page translation off a name or a card."""
    element.setAttribute("translate", "no")
    return element


def set_variables(element: "Element", **values: object) -> None:
    style = element.style
    for name, value in values.items():
        style.setProperty("--" + name.replace("_", "-"), str(value))


def set_icon(svg: "Element", name: str) -> None:
    svg.firstElementChild.setAttribute("href", "#" + name)


def listen(element: "Element", name: str, listener: "Callable[[DomEvent], object]") -> None:
    listeners.add(element, name, listener)


def listen_to_window(name: str, listener: "Callable[[DomEvent], object]", capture: bool = False) -> None:
    guard.call("addEventListener", name, guarded(listener), capture)


def key_pressed(event: "DomEvent") -> str:
    """The key of a `keydown` in a text field. "" if an input method took it, as for Japanese, or if autofill sent it.

    Safari ends a composition before it sends the Enter that confirmed it, so `isComposing` alone misses that one.
    """
    if guard.read("isComposing", event) or guard.read("keyCode", event) == _INPUT_METHOD:
        return ""
    return str(guard.read("key", event) or "")


def box(element: "Element") -> tuple[float, float, float]:
    """An element's centre and width."""
    rect = element.getBoundingClientRect()
    return rect.left + rect.width / 2, rect.top + rect.height / 2, rect.width


def at_point(x: float, y: float) -> "list[Element]":
    return list(document.elementsFromPoint(x, y))


def focused() -> "Element | None":
    """The element with the focus, unless the page has lost it or the focus is in another frame."""
    element: Element | None = document.activeElement
    return element if element and not element.matches("body") else None


def focus(element: "Element") -> None:
    # In a frame that the player is not using, this would take the focus from the host page.
    if document.hasFocus():
        element.focus(to_js({"preventScroll": True}))


def is_hidden() -> bool:
    return bool(document.hidden)


def prefers_stillness() -> bool:
    return bool(window.matchMedia("(prefers-reduced-motion: reduce)").matches)
