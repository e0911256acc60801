"""The lobby's list: a row for each seat and for each who asks for one, with what this device can do about it."""

from golf.browser import dom
from golf.features.live import status
from golf.features.live.dealer import Dealer
from golf.features.live.guest import Guest
from golf.features.live.member import Member
from golf.features.live.protocol import Wish
from golf.features.live.roster import Roster
from golf.features.live.screens.buttons import button, once_sure
from golf.features.live.screens.connection import TableConnection
from golf.features.live.screens.keyed_list import arrange
from golf.table.drawing.seat import portrait
from golf.text import players, words
from golf.text.language import _, pgettext
from golf.widgets import forms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.browser.web import Element

_PRESENCE = {
    "here": pgettext("a player is", "Here"),
    "away": pgettext("a player is", "Away"),
    "stand-in": _("Away. A computer is playing"),
    "unknown": _("Has a seat"),
}


def describe_seat(row: "Element", member: Member, roster: Roster, number: int) -> None:
    seat, presence = roster.seats[number], member.presence()[number]
    if number in member.seats:
        says = pgettext("in place of a name", "You") if number == member.seats[0] else _("On this device")
    elif presence:
        says = _PRESENCE[presence]
    elif roster.has_begun:
        says = _("Computer, {level}", level=words.LEVELS[seat.bot or roster.level])
    else:
        says = _("A computer, unless a friend joins")
    dom.mark(dom.fill(row, name=players.shown(seat), says=says), "data-presence", presence or None)
    dom.set_icon(row.querySelector("svg"), portrait(seat))


def _labels(roster: Roster) -> list[str]:
    """Each stays with its player when other seats come and go."""
    return [
        f"{key} {roster.seats_of(key).index(n)}" if key else f"{roster.seats[n].name} {n * roster.has_begun}"
        for n, key in enumerate(roster.keys)
    ]


class SeatList:
    def __init__(self, element: "Element", connection: TableConnection) -> None:
        self._element, self._connection = element, connection

    def refresh(self) -> None:
        member = self._connection.member
        roster = member.roster
        if not roster:
            return
        asking = roster.asking if isinstance(member, Dealer) else []
        seats = _labels(roster)
        rows = arrange(self._element, asking + seats, lambda _label: dom.clone("company-row"))
        for key, row in zip(asking, rows):
            if isinstance(member, Dealer):
                self._show_asker(row, member, key)
        for number, row in enumerate(rows[len(asking) :]):
            describe_seat(row, member, roster, number)
            self._offer(row, seats[number], players.shown(roster.seats[number]), self._offers(member, roster, number))

    def _offers(self, member: Member, roster: Roster, seat: int) -> list[str]:
        is_extra = seat in member.seats[1:] and not roster.has_begun
        if isinstance(member, Guest):
            return ["claim"] if seat in status.seats_to_claim(member) else ["remove"] * is_extra
        is_absent = roster.has_begun and member.presence()[seat] in ("away", "unknown")
        can_remove = is_extra or roster.can_drop_seat(seat) or roster.keys[seat] not in ("", member.key)
        return ["stand in"] * is_absent + ["remove"] * can_remove

    def _offer(self, row: "Element", label: str, name: str, offers: list[str]) -> None:
        def make(offer_and_name: str) -> "Element":
            offer = offer_and_name.partition(":")[0]
            if offer == "claim":
                claim = button(_("I am {name}", name=name), lambda: self._do(label, offer))
                claim.className = "primary"
                return claim
            if offer == "stand in":
                return button(_("Let a computer play"), lambda: self._do(label, offer))
            remove = button(_("Remove"), lambda: press(), _("Remove {name}", name=name))
            press = once_sure(remove, _("Press again"), self.is_in_play, lambda: self._do(label, offer))
            return remove

        arrange(row.querySelector(".buttons"), [f"{offer}:{name}" for offer in offers], make)

    def is_in_play(self) -> bool:
        member = self._connection.member
        return bool(member.seats and member.view and not member.view.over)

    def _do(self, label: str, offer: str) -> None:
        member = self._connection.member
        roster = member.roster
        if not roster or label not in _labels(roster):
            return
        seat = _labels(roster).index(label)
        if isinstance(member, Dealer):
            (member.stand_in if offer == "stand in" else member.remove)(seat)
        elif isinstance(member, Guest) and offer == "claim":
            member.ask_for(Wish(names=member.wish.names, claims=roster.seats[seat].name))
        else:
            member.seat_people([roster.seats[own].name for own in member.seats if own != seat])
        self._connection.settle()

    def _show_asker(self, row: "Element", dealer: Dealer, key: str) -> None:
        roster, name = dealer.roster, status.asker_name(dealer, key)
        dom.fill(row, name=name, says=_("Would like a seat")).classList.add("asking")
        dom.set_icon(row.querySelector("svg"), portrait(dealer.seating.asker(key)))
        seats = [
            (str(seat), _("In place of {name}", name=players.shown(roster.seats[seat])))
            for seat in dealer.seating.best_seats_for(key)
        ]

        def change(deed: "Callable[[], object]") -> None:
            if dealer is self._connection.member:
                deed()
                self._connection.settle()

        def make(label: str) -> "Element":
            if label == "admit":
                return button(
                    _("Let in"), lambda: change(lambda: dealer.admit(key, int(row.querySelector("select").value)))
                )
            if label == "refuse":
                return button(_("Turn away"), lambda: change(lambda: dealer.send_away(key)))
            choice = forms.add_options(dom.make("select"), seats)
            dom.mark(choice, "aria-label", _("A seat for {name}", name=name))
            return choice

        arrange(row.querySelector(".buttons"), [str(sorted(seats)), "admit"] * roster.has_begun + ["refuse"], make)
