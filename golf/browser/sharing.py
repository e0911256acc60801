"""Getting text off the device and onto it: the share sheet, the clipboard and files."""

from golf.browser import dom, tasks
from golf.browser.guard import BrowserError, call, call_on, construct, settled

KEEP_DOWNLOAD_MS = 60_000


async def share(text: str) -> str:
    """Offer the share sheet, else copy. Says what came of it: "shared", "copied" or ""."""
    try:
        await settled(call("navigator.share", {"text": text}))
    except BrowserError as error:
        # Closing the sheet is the player's answer, not a refusal by the browser.
        return "shared" if "AbortError" in str(error) else await copy(text)
    return "shared"


async def copy(text: str) -> str:
    try:
        await settled(call("navigator.clipboard.writeText", text))
    except BrowserError:
        return ""
    return "copied"


def download(name: str, text: str) -> None:
    address = call("URL.createObjectURL", construct("Blob", [text], {"type": "application/json"}))
    link = dom.make("a")
    link.setAttribute("href", address)
    link.setAttribute("download", name)
    link.click()
    tasks.later(KEEP_DOWNLOAD_MS, lambda: call("URL.revokeObjectURL", address))


async def read_json(file: object) -> object:
    """A file's JSON as a JavaScript value, which may be far too large to bring to Python whole."""
    return await settled(call_on(construct("Response", file), "json"))
