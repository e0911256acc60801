"""Notes above the table. They take room of their own, so they never cover a card."""

from golf.browser import dom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.browser.web import Element


def note(text: str, action: str = "", act: "Callable[[], object] | None" = None) -> None:
    if _showing(text):
        return
    element = dom.fill(dom.clone("note"), text=text, action=action)
    dom.mark(element, "data-text", text)
    dom.listen(element.querySelector(".dismiss"), "click", lambda _: element.remove())
    if act:
        button = element.querySelector(".action")
        button.hidden = False
        dom.listen(button, "click", lambda _: act())
    dom.find("#notes").append(element)


def withdraw(text: str) -> None:
    """Take away a note that is no longer true."""
    for shown in _showing(text):
        shown.remove()


def _showing(text: str) -> "list[Element]":
    # A translator may have changed the words on show.
    return [shown for shown in dom.root.querySelectorAll("#notes .note") if shown.getAttribute("data-text") == text]
