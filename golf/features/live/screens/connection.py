"""This tab's time at one live table: it joins the member to the relays, and keeps the page up to date."""

from golf.browser import dom, guard, page, tasks
from golf.browser.attention import Attention
from golf.browser.relays import BrowserPlatform
from golf.engine.errors import unreachable
from golf.features.live import status
from golf.features.live.channel import RoomChannel
from golf.features.live.dealer import Dealer
from golf.features.live.driver import BehindTheLobby, LiveDriver
from golf.features.live.guest import Guest
from golf.features.live.invitation import Invitation
from golf.features.live.rooms import Room, Rooms
from golf.features.live.screens.links import LiveLinks
from golf.features.live.screens.lobby import Lobby
from golf.features.live.screens.reactions import show_reactions
from golf.features.live.status import Notice
from golf.session.session import Session
from golf.shell.storage_warnings import StorageWarnings
from golf.store.keeper import Keeper
from golf.store.settings import Settings
from golf.table.drawing.table import Table
from golf.table.presenter import Presenter
from golf.widgets import dialogs
from golf.widgets.notes import note, withdraw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.device import Device
    from golf.engine.rules import Json
    from golf.table.drivers.game import Listener
    from golf.table.drivers.runner import HasWeights

TICK_MS = 200
ASLEEP_AFTER_MS = 15_000  # a tab that was hidden for longer may have lost its connections without knowing
LAST_WORD_MS = 400  # lets a goodbye leave before the connections close
IN_ANOTHER_TAB = "This live game has moved to another tab."
YOUR_TURN = "It is your turn in the live game."


class TableConnection:
    def __init__(
        self,
        invited: Invitation,
        relays: list[str],
        room: Room,
        rooms: Rooms,
        links: LiveLinks,
        session: Session,
        keeper: Keeper,
        device: "Device",
        listener: "Listener",
        presenter: Presenter,
        table: Table,
        settings: Settings,
        has_weights: "HasWeights",
    ) -> None:
        self.room, self.is_open = room, True
        self._rooms, self._links, self._session = rooms, links, session
        self._presenter, self._table, self._settings, self._has_weights = presenter, table, settings, has_weights
        self._attention = Attention()
        self._notes: list[str] = []
        self._lobby: Lobby | None = None
        self._hidden_since, self._can_keep = page.now(), True
        self._is_owed_a_wake = self._was_my_turn = False
        channel = RoomChannel(BrowserPlatform(), relays, invited, room.own_secret, self._on_message, self._on_reached)
        self._relays = channel.client
        self._member = (Dealer if room.is_dealer else Guest)(room.state, channel, device, self._keep)
        self._driver = LiveDriver(self._member, room.name, keeper, device, listener, self._refresh)
        self._keep(self._member.data())
        links.sit_at(room.fragment)
        self._ticking = tasks.OneAtATime()
        self._ticking.start(self._tick())
        tasks.spawn(self._attention.keep_awake(True))
        tasks.spawn(self._wait_for_weights())
        self._driver.settle()

    def show(self) -> None:
        """The lobby before the start, and the table after it."""
        if self._member.view and self._member.seat is not None:
            dialogs.close_all()
            self._session.take_back()
        else:
            self.show_company()

    def show_company(self) -> None:
        link = page.link_to(self.room.fragment)
        self._lobby = Lobby(self._driver, link, self._settings, self._apply, lambda: self.leave(for_good=True))
        dom.listen(self._lobby.dialog, "close", lambda _: self._on_lobby_closed())
        if not self._member.view:
            self._session.lend(BehindTheLobby(self._session.save.view()))
        self._refresh()

    def change_game(self, record: "Json", invite_anew: "Callable[[], object]") -> bool:
        """For a dealer who invites again. False if no guest depends on this table."""
        dealer = self._member
        if not (self.is_open and isinstance(dealer, Dealer) and dealer.roster.has_guests):
            return False

        def close_and_invite() -> None:
            self.leave(for_good=True)
            invite_anew()

        if dealer.view:
            dialogs.on(dialogs.show("another-table", "Close your live table?"), ".primary", close_and_invite)
        else:
            dealer.change_game(record)
            self.show_company()
        return True

    def _on_lobby_closed(self) -> None:
        if isinstance(self._presenter.driver, BehindTheLobby) and not dom.find("#lobby-dialog[open]"):
            self._session.take_back()
        self._refresh()

    def hear(self, event: str) -> None:
        """The tab has been hidden or shown, or is closing, or the network has come back."""
        if not self._is_ours():
            return
        if event == "pagehide":
            self._member.leave(for_good=False)
        elif dom.is_hidden() and event == "visibilitychange":
            self._hidden_since = page.now()
        elif event != "visibilitychange" or page.now() - self._hidden_since > ASLEEP_AFTER_MS:
            self._relays.reconnect()
        tasks.spawn(self._attention.keep_awake(True))
        self._driver.settle()

    def leave(self, for_good: bool) -> None:
        """A table that is left only for now can be come back to, from a note, the link or History."""
        if not self.is_open:
            return
        member = self._member
        is_finished = status.has_ended(member) or (
            isinstance(member, Dealer) and not (member.roster.has_guests or member.view)
        )
        member.leave(for_good or is_finished)
        self.close()
        if for_good or is_finished:
            self._rooms.forget(self.room.name)
        is_over = bool(member.view and member.view.over)
        self._links.stand_up(offers_return=not (for_good or is_finished or is_over))

    def close(self) -> None:
        if not self.is_open:
            return
        self.is_open = False
        self._ticking.cancel()
        tasks.later(LAST_WORD_MS, self._relays.close)
        self._show_notes([])
        self._attention.mark_title("")
        tasks.spawn(self._attention.keep_awake(False))
        dom.mark(dom.root, "data-live", False)
        if self._lobby:
            self._lobby.dialog.close()
        self._session.leave(self._driver)

    def _is_ours(self) -> bool:
        """Two tabs with one key would contradict each other, so the later one has the table."""
        if self.is_open and not self._rooms.is_ours(self.room):
            self.close()
            self._links.move_to_another_tab()
            note(IN_ANOTHER_TAB, "Play here", lambda: self._links.follow(self.room.fragment))
        return self.is_open

    def _keep(self, state: "Json") -> None:
        self.room.state, could_keep = state, self._can_keep
        self._can_keep = not self.is_open or self._rooms.keep(self.room)
        if could_keep and not self._can_keep:
            StorageWarnings().cannot_save_moves()

    async def _wait_for_weights(self) -> None:
        if isinstance(self._member, Dealer):
            self._member.has_weights = False
            while self.is_open and not await self._has_weights():
                await tasks.sleep(ASLEEP_AFTER_MS)
            self._member.has_weights = True

    async def _tick(self) -> None:
        while self._is_ours():
            self._relays.tend()
            if self._is_owed_a_wake and self._member.can_be_woken():
                self._is_owed_a_wake = False
                self._member.wake()
            if self._relays.can_send:
                self._member.tick()
            self._driver.settle()
            await tasks.sleep(TICK_MS)

    def _on_message(self, sender: str, text: str) -> None:
        if self._is_ours():
            self._member.receive(sender, text)
            self._driver.settle()

    def _on_reached(self, is_the_only_one: bool) -> None:
        if self._is_ours() and is_the_only_one:
            self._member.wake()
            self._driver.settle()
        else:
            self._is_owed_a_wake = True

    def _refresh(self) -> None:
        if not self.is_open:
            return
        member, session, lobby = self._member, self._session, self._lobby
        if member.view and session.play is not self._driver:
            self._come_to_the_table()
        if self._presenter.driver is self._driver:
            self._presenter.show_status()
        show_reactions(member, self._table, self._presenter)
        is_my_turn = bool(member.view and member.view.turn == member.seat is not None)
        self._attention.mark_title("● Your turn" if is_my_turn and dom.is_hidden() else "")
        if is_my_turn != self._was_my_turn:
            self._was_my_turn = is_my_turn
            self._call_from_dialog(is_my_turn)
        notices = status.notices(member, self._relays.state) + [Notice(text=status.UNFAIR)] * self._driver.is_unfair
        if lobby and lobby.dialog.open:
            lobby.refresh(notices, self._relays.state)
            notices = []
        elif not member.view:
            line = status.before_the_start(member, self._relays.state)
            notices = notices or [Notice(text=f"Your live table is open. {line}", offer="Show", remedy="show table")]
        elif is_my_turn and session.is_lent:
            notices.append(Notice(text=YOUR_TURN, offer="Go back", remedy="back to game"))
        self._show_notes(notices)

    def _call_from_dialog(self, is_my_turn: bool) -> None:
        """A dialog hides the table and its notes, so the turn that comes while one is open is told in it."""
        head, call = dom.find("dialog.sheet[open] .head"), dom.find(".your-turn")
        if call:
            call.remove()
        if head and is_my_turn:
            call = dom.fill(dom.clone("your-turn"), text=YOUR_TURN)
            guard.call_on(head, "after", call)
            dialogs.on(call, "button", self.show)

    def _come_to_the_table(self) -> None:
        if self._lobby:
            self._lobby.dialog.close()
        dom.mark(dom.root, "data-live", True)
        self._session.sit_at(self._driver, lambda: self.leave(for_good=False))

    def _show_notes(self, notices: list[Notice]) -> None:
        """One that was dismissed stays away for as long as it stays true."""
        texts = [notice.text for notice in notices]
        for text in self._notes:
            if text not in texts:
                withdraw(text)
        for notice in notices:
            if notice.text not in self._notes:
                self._note(notice)
        self._notes = texts

    def _note(self, notice: Notice) -> None:
        note(notice.text, notice.offer, (lambda: self._apply(notice)) if notice.offer else None)

    def _apply(self, notice: Notice) -> None:
        remedy, member = notice.remedy, self._member
        if remedy == "leave":
            self.leave(for_good=False)
        elif remedy == "reload":
            guard.call("location.reload")
        elif remedy == "show table":
            self.show_company()
        elif remedy == "back to game":
            self.show()
        elif not isinstance(member, Dealer):
            return
        elif remedy == "go on":
            member.go_on()
        elif remedy == "stand in":
            member.stand_in(notice.seat)
        elif remedy == "add seat":
            member.seating.add_seat()
            member.changed()
        else:
            unreachable(remedy)
        self._driver.settle()
