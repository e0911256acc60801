"""The name on a challenge or a result. It is asked for once, and then only shown."""

from golf.browser import dom
from golf.engine.seats import MAX_NAME
from golf.store.settings import Settings
from golf.text import names, players
from golf.text.language import _
from golf.widgets import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.browser.web import Element


def ask(parent: "Element", settings: Settings, sign: "Callable[[str], object]") -> None:
    """`sign` hears the name now, and whenever it changes."""
    name = names.within(names.tidy(settings.name.reread()), MAX_NAME)
    element = dom.fill(dom.clone("signature"), sender=_("From {name}", name=name))
    field = element.querySelector("input")
    field.value = name

    def show_field(is_shown: bool) -> None:
        element.querySelector("label").hidden = not is_shown
        element.querySelector(".signed").hidden = is_shown

    def change() -> None:
        show_field(True)
        dom.focus(field)

    def on_typing() -> None:
        typed = names.tidy(field.value)
        typed = "" if players.is_unnamed(typed) else typed
        settings.name.choose(typed)
        sign(typed)

    show_field(not name)
    dialogs.on(element, ".change", change)
    dialogs.on(element, "input", on_typing, "input")
    parent.prepend(element)
    sign(name)
