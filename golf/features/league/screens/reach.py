"""The way to the relays and the ciphers, which are fetched only on a member's device."""

from golf.browser import page, relays
from golf.engine.errors import GolfError
from golf.features.league.league import League
from golf.relays.addresses import read_relays
from golf.shell.downloads import Downloads
from golf.text.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.relays.platform import Platform


class RelayFinder:
    def __init__(self, downloads: Downloads) -> None:
        self._downloads = downloads

    async def platform(self) -> "Platform | None":
        """For a player, who is told if it cannot be had."""
        return relays.BrowserPlatform() if await self._downloads.ask_for_library(relays.LIBRARY) else None

    async def for_a_key(self) -> "Platform":
        """Raises GolfError."""
        if not await self._downloads.library(relays.LIBRARY):
            raise GolfError(_("That needs the internet. Try again when you are online."))
        return relays.BrowserPlatform()

    async def find(self, league: League) -> "tuple[Platform, list[str]] | None":
        """Unasked, and so in silence."""
        addresses = league.relays or await relays.site_relays()
        if addresses is None or not await self._downloads.library(relays.LIBRARY):
            return None
        try:
            return relays.BrowserPlatform(), read_relays(addresses, page.host())
        except GolfError:
            return relays.BrowserPlatform(), []
