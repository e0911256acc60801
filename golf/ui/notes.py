"""Notes above the table. They take room of their own, so they never cover a card."""

from golf.browser import dom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def note(text: str, action: str = "", act: "Callable[[], object] | None" = None) -> None:
    notes = dom.find("#notes")
    if any(shown.getAttribute("data-text") == text for shown in notes.querySelectorAll(".note")):
        return
    element = dom.fill(dom.clone("note"), text=text, action=action)
    dom.mark(element, "data-text", text)  # what is shown may be translated
    dom.listen(element.querySelector(".dismiss"), "click", lambda _: element.remove())
    if act:
        button = element.querySelector(".action")
        button.hidden = False
        dom.listen(button, "click", lambda _: act())
    notes.append(element)
