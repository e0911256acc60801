"""This tab's time at one live table: it keeps the participant going, and the page up to date."""

from golf.browser import dom, guard, page, tasks
from golf.browser.relays import BrowserPlatform
from golf.engine.errors import unreachable
from golf.engine.steps import finish
from golf.features.live import invitation, status
from golf.features.live.dealer import Dealer
from golf.features.live.driver import BehindTheLobby, LiveDriver, WatchDriver
from golf.features.live.guest import Guest
from golf.features.live.participant import Participant
from golf.features.live.rooms import Room, Rooms
from golf.features.live.screens.alerts import YOUR_TURN, Alerts
from golf.features.live.screens.links import LiveLinks
from golf.features.live.screens.lobby import Lobby
from golf.features.live.screens.television import Television
from golf.features.live.status import Notice
from golf.session.session import Session
from golf.shell.storage_warnings import StorageWarnings
from golf.store.keeper import Keeper
from golf.store.settings import Settings
from golf.table.presenter import Presenter
from golf.text.language import _
from golf.widgets import dialogs
from golf.widgets.notes import note

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.device import Device
    from golf.engine.rules import Json
    from golf.engine.steps import Steps
    from golf.table.drivers.game import Listener
    from golf.table.drivers.runner import HasWeights

TICK_MS = 200
ASLEEP_AFTER_MS = 15_000  # a tab that was hidden for longer may have lost its connections without knowing
IN_ANOTHER_TAB = _("This live game has moved to another tab.")


class TableConnection:
    def __init__(
        self,
        room: Room,
        site_relays: list[str],
        rooms: Rooms,
        links: LiveLinks,
        alerts: Alerts,
        session: Session,
        presenter: Presenter,
        keeper: Keeper,
        device: "Device",
        listener: "Listener",
        settings: Settings,
        has_weights: "HasWeights",
    ) -> None:
        self.room = room
        self.is_open = self.is_connected = True  # it stays connected for a moment after it closes, to say goodbye
        self._rooms, self._links, self._alerts, self._session = rooms, links, alerts, session
        self._presenter, self._device, self._settings, self._has_weights = presenter, device, settings, has_weights
        self._lobby: Lobby | None = None
        self._television: Television | None = None
        self._hidden_since, self._can_keep = page.now(), True
        self._is_working = self._are_weights_here = False
        invited = invitation.read(room.fragment, page.host())
        self._participant = participant = Participant(
            BrowserPlatform(),
            invited.relays or site_relays,
            invited,
            room.own_secret,
            room.state,
            device,
            self._keep,
            self._settle,
        )
        self._driver = LiveDriver(participant, room.name, keeper, device, listener, self._settle)
        self._watching = WatchDriver(participant)
        self._keep(participant.member.data())
        links.sit_at(room.fragment)
        alerts.keep_awake()
        self._settle()
        tasks.spawn(self._tick())
        tasks.spawn(self._look_for_weights())

    @property
    def has_ended(self) -> bool:
        member = self._participant.member
        return status.has_ended(member) or member.is_watching

    def show(self) -> None:
        """The lobby before the start, and the table after it."""
        member = self._participant.member
        if member.is_watching:
            dialogs.close_all()
        elif member.view and member.seats:
            dialogs.close_all()
            self._session.take_back()
        else:
            self.show_company()

    def show_company(self) -> None:
        link = page.link_to(self.room.fragment)
        self._lobby = Lobby(self._participant, link, self._settings, self._settle, self._apply, self._end_or_leave)
        dom.listen(self._lobby.dialog, "close", lambda _event: self._on_lobby_closed())
        if not self._participant.member.view:
            self._session.lend(BehindTheLobby(self._session.save.view()))
        self._refresh()

    def change_game(self, record: "Json") -> bool:
        """False unless this device deals. Raises GolfError."""
        dealer = self._participant.member
        if not isinstance(dealer, Dealer) or dealer.roster.closed:
            return False
        dealer.check_game(record)

        def change() -> None:
            if dealer is self._participant.member:
                dealer.change_game(record)
            self._settle()
            self.show_company()

        if dealer.view and not dealer.view.over:
            dialogs.on(dialogs.show("another-game", _("Stop this game?")), ".primary", change)
        else:
            change()
        return True

    def _on_lobby_closed(self) -> None:
        if isinstance(self._presenter.driver, BehindTheLobby) and not (
            dom.find("#lobby-dialog[open]") or self._television
        ):
            self._session.take_back()
        self._refresh()

    def hear(self, event: str) -> None:
        """The player has tapped, the tab has been hidden or shown or is closing, or the network has come back."""
        participant = self._participant
        if not self._is_ours():
            return
        self._alerts.keep_awake()
        if event in ("click", "keydown"):
            participant.note_tap()
            return
        if event == "pagehide":
            participant.member.say_goodbye()
        elif event == "visibilitychange" and dom.is_hidden():
            self._hidden_since = page.now()
        elif event != "visibilitychange" or page.now() - self._hidden_since > ASLEEP_AFTER_MS:
            participant.member.stir()
            participant.client.reconnect()
        self._settle()
        participant.client.tend()  # there may be no next tick

    def _end_or_leave(self, ends_table: bool) -> None:
        member = self._participant.member
        if ends_table and isinstance(member, Dealer):
            member.close()
        self.leave(for_good=True)

    def leave(self, for_good: bool) -> None:
        """A table that is left only for now can be come back to, from a note, Friends, History or the link."""
        if self.is_open:
            self._close()
            self._participant.leave(for_good)
            if not for_good:
                self._links.offer_return(self.room)

    def hang_up(self) -> None:
        self._close()
        self.is_connected = False
        self._participant.client.close()

    def _close(self) -> None:
        if not self.is_open:
            return
        self.is_open = False
        self._alerts.end()
        self._links.stand_up()
        if self._lobby:
            self._lobby.dialog.close()
        self._leave_the_table()
        self._stop_watching()

    def _is_ours(self) -> bool:
        """Two tabs with one key would contradict each other, so the later one has the table."""
        if self.is_connected and not self._rooms.is_ours(self.room):
            if self.is_open:
                note(IN_ANOTHER_TAB, _("Play here"), lambda: self._links.follow(self.room.fragment))
            self.hang_up()
        return self.is_connected

    def _keep(self, state: "Json") -> None:
        self.room.state, could_keep = state, self._can_keep
        if self.is_connected and self._rooms.is_ours(self.room):
            self._can_keep = self._rooms.keep(self.room)
        if could_keep and not self._can_keep:
            StorageWarnings().cannot_save_moves()

    async def _tick(self) -> None:
        while self._is_ours():
            self._participant.client.tend()
            self._settle()
            if self._participant.has_gone and not self._driver.is_filing:
                self.hang_up()
                if self.room.is_spent() or self.room.is_watchers:
                    self._rooms.forget(self.room.name)
            await tasks.sleep(TICK_MS)

    def _settle(self) -> None:
        """Whatever is done to the member is followed by its messages, its work, and what the page shows."""
        if not self._is_ours():
            return
        participant = self._participant
        participant.settle()
        if participant.member.has_work() and dom.is_hidden():  # its timers are held back, so it is done in one go
            finish(self._steps_of_work())
            participant.settle()
        elif participant.member.has_work() and not self._is_working:
            self._is_working = True
            tasks.spawn(self._work())
        (self._watching if participant.member.is_watching else self._driver).pass_on_news()
        self._refresh()

    async def _look_for_weights(self) -> None:
        self._are_weights_here = await self._has_weights()

    def _steps_of_work(self) -> "Steps[None]":
        member = self._participant.member
        if isinstance(member, Dealer):
            member.has_weights = self._are_weights_here
        if member.has_work():
            yield from member.work()

    async def _work(self) -> None:
        await self._look_for_weights()
        await self._device.run(self._steps_of_work())
        self._is_working = False
        self._settle()

    def _refresh(self) -> None:
        if not self.is_open:
            return
        member, presenter, alerts = self._participant.member, self._presenter, self._alerts
        if member.is_watching:
            self._watch()
        elif member.view and self._session.play is not self._driver:
            self._come_to_the_table()
        elif not member.view and self._session.play is self._driver:  # the dealer has chosen another game
            self._leave_the_table()
            self.show_company()
        if not self.is_open:
            return
        is_on_table = presenter.driver is self._driver or presenter.driver is self._watching
        if is_on_table:
            presenter.show_status()
        is_own_turn = bool(member.view and member.view.turn is not None and member.is_invited(member.view))
        alerts.show_reactions(member, is_on_table)
        alerts.summon(member)
        alerts.call_from_dialog(is_own_turn, self.show)
        alerts.announce_company(member)
        self._show_notices(is_own_turn)

    def _show_notices(self, is_own_turn: bool) -> None:
        member, connection = self._participant.member, self._participant.client.state
        notices = status.notices(member, connection) + [Notice(text=status.UNFAIR)] * self._driver.is_unfair
        line = "" if member.view else status.before_the_start(member, connection)
        if self._television:
            shown = self._presenter.view if self._presenter.driver is self._watching else None
            if self._presenter.is_at_rest:
                self._television.refresh(member, shown, notices[0].text if notices else line)
            notices = [notice for notice in notices if notice.offer]
        if self._lobby and self._lobby.dialog.open:
            self._lobby.refresh(notices, line)
            notices = []
        elif (
            line
            and not self._television
            and not any(notice.remedy in ("leave", "reload") and notice.offer for notice in notices)
        ):
            text = _("Live game: {news}", news=notices[0].text if notices else line)
            notices = [Notice(text=text, offer=_("Show it"), remedy="show company")]
        elif is_own_turn and self._session.is_lent:
            notices.append(Notice(text=YOUR_TURN, offer=_("Go back"), remedy="back to game"))
        self._alerts.show_notes(notices, self._apply)

    def _come_to_the_table(self) -> None:
        if self._lobby:
            self._lobby.dialog.close()
        dom.mark(dom.root, "data-live", True)
        self._session.sit_at(self._driver, lambda: self.leave(for_good=False))

    def _leave_the_table(self) -> None:
        dom.mark(dom.root, "data-live", False)
        self._session.leave(self._driver)

    def _watch(self) -> None:
        """A watcher borrows the table, and stops watching when the player puts anything else on it."""
        driver, has_view = self._presenter.driver, bool(self._participant.member.view)
        if not self._television:
            self._television = Television(page.link_to(self.room.fragment))
            self._leave_the_table()
            dialogs.close_all()
            self._session.lend(BehindTheLobby(self._session.save.view()))
        elif driver is not self._watching and not isinstance(driver, BehindTheLobby):
            self.leave(for_good=False)
        elif has_view != (driver is self._watching):
            self._session.lend(self._watching if has_view else BehindTheLobby(self._session.save.view()))

    def _stop_watching(self) -> None:
        if self._television:
            self._television.remove()
            self._television = None
        if self._presenter.driver is self._watching or isinstance(self._presenter.driver, BehindTheLobby):
            self._session.take_back()

    def _apply(self, notice: Notice) -> None:
        remedy, member = notice.remedy, self._participant.member
        if remedy == "play alone" and not member.view:  # the table goes on being asked for a seat, or waited for
            dialogs.close_all()
        elif remedy == "leave" or remedy == "play alone":
            self.leave(for_good=False)
        elif remedy == "reload":
            guard.call("location.reload")
        elif remedy == "show company":
            self.show_company()
        elif remedy == "back to game":
            self.show()
        elif remedy == "carry on":
            if isinstance(member, Guest):
                member.carry_on()
        elif not isinstance(member, Dealer):
            return
        elif remedy == "go on":
            member.go_on()
        elif remedy == "stand in":
            member.stand_in(notice.seat)
        elif remedy == "add seat":
            member.seating.add_seat()
            member.changed()
        elif remedy == "one screen":
            member.play_on_one_screen()
        else:
            unreachable(remedy)
        self._settle()
