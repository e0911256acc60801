"""An exported file's text, for a frame whose host may not allow downloads. The browser does not say whether it does."""

from golf.browser import dom, guard, sharing
from golf.widgets import dialogs, forms

MOST_BYTES = 2_000_000  # a field with more freezes the page
WHY = "If no file was saved, the page that holds this game does not allow downloads."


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
        offer = dialogs.show("file-text", "Export").querySelector(".file-text")
    if text is None:
        dom.fill(offer, why=f"{WHY} The file is too large to show here.")
    else:
        dom.fill(offer, why=f"{WHY} Copy this text instead, and save it as {name}.")
        forms.shareable(offer, "The file’s text", text, "Copy", sharing.copy)
    guard.call_on(offer, "scrollIntoView", {"block": "nearest"})
