"""The lobby's buttons."""

from golf.browser import dom, tasks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.browser.web import Element

TO_READ_MS = 500


def button(label: str, act: "Callable[[], object]", in_full: str = "") -> "Element":
    element = dom.make("button", "plain", label)
    dom.mark(element, "aria-label", in_full or None)
    dom.listen(element, "click", lambda _event: act() if element.closest("dialog[open]") else None)
    return element


def once_sure(
    element: "Element", question: str, is_risky: "Callable[[], bool]", act: "Callable[[], object]"
) -> "Callable[[], None]":
    """A button that would break up a game must be pressed again, and not by a double tap."""
    asked: float | None = None

    def press() -> None:
        nonlocal asked
        if not is_risky() or (asked is not None and tasks.now() - asked > TO_READ_MS):
            act()
        elif asked is None:
            asked, element.textContent = tasks.now(), question
            dom.mark(element, "aria-label", None)

    return press
