"""Takes routes and links from the first deal on, and hands them to the router once that has arrived."""

from golf.browser import page
from golf.engine.errors import GolfError
from golf.late import Late
from golf.shell.downloads import NOT_LOADED, Downloads

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.shell.router import Router


class WaitingRouter:
    def __init__(self, router: "Late[Router]", downloads: Downloads) -> None:
        self._router, self._downloads = router, downloads
        self._links = 0  # how many have been followed. Of those that wait together, only the last is opened

    async def open(self, route: str, *arguments: object) -> None:
        if await self._downloads.ask_for_features():
            await self._router.now().open(route, *arguments)

    async def call_method(self, name: str, given: object) -> object:
        """For a script. Raises GolfError."""
        if not await self._downloads.ask_for_features():
            raise GolfError(NOT_LOADED)
        if not self._router.now().has("golf." + name):
            raise GolfError("There is no such method")  # not for reading
        return await self._router.now().call("golf." + name, given)

    async def follow_link(self, fragment: str = "") -> None:
        self._links = number = self._links + 1
        if fragment or page.fragment():
            await self._downloads.until_links_can_open()
            if fragment or number == self._links:
                await self._router.now().follow_link(fragment)
