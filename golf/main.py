"""Wires the page together and puts the first game on the table."""

from golf.browser import anime, dom, first_paint, guard, handover, host, offline, page, tasks
from golf.browser.device import BrowserDevice
from golf.browser.intl import Intl
from golf.browser.persistence import Persistence
from golf.browser.storage import IndexedStore, WebStore
from golf.features import declarations
from golf.session import fragments
from golf.session.feature import Features
from golf.session.options import Options
from golf.session.session import Session
from golf.shell import arrival, layers, public_api, site
from golf.shell.downloads import Downloads
from golf.shell.game_over import GameOver
from golf.shell.parts import Parts
from golf.shell.preferences import Preferences
from golf.shell.router import Router
from golf.shell.storage_warnings import StorageWarnings
from golf.store.branching import FeatureStores
from golf.store.history import History
from golf.store.keeper import NEWS, Keeper
from golf.store.settings import Settings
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
    from golf.browser.late_file import Archives
    from golf.browser.web import DomEvent

DOWNLOAD_DELAY = 60  # lets the first deal reach the screen before anything else is fetched
NEW_RELEASE = _("A new version of Golf is ready. It starts the next time you open the page.")


def start(archives: "Archives") -> None:
    formats.use_locale(Intl())
    letter_the_cards()
    tasks.spawn(_open_page(archives))


def _make_parts(archives: "Archives") -> tuple[Parts, Focus]:
    scope, device, downloads = page.scope(), BrowserDevice(), Downloads(archives)
    device_store, tab_store = WebStore("localStorage", scope), WebStore("sessionStorage", scope)
    settings = Settings(device_store, guard.parse_json)
    address = Options(fragments.mended_parameters(page.parameters()), guard.parse_json, page.FRAMED)
    features = Features(declarations(), address, settings, device)

    table, tips, timeline, sounds = Table(address.offers_hints), Tips(settings), Timeline(settings), Sounds(settings)
    animator, focus = Animator(table, timeline, sounds, settings), Focus(table)
    presenter, listener = Presenter(table, animator, tips, focus), public_api.GameListener()
    history = History(IndexedStore(scope))
    stores = FeatureStores(device_store, tab_store, history, device)
    keeper = Keeper(device_store, tab_store, history, device, StorageWarnings(), stores)
    session = Session(
        keeper, device, address, settings, features, presenter.present, downloads.weights_for_a_move, listener
    )
    parts = Parts(
        address=address,
        animator=animator,
        device=device,
        device_store=device_store,
        downloads=downloads,
        features=features,
        history=history,
        keeper=keeper,
        listener=listener,
        persistence=Persistence(),
        preferences=Preferences(settings, timeline, sounds),
        presenter=presenter,
        session=session,
        settings=settings,
        stores=stores,
        sounds=sounds,
        tab_store=tab_store,
        table=table,
        timeline=timeline,
        tips=tips,
    )
    return parts, focus


async def _open_page(archives: "Archives") -> None:
    left_open = handover.receive()
    parts, focus = _make_parts(archives)
    session, presenter, table, downloads = parts.session, parts.presenter, parts.table, parts.downloads
    router = Router(parts.features, downloads, parts)
    game_over = GameOver(session, presenter, parts.timeline, router)
    parts.listener.hole_finished.listen(game_over.hear_of_hole)
    site.apply(parts.address)
    parts.preferences.adopt(parts.address)
    router.hide_dead_buttons(dom.root)

    rejoining = arrival.link_to_rejoin(parts.tab_store)
    is_new = await arrival.begin(session, parts.keeper, parts.address, router, parts.device_store, bool(rejoining))
    dom.mark(dom.root, "data-started", True)  # any sooner, and the new fonts would cost a layout of their own
    if rejoining:
        await arrival.rejoin(rejoining, session, table, router)

    actions, presses = Actions(presenter, table, parts.animator, parts.tips, game_over.play_on), Presses()
    Taps(table, actions, presenter, presses, parts.sounds, router.open)
    Dragging(table, actions, presenter, presses)
    Keyboard(table, actions, presenter, parts.sounds, focus)
    if is_new:
        actions.open_with(first_paint.finish_deal())
    dom.listen_to_window("visibilitychange", lambda _event: parts.timeline.skip(), capture=True)
    dom.listen_to_window("focus", lambda _event: session.catch_up())
    parts.device_store.on_change(NEWS, session.catch_up)
    layers.watch(router.follow_link)
    if not page.FRAMED and not parts.address.is_locked and router.has("import"):
        dom.listen_to_window("dragover", lambda event: event.preventDefault())
        dom.listen_to_window("drop", lambda event: _on_drop(router, event))
    public_api.publish(session, parts.preferences, parts.features, downloads, router)
    host.emit("ready", {})
    offline.on_new_release(lambda: note(NEW_RELEASE, _("Reload now"), lambda: guard.call("location.reload")))

    await tasks.sleep(DOWNLOAD_DELAY)
    if not rejoining:
        tasks.spawn(router.follow_link())
    if left_open:
        tasks.spawn(router.open(left_open))
    tasks.spawn(router.start_unasked())
    if parts.timeline.scale:
        anime.prepare()
    await downloads.fetch_all()
    offline.install()


def _on_drop(router: Router, event: "DomEvent") -> None:
    files = list(event.dataTransfer.files)
    if files:
        event.preventDefault()
        tasks.spawn(router.open("import", files))
