from golf.browser import guard, page, relays, tasks
from golf.engine.errors import GolfError
from golf.features.live.rooms import Room, Rooms
from golf.features.live.screens.links import LiveLinks
from golf.session.options import from_script
from golf.shell.parts import Parts
from golf.shell.router import Router
from golf.text import errors
from golf.text.language import _
from golf.widgets import dialogs
from golf.widgets.notes import note

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.engine.rules import Json
    from golf.features.live.screens.table import TableScreen
    from golf.features.live.screens.tables import LiveTables
    from golf.shell.router import Routes


def wire(parts: Parts, router: Router) -> "Routes":
    session, address, device = parts.session, parts.address, parts.device
    rooms = Rooms(parts.device_store, page.random_text())
    made: list[LiveTables] = []  # once a player needs them

    def connect(room: Room, site_relays: list[str]) -> "TableScreen":
        from golf.features.live.driver import LiveDriver
        from golf.features.live.screens.alerts import Alerts
        from golf.features.live.screens.connection import TableConnection
        from golf.features.live.screens.table import TableScreen

        connection = TableConnection(room, site_relays, rooms, device, parts.downloads.weights)
        driver = LiveDriver(
            connection.participant, room.name, parts.keeper, device, parts.listener, connection.settle, connection.leave
        )
        alerts = Alerts(parts.table, parts.presenter, parts.sounds)
        return TableScreen(connection, driver, alerts, session, parts.presenter, parts.settings)

    async def load_tables() -> "LiveTables":
        """Raises GolfError."""
        site_relays = await links.site_relays()
        if site_relays is None or not await parts.downloads.ask_for_library(relays.LIBRARY):
            raise GolfError(_("Live play needs the internet. Check your connection and try again."))
        from golf.features.live.screens.tables import LiveTables

        if not made:
            made.append(LiveTables(site_relays, address.relays, rooms, links, parts.settings, connect))
        return made[0]

    async def with_tables(act: "Callable[[LiveTables], object]") -> None:
        try:
            act(await load_tables())
        except GolfError as error:
            dialogs.close_all()
            note(errors.say(error))

    async def follow(fragment: str) -> None:
        await with_tables(lambda tables: tables.follow(fragment))

    def last_set_up() -> "Json":
        from golf.features.setup.draft import last_draft

        setup = address if address.is_locked else last_draft(session.save, parts.settings, address)
        return setup.record(device.random_text())

    async def invite(record: "Json | None" = None) -> None:
        """Without a record, to the table that the player is at, or else as New game was last set up."""
        if not record and made and made[0].is_playing:
            made[0].show_lobby()
        else:
            await with_tables(lambda tables: tables.invite(record or last_set_up()))

    async def invite_for_script(given: object) -> str:
        options = from_script(given, guard.parse_json)
        parts.preferences.adopt(options)
        return (await load_tables()).open_table(options.record(device.random_text()), options.relays.strip())

    links = LiveLinks(rooms, parts.tab_store, follow)
    tasks.spawn(links.site_relays())
    links.offer_return_on_arrival()
    return {
        "invite": invite,
        "company": lambda: made[0].show_lobby() if made else None,
        "#live": lambda link: follow(link.fragment),
        "live-tables": links.list_tables,
        "live-resumable": lambda game: any(room.is_playing(game.id) for room in rooms.unfinished()),
        "live-resume": lambda save: with_tables(lambda tables: tables.come_back(save.about.live)),
        "golf.invite": invite_for_script,
    }
