"""The dealer's changes to the roster: who sits where, on which device, and under what name."""

from golf.bots.cast import CAST
from golf.engine import house
from golf.engine.record import Record
from golf.engine.rules import Rules
from golf.engine.seats import MAX_NAME, MAX_SEATS, MIN_SEATS, Seat
from golf.features.live.attendance import Attendance
from golf.features.live.protocol import MOST_ASKING, MOST_REFUSED, Wish
from golf.features.live.roster import Roster
from golf.session.options import DEFAULT_LEVEL
from golf.text import names, players

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.features.live.roster import Presence

_ROOM_FOR_A_NUMBER = 2


def tidy_name(name: str) -> str:
    """As much of it as a record holds, or "" if it shows nothing or would read as "You" on another's screen."""
    name = names.within(names.tidy(name), MAX_NAME)
    return "" if names.are_alike(name, players.UNNAMED) else name


def is_numbered(name: str) -> bool:
    """Whether it stands in for a name that was not given."""
    return name in [players.numbered(seat) for seat in range(MAX_SEATS)]


def namesakes_seat(roster: Roster, wish: Wish) -> int | None:
    """The person's seat that a device claims, or that has the name which it gave."""
    name = wish.claims or (wish.names[0] if wish.names and not wish.is_namesake else "")
    alike = [n for n, seat in enumerate(roster.seats) if name and not seat.bot and names.are_alike(seat.name, name)]
    return alike[0] if alike else None


def _is_among(name: str, taken: list[str]) -> bool:
    return any(names.are_alike(name, other) for other in taken)


class LiveSeating:
    """Before the start, an empty seat holds the computer that will play it."""

    def __init__(self, roster: Roster, attendance: Attendance) -> None:
        self.roster, self._attendance = roster, attendance
        self.wishes: dict[str, Wish] = {}  # of those who are asking, by key

    def set_game(self, table: Record) -> None:
        """People keep their seats. The record's other people join the dealer's device, and its computers fill up."""
        roster, rules = self.roster, table.rules
        roster.rules, roster.rules_name = rules, table.rules_name
        roster.level = players.shared_level(table.seats) or DEFAULT_LEVEL
        roster.decks = rules.decks if rules.decks > rules.decks_needed(len(table.seats)) else 1
        self._keep_only([seat for seat, key in enumerate(roster.keys) if key])
        people = [seat for seat in table.seats if not seat.bot]
        if people and people[0].portrait:
            roster.seats[roster.dealers_seat].portrait = people[0].portrait
        for person in people[1:]:
            if len(roster.seats) < len(people) and not _is_among(person.name, [seat.name for seat in roster.seats]):
                self._seat_computer(self._a_computer())
                self._give(len(roster.seats) - 1, roster.dealer, person)
        computers, free = [seat for seat in table.seats if seat.bot], len(table.seats) - len(roster.seats)
        for computer in computers[max(0, len(computers) - free) :]:
            is_namesake = _is_among(computer.name, [seat.name for seat in roster.seats])
            self._seat_computer(self._a_computer() if is_namesake else computer)
        while len(roster.seats) < len(table.seats):
            self._seat_computer(self._a_computer())
        self._fit_decks()

    def hear(self, key: str, wish: Wish) -> None:
        roster = self.roster
        if key in roster.keys:
            if wish.number > roster.granted.get(key, 0):
                roster.granted[key] = wish.number
                self.seat_people(key, wish.names)
        elif not wish.wants_a_seat:
            self._stop_asking(key)
        elif key not in roster.refused:
            if key not in roster.asking and len(roster.asking) == MOST_ASKING:
                self._stop_asking(next((other for other in roster.asking if not self._attendance.is_here(other)), ""))
            if key not in roster.asking and len(roster.asking) < MOST_ASKING:
                roster.asking.append(key)
            if key in roster.asking:
                self.wishes[key] = wish

    def seat_people(self, key: str, wanted: list[str]) -> None:
        """A device's own seats get these names. Before the start, it gets a seat for each and no more."""
        roster, own = self.roster, self.roster.seats_of(key)
        for seat in [] if roster.has_begun or not wanted else own[len(wanted) :]:
            self.vacate(seat)
        for seat, name in zip(own, wanted):
            if name != roster.seats[seat].name:
                self._rename(seat, name)
        for name in [] if roster.has_begun else wanted[len(own) :]:
            if "" not in roster.keys:
                self.add_seat()
            if "" in roster.keys:
                self._give(roster.keys.index(""), key, Seat(name=name))

    def note_movable(self) -> None:
        """A person's seat can be claimed, unless they are seen to be at a device of their own."""
        roster = self.roster
        roster.movable = []
        for seat, (key, presence) in enumerate(zip(roster.keys, roster.presence)):
            is_out_of_sight = not roster.has_begun and self._attendance.is_hidden(key)
            if presence and (presence != "here" or seat != roster.keys.index(key) or is_out_of_sight):
                roster.movable.append(seat)

    def fill_free_seats(self) -> None:
        """Before the start nobody needs leave. But the namesake of a player who may be away must say who they are."""
        roster, is_in_doubt = self.roster, self._attendance.is_in_doubt
        self.note_movable()
        for key in [] if roster.has_begun else list(roster.asking):
            wish = self.wishes[key]
            own = namesakes_seat(roster, wish)
            if own is not None and wish.claims and own in roster.movable:
                self.admit(key, own)
            elif own is not None and (wish.claims or own in roster.movable or is_in_doubt(roster.keys[own])):
                continue
            elif "" in roster.keys:
                self.admit(key, roster.keys.index(""))

    def asker(self, key: str) -> Seat:
        """The person who is asking. One who claims a seat keeps its face, unless this device has another."""
        wish, own = self.wishes[key], namesakes_seat(self.roster, self.wishes[key])
        is_typed = wish.names and (not wish.claims or is_numbered(wish.claims))
        portrait = wish.portrait or (self.roster.seats[own].portrait if own is not None and wish.claims else "")
        return Seat(name=tidy_name(wish.names[0] if is_typed else wish.claims), portrait=portrait)

    def admit(self, key: str, seat: int) -> None:
        """Whoever held the seat loses it."""
        roster = self.roster
        if key in roster.asking and seat != roster.dealers_seat:
            person, wish, before = self.asker(key), self.wishes[key], roster.keys[seat]
            self._stop_asking(key)
            self._give(seat, key, person)
            roster.granted[key], roster.movable = wish.number, [other for other in roster.movable if other != seat]
            if before not in roster.keys:
                self._refuse(before)

    def gather_at_dealer(self) -> None:
        """Every person plays on the dealer's device."""
        roster = self.roster
        for seat, key in enumerate(roster.keys):
            if key:
                roster.keys[seat], roster.presence[seat] = roster.dealer, "here"

    def send_away(self, key: str) -> None:
        self._stop_asking(key)
        for seat in self.roster.seats_of(key):
            self.vacate(seat)
        self._refuse(key)

    def vacate(self, seat: int) -> None:
        roster = self.roster
        if seat != roster.dealers_seat:
            key = roster.keys[seat]
            roster.keys[seat], roster.presence[seat] = "", "stand-in" if roster.has_begun else ""
            if not roster.has_begun:
                roster.seats[seat] = self._a_computer()
            if key not in roster.keys:
                self._refuse(key)

    def set_presence(self, key: str, presence: "Presence") -> None:
        for seat in self.roster.seats_of(key):
            if presence != "away" or self.roster.presence[seat] == "here":
                self.roster.presence[seat] = presence

    def best_seats_for(self, key: str) -> list[int]:
        """The asker's own, as when a player changes device; then a computer's; and last a person's who is here."""
        roster, own = self.roster, namesakes_seat(self.roster, self.wishes[key])
        ranked = [(n != own, bool(holder), roster.presence[n] == "here", n) for n, holder in enumerate(roster.keys)]
        return [rank[-1] for rank in sorted(ranked) if rank[-1] != roster.dealers_seat]

    def add_seat(self) -> None:
        if self.roster.can_add_seat():
            self._seat_computer(self._a_computer())
            self._fit_decks()

    def drop_seat(self, seat: int) -> None:
        if self.roster.can_drop_seat(seat):
            self._keep_only([other for other in range(len(self.roster.seats)) if other != seat])
            self._fit_decks()

    def drop_those_who_left(self) -> None:
        """For a rematch."""
        roster = self.roster
        staying = [number for number, seat in enumerate(roster.seats) if seat.bot or roster.keys[number]]
        if len(staying) < len(roster.seats):
            self._keep_only(staying)
            if len(staying) < MIN_SEATS:
                self._seat_computer(self._a_computer())
            self._fit_decks()

    def _give(self, seat: int, key: str, person: Seat) -> None:
        """One who has chosen no face gets a spare one, if somebody else has the plain one."""
        roster = self.roster
        others = [other.portrait for number, other in enumerate(roster.seats) if number != seat and not other.bot]
        if not person.portrait and "" in others:
            person = Seat(name=person.name, portrait=players.spare_portraits([s.portrait for s in roster.seats])[0])
        is_here = key == roster.dealer or self._attendance.is_here(key)
        roster.seats[seat], roster.keys[seat], roster.presence[seat] = person, key, "here" if is_here else "away"
        self._rename(seat, person.name)

    def _rename(self, seat: int, name: str) -> None:
        """No two seats have names that look alike."""
        seats = self.roster.seats
        wanted = name = tidy_name(name) or players.numbered(seat)
        seats[seat] = Seat(name=name, portrait=seats[seat].portrait)
        for number, other in enumerate(seats):
            if other.bot and names.are_alike(other.name, name) and not self.roster.has_begun:
                seats[number] = self._a_computer()
        taken, count = [other.name for other in seats if other is not seats[seat]], 1
        while _is_among(name, taken):
            count += 1
            name = f"{names.within(wanted, MAX_NAME - _ROOM_FOR_A_NUMBER)} {count}"
        seats[seat].name = name

    def _stop_asking(self, key: str) -> None:
        if self.wishes.pop(key, None):
            self.roster.asking.remove(key)

    def _keep_only(self, seats: list[int]) -> None:
        roster = self.roster
        roster.seats, roster.keys = [roster.seats[seat] for seat in seats], [roster.keys[seat] for seat in seats]
        roster.presence, roster.movable = [roster.presence[seat] for seat in seats], []

    def _seat_computer(self, computer: Seat) -> None:
        self.roster.seats.append(computer)
        self.roster.keys.append("")
        self.roster.presence.append("")

    def _fit_decks(self) -> None:
        keys = dict(self.roster.rules.given(), decks=self.roster.decks)
        self.roster.rules = Rules(Rules(house.with_enough_decks(keys, len(self.roster.seats))).changed())

    def _refuse(self, key: str) -> None:
        roster = self.roster
        roster.granted.pop(key, None)
        if key and key not in roster.refused:
            roster.refused = (roster.refused + [key])[-MOST_REFUSED:]

    def _a_computer(self) -> Seat:
        taken = [seat.name for seat in self.roster.seats]
        character = next((each for each in CAST if not _is_among(each.name, taken)), CAST[0])
        return players.computer(character, self.roster.level)
