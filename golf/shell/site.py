"""Puts into effect what the page's owner chose: its title, and what it offers. `static/colours.js` does the colours."""

from golf.browser import dom, page
from golf.browser.full_screen import FullScreen
from golf.session.options import Options
from golf.text.language import _


def apply(address: Options) -> None:
    if address.title:
        dom.find("title").textContent = address.title
        dom.find("#bar").prepend(dom.untranslated(dom.make("h1", "own-title", address.title)))
    dom.mark(dom.root, "data-locked", address.is_locked)
    if page.FRAMED:
        FullScreen(dom.find("#full-screen"), _("Full screen"), _("Leave full screen"))
