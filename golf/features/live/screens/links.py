"""What the page knows of live play before a player asks for it: whether the site has it, and a table to go back to."""

from golf.browser import dom, guard, page
from golf.engine.errors import GolfError
from golf.session import fragments
from golf.shell.arrival import LINK_ON_TABLE, link_to_rejoin
from golf.widgets.notes import note, withdraw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.store.stores import Store

WAITING = "You have a seat in a live game."


def is_invitation(fragment: str) -> bool:
    return fragments.read(fragment)[0] == "live"


class LiveLinks:
    def __init__(self, device: "Store", tab: "Store", follow: "Callable[[str], object]") -> None:
        self._device, self._tab, self.follow = device, tab, follow
        self._site_relays: object = None
        self._fragment = ""  # of this page's latest table, which storage may have refused

    def sit_at(self, fragment: str) -> None:
        self._fragment = fragment
        for store in (self._device, self._tab):
            store.set(LINK_ON_TABLE, fragment)
        page.set_fragment(fragment)
        withdraw(WAITING)

    def move_to_another_tab(self) -> None:
        self._tab.remove(LINK_ON_TABLE)
        if is_invitation(page.fragment()):
            page.set_fragment("")

    def stand_up(self, offers_return: bool) -> None:
        self.move_to_another_tab()
        if offers_return:
            self.offer_return()
        else:
            self._device.remove(LINK_ON_TABLE)

    def offer_return_on_arrival(self) -> None:
        if not is_invitation(page.fragment()) and not link_to_rejoin(self._tab):
            self.offer_return()

    def offer_return(self) -> None:
        fragment = self._fragment or self._device.get(LINK_ON_TABLE)
        if fragment:
            note(WAITING, "Go back to it", lambda: self.follow(fragment))

    async def site_relays(self) -> object:
        """The contents of `relays.json`. Raises GolfError if it cannot be had."""
        if self._site_relays is None:
            text = await page.site_file("relays.json", if_absent="[]")
            if not text:
                raise GolfError("Live play needs the internet. Check your connection and try again")
            try:
                self._site_relays = guard.parse_json(text)
            except GolfError:
                raise GolfError("This site’s relays.json is not a list of addresses in JSON") from None
            dom.mark(dom.root, "data-no-live-play", self._site_relays == [])
        return self._site_relays

    async def hide_if_absent(self) -> None:
        """Take the buttons away on a site that has no live play."""
        try:
            await self.site_relays()
        except GolfError:  # pressing one will say why
            return
