"""Changing a list in place, so that whatever has the focus in it keeps it."""

from golf.browser import dom, guard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.browser.web import Element


def arrange(parent: "Element", labels: list[str], make: "Callable[[str], Element]") -> "list[Element]":
    """The parent gets one child for each label. Only those that it lacks are made."""
    children: dict[str, Element] = {}
    for child in list(parent.querySelectorAll(":scope > *")):
        label = child.getAttribute("data-label") or ""
        if label in labels:
            children[label] = child
        else:
            heir = parent.closest("[tabindex]") if child.matches(":focus-within") else None
            child.remove()
            if heir:
                dom.focus(heir)
    for place, label in enumerate(labels):
        if label not in children:
            children[label] = make(label)
            dom.mark(children[label], "data-label", label)
        there = parent.querySelector(f":scope > :nth-child({place + 1})")
        if not there or there.getAttribute("data-label") != label:
            guard.call_on(parent, "insertBefore", children[label], there)
    return [children[label] for label in labels]
