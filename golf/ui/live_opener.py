"""Fetches live play when a player asks for it, and tells them if it cannot be had."""

from golf.browser import tasks
from golf.engine.errors import GolfError
from golf.play.keeping.settings import Settings
from golf.play.session import Session
from golf.ui import dialogs
from golf.ui.downloads import Downloads
from golf.ui.live_links import LiveLinks
from golf.ui.notes import note
from golf.ui.presenter import Presenter
from golf.ui.table.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

    from golf.engine.rules import Json
    from golf.ui.live.doorway import Doorway


class LiveOpener:
    def __init__(
        self,
        session: Session,
        presenter: Presenter,
        table: Table,
        settings: Settings,
        downloads: Downloads,
        links: LiveLinks,
    ) -> None:
        self._session, self._presenter, self._table = session, presenter, table
        self._settings, self._downloads, self.links = settings, downloads, links
        self._doorway: Doorway | None = None

    async def open_table(self, record: "Json", relays: str = "") -> str:
        """Returns the invitation, or raises GolfError."""
        doorway, site_relays = await self._fetch()
        return doorway.invite(record, site_relays, relays.strip() or self._session.address.relays)

    async def invite(self, record: "Json") -> None:
        if not (self._doorway and self._doorway.change_game(record, lambda: tasks.spawn(self.invite(record)))):
            await _told_of_trouble(self.open_table(record))

    async def invite_as_last_set_up(self) -> None:
        """At a table already, it shows that one's link."""
        if self._doorway and self._doorway.show_company():
            return
        from golf.play.setup.draft import last_draft  # the menu, which has the button, came with it

        address = self._session.address
        setup = address if address.is_locked else last_draft(self._session, self._settings)
        await self.invite(setup.record(self._session.device.random_text()))

    async def company(self) -> None:
        if self._doorway:
            self._doorway.show_company()

    async def follow(self, fragment: str) -> None:
        await _told_of_trouble(self._enter(lambda doorway, site_relays: doorway.follow(fragment, site_relays)))

    async def come_back(self, room: str) -> None:
        await _told_of_trouble(self._enter(lambda doorway, site_relays: doorway.come_back(room, site_relays)))

    async def _enter(self, enter: "Callable[[Doorway, object], None]") -> None:
        doorway, site_relays = await self._fetch()
        enter(doorway, site_relays)

    async def _fetch(self) -> "tuple[Doorway, object]":
        self._downloads.fetch_live_play()
        site_relays = await self.links.site_relays()
        if not await self._downloads.ask_for_live_play():
            raise GolfError("Live play could not be loaded")
        from golf.ui.live.doorway import Doorway
        from golf.ui.live.sitting import Page

        self._doorway = self._doorway or Doorway(
            Page(
                session=self._session,
                presenter=self._presenter,
                table=self._table,
                settings=self._settings,
                has_weights=self._downloads.weights,
                links=self.links,
                follow=self.follow,
            )
        )
        return self._doorway, site_relays


async def _told_of_trouble(work: "Awaitable[object]") -> None:
    try:
        await work
    except GolfError as error:
        dialogs.close_all()
        note(f"{error}.")
