"""What the page shows of a connection: the lobby, the cards or a watcher's screen, and what is being waited for."""

from golf.browser import dom, guard
from golf.engine.errors import unreachable
from golf.features.live import status
from golf.features.live.dealer import Dealer
from golf.features.live.driver import BehindTheLobby, LiveDriver, WatchDriver
from golf.features.live.guest import Guest
from golf.features.live.screens.alerts import YOUR_TURN, Alerts
from golf.features.live.screens.connection import TableConnection
from golf.features.live.screens.lobby import Lobby
from golf.features.live.screens.television import Television
from golf.features.live.status import Notice
from golf.session.session import Session
from golf.store.settings import Settings
from golf.table.presenter import Presenter
from golf.text.language import _
from golf.widgets import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.rules import Json


class TableScreen:
    def __init__(
        self,
        connection: TableConnection,
        driver: LiveDriver,
        alerts: Alerts,
        session: Session,
        presenter: Presenter,
        settings: Settings,
    ) -> None:
        self.connection, self._driver, self._alerts = connection, driver, alerts
        self._session, self._presenter, self._settings = session, presenter, settings
        self._watching = WatchDriver(connection.participant)
        self._lobby: Lobby | None = None
        self._television: Television | None = None
        connection.settled.listen(self._refresh)
        connection.closed.listen(self._close)
        connection.participant.signals.reacted.listen(self._show_reaction)

    def hear(self, event: str) -> None:
        self._alerts.keep_awake()
        self.connection.hear(event)

    def show(self) -> None:
        """The lobby before the start, and the table after it."""
        self._alerts.keep_awake()
        self.connection.settle()
        member = self.connection.member
        if member.is_watching:
            dialogs.close_all()
        elif member.view and member.seats:
            dialogs.close_all()
            self._session.take_back()
        else:
            self.show_lobby()

    def show_lobby(self) -> None:
        self._lobby = Lobby(self.connection, self._settings, self._apply)
        dom.listen(self._lobby.dialog, "close", lambda _event: self._on_lobby_closed())
        if not self.connection.member.view:
            self._put_cards_to_rest()
        self._refresh()

    def change_game(self, record: "Json") -> bool:
        """False unless this device deals. Raises GolfError."""
        dealer = self.connection.member
        if not isinstance(dealer, Dealer) or dealer.roster.closed:
            return False
        dealer.check_game(record)

        def change() -> None:
            if dealer is self.connection.member:
                dealer.change_game(record)
            self.connection.settle()
            self.show_lobby()

        if dealer.view and not dealer.view.over:
            dialogs.on(dialogs.show("another-game", _("Stop this game?")), ".primary", change)
        else:
            change()
        return True

    def _put_cards_to_rest(self) -> None:
        self._session.lend(BehindTheLobby(self._session.save.view()))

    def _on_lobby_closed(self) -> None:
        is_still_wanted = dom.find("#lobby-dialog[open]") or self._television
        if isinstance(self._presenter.driver, BehindTheLobby) and not is_still_wanted:
            self._session.take_back()
        self._refresh()

    def _close(self) -> None:
        self._alerts.end()
        if self._lobby:
            self._lobby.dialog.close()
        self._leave_the_table()
        if self._television:
            self._television.remove()
            self._television = None
        if self._presenter.driver is self._watching or isinstance(self._presenter.driver, BehindTheLobby):
            self._session.take_back()

    def _refresh(self) -> None:
        connection, member = self.connection, self.connection.member
        self._driver.pass_on_news()
        if connection.is_open:
            self._choose_driver()
        if not connection.is_open:
            if connection.is_connected and not self._driver.is_filing:
                connection.hang_up_if_gone()
            return
        if self._is_on_table():
            self._presenter.show_status()
        is_own_turn = bool(member.view and member.view.turn is not None and member.is_invited(member.view))
        self._alerts.call_to_player(member)
        self._alerts.call_from_dialog(is_own_turn, self.show)
        self._alerts.announce_arrivals(member)
        self._show_notices(is_own_turn)

    def _is_on_table(self) -> bool:
        return self._presenter.driver is self._driver or self._presenter.driver is self._watching

    def _show_reaction(self, seat: int, reaction: str) -> None:
        if self._is_on_table():
            self._alerts.show_reaction(seat, reaction)

    def _choose_driver(self) -> None:
        member = self.connection.member
        if member.is_watching:
            self._watch()
        elif member.view and self._session.play is not self._driver:
            if self._lobby:
                self._lobby.dialog.close()
            dom.mark(dom.root, "data-live", True)
            self._session.sit_at(self._driver)
        elif not member.view and self._session.play is self._driver:  # the dealer has chosen another game
            self._leave_the_table()
            self.show_lobby()

    def _leave_the_table(self) -> None:
        dom.mark(dom.root, "data-live", False)
        self._session.leave(self._driver)

    def _watch(self) -> None:
        """A watcher borrows the table, and stops watching when the player puts anything else on it."""
        if not self._television:
            self._television = Television(self.connection.link)
            self._leave_the_table()
            dialogs.close_all()
            self._put_cards_to_rest()
        driver, has_view = self._presenter.driver, bool(self.connection.member.view)
        if isinstance(driver, BehindTheLobby):
            if has_view:
                self._session.lend(self._watching)
        elif driver is not self._watching:
            self.connection.leave()
        elif has_view:
            self._watching.pass_on_news()
        else:
            self._put_cards_to_rest()

    def _show_notices(self, is_own_turn: bool) -> None:
        member, state = self.connection.member, self.connection.participant.client.state
        notices = status.notices(member, state) + [Notice(text=status.UNFAIR)] * self._driver.is_unfair
        line = "" if member.view else status.before_the_start(member, state)
        news = notices[0].text if notices else line
        is_dead_end = any(notice.offer and notice.remedy in ("leave", "reload") for notice in notices)
        if self._television:
            if self._presenter.is_at_rest:
                self._television.refresh(member, self._presenter.view if self._is_on_table() else None, news)
            notices = [notice for notice in notices if notice.offer]
        if self._lobby and self._lobby.dialog.open:
            self._lobby.refresh(notices, line)
            notices = []
        elif line and not self._television and not is_dead_end:
            notices = [Notice(text=_("Live game: {news}", news=news), offer=_("Show it"), remedy="show lobby")]
        elif is_own_turn and self._session.is_lent:
            notices.append(Notice(text=YOUR_TURN, offer=_("Go back"), remedy="back to game"))
        self._alerts.show_notes(notices, self._apply)

    def _apply(self, notice: Notice) -> None:
        remedy, member = notice.remedy, self.connection.member
        if remedy == "play alone" and not member.view:  # the table goes on being asked for a seat, or waited for
            dialogs.close_all()
        elif remedy == "leave" or remedy == "play alone":
            self.connection.leave()
        elif remedy == "reload":
            guard.call("location.reload")
        elif remedy == "show lobby":
            self.show_lobby()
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
            member.add_seat()
        elif remedy == "one screen":
            member.play_on_one_screen()
        else:
            unreachable(remedy)
        self.connection.settle()
