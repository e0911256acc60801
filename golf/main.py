"""Wires the page together and puts the first game on the table."""

from golf.browser import anime, dom, first_paint, guard, host, offline, page, sharing, tasks
from golf.browser.device import BrowserDevice
from golf.browser.storage import IndexedStore, WebStore
from golf.play.gestures.presses import Presses
from golf.play.keeping import tour_wins
from golf.play.keeping.history import History
from golf.play.keeping.journal import NEWS, OPEN_PAD, Journal
from golf.play.keeping.keeper import Keeper
from golf.play.keeping.settings import Settings
from golf.play.session import Session
from golf.play.setup.options import Options
from golf.ui import arrival, layers, scripts, site
from golf.ui.chores import Chores
from golf.ui.downloads import Downloads
from golf.ui.input.actions import Actions
from golf.ui.input.dragging import Dragging
from golf.ui.input.focus import Focus
from golf.ui.input.keyboard import Keyboard
from golf.ui.input.taps import Taps
from golf.ui.live_links import LiveLinks, is_invitation
from golf.ui.motion.animator import Animator
from golf.ui.motion.sounds import Sounds
from golf.ui.motion.timeline import Timeline
from golf.ui.notes import note
from golf.ui.opener import Opener
from golf.ui.preferences import Preferences
from golf.ui.presenter import Presenter
from golf.ui.results_opener import ResultsOpener
from golf.ui.storage_warnings import StorageWarnings
from golf.ui.table.table import Table
from golf.ui.table.tips import Tips
from golf.ui.today import Today

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.late_file import Archives
    from golf.browser.web import DomEvent

DOWNLOAD_DELAY = 60  # lets the first deal reach the screen before anything else is fetched
NEW_RELEASE = "A new version of Golf is ready. It starts the next time you open the page."


def start(archives: "Archives") -> None:
    tasks.spawn(_open_page(archives))


async def _open_page(archives: "Archives") -> None:
    scope, device, downloads = page.scope(), BrowserDevice(), Downloads(archives)
    local = WebStore("localStorage", scope)
    settings, address = Settings(local, guard.parse_json), Options(page.parameters(), guard.parse_json, page.FRAMED)
    site.apply(address)
    address.override(settings)

    table, tips, timeline, sounds = Table(), Tips(settings), Timeline(settings), Sounds(settings)
    animator, focus = Animator(table, timeline, sounds, settings), Focus(table)
    presenter, preferences = Presenter(table, animator, tips, focus), Preferences(settings, timeline, sounds)
    preferences.apply()

    own_store = WebStore("sessionStorage", scope)
    journal, live_links = Journal(local, own_store), LiveLinks(local, own_store)
    keeper = Keeper(journal, History(IndexedStore(scope)), device, StorageWarnings())
    keeper.on_game_over = lambda save: tour_wins.note(settings, save)
    listener = scripts.GameListener(lambda view: tasks.spawn(chores.after_game(view)), lambda: chores.review_ahead())
    session = Session(keeper, device, address, presenter.present, downloads.weights_for_a_move, listener)
    opener = Opener(session, presenter, table, tips, preferences, downloads, animator, live_links)
    chores: Chores = Chores(session, presenter, table, animator, settings, downloads, opener)
    presenter.on_ending = ResultsOpener(session, presenter, table, animator, downloads).follow
    is_rejoining = live_links.is_rejoining()
    is_new = await arrival.begin(session, local, opener.link, holds_back=is_rejoining)
    dom.mark(dom.root, "data-started", True)  # any sooner, and the new fonts would cost a layout of their own
    if is_rejoining:
        table.say("Going back to the live game…")
        await opener.live.follow(live_links.fragment_to_rejoin())
        if not session.live and not session.is_lent:
            session.take_back()
    elif not is_invitation(page.fragment()):
        live_links.offer_return(opener.live.follow)

    today = Today(session, presenter, table, opener, chores)
    if address.offers_daily:
        today.start()

    actions, presses = Actions(presenter, session, table, animator, tips), Presses()
    Taps(table, actions, presses, sounds, opener)
    Dragging(table, actions, presenter, presses)
    Keyboard(table, actions, presenter, sounds, focus)
    if is_new:
        actions.open_with(first_paint.finish_deal())
    dom.listen_to_window("visibilitychange", lambda _: timeline.skip(), capture=True)
    dom.listen_to_window("focus", lambda _: session.catch_up())
    local.on_change(NEWS, session.catch_up)
    layers.watch(opener.link)
    if page.FRAMED:
        sharing.on_download(opener.file_text)
    elif not address.is_locked:
        dom.listen_to_window("dragover", lambda event: event.preventDefault())
        dom.listen_to_window("drop", lambda event: _on_drop(opener, event))

    scripts.publish(session, preferences, opener.live.open_table)
    host.emit("ready", {})

    offline.on_new_release(lambda: note(NEW_RELEASE, "Reload now", lambda: guard.call("location.reload")))
    await tasks.sleep(DOWNLOAD_DELAY)
    if not is_rejoining:
        tasks.spawn(opener.link())
    open_pad = own_store.get(OPEN_PAD)
    if open_pad and page.was_reloaded() and not page.fragment():
        tasks.spawn(opener.scorepad(open_pad))
    if address.offers_daily:
        tasks.spawn(today.count_earlier_rounds())
    if timeline.scale:
        anime.prepare()
    await downloads.fetch_all()
    tasks.spawn(chores.start_table_talk())
    tasks.spawn(chores.warn_of_erasure())
    offline.install()


def _on_drop(opener: Opener, event: "DomEvent") -> None:
    files = list(event.dataTransfer.files)
    if files:
        event.preventDefault()
        tasks.spawn(opener.history(files))
