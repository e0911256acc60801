"""The ways to a live table: inviting, following an invitation, and coming back."""

from golf.browser import dom, page, relays
from golf.browser.relays import BrowserPlatform
from golf.engine.errors import GolfError
from golf.features.live import invitation
from golf.features.live.dealer import new_table
from golf.features.live.guest import new_guest
from golf.features.live.invitation import Invitation
from golf.features.live.rooms import Room, Rooms
from golf.features.live.screens.connection import IN_ANOTHER_TAB, TableConnection
from golf.features.live.seating import tidy_name
from golf.relays.addresses import read_relays
from golf.store.settings import Settings
from golf.widgets import dialogs
from golf.widgets.notes import note, withdraw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.engine.rules import Json

    Connect = Callable[[Invitation, list[str], Room], TableConnection]

NO_LIVE_PLAY = "This site does not offer live play"
NOT_KEPT = "This device no longer has a seat at that table. Ask for the link again"
WAITING = "You are invited to a live game."


class LiveTables:
    """Each method raises GolfError with what to tell the player."""

    def __init__(self, site_relays: object, rooms: Rooms, settings: Settings, connect: "Connect") -> None:
        self._rooms, self._settings, self._connect = rooms, settings, connect
        self._site_relays = read_relays(site_relays, page.host())
        if not self._site_relays:
            raise GolfError(NO_LIVE_PLAY)
        self._connection: TableConnection | None = None
        for name, capture in (("visibilitychange", True), ("online", False), ("pagehide", False), ("pageshow", False)):
            dom.listen_to_window(
                name, lambda event: self._connection.hear(event.type) if self._connection else None, capture
            )

    def invite(self, record: "Json", chosen_relays: str) -> str:
        """Open a table for the seats and rules of a record, and return its link."""
        chosen = read_relays(chosen_relays.split(","), page.host())
        secret = relays.new_secret()
        key = BrowserPlatform().public_key(secret)
        invited = Invitation(
            secret=relays.new_secret(), dealer=key, relays=[] if set(chosen) == set(self._site_relays) else chosen
        )
        table = new_table(record, key, self._settings.name.reread())
        self._sit(invited, self._new_room(invited, secret, table))
        return page.link_to(invited.fragment())

    def change_game(self, record: "Json", invite_anew: "Callable[[], object]") -> bool:
        """False if no guest is at a table of this tab's."""
        return bool(self._connection and self._connection.change_game(record, invite_anew))

    def follow(self, fragment: str) -> None:
        """Nothing connects until the player has joined, now or on an earlier visit."""
        invited = invitation.read(fragment, page.host())
        room = self._rooms.find(invited.room)
        if self._connection and self._connection.is_open and self._connection.room.name == invited.room:
            self._connection.show()
        elif room:
            self._sit(invitation.read(room.fragment, page.host()), room)
        else:
            self._ask_for_name(invited)

    def come_back(self, room_name: str) -> None:
        room = self._rooms.find(room_name)
        if not room:
            raise GolfError(NOT_KEPT)
        dialogs.close_all()
        self.follow(room.fragment)

    def show_company(self) -> bool:
        """False if this tab is at no table."""
        if not (self._connection and self._connection.is_open):
            return False
        self._connection.show_company()
        return True

    def _ask_for_name(self, invited: Invitation) -> None:
        dialog = dialogs.show("join", "You are invited to play Golf")
        name, remembered = dialog.querySelector("#join-name"), self._settings.name
        name.value = remembered.reread()
        dom.fill(dialog, relays=", ".join(invited.relays)).querySelector(".other-relays").hidden = not invited.relays

        def join() -> None:
            typed = tidy_name(name.value)
            if not typed:
                dom.fill(dialog, problem="Type your name, so that the others know who has joined.")
                dom.focus(name)
                return
            remembered.choose(typed)
            # Another tab may have joined while this one was asking.
            room = self._rooms.find(invited.room)
            self._sit(invited, room or self._new_room(invited, relays.new_secret(), new_guest(invited.dealer, typed)))

        dom.listen(dialog, "submit", lambda event: event.preventDefault())
        dialogs.on(dialog, "form", join, "submit")
        dom.listen(dialog, "close", lambda _: self._offer_again(invited))
        dom.focus(name)

    def _offer_again(self, invited: Invitation) -> None:
        if not (self._connection and self._connection.room.name == invited.room):
            note(WAITING, "Open", lambda: self._ask_for_name(invited))

    def _new_room(self, invited: Invitation, secret: str, state: "Json") -> Room:
        is_dealer, fragment = BrowserPlatform().public_key(secret) == invited.dealer, invited.fragment()
        return Room(name=invited.room, fragment=fragment, own_secret=secret, is_dealer=is_dealer, state=state)

    def _sit(self, invited: Invitation, room: Room) -> None:
        if self._connection:
            self._connection.leave(for_good=False)
        withdraw(WAITING)
        withdraw(IN_ANOTHER_TAB)
        room.entered = page.timestamp()
        self._rooms.enter(room)
        self._connection = self._connect(invited, invited.relays or self._site_relays, room)
        self._connection.show()
