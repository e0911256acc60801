"""The ways to a live table: inviting, following an invitation, and coming back."""

from golf.browser import dom, page, relays
from golf.engine.errors import GolfError
from golf.features.live import invitation
from golf.features.live.dealer import new_table
from golf.features.live.guest import new_guest
from golf.features.live.invitation import Invitation
from golf.features.live.rooms import Room, Rooms
from golf.features.live.screens.connection import IN_ANOTHER_TAB, Page, TableConnection
from golf.features.live.seating import tidy_name
from golf.widgets import dialogs
from golf.widgets.notes import note, withdraw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.engine.rules import Json
    from golf.store.stores import Store

NO_LIVE_PLAY = "This site does not offer live play"
NOT_KEPT = "This device no longer has a seat at that table. Ask for the link again"
WAITING = "You are invited to a live game."


class LiveTables:
    """Each method raises GolfError with what to tell the player."""

    def __init__(self, parts: Page, store: "Store") -> None:
        self._page = parts
        self._rooms = Rooms(store, page.random_text())
        self._connection: TableConnection | None = None
        for name, capture in (("visibilitychange", True), ("online", False), ("pagehide", False), ("pageshow", False)):
            dom.listen_to_window(
                name, lambda event: self._connection.hear(event.type) if self._connection else None, capture
            )

    def invite(self, record: "Json", site_relays: object, chosen_relays: str) -> str:
        """Open a table for the seats and rules of a record, and return its link."""
        own = self._site(site_relays)
        chosen = invitation.read_relays(chosen_relays.split(","), page.host())
        secret = relays.new_secret()
        key = relays.public_key(secret)
        invited = Invitation(secret=relays.new_secret(), dealer=key, relays=[] if set(chosen) == set(own) else chosen)
        table = new_table(record, key, self._page.settings.name.reread())
        self._sit(invited, own, self._new_room(invited, secret, table))
        return page.link_to(invited.fragment())

    def change_game(self, record: "Json", invite_anew: "Callable[[], object]") -> bool:
        """False if no guest is at a table of this tab's."""
        return bool(self._connection and self._connection.change_game(record, invite_anew))

    def follow(self, fragment: str, site_relays: object) -> None:
        """Nothing connects until the player has joined, now or on an earlier visit."""
        invited, own = invitation.read(fragment, page.host()), self._site(site_relays)
        room = self._rooms.find(invited.room)
        if self._connection and self._connection.is_open and self._connection.room.name == invited.room:
            self._connection.show()
        elif room:
            self._sit(invitation.read(room.fragment, page.host()), own, room)
        else:
            self._ask_for_name(invited, own)

    def come_back(self, room_name: str, site_relays: object) -> None:
        room = self._rooms.find(room_name)
        if not room:
            raise GolfError(NOT_KEPT)
        dialogs.close_all()
        self.follow(room.fragment, site_relays)

    def show_company(self) -> bool:
        """False if this tab is at no table."""
        if self._connection and self._connection.is_open:
            self._connection.show_company()
        return bool(self._connection and self._connection.is_open)

    def _site(self, site_relays: object) -> list[str]:
        own = invitation.read_relays(site_relays, page.host())
        if not own:
            raise GolfError(NO_LIVE_PLAY)
        return own

    def _ask_for_name(self, invited: Invitation, own: list[str]) -> None:
        dialog = dialogs.show("join", "You are invited to play Golf")
        name, remembered = dialog.querySelector("#join-name"), self._page.settings.name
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
            self._sit(
                invited, own, room or self._new_room(invited, relays.new_secret(), new_guest(invited.dealer, typed))
            )

        dom.listen(dialog, "submit", lambda event: event.preventDefault())
        dialogs.on(dialog, "form", join, "submit")
        dom.listen(dialog, "close", lambda _: self._offer_again(invited, own))
        dom.focus(name)

    def _offer_again(self, invited: Invitation, own: list[str]) -> None:
        if not (self._connection and self._connection.room.name == invited.room):
            note(WAITING, "Open", lambda: self._ask_for_name(invited, own))

    def _new_room(self, invited: Invitation, secret: str, state: "Json") -> Room:
        is_dealer = relays.public_key(secret) == invited.dealer
        return Room(
            name=invited.room,
            fragment=invited.fragment(),
            own_secret=secret,
            is_dealer=is_dealer,
            entered="",
            state=state,
        )

    def _sit(self, invited: Invitation, own: list[str], room: Room) -> None:
        if self._connection:
            self._connection.leave(for_good=False)
        withdraw(WAITING)
        withdraw(IN_ANOTHER_TAB)
        room.entered = page.timestamp()
        self._rooms.enter(room)
        self._connection = TableConnection(invited, invited.relays or own, room, self._rooms, self._page)
        self._connection.show()
