from golf.browser import guard, tasks
from golf.engine.errors import GolfError
from golf.features.live.screens.links import LiveLinks
from golf.session.options import from_script
from golf.shell.parts import Parts
from golf.shell.router import Router
from golf.store.saves import Save
from golf.widgets import dialogs
from golf.widgets.notes import note

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.engine.rules import Json
    from golf.features.live.screens.tables import LiveTables
    from golf.shell.router import Routes


def wire(parts: Parts, router: Router) -> "Routes":
    session, address = parts.session, parts.address
    links = LiveLinks(parts.device_store, parts.tab_store)
    made: list[LiveTables] = []

    async def arrive() -> "tuple[LiveTables, object]":
        """The way to the tables, and the site's relays. Raises GolfError."""
        site_relays = await links.site_relays()
        if not await parts.downloads.ask_for_library("live.js"):
            raise GolfError("Live play could not be loaded")
        from golf.features.live.screens.connection import Page
        from golf.features.live.screens.tables import LiveTables

        if not made:
            page = Page(
                session=session,
                keeper=parts.keeper,
                device=parts.device,
                listener=parts.listener,
                presenter=parts.presenter,
                table=parts.table,
                settings=parts.settings,
                has_weights=parts.downloads.weights,
                links=links,
                follow=follow,
            )
            made.append(LiveTables(page, parts.device_store))
        return made[0], site_relays

    async def enter(act: "Callable[[LiveTables, object], object]") -> None:
        try:
            act(*await arrive())
        except GolfError as error:
            dialogs.close_all()
            note(f"{error}.")

    async def follow(fragment: str) -> None:
        await enter(lambda tables, site_relays: tables.follow(fragment, site_relays))

    async def come_back(save: Save) -> None:
        await enter(lambda tables, site_relays: tables.come_back(save.about.live, site_relays))

    async def invite(record: "Json | None" = None) -> None:
        """Without a record, to the table that the player is at, or else as New game was last set up."""
        if record is None:
            from golf.features.setup.draft import last_draft

            if made and made[0].show_company():
                return
            setup = address if address.is_locked else last_draft(session.save, parts.settings, address)
            await invite(setup.record(parts.device.random_text()))
        elif not (made and made[0].change_game(record, lambda: tasks.spawn(invite(record)))):
            await enter(lambda tables, site_relays: tables.invite(record, site_relays, address.relays))

    async def invite_for_script(given: object) -> str:
        options = from_script(given, guard.parse_json)
        parts.preferences.adopt(options)
        tables, site_relays = await arrive()
        record = options.record(parts.device.random_text())
        return tables.invite(record, site_relays, options.relays.strip() or address.relays)

    tasks.spawn(links.hide_if_absent())
    links.offer_return_on_arrival(follow)
    return {
        "invite": invite,
        "company": lambda: made and made[0].show_company(),
        "#live": lambda link: follow(link.fragment),
        "live-resume": come_back,
        "golf.invite": invite_for_script,
    }
