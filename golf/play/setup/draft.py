"""The game being put together on the set-up screen."""

from golf.bots.cast import CAST, Character
from golf.engine import house
from golf.engine.cards import POINTS
from golf.engine.errors import GolfError
from golf.engine.record import Record, new_record
from golf.engine.rules import Rules
from golf.engine.seats import Seat
from golf.play import players
from golf.play.keeping.settings import Settings
from golf.play.session import Session
from golf.play.setup.options import DEFAULT_LEVEL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.rules import Json


class Draft:
    """Always a table that can be dealt: a change that would spoil it raises, and changes nothing."""

    def __init__(self, seats: list[Seat], rules: Rules) -> None:
        self.seats, self.rules = [seat.copy() for seat in seats], rules
        self.fewest_decks = 1 if rules.decks == rules.decks_needed(len(seats)) else rules.decks

    def record(self, seed: str) -> "Json":
        seats = [_renamed(seat, self.name(number)) for number, seat in enumerate(self.seats)]
        return new_record(self.rules.changed(), seats, seed)

    def rename(self, number: int, name: str) -> None:
        self.seats[number] = _renamed(self.seats[number], name)

    def name(self, number: int) -> str:
        return self.seats[number].name.strip() or f"Player {number + 1}"

    @property
    def level(self) -> str:
        """The computers' level if they share one, else ""."""
        return players.shared_level(self.seats)

    def set_players(self, count: int) -> None:
        level = self.level or DEFAULT_LEVEL
        del self.seats[count:]
        while len(self.seats) < count:
            self.seats.append(players.computer(self._free_character(), level))
        self._adopt(self.rules.changed())

    def set_level(self, level: str) -> None:
        for seat in self.seats:
            seat.bot = seat.bot and level

    def set_player(self, number: int, level: str) -> None:
        """A level makes the seat a computer's, and "" a person's."""
        if level and self.seats[number].bot:
            self.seats[number].bot = level
        elif level:
            self.seats[number] = players.computer(self._free_character(), level)
        elif self.seats[number].bot:
            self.seats[number] = Seat(name=f"Player {number + 1}")
        people = players.people(self.seats)
        for person in people if len(people) > 1 else ():
            if players.is_unnamed(self.seats[person].name):  # which would no longer say who
                self.rename(person, f"Player {person + 1}")

    def _free_character(self) -> Character:
        taken = [players.character_of(seat).id for seat in self.seats if seat.bot]
        names = [seat.name for seat in self.seats]
        return next((other for other in CAST if other.id not in taken and other.name not in names), CAST[0])

    def use(self, keys: "Json") -> None:
        """A preset or a kept rule set. The number of holes is no part of either."""
        self.fewest_decks = Rules(keys).decks
        self._adopt(dict(keys, holes=self.rules.holes))

    def keys(self) -> "Json":
        """The rules alone, to keep or to share."""
        keys = Rules(dict(self.rules.changed(), decks=self.fewest_decks)).changed()
        keys.pop("holes", None)
        if self._two_jokers_a_deck(self.rules):
            keys["jokers"] = 2 * self.fewest_decks
        return keys

    def set_key(self, key: str, value: object) -> None:
        keys = self.rules.changed()
        keys[key] = value
        if key == "layout":
            keys.pop("lines", None)
        if key == "decks":
            self.fewest_decks, keys[key] = Rules(keys).decks, self.rules.decks
        self._adopt(keys)

    def set_value(self, rank: str, points: int) -> None:
        values = {name: value for name, value in self.rules.values.items() if name not in (rank, rank + "X")}
        if points != POINTS[rank]:
            values[rank] = points
        self.set_key("values", values)

    def switch(self, switch: house.Switch, on: bool, amount: int | None = None) -> None:
        keys = self.rules.changed()
        if on and amount is not None and switch.is_on(self.rules):
            for key in switch.amount:
                (keys.setdefault("values", {}) if key.isupper() else keys)[key] = amount
        else:
            keys = switch.applied(keys) if on else switch.removed(keys)
        self._adopt(keys)

    def _two_jokers_a_deck(self, rules: Rules) -> bool:
        return bool(rules.jokers == 2 * rules.decks)

    def _adopt(self, keys: "Json") -> None:
        rules = Rules(keys)
        keys["decks"] = max(self.fewest_decks, rules.decks_needed(len(self.seats)))
        if self._two_jokers_a_deck(rules):
            keys["jokers"] = 2 * keys["decks"]
        self.rules = Rules(house.with_enough_decks(keys, len(self.seats)))


def _renamed(seat: Seat, name: str) -> Seat:
    """A computer keeps its character under any name."""
    return players.computer(players.character_of(seat), seat.bot, name) if seat.bot else Seat(name=name)


def last_draft(session: Session, settings: Settings) -> Draft:
    """The set-up that the player last dealt, unless the address has just chosen one."""
    if not (session.address.game and session.address.describe(session.save)):
        try:
            record = Record(settings.setup.value)
            return Draft(record.seats, record.rules)
        except GolfError:
            pass
    view = session.save.view()
    return Draft(view.seats, view.rules)
