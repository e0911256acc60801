"""Getting text off the device: the share sheet, the clipboard and files."""

from golf.browser import dom, tasks
from golf.browser.guard import BrowserError, call, call_on, construct, read, settled
from golf.signals import Signal

KEEP_DOWNLOAD_MS = 60_000
PIECES_A_BLOB = 40
_JSON = {"type": "application/json"}
downloaded: "Signal[[str, object]]" = Signal()  # a file's name and its blob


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
    _download(name, construct("Blob", [text], _JSON))


def download_damaged(text: str) -> None:
    download("golf-damaged.json", text)


def _download(name: str, blob: object) -> None:
    address = call("URL.createObjectURL", blob)
    link = dom.make("a")
    link.setAttribute("href", address)
    link.setAttribute("download", name)
    link.click()
    tasks.later(KEEP_DOWNLOAD_MS, lambda: call("URL.revokeObjectURL", address))
    downloaded.send(name, blob)


async def text_of(blob: object, most_bytes: int) -> str | None:
    """None if it is larger than that."""
    return None if read("size", blob) > most_bytes else str(await settled(call_on(blob, "text")))


class Files:
    """JSON files built piece by piece as blobs, which the browser may keep on disk."""

    def __init__(self) -> None:
        self._finished: list[object] = []
        self._blob: object = ""
        self._pieces: list[str] = []

    def write(self, text: str) -> None:
        self._pieces.append(text)
        if len(self._pieces) == PIECES_A_BLOB:
            self._flush()

    def end_file(self) -> None:
        self._flush()
        self._finished.append(self._blob)
        self._blob = ""

    def _flush(self) -> None:
        self._blob = construct("Blob", call("Array.of", self._blob, *self._pieces), _JSON)
        self._pieces = []

    def download(self, name: str) -> int:
        """Download every file, and say how many there are."""
        count = len(self._finished)
        for number, blob in enumerate(self._finished):
            _download(f"{name}-part-{number + 1}-of-{count}.json" if count > 1 else name + ".json", blob)
        return count
