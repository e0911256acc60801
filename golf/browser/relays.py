"""The relay client's platform: the browser's sockets, and keys and ciphers from nostr-tools, which `live.js` holds."""

from golf.browser import guard, page, tasks
from golf.browser.guard import BrowserError, call, call_on, construct
from golf.engine.errors import GolfError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from golf.engine.rules import Json

LIBRARY = "live.js"  # `Downloads.ask_for_library` must have fetched it before anything here is called


def new_secret() -> str:
    return str(call("nostr.bytesToHex", call("nostr.generateSecretKey")))


def qr_code(text: str) -> str:
    """As the address of a picture."""
    return "data:image/svg+xml," + str(call("encodeURIComponent", call("nostr.qrCode", text, {"border": 2})))


def _bytes(secret: str) -> object:
    return call("nostr.hexToBytes", secret)


class BrowserSocket:
    def __init__(
        self,
        url: str,
        on_open: "Callable[[], object]",
        on_text: "Callable[[str], object]",
        on_close: "Callable[[], object]",
    ) -> None:
        def on_message(event: "Any") -> None:
            if isinstance(event.data, str):
                on_text(event.data)

        self._socket: Any = None
        try:
            self._socket = construct("WebSocket", url)
        except BrowserError:  # it never opens, and the client gives up on it
            return
        self._socket.onopen = tasks.guarded(lambda _event: on_open())
        self._socket.onmessage = tasks.guarded(on_message)
        self._socket.onclose = tasks.guarded(lambda _event: on_close())

    def send(self, text: str) -> None:
        if self._socket and self._socket.readyState == 1:
            call_on(self._socket, "send", text)

    def close(self) -> None:
        socket, self._socket = self._socket, None
        if socket:
            socket.onopen = socket.onmessage = socket.onclose = None
            call_on(socket, "close")


class BrowserPlatform:
    def now(self) -> float:
        return tasks.now()

    def unix_time(self) -> int:
        return int(page.now() / 1000)

    def is_online(self) -> bool:
        return guard.read("navigator.onLine") is not False

    def connect(
        self,
        url: str,
        on_open: "Callable[[], object]",
        on_text: "Callable[[str], object]",
        on_close: "Callable[[], object]",
    ) -> BrowserSocket:
        return BrowserSocket(url, on_open, on_text, on_close)

    def parse_json(self, text: str) -> "Any":
        try:
            return guard.parse_json(text)
        except (GolfError, RuntimeError):  # the second is text nested too deeply
            raise ValueError("not JSON") from None

    def public_key(self, secret: str) -> str:
        return str(call("nostr.getPublicKey", _bytes(secret)))

    def sign(self, unsigned: "Json", secret: str) -> "Json":
        signed = call("nostr.finalizeEvent", guard.to_javascript(unsigned), _bytes(secret))
        return dict(unsigned, id=signed.id, pubkey=signed.pubkey, sig=signed.sig)

    def is_genuine(self, event: "Json") -> bool:
        try:
            return bool(call("nostr.verifyEvent", guard.to_javascript(event)))
        except BrowserError:
            return False

    def shared_secret(self, own_secret: str, other_key: str) -> str:
        try:
            return str(call("nostr.bytesToHex", call("nostr.nip44.getConversationKey", _bytes(own_secret), other_key)))
        except BrowserError:
            return ""

    def encrypt(self, text: str, secret: str) -> str:
        return str(call("nostr.nip44.encrypt", text, _bytes(secret)))

    def decrypt(self, sealed: str, secret: str) -> str | None:
        try:
            return str(call("nostr.nip44.decrypt", sealed, _bytes(secret)))
        except BrowserError:
            return None


async def site_relays() -> object:
    """The contents of `relays.json`, for `read_relays`. None if it cannot be had, and its text if that is not JSON."""
    text = await page.site_file("relays.json", if_absent="[]")
    try:
        return guard.parse_json(text) if text else None
    except GolfError:
        return text
