"""Small pieces that the screens share."""

from golf.browser import dom, guard, sharing
from golf.text.language import _
from golf.widgets import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable
    from typing import TypeAlias

    from golf.browser.web import Element

    Send: TypeAlias = Callable[[str], Awaitable[str]]

_OUTCOMES = {
    "shared": "",
    "copied": _("Copied."),
    "": _("Your browser would not copy it. It is selected, so you can copy it yourself."),
}


def choices(
    parent: "Element", name: str, options: list[tuple[str, str]], choose: "Callable[[str], object]"
) -> "Element":
    """Radio buttons, from (value, label) pairs, in the fieldset of this name."""
    group = parent.querySelector(f'fieldset[name="{name}"] .choices')
    dom.listen(group, "change", lambda event: choose(event.target.value))
    for value, label in options:
        choice = dom.fill(dom.clone("choice"), label=label)
        radio = choice.querySelector("input")
        radio.name, radio.value = name, value
        group.append(choice)
    return group


def check(parent: "Element", name: str, value: object) -> None:
    for radio in parent.querySelectorAll(f'input[name="{name}"]'):
        radio.checked = radio.value == str(value)


def add_options(select: "Element", options: list[tuple[str, str]]) -> "Element":
    for value, label in options:
        dom.make("option", "", label, select).value = value
    return select


def way_back(dialog: "Element", go_back: "Callable[[], object]", depth: int = 1) -> "Element":
    """An arrow before the title of a page that lies this many steps in. The browser's Back presses it."""
    guard.call_on(dialog.querySelector(".title"), "before", dom.clone("step-back"))
    arrow = dialogs.on(dialog, ".step-back", go_back)
    dom.mark(arrow, "data-back", depth)
    return arrow


def shareable(parent: "Element", label: str, text: str, action: str = "", send_by: "Send" = sharing.share) -> None:
    """Text to pass on. It stays on show, in case the share sheet and the clipboard both refuse."""
    element = dom.fill(dom.clone("shareable"), label=label, send=action or _("Share"))
    field = element.querySelector("textarea")
    field.value = text

    dialogs.on(element, ".send", lambda: send(element, field, send_by))
    parent.append(element)


async def send(parent: "Element", field: "Element", send_by: "Send") -> None:
    """Pass a field's text on, and say in the parent's `.outcome` what came of it."""
    outcome = await send_by(field.value)
    dom.fill(parent, outcome=_OUTCOMES[outcome])
    if not outcome:
        field.select()
