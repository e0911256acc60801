"""The ways to a live table: inviting, following an invitation, and coming back."""

from golf.browser import dom, page, relays
from golf.engine.errors import GolfError
from golf.engine.seats import Seat
from golf.features.live import invitation, status
from golf.features.live.dealer import new_table
from golf.features.live.guest import new_guest
from golf.features.live.invitation import Invitation
from golf.features.live.protocol import Wish
from golf.features.live.rooms import Room, Rooms
from golf.features.live.screens.links import LiveLinks
from golf.features.live.screens.table import TableScreen
from golf.features.live.seating import tidy_name
from golf.relays.addresses import read_relays
from golf.session.portraits import own_portrait
from golf.store.settings import Settings
from golf.text.language import _
from golf.widgets import dialogs
from golf.widgets.notes import note, withdraw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.browser.web import DomEvent
    from golf.engine.rules import Json

    Connect = Callable[[Room, list[str]], TableScreen]

INVITED = _("You are invited to a live game.")
IN_ANOTHER_TAB = _("This live game has moved to another tab.")
_EVENTS = ("visibilitychange", "online", "pagehide", "pageshow", "click", "keydown")


class LiveTables:
    """Each method raises GolfError with what to tell the player."""

    def __init__(
        self,
        site_relays: object,
        page_relays: str,
        rooms: Rooms,
        links: LiveLinks,
        settings: Settings,
        connect: "Connect",
    ) -> None:
        """`page_relays` are those that the page's address asks for."""
        self._site_relays, self._page_relays = read_relays(site_relays, page.host()), page_relays
        if not self._site_relays:
            raise GolfError(_("This site does not offer live play."))
        self._rooms, self._links, self._settings, self._connect = rooms, links, settings, connect
        self._screens: list[TableScreen] = []  # all but the last are only saying goodbye
        for name in _EVENTS:
            dom.listen_to_window(name, self._pass_on, capture=True)

    def _pass_on(self, event: "DomEvent") -> None:
        if self._open:
            self._open.hear(event.type)

    @property
    def _open(self) -> TableScreen | None:
        return next((screen for screen in self._screens if screen.connection.is_open), None)

    def invite(self, record: "Json") -> None:
        """A dealer's table keeps its link for any other game. A second table is opened only if the player is sure."""
        unfinished = self._rooms.unfinished()
        if self._open and self._open.change_game(record):
            return
        if not unfinished:
            self.open_table(record)
            return
        dialog = dialogs.show("another-table", _("You already have a live table"))
        dialogs.on(dialog, ".go-back", lambda: self.follow(unfinished[0].fragment))
        dialogs.on(dialog, ".open-another", lambda: self.open_table(record))

    def open_table(self, record: "Json", chosen_relays: str = "") -> str:
        """For the seats and rules of a record. Returns its link."""
        chosen = read_relays((chosen_relays or self._page_relays).split(","), page.host())
        secret, are_the_sites = relays.new_secret(), set(chosen) == set(self._site_relays)
        key = relays.BrowserPlatform().public_key(secret)
        invited = Invitation(secret=relays.new_secret(), dealer=key, relays=[] if are_the_sites else chosen)
        usual = Seat(name=self._settings.name.reread(), portrait=own_portrait(self._settings))
        self._enter(_new_room(invited, secret, new_table(record, key, usual)))
        return page.link_to(invited.fragment())

    def follow(self, fragment: str) -> None:
        """Nothing connects until the player has joined, now or on an earlier visit."""
        invited = invitation.read(fragment, page.host())
        room, here = self._rooms.find(invited.room), self._open
        if here and here.connection.room.name == invited.room and not here.connection.room.is_spent():
            here.show()
        elif room and not room.is_spent() and (not room.is_watchers or self._links.was_at(room.fragment)):
            self._enter(room)
        else:
            self._ask_for_name(invited)

    def come_back(self, room_name: str) -> None:
        room = self._rooms.find(room_name)
        if not room:
            raise GolfError(_("This device no longer has a seat at that table. Ask for the link again."))
        self.follow(room.fragment)

    def show_lobby(self) -> None:
        if self._open:
            self._open.show_lobby()

    @property
    def is_playing(self) -> bool:
        """Whether this tab is at a table that is going on, and not just to watch."""
        member = self._open.connection.member if self._open else None
        return bool(member and not (status.has_ended(member) or member.is_watching))

    def _ask_for_name(self, invited: Invitation) -> None:
        dialog = dialogs.show("join", _("You are invited to play Golf"))
        name, remembered = dialog.querySelector("#join-name"), self._settings.name
        name.value, has_answered = remembered.reread(), False
        dom.fill(dialog, relays=", ".join(invited.relays)).querySelector(".other-relays").hidden = not invited.relays

        def enter(wish: Wish) -> None:
            nonlocal has_answered
            has_answered, room = True, self._rooms.find(invited.room)  # another tab may have joined meanwhile
            if not room or room.is_spent() or room.is_watchers:
                wish.portrait = own_portrait(self._settings)
                room = _new_room(invited, relays.new_secret(), new_guest(invited.dealer, wish))
            self._enter(room)

        def join() -> None:
            typed = tidy_name(name.value)
            if typed:
                remembered.choose(typed)
                enter(Wish(names=[typed]))
            else:
                dom.fill(dialog, problem=_("Type your name, so that the others know who has joined."))
                dom.focus(name)

        def offer_again() -> None:
            if not has_answered:
                note(INVITED, _("Open it"), lambda: self._ask_for_name(invited))

        dom.listen(dialog, "submit", lambda event: event.preventDefault())
        dialogs.on(dialog, "form", join, "submit")
        dialogs.on(dialog, "#watch", lambda: enter(Wish(watches=True)))
        dialogs.on(dialog, ".find-seat", lambda: enter(Wish()))
        dom.listen(dialog, "close", lambda _event: offer_again())
        dom.focus(name)

    def _enter(self, room: Room) -> None:
        for other in [screen.connection for screen in self._screens]:
            if other.room.name == room.name:
                other.hang_up()
            else:
                other.leave()
        withdraw(INVITED)
        withdraw(IN_ANOTHER_TAB)
        room.entered = page.timestamp()
        self._rooms.enter(room)
        screen = self._connect(room, self._site_relays)
        self._screens = [other for other in self._screens if other.connection.is_connected] + [screen]
        connection, links = screen.connection, self._links
        links.remember_table(room.fragment)
        connection.closed.listen(links.forget_table)
        connection.left_for_now.listen(lambda: links.offer_return(room))
        connection.moved_to_another_tab.listen(
            lambda: note(IN_ANOTHER_TAB, _("Play here"), lambda: links.follow(room.fragment))
        )
        screen.show()


def _new_room(invited: Invitation, secret: str, state: "Json") -> Room:
    return Room(name=invited.room, fragment=invited.fragment(), own_secret=secret, state=state)
