"""The ways to a live table: inviting, following an invitation, and coming back."""

from golf.browser import dom, page, relays
from golf.engine.errors import GolfError
from golf.features.live import invitation
from golf.features.live.dealer import new_table
from golf.features.live.guest import new_guest
from golf.features.live.invitation import Invitation
from golf.features.live.protocol import Wish
from golf.features.live.rooms import Room, Rooms
from golf.features.live.screens.connection import IN_ANOTHER_TAB, TableConnection
from golf.features.live.screens.links import LiveLinks
from golf.features.live.seating import tidy_name
from golf.relays.addresses import read_relays
from golf.store.settings import Settings
from golf.text.language import _
from golf.widgets import dialogs
from golf.widgets.notes import note, withdraw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.browser.web import DomEvent
    from golf.engine.rules import Json

    Connect = Callable[[Room, list[str]], TableConnection]

INVITED = _("You are invited to a live game.")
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
        self._connections: list[TableConnection] = []  # all but the last are only saying goodbye
        for name in _EVENTS:
            dom.listen_to_window(name, self._pass_on, capture=True)

    def _pass_on(self, event: "DomEvent") -> None:
        if self._open:
            self._open.hear(event.type)

    @property
    def _open(self) -> TableConnection | None:
        return next((connection for connection in self._connections if connection.is_open), None)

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
        self._sit(_new_room(invited, secret, new_table(record, key, self._settings.name.reread())))
        return page.link_to(invited.fragment())

    def follow(self, fragment: str) -> None:
        """Nothing connects until the player has joined, now or on an earlier visit."""
        invited = invitation.read(fragment, page.host())
        room, here = self._rooms.find(invited.room), self._open
        if here and here.room.name == invited.room and not here.room.is_spent():
            here.show()
        elif room and not room.is_spent() and (not room.is_watchers or self._links.was_at(room.fragment)):
            self._sit(room)
        else:
            self._ask_for_name(invited)

    def come_back(self, room_name: str) -> None:
        room = self._rooms.find(room_name)
        if not room:
            raise GolfError(_("This device no longer has a seat at that table. Ask for the link again."))
        self.follow(room.fragment)

    def show_company(self, only_if_going_on: bool = False) -> bool:
        """False if this tab is at no table."""
        here = self._open
        if not here or (only_if_going_on and here.has_ended):
            return False
        here.show_company()
        return True

    def _ask_for_name(self, invited: Invitation) -> None:
        dialog = dialogs.show("join", _("You are invited to play Golf"))
        name, remembered = dialog.querySelector("#join-name"), self._settings.name
        name.value, has_answered = remembered.reread(), False
        dom.fill(dialog, relays=", ".join(invited.relays)).querySelector(".other-relays").hidden = not invited.relays

        def enter(wish: Wish) -> None:
            nonlocal has_answered
            has_answered, room = True, self._rooms.find(invited.room)  # another tab may have joined meanwhile
            if not room or room.is_spent() or room.is_watchers:
                room = _new_room(invited, relays.new_secret(), new_guest(invited.dealer, wish))
            self._sit(room)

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

    def _sit(self, room: Room) -> None:
        for connection in self._connections:
            if connection.room.name == room.name:
                connection.hang_up()
            else:
                connection.leave(for_good=False)
        withdraw(INVITED)
        withdraw(IN_ANOTHER_TAB)
        room.entered = page.timestamp()
        self._rooms.enter(room)
        connection = self._connect(room, self._site_relays)
        self._connections = [other for other in self._connections if other.is_connected] + [connection]
        connection.show()


def _new_room(invited: Invitation, secret: str, state: "Json") -> Room:
    return Room(name=invited.room, fragment=invited.fragment(), own_secret=secret, state=state)
