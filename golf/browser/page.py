"""Where this page is: its address, its clock, its source of chance, and the frame it may be in."""

import hashlib
import time

from pyscript import document, window

from golf.browser import guard
from golf.browser.guard import BrowserError, call, call_on, construct, settled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PATIENCE_MS = 8000
# A page that is not in a frame is its own parent.
FRAMED = not guard.same("self", "parent")
_kept_address = str(window.location.href)  # that of every entry that this visit has in the tab's history


def parameters() -> list[tuple[str, str]]:
    return read_query(str(window.location.search))


def read_query(query: str) -> list[tuple[str, str]]:
    return [(name, text) for name, text in guard.to_python(call("Array.from", construct("URLSearchParams", query)))]


def fragment() -> str:
    return str(window.location.hash)[1:]


def site() -> str:
    """The address of the game, without parameters."""
    folder = construct("URL", "./", window.location.href)
    return f"{folder.protocol}//{folder.host}{folder.pathname}"


async def site_file(name: str, if_absent: str) -> str:
    """Its latest text, or "" if that cannot be had, which is also how the service worker answers with no network."""
    try:
        options = {"cache": "no-cache", "signal": call("AbortSignal.timeout", _PATIENCE_MS)}
        response = await settled(call("fetch", site() + name, options))
        return if_absent if response.status == 404 else str(await settled(call_on(response, "text")))
    except BrowserError:
        return ""


def query(pairs: list[tuple[str, str]]) -> str:
    return str(construct("URLSearchParams", [list(pair) for pair in pairs]).toString())


def link_to(fragment: str) -> str:
    """A link to share. An embedded game's leads to the page that it is in."""
    start = _owners_page() or site()
    return start + ("" if "#" in start else "#") + fragment


def _owners_page() -> str:
    """From `embed.js`. It may end in the start of a fragment, which says which of the page's games this is."""
    address = _from_element("page") or ""
    return address if address.startswith("https://") or address.startswith("http://") else ""


def _from_element(name: str) -> str | None:
    """`embed.js` writes what it knows of its page in the frame's name, which no server is sent."""
    label = str(window.name) if FRAMED else ""
    return dict(read_query(label[len("golf:") :])).get(name) if label.startswith("golf:") else None


def tell_parent(message: "dict[str, Any]") -> None:
    # Any parent may hear: a frame holds nothing but the game that its parent asked for.
    if FRAMED:
        call("parent.postMessage", guard.to_javascript(message), "*")


def host() -> str:
    return str(window.location.hostname)


def set_fragment(fragment: str) -> None:
    """A reload follows the link that is left in the address. "" takes it out."""
    address = _address()
    address.hash = fragment
    _keep_address(address)
    if not fragment:
        tell_parent({"golf": "forget"})


def forget_parameter(parameter: str) -> None:
    """So that a reload does not apply it again."""
    address = _address()
    for name, _ in parameters():
        if name.lower() == parameter:
            address.searchParams.delete(name)
    _keep_address(address)


def _keep_address(address: "Any") -> None:
    global _kept_address
    _kept_address = str(address.href)
    write_history("replaceState", guard.read("history.state"))


def adopt_address() -> bool:
    """Keep the address that the player has gone to. Says whether it is a new one."""
    global _kept_address
    before, _kept_address = _kept_address, str(window.location.href)
    return before != _kept_address


def write_history(method: str, state: object) -> bool:
    """`pushState` or `replaceState`, with the kept address. Says whether the browser allowed it."""
    try:
        call("history." + method, state, "", _kept_address)
    except BrowserError:
        return False
    return True


def _address() -> "Any":
    return construct("URL", window.location.href)


def was_reloaded() -> bool:
    return guard.read("0.type", call("performance.getEntriesByType", "navigation")) in ("reload", "back_forward")


def scope() -> str:
    """The name under which this page stores things: one for the site, and one for each embedded game."""
    if not FRAMED:
        return "golf"
    # A frame that reloads itself has another referrer, so `handover` leaves the name that it had.
    if handed_over := guard.read("history.state.scope"):
        return str(handed_over)
    # The browser vouches for the host's origin, so no host can name another's game.
    host = guard.read("location.ancestorOrigins.0") or "/".join(document.referrer.split("/")[:3])
    # A page that has kept an earlier `embed.js` names the frame only in its address, and its games are stored so.
    frame = _from_element("frame") or dict(parameters()).get("frame")
    if frame is None:
        number = next((n for n in range(guard.read("parent.length")) if guard.same(f"parent.{n}", "self")), 0)
        frame = f"{document.referrer} {window.location.search} {number}"
    return "golf-" + hashlib.sha256(f"{host} {frame}".encode()).digest()[:12].hex()


def random_text() -> str:
    return bytes(list(call("crypto.getRandomValues", construct("Uint8Array", 16)))).hex()


def now() -> float:
    """By the clock, in milliseconds. Unlike `tasks.now`, it goes on while the device sleeps."""
    return time.time_ns() / 1e6


def timestamp() -> str:
    return str(construct("Date").toISOString())


def today() -> str:
    """The player's own calendar date, as 2026-03-29."""
    return _date_of(construct("Date"))


def date_at(moment: str) -> str:
    """The player's own calendar date at a moment in ISO form, or today's if it is none."""
    time = construct("Date", moment)
    return _date_of(time) if time.toJSON() else today()


def _date_of(time: "Any") -> str:
    return f"{time.getFullYear()}-{time.getMonth() + 1:02d}-{time.getDate():02d}"


def minutes_left_today() -> int:
    """Rounded up. The browser finds midnight, since a day on which the clocks change is not 24 hours long."""
    clock = construct("Date")
    moment = clock.getTime()
    return -int((moment - clock.setHours(24, 0, 0, 0)) // 60_000)
