"""The dealer's changes to the roster: who sits where, and under what name."""

from golf.bots.cast import CAST
from golf.engine import house
from golf.engine.rules import Rules
from golf.engine.seats import MAX_NAME, MAX_SEATS, MIN_SEATS, Seat
from golf.features.live.protocol import DEALER, MOST_ASKING, MOST_REFUSED, Roster
from golf.text import names, players

_ROOM_FOR_A_NUMBER = 2


def tidy_name(name: str) -> str:
    """As much of it as a record holds, or "" if it shows nothing or would read as "You" on another's screen."""
    name = names.within(names.tidy(name), MAX_NAME)
    return "" if names.are_alike(name, players.UNNAMED) else name


def unnamed(seat: int) -> str:
    return f"Player {seat + 1}"


def _is_among(name: str, taken: list[str]) -> bool:
    return any(names.are_alike(name, other) for other in taken)


class LiveSeating:
    """Before the start, an empty seat holds the computer that will play it. `level` is the computers'."""

    def __init__(self, roster: Roster, level: str, decks: int) -> None:
        self.roster, self.level, self.decks = roster, level, decks  # `decks` is the fewest that were asked for
        self.names: dict[str, str] = {}  # of those who are asking, by key

    def ask(self, key: str, name: str) -> None:
        """A newcomer gets a free seat before the start, and after it waits for the dealer's leave."""
        roster = self.roster
        if key not in roster.asking and len(roster.asking) < MOST_ASKING:
            roster.asking.append(key)
        if key in roster.asking:
            self.names[key] = names.within(names.tidy(name), MAX_NAME) or "Someone"
            self._fill_free_seats()

    def admit(self, key: str, seat: int) -> None:
        """Whoever held the seat is sent away."""
        roster = self.roster
        if key in roster.asking and seat != DEALER:
            self._refuse(roster.keys[seat])
            roster.asking.remove(key)
            roster.keys[seat], roster.presence[seat] = key, "here"
            self.rename(seat, self.names.pop(key))

    def send_away(self, key: str) -> None:
        roster, seat = self.roster, self.roster.seat_of(key)
        if seat == DEALER:
            return
        self._refuse(key)
        self.stop_asking(key)
        if seat is not None:
            roster.keys[seat], roster.presence[seat] = "", "stand-in" if roster.has_begun else ""
            if not roster.has_begun:
                roster.seats[seat] = self._a_computer()
                self._fill_free_seats()

    def stop_asking(self, key: str) -> None:
        if self.names.pop(key, None):
            self.roster.asking.remove(key)

    def rename(self, seat: int, name: str) -> None:
        """No two seats have names that look alike."""
        seats = self.roster.seats
        wanted = name = tidy_name(name) or unnamed(seat)
        seats[seat] = Seat(name=name)
        for number, other in enumerate(seats):
            if other.bot and names.are_alike(other.name, name) and not self.roster.has_begun:
                seats[number] = self._a_computer()
        taken, count = [other.name for other in seats if other is not seats[seat]], 1
        while _is_among(name, taken):
            count += 1
            name = f"{names.within(wanted, MAX_NAME - _ROOM_FOR_A_NUMBER)} {count}"
        seats[seat].name = name

    def best_seats_for(self, name: str) -> list[int]:
        """A seat of that name, as when a player changes device; then a computer's; and last a person's who is here."""
        roster = self.roster
        ranked = [
            (not names.are_alike(seat.name, name), bool(roster.keys[n]), roster.presence[n] == "here", n)
            for n, seat in enumerate(roster.seats)
        ]
        return [rank[-1] for rank in sorted(ranked) if rank[-1] != DEALER]

    def can_add_seat(self) -> bool:
        seats = len(self.roster.seats)
        return not self.roster.has_begun and seats < MAX_SEATS and self.roster.rules.can_seat(seats + 1)

    def add_seat(self) -> None:
        if self.can_add_seat():
            self._seat_computer(self._a_computer())
            self._resized()

    def can_drop_seat(self, seat: int) -> bool:
        return not self.roster.has_begun and len(self.roster.seats) > MIN_SEATS and not self.roster.keys[seat]

    def drop_seat(self, seat: int) -> None:
        if self.can_drop_seat(seat):
            del self.roster.seats[seat], self.roster.keys[seat], self.roster.presence[seat]
            self._resized()

    def change_computers(self, computers: list[Seat]) -> None:
        """The table gets a seat for the dealer and for each of these, or more if it must. People keep theirs."""
        roster = self.roster
        people = [seat for seat, key in enumerate(roster.keys) if key]
        roster.seats, roster.keys = [roster.seats[seat] for seat in people], [roster.keys[seat] for seat in people]
        roster.presence = [roster.presence[seat] for seat in people]
        for computer in computers[len(people) - 1 :]:
            is_namesake = _is_among(computer.name, [seat.name for seat in roster.seats])
            self._seat_computer(self._a_computer() if is_namesake else computer)
        self._resized()

    def _seat_computer(self, computer: Seat) -> None:
        self.roster.seats.append(computer)
        self.roster.keys.append("")
        self.roster.presence.append("")

    def _resized(self) -> None:
        keys = dict(self.roster.rules.given(), decks=self.decks)
        self.roster.rules = Rules(Rules(house.with_enough_decks(keys, len(self.roster.seats))).changed())
        self._fill_free_seats()

    def _fill_free_seats(self) -> None:
        roster = self.roster
        while not roster.has_begun and roster.asking and "" in roster.keys:
            self.admit(roster.asking[0], roster.keys.index(""))

    def _refuse(self, key: str) -> None:
        if key and key not in self.roster.refused:
            self.roster.refused = (self.roster.refused + [key])[-MOST_REFUSED:]

    def _a_computer(self) -> Seat:
        taken = [seat.name for seat in self.roster.seats]
        return players.computer(next((each for each in CAST if not _is_among(each.name, taken)), CAST[0]), self.level)
