"""Who is at the table. Before the start it is the lobby; after it, the place for reactions and late comers."""

from golf.browser import dom, relays, sharing, tasks
from golf.engine.seats import Seat
from golf.features.live import protocol, status
from golf.features.live.dealer import Dealer
from golf.features.live.driver import LiveDriver
from golf.features.live.protocol import DEALER, Roster
from golf.features.live.seating import tidy_name
from golf.features.live.status import Notice
from golf.store.settings import Settings
from golf.table.drawing.seat import portrait
from golf.text import words
from golf.widgets import dialogs, forms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.browser.web import Element
    from golf.relays.client import ClientState

TO_READ_MS = 500
_PRESENCE = {"here": "Here", "away": "Away", "stand-in": "Away. A computer is playing"}


class Lobby:
    def __init__(
        self,
        driver: LiveDriver,
        link: str,
        settings: Settings,
        apply: "Callable[[Notice], None]",
        leave: "Callable[[], None]",
    ) -> None:
        member = driver.member
        self._driver, self._member, self._settings, self._apply = driver, member, settings, apply
        self._dealer = member if isinstance(member, Dealer) else None
        self._drawn: object = None
        is_playing, is_dealer = bool(member.view), bool(self._dealer)
        title = "At the table" if is_playing else "Invite friends" if is_dealer else "Joining the game"
        self.dialog = dialog = dialogs.show("lobby", title)
        for selector, is_shown in (
            (".own-name", is_dealer and not is_playing),
            (".reactions", is_playing),
            (".invitation", is_dealer or is_playing),
            (".change-game", is_dealer and not is_playing),
            ("#start", is_dealer and not is_playing),
        ):
            dialog.querySelector(selector).hidden = not is_shown
        dom.mark(dialog, "data-playing", is_playing)
        self._offer_link(link)
        self._offer_reactions()
        self._offer_leaving(
            leave,
            "End the game for everyone"
            if is_dealer and is_playing
            else "Close the table"
            if is_dealer
            else "Leave the table",
        )
        if self._dealer:
            self._offer_dealers_controls(self._dealer)

    def _offer_link(self, link: str) -> None:
        dialog, field = self.dialog, self.dialog.querySelector(".link")
        field.value = link
        dom.mark(dialog.querySelector(".qr"), "src", relays.qr_code(link))
        dialogs.on(dialog, ".share-link", lambda: forms.send(dialog, field, sharing.share))
        dialogs.on(dialog, ".copy-link", lambda: forms.send(dialog, field, sharing.copy))

    def _offer_reactions(self) -> None:
        def offer(reaction: str) -> None:
            def react() -> None:
                self.dialog.close()
                self._change(lambda: self._member.react(reaction))

            self._button(self.dialog.querySelector(".reactions"), status.REACTIONS[reaction], react)

        for reaction in protocol.REACTIONS:
            offer(reaction)

    def _offer_leaving(self, leave: "Callable[[], None]", label: str) -> None:
        button = dom.fill(self.dialog, leave_table=label).querySelector(".leave-table")
        press = self._once_sure(button, "Press again to be sure. The finished holes stay in History", leave)
        dialogs.on(self.dialog, ".leave-table", press)

    def _once_sure(self, button: "Element", question: str, act: "Callable[[], object]") -> "Callable[[], None]":
        """While a game is in play, a button that would break it up must be pressed again, and not by a double tap."""
        asked: float | None = None

        def press() -> None:
            nonlocal asked
            view = self._member.view
            if not view or view.over or (asked is not None and tasks.now() - asked > TO_READ_MS):
                act()
            elif asked is None:
                asked, button.textContent = tasks.now(), question
                dom.mark(button, "aria-label", None)

        return press

    def _offer_dealers_controls(self, dealer: Dealer) -> None:
        name = self.dialog.querySelector(".own-name input")
        name.value = dealer.roster.seats[DEALER].name if dealer.is_named else ""

        def rename() -> None:
            if tidy_name(name.value) and not dealer.roster.has_begun:
                self._settings.name.choose(tidy_name(name.value))
                self._change(lambda: dealer.seating.rename(DEALER, name.value))

        def start() -> None:
            rename()
            self._change(dealer.go_on)

        dialogs.on(self.dialog, ".own-name input", rename, "change")
        dialogs.on(self.dialog, ".add-seat", lambda: self._change(dealer.seating.add_seat))
        dialogs.on(self.dialog, "#start", start)
        if not name.value and not dealer.view:
            dom.focus(name)

    def _change(self, change: "Callable[[], object]") -> None:
        change()
        if self._dealer:
            self._dealer.changed()
        self._driver.settle()

    def refresh(self, notices: list[Notice], connection: "ClientState") -> None:
        member, roster = self._member, self._member.roster
        notices = [notice for notice in notices if notice.remedy != "show table"]
        line = "" if notices or member.view else status.before_the_start(member, connection)
        drawn = (line, [notice.text for notice in notices], roster.text() if roster else "", member.presence())
        if drawn == self._drawn:
            return
        self._drawn = drawn
        terms = words.rules_and_length(roster.rules, roster.rules_name) if roster else ""
        dom.fill(self.dialog, waiting=line, terms=terms)
        self.dialog.querySelector(".notices").replaceChildren(*[self._notice(notice) for notice in notices])
        rows = [self._seat_row(roster, seat) for seat in range(len(roster.seats))] if roster else []
        asking = (
            [self._asking_row(self._dealer, key) for key in roster.asking]
            if roster and self._dealer and roster.has_begun
            else []
        )
        self.dialog.querySelector(".company").replaceChildren(*asking + rows)
        self.dialog.querySelector(".add-seat").hidden = not (self._dealer and self._dealer.seating.can_add_seat())

    def _notice(self, notice: Notice) -> "Element":
        element = dom.make("p", "news row")
        dom.make("span", "", notice.text, element)
        if notice.offer:
            self._button(element, notice.offer, lambda: self._apply(notice))
        return element

    def _seat_row(self, roster: Roster, number: int) -> "Element":
        seat, presence, dealer = roster.seats[number], self._member.presence()[number], self._dealer
        if presence:
            says = "You" if number == self._member.seat else _PRESENCE[presence]
        else:
            says = (
                f"Computer, {words.LEVELS[seat.bot or 'casual']}"
                if roster.has_begun
                else "A computer, unless a friend joins"
            )
        row = _row(seat, says)
        dom.mark(row, "data-presence", presence or None)
        key, buttons = roster.keys[number], row.querySelector(".buttons")
        if dealer and presence == "away" and roster.has_begun:
            self._button(buttons, "Let a computer play", lambda: self._change(lambda: dealer.stand_in(number)))
        if dealer and key and number != DEALER:
            button = self._button(buttons, "Remove", lambda: remove(), f"Remove {seat.name}")
            remove = self._once_sure(button, "Press again", lambda: self._change(lambda: dealer.seating.send_away(key)))
        elif dealer and dealer.seating.can_drop_seat(number):
            self._button(
                buttons,
                "Remove",
                lambda: self._change(lambda: dealer.seating.drop_seat(number)),
                f"Remove the seat of {seat.name}",
            )
        return row

    def _asking_row(self, dealer: Dealer, key: str) -> "Element":
        roster, name = dealer.roster, dealer.seating.names[key]
        row = _row(Seat(name=name), "Would like a seat")
        row.classList.add("asking")
        buttons = row.querySelector(".buttons")
        seats = [(str(seat), f"In place of {roster.seats[seat].name}") for seat in dealer.seating.best_seats_for(name)]
        choice = forms.add_options(dom.make("select", parent=buttons), seats)
        dom.mark(choice, "aria-label", f"A seat for {name}")
        self._button(buttons, "Let in", lambda: self._change(lambda: dealer.seating.admit(key, int(choice.value))))
        self._button(buttons, "Turn away", lambda: self._change(lambda: dealer.seating.send_away(key)))
        return row

    def _button(self, parent: "Element", label: str, act: "Callable[[], object]", in_full: str = "") -> "Element":
        button = dom.make("button", "plain", label, parent)
        dom.mark(button, "aria-label", in_full or None)
        dom.listen(button, "click", lambda _: act() if button.isConnected and self.dialog.open else None)
        return button


def _row(seat: Seat, says: str) -> "Element":
    row = dom.fill(dom.clone("company-row"), name=seat.name, says=says)
    dom.set_icon(row.querySelector("svg"), portrait(seat))
    return row
