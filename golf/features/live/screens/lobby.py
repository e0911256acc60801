"""Who is at the table. Before the start it is the lobby; after it, the place for reactions, late comers and leaving."""

from golf.browser import dom, relays, sharing
from golf.features.live import protocol, status
from golf.features.live.dealer import Dealer
from golf.features.live.guest import Guest
from golf.features.live.member import Member
from golf.features.live.protocol import Wish
from golf.features.live.screens.alerts import REACTIONS
from golf.features.live.screens.buttons import button, once_sure
from golf.features.live.screens.connection import TableConnection
from golf.features.live.screens.keyed_list import arrange
from golf.features.live.screens.relay_report import RelayReport
from golf.features.live.screens.seat_list import SeatList
from golf.features.live.seating import is_numbered, namesakes_seat, tidy_name
from golf.features.live.status import Notice
from golf.store.settings import Settings
from golf.text import words
from golf.text.language import _
from golf.widgets import dialogs, forms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.browser.web import Element


class Lobby:
    def __init__(self, connection: TableConnection, settings: Settings, apply: "Callable[[Notice], None]") -> None:
        self._connection, self._settings, self._apply = connection, settings, apply
        self._drawn: object = None
        self.dialog = dialog = dialogs.show("lobby", _title(connection.member))
        self._seat_list = SeatList(dialog.querySelector(".company"), connection)
        self._report = RelayReport(dialog.querySelector(".relay-report"), connection.participant.client)
        self._offer_link(connection.link)
        for reaction in protocol.REACTIONS:
            self._offer_reaction(reaction)
        self._offer_leaving(".leave-table", lambda: connection.leave(for_good=True))
        self._offer_leaving(".close-table", self._close_table)
        for selector, deed in (
            (".add-person", self._add_person),
            (".add-seat", self._add_seat),
            (".namesake", self._join_as_namesake),
            (".watch-instead", self._watch),
            ("#start", self._start),
        ):
            self._on(selector, deed)

    @property
    def _member(self) -> Member:
        return self._connection.member

    def _on(self, selector: str, deed: "Callable[[], object]") -> None:
        def press() -> None:
            deed()
            self._connection.settle()

        dialogs.on(self.dialog, selector, press)

    def _offer_link(self, link: str) -> None:
        dialog, field = self.dialog, self.dialog.querySelector(".link")
        field.value = link
        dom.mark(dialog.querySelector(".qr"), "src", relays.qr_code(link))
        dialogs.on(dialog, ".share-link", lambda: forms.send(dialog, field, sharing.share))
        dialogs.on(dialog, ".copy-link", lambda: forms.send(dialog, field, sharing.copy))

    def _offer_reaction(self, reaction: str) -> None:
        def react() -> None:
            self.dialog.close()
            self._member.react(reaction)
            self._connection.settle()

        self.dialog.querySelector(".reactions").append(button(REACTIONS[reaction], react))

    def _offer_leaving(self, selector: str, leave: "Callable[[], None]") -> None:
        question = _("Press again to be sure. The finished holes stay in History.")
        press = once_sure(self.dialog.querySelector(selector), question, self._seat_list.is_in_play, leave)
        dialogs.on(self.dialog, selector, press)

    def _close_table(self) -> None:
        if isinstance(self._member, Dealer):
            self._member.close()
        self._connection.leave(for_good=True)

    def _own_names(self) -> list[str]:
        """As typed, or else as they stand."""
        member, fields = self._member, list(self.dialog.querySelectorAll(".own-names input"))
        seats = [member.roster.seats[seat] for seat in member.seats] if member.roster else []
        return [tidy_name(field.value) or seat.name for field, seat in zip(fields, seats)]

    def _rename(self) -> None:
        names = self._own_names()
        if names:
            self._member.seat_people(names)
            if not is_numbered(names[0]):
                self._settings.name.choose(names[0])
            self._connection.settle()

    def _add_person(self) -> None:
        self._member.seat_people(self._own_names() + [""])

    def _add_seat(self) -> None:
        if isinstance(self._member, Dealer):
            self._member.add_seat()

    def _join_as_namesake(self) -> None:
        if isinstance(self._member, Guest):
            self._member.ask_for(Wish(names=self._member.wish.names, is_namesake=True))

    def _watch(self) -> None:
        if isinstance(self._member, Guest):
            self._member.ask_for(Wish(watches=True))

    def _start(self) -> None:
        if isinstance(self._member, Dealer):
            self._rename()
            self._member.go_on()

    def refresh(self, notices: list[Notice], line: str) -> None:
        member, roster = self._member, self._member.roster
        self._report.refresh()
        by_text = {notice.text: notice for notice in notices}
        texts = [notice.text for notice in notices if notice.remedy != "show lobby"]
        claims = status.seats_to_claim(member) if isinstance(member, Guest) else []
        line = "" if texts and not claims else line
        drawn = (line, texts, roster.text() if roster else "", member.presence(), bool(member.view), claims)
        if drawn == self._drawn:
            return
        is_first, self._drawn = self._drawn is None, drawn
        terms = words.rules_and_length(roster.rules, roster.rules_name) if roster else ""
        dom.fill(self.dialog, title=_title(member), terms=terms)
        waiting = self.dialog.querySelector(".waiting")
        if waiting.getAttribute("data-text") != line:  # or a screen reader would say it again
            waiting.textContent = line
            dom.mark(waiting, "data-text", line)
        arrange(self.dialog.querySelector(".notices"), texts, lambda text: self._notice(by_text[text]))
        self._seat_list.refresh()
        self._show_controls(member, claims)
        self._show_names(member, is_first)

    def _show_controls(self, member: Member, claims: list[int]) -> None:
        roster, is_playing, has_ended = member.roster, bool(member.view), status.has_ended(member)
        dealer = member if isinstance(member, Dealer) and not has_ended else None
        is_choosing = bool(roster and not roster.has_begun and member.seats and not has_ended)
        own = namesakes_seat(roster, member.wish) if roster and isinstance(member, Guest) else None
        has_room = bool(roster and ("" in roster.keys or roster.can_add_seat()))
        for selector, is_shown in (
            (".reactions", is_playing and member.seats and not has_ended),
            (".invitation", dealer or (is_playing and not has_ended)),
            (".add-person", is_choosing and has_room),
            (".add-seat", dealer and dealer.roster.can_add_seat()),
            (".change-game", dealer),
            (".namesake", roster and not roster.has_begun and own in claims),
            (".watch-instead", roster and not (member.seats or member.is_watching or has_ended)),
            (".leave-table", not dealer or dealer.successors()),
            (".close-table", dealer),
            ("#start", dealer and is_choosing),
        ):
            self.dialog.querySelector(selector).hidden = not is_shown
        dom.mark(self.dialog, "data-playing", is_playing)

    def _show_names(self, member: Member, is_first: bool) -> None:
        """A field for each person at this device. One that is being typed in is left alone."""
        roster, parent = member.roster, self.dialog.querySelector(".own-names")
        names = [roster.seats[seat].name for seat in member.seats] if roster and not status.has_ended(member) else []
        had = len(list(parent.querySelectorAll("input")))
        for number, label in enumerate(arrange(parent, [str(n) for n in range(len(names))], self._name_field)):
            field = label.querySelector("input")
            if field.getAttribute("data-name") != names[number] and not field.matches(":focus"):
                field.value = "" if is_numbered(names[number]) else names[number]
                dom.mark(field, "data-name", names[number])
            if not field.value and not member.view and (number >= had > 0 or (is_first and not number)):
                dom.focus(field)

    def _name_field(self, number: str) -> "Element":
        label = dom.fill(
            dom.clone("own-name"), whose=_("Your name") if number == "0" else _("Also playing on this device")
        )
        dialogs.on(label, "input", self._rename, "change")
        return label

    def _notice(self, notice: Notice) -> "Element":
        element = dom.make("p", "news row")
        dom.make("span", "", notice.text, element)
        if notice.offer:
            offer = button(notice.offer, lambda: self._apply(notice))
            dom.mark(offer, "id", "carry-on" if notice.remedy == "carry on" else None)
            element.append(offer)
        return element


def _title(member: Member) -> str:
    if member.view or member.is_watching:
        return _("At the table")
    return _("Invite friends") if isinstance(member, Dealer) else _("Joining the game")
