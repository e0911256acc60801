from golf.browser import guard, page, tasks
from golf.engine.errors import GolfError
from golf.features.live.rooms import Room, Rooms
from golf.features.live.screens.links import LiveLinks
from golf.session.options import from_script
from golf.shell.parts import Parts
from golf.shell.router import Router
from golf.widgets import dialogs
from golf.widgets.notes import note

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.engine.rules import Json
    from golf.features.live.invitation import Invitation
    from golf.features.live.screens.connection import TableConnection
    from golf.features.live.screens.tables import LiveTables
    from golf.shell.router import Routes


def wire(parts: Parts, router: Router) -> "Routes":
    session, address = parts.session, parts.address
    rooms = Rooms(parts.device_store, page.random_text())
    made: list[LiveTables] = []

    def connect(invited: "Invitation", relays: list[str], room: Room) -> "TableConnection":
        from golf.features.live.screens.connection import TableConnection

        return TableConnection(
            invited,
            relays,
            room,
            rooms,
            links,
            session,
            parts.keeper,
            parts.device,
            parts.listener,
            parts.presenter,
            parts.table,
            parts.settings,
            parts.downloads.weights,
        )

    async def arrive() -> "LiveTables":
        """Raises GolfError."""
        site_relays = await links.site_relays()
        if not await parts.downloads.ask_for_library("live.js"):
            raise GolfError("Live play could not be loaded")
        from golf.features.live.screens.tables import LiveTables

        if not made:
            made.append(LiveTables(site_relays, rooms, parts.settings, connect))
        return made[0]

    async def enter(act: "Callable[[LiveTables], object]") -> None:
        try:
            act(await arrive())
        except GolfError as error:
            dialogs.close_all()
            note(str(error).rstrip(".") + ".")

    async def follow(fragment: str) -> None:
        await enter(lambda tables: tables.follow(fragment))

    async def invite(record: "Json | None" = None) -> None:
        """Without a record, to the table that the player is at, or else as New game was last set up."""
        if record is None:
            from golf.features.setup.draft import last_draft

            if made and made[0].show_company():
                return
            setup = address if address.is_locked else last_draft(session.save, parts.settings, address)
            await invite(setup.record(parts.device.random_text()))
        elif not (made and made[0].change_game(record, lambda: tasks.spawn(invite(record)))):
            await enter(lambda tables: tables.invite(record, address.relays))

    async def invite_for_script(given: object) -> str:
        options = from_script(given, guard.parse_json)
        parts.preferences.adopt(options)
        tables = await arrive()
        record = options.record(parts.device.random_text())
        return tables.invite(record, options.relays.strip() or address.relays)

    links = LiveLinks(parts.device_store, parts.tab_store, follow)
    tasks.spawn(links.hide_if_absent())
    links.offer_return_on_arrival()
    return {
        "invite": invite,
        "company": lambda: made and made[0].show_company(),
        "#live": lambda link: follow(link.fragment),
        "live-resume": lambda save: enter(lambda tables: tables.come_back(save.about.live)),
        "golf.invite": invite_for_script,
    }
