"""Listeners on elements, and their release.

An element holds its listener, and the listener's Python holds the element. Neither language's collector
sees that whole circle, so it is cut here when the element leaves the page.
"""

from golf.browser import guard
from golf.browser.tasks import guarded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeAlias

    from golf.browser.web import DomEvent, Element

    Listener: TypeAlias = Callable[[DomEvent], object]

_MARK = "data-listening"
_ELEMENT_NODE = 1
# By the identity of an element's proxy, which stays the same for as long as it is held here.
_held: "dict[int, tuple[Element, list[Listener]]]" = {}


def add(element: "Element", name: str, listener: "Listener") -> None:
    _, own = _held.setdefault(id(element), (element, []))
    number = len(own)
    own.append(listener)
    element.setAttribute(_MARK, "")
    element.addEventListener(name, guarded(lambda event: own[number](event) if own else None))


def release(removed: "Element") -> None:
    """Drop the listeners of an element that is gone for good, and of all inside it."""
    for element in [removed] + list(removed.querySelectorAll(f"[{_MARK}]")):
        if id(element) in _held:
            _held.pop(id(element))[1].clear()


def release_when_removed_from(parent: "Element") -> None:
    observe(parent, {"childList": True, "subtree": True}, _release_removed)


def observe(element: "Element", changes: dict[str, object], on_changes: "Callable[[Any], object]") -> None:
    """`changes` are a MutationObserver's options. It reports once the code that made them has returned."""
    observer = guard.construct("MutationObserver", guarded(lambda records, _: on_changes(records)))
    guard.call_on(observer, "observe", element, changes)


def _release_removed(records: "Any") -> None:
    for record in records:
        for node in record.removedNodes:
            if node.nodeType == _ELEMENT_NODE and not node.isConnected:
                release(node)
