"""Files that only the late screens handle: a picture to pass on, and JSON to import."""

from golf.browser import guard
from golf.browser.guard import BrowserError, call, call_on, construct, read, settled
from golf.engine import jsontext
from golf.engine.errors import GolfError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_DEEPEST = 100  # Golf writes fewer than ten levels


async def data_address(file: object) -> str:
    """A `data:` URL, since the documented content security policy allows no `blob:` image."""
    reader, done = construct("FileReader"), call("Promise.withResolvers")
    call_on(reader, "addEventListener", "loadend", done.resolve)
    call_on(reader, "readAsDataURL", file)
    await settled(done.promise)
    address: str | None = read("result", reader)
    if not address:
        raise BrowserError("The file could not be read")
    return address


def can_share(file: object) -> bool:
    return guard.has("navigator.canShare") and bool(call("navigator.canShare", {"files": [file]}))


async def share(file: object) -> bool:
    """False if the browser refused. Closing the sheet is the player's answer, not a refusal."""
    try:
        await settled(call("navigator.share", {"files": [file]}))
    except BrowserError as error:
        return "AbortError" in str(error)
    return True


async def copy_picture(file: object) -> bool:
    try:
        await settled(call("navigator.clipboard.write", [construct("ClipboardItem", {"image/png": file})]))
    except BrowserError:
        return False
    return True


def size(file: object) -> int:
    return int(call_on(file, "size.toString"))  # as text, since it may not fit in 32 bits


class JsonPart:
    """A file's JSON, or a part of it. It may be huge, so it stays in JavaScript until its text or value is wanted."""

    def __init__(self, value: object) -> None:
        self._value = value
        self.is_missing = value is None

    def part(self, key: str | int) -> "JsonPart":
        return JsonPart(None if self.is_missing else read(str(key), self._value))

    def is_list(self) -> bool:
        return bool(call("Array.isArray", self._value))

    def count(self) -> int:
        return int(read("length", self._value)) if self.is_list() else 0

    def in_a_list(self) -> "JsonPart":
        return JsonPart(call("Array.of", self._value))

    def text(self) -> str:
        """Raises GolfError if it is larger than a kept game, or nested more deeply."""
        if guard.is_deeper(self._value, _DEEPEST):
            raise GolfError("It is nested too deeply", "not_json")
        return guard.to_json(self._value)

    def value(self) -> "Any":
        return jsontext.loads(self.text())


async def read_json(file: object) -> JsonPart:
    """Raises GolfError."""
    try:
        strictly = construct("TextDecoderStream", "utf-8", {"fatal": True})
        text = call_on(call_on(file, "stream"), "pipeThrough", strictly)
        checked = call_on(text, "pipeThrough", construct("TextEncoderStream"))
        return JsonPart(await settled(call_on(construct("Response", checked), "json")))
    except BrowserError as error:
        if str(error).startswith("SyntaxError"):
            raise GolfError("It is not valid JSON", "not_json") from None
        raise GolfError("It is not UTF-8", "not_unicode", field="") from None
