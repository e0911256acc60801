"""Puts into effect what the page's owner chose: its title, and what it offers. `static/colours.js` does the colours."""

from golf.browser import dom, guard, page
from golf.browser.full_screen import FullScreen
from golf.engine.errors import quote
from golf.session.options import Options
from golf.text.language import _
from golf.widgets.notes import note


def apply(address: Options) -> None:
    for problem in address.problems + colour_problems(address.colours):
        note(_("Ignored in the address: {problem}", problem=problem))
    if address.title:
        dom.find("title").textContent = address.title
        dom.find("#bar").prepend(dom.untranslated(dom.make("h1", "own-title", address.title)))
    dom.mark(dom.root, "data-locked", address.is_locked)
    if page.FRAMED:
        FullScreen(dom.find("#full-screen"), _("Full screen"), _("Leave full screen"))


def colour_problems(colours: list[tuple[str, str]]) -> list[str]:
    return [
        _("{name} must be a colour such as navy or #1b3a6b, not {given}.", name=name, given=quote(text))
        for name, text in colours
        if not colour(text)
    ]


def colour(typed: str) -> str:
    """As #rrggbb, or "" if it cannot be read."""
    return str(guard.call("golfColour", typed)) if guard.has("golfColour") else ""
