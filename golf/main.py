"""Puts the first game on the table. All that this imports at the top is in the first archive: see `main_late`."""

from golf.browser import anime, dom, first_paint, guard, handover, host, offline, page, tasks
from golf.browser.device import BrowserDevice
from golf.browser.intl import Intl
from golf.browser.persistence import Persistence
from golf.browser.storage import WebStore
from golf.features import METHODS
from golf.late import Late
from golf.session import fragments
from golf.session.displacement import Displacement
from golf.session.options import Options
from golf.session.session import Session
from golf.shell import arrival, drops, layers, public_api, site
from golf.shell.downloads import Downloads
from golf.shell.game_over import GameOver
from golf.shell.parts import FirstParts
from golf.shell.preferences import Preferences
from golf.shell.waiting_router import WaitingRouter
from golf.store.game_journal import CANNOT_SAVE, NEWS, GameJournal
from golf.store.settings import Settings
from golf.table.drawing import courts
from golf.table.drawing.focus import Focus
from golf.table.drawing.place import letter_the_cards
from golf.table.drawing.table import Table
from golf.table.drawing.tips import Tips
from golf.table.gestures.presses import Presses
from golf.table.input.actions import Actions
from golf.table.input.dragging import Dragging
from golf.table.input.keyboard import Keyboard
from golf.table.input.taps import Taps
from golf.table.motion.animator import Animator
from golf.table.motion.sounds import Sounds
from golf.table.motion.timeline import Timeline
from golf.table.presenter import Presenter
from golf.text import formats
from golf.text.language import _
from golf.widgets.notes import note

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.late_file import FileSystem
    from golf.main_late import LateStart

DOWNLOAD_DELAY = 60  # lets the first deal reach the screen before anything else is fetched
NEW_RELEASE = _("A new version of Golf is ready. It starts the next time you open the page.")


def start(archives: "FileSystem") -> None:
    formats.use_locale(Intl())
    letter_the_cards()
    tasks.spawn(_open_page(archives))


def _make_parts(archives: "FileSystem") -> "tuple[FirstParts, Late[LateStart], Focus]":
    def make_late() -> "LateStart":
        from golf.main_late import LateStart

        return LateStart(parts)

    async def file_everything() -> None:
        await (await keeper.get()).file_everything()

    scope, device, downloads = page.scope(), BrowserDevice(), Downloads(archives)
    device_store, tab_store = WebStore("localStorage", scope), WebStore("sessionStorage", scope)
    settings = Settings(device_store, guard.parse_json)
    address = Options(fragments.mended_parameters(page.parameters()), guard.parse_json, page.FRAMED)
    late = Late(downloads.features_arrived, downloads.hurry_features, make_late)
    keeper, features = late.part(lambda rest: rest.keeper), late.part(lambda rest: rest.features)

    table, tips, timeline, sounds = Table(address.offers_hints), Tips(settings), Timeline(settings), Sounds(settings)
    animator, focus = Animator(table, timeline, sounds, settings), Focus(table)
    presenter, listener = (
        Presenter(table, animator, tips, focus),
        public_api.GameListener(late.part(lambda rest: rest.say)),
    )
    journal = GameJournal(
        device_store, tab_store, device, lambda: tasks.spawn(file_everything()), lambda: note(CANNOT_SAVE)
    )
    session = Session(
        journal, keeper, device, address, settings, features, presenter.present, downloads.weights_for_a_move, listener
    )
    parts = FirstParts(
        address=address,
        animator=animator,
        device=device,
        device_store=device_store,
        downloads=downloads,
        journal=journal,
        listener=listener,
        persistence=Persistence(),
        preferences=Preferences(settings, timeline, sounds),
        presenter=presenter,
        session=session,
        settings=settings,
        sounds=sounds,
        tab_store=tab_store,
        table=table,
        timeline=timeline,
        tips=tips,
    )
    return parts, late, focus


async def _open_page(archives: "FileSystem") -> None:
    left_open = handover.receive()
    parts, late, focus = _make_parts(archives)
    session, presenter, table, downloads = parts.session, parts.presenter, parts.table, parts.downloads
    router = WaitingRouter(late.part(lambda rest: rest.router), downloads)
    game_over = GameOver(session, presenter, parts.timeline, router)
    parts.listener.hole_finished.listen(game_over.hear_of_hole)
    site.apply(parts.address)
    parts.preferences.adopt(parts.address)

    rejoining, displacement = arrival.link_to_rejoin(parts.tab_store), Displacement(parts.device_store)
    is_new = await session.begin(
        page.FRAMED or page.was_reloaded(),  # a frame's address is its owner's, and is not opened again by the player
        bool(rejoining),
        lambda save: displacement.spares(save, parts.address),
    )
    arrival.tell_of(displacement, parts.address, session, late.part(lambda rest: rest.keeper))

    actions, presses = Actions(presenter, table, parts.animator, parts.tips, game_over.play_on), Presses()
    if is_new:
        actions.open_with(first_paint.finish_deal())
    dom.mark(dom.root, "data-started", True)  # any sooner, and the new fonts would cost a layout of their own
    if rejoining:
        await arrival.rejoin(rejoining, session, table, router)
    Taps(table, actions, presenter, presses, parts.sounds, router.open)
    Dragging(table, actions, presenter, presses)
    Keyboard(table, actions, presenter, parts.sounds, focus)
    dom.listen_to_window("visibilitychange", lambda _event: parts.timeline.skip(), capture=True)
    dom.listen_to_window("focus", lambda _event: session.catch_up())
    parts.device_store.on_change(NEWS, session.catch_up)
    public_api.publish(session, parts.preferences, router, METHODS)
    host.emit("ready", {})
    offline.on_new_release(lambda: note(NEW_RELEASE, _("Reload now"), lambda: guard.call("location.reload")))

    await tasks.sleep(DOWNLOAD_DELAY)
    layers.watch(router.follow_link)
    if not page.FRAMED and not parts.address.is_locked:
        drops.accept(router)
    if not is_new:
        tasks.spawn(session.catch_up())  # with any moves that another tab made before this one was listening
    if not rejoining:
        tasks.spawn(router.follow_link())
    if left_open:
        tasks.spawn(router.open(left_open))
    tasks.spawn(_start_late(late, is_new))
    if parts.timeline.scale:
        anime.prepare()
    await downloads.fetch_all()
    offline.install()
    if parts.timeline.scale:
        await courts.read_ahead()


async def _start_late(late: "Late[LateStart]", is_new: bool) -> None:
    await (await late.get()).start(is_new)
