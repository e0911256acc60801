"""An exported file's text, for a frame whose host may not allow downloads. The browser does not say whether it does."""

from golf.browser import dom, guard, sharing
from golf.text.language import _
from golf.widgets import dialogs, forms

MOST_BYTES = 2_000_000  # a field with more freezes the page
WHY = _("Was no file saved? Then the website around this game does not allow downloads.")


async def show(name: str, blob: object) -> None:
    """In the dialog that exported it, if that is open."""
    text = await sharing.text_of(blob, MOST_BYTES)
    body = dom.find("dialog.sheet[open] .body")
    if body:
        for earlier in list(body.querySelectorAll(".file-text")):
            earlier.remove()
        offer = dom.clone("file-text")
        body.prepend(offer)
    else:
        offer = dialogs.show("file-text", _("Export")).querySelector(".file-text")
    if text is None:
        dom.fill(offer, why=" ".join([WHY, _("The file is too big to show here.")]))
    else:
        dom.fill(offer, why=" ".join([WHY, _("Copy this text instead, and save it as {file}.", file=name)]))
        forms.shareable(offer, _("The file’s text"), text, _("Copy"), sharing.copy)
    guard.call_on(offer, "scrollIntoView", {"block": "nearest"})
