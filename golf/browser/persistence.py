"""How long the browser will keep what the page stores, and the ways to make that longer."""

from golf.browser import dom, guard
from golf.browser.guard import BrowserError, call, call_on, settled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import DomEvent


class Persistence:
    def __init__(self) -> None:
        self._offer: DomEvent | None = None
        dom.listen_to_window("beforeinstallprompt", self._on_offer)

    def _on_offer(self, event: "DomEvent") -> None:
        self._offer = event

    @property
    def can_install(self) -> bool:
        """Whether the browser lets the page open its Install prompt."""
        return self._offer is not None

    async def install(self) -> None:
        offer, self._offer = self._offer, None
        try:
            await settled(call_on(offer, "prompt"))
        except BrowserError:
            return

    def is_installed(self) -> bool:
        return bool(call("matchMedia", "(display-mode: standalone)").matches or guard.read("navigator.standalone"))

    def erases_after_a_week(self) -> bool:
        """Safari does, as does every browser on an iPhone or iPad, and no feature says so."""
        agent = guard.read("navigator.userAgent")
        return "AppleWebKit" in agent and "Chrome/" not in agent and not self.is_installed()

    def asks_the_player(self) -> bool:
        """Whether `persist` shows a prompt. Other browsers decide in silence."""
        return "Firefox/" in guard.read("navigator.userAgent")

    async def is_persistent(self) -> bool:
        return await _answer("persisted")

    async def persist(self) -> bool:
        return await _answer("persist")


async def _answer(question: str) -> bool:
    try:
        return bool(await settled(call("navigator.storage." + question)))
    except BrowserError:
        return False
