"""The game being put together on the set-up screen."""

from golf.bots.cast import CAST
from golf.engine import Game, Rules, house
from golf.engine.cards import POINTS
from golf.engine.record import FORMAT
from golf.engine.seats import Seat
from golf.play.options import DEFAULT_LEVEL, DEFAULT_NAME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.rules import Json


class Draft:
    """Always a table that can be dealt: a change that would spoil it raises, and changes nothing."""

    def __init__(self, game: Game) -> None:
        self.seats = [Seat(name=seat.name, bot=seat.bot) for seat in game.seats]
        self.rules = game.rules
        added = game.rules.decks == game.rules.decks_needed(len(game.seats))
        self.fewest_decks: int = 1 if added else game.rules.decks

    def record(self, seed: str) -> "Json":
        seats = [Seat(name=self.name(number), bot=seat.bot).data() for number, seat in enumerate(self.seats)]
        return {"format": FORMAT, "rules": self.rules.changed(), "seats": seats, "seed": seed}

    def name(self, number: int) -> str:
        return self.seats[number].name.strip() or f"Player {number + 1}"

    @property
    def level(self) -> str:
        """The computers' level if they share one, else ""."""
        levels = {seat.bot for seat in self.seats if seat.bot}
        return levels.pop() if len(levels) == 1 else ""

    def set_players(self, count: int) -> None:
        level = self.level or DEFAULT_LEVEL
        del self.seats[count:]
        while len(self.seats) < count:
            self.seats.append(Seat(name=self._free_name(), bot=level))
        self._adopt(self.rules.changed())

    def set_level(self, level: str) -> None:
        for seat in self.seats:
            seat.bot = seat.bot and level

    def set_player(self, number: int, level: str) -> None:
        """A level makes the seat a computer's, and "" a person's."""
        seat = self.seats[number]
        if bool(level) != bool(seat.bot):
            seat.name = self._free_name() if level else f"Player {number + 1}"
        seat.bot = level or None
        people = [other for other in self.seats if not other.bot]
        for other in people if len(people) > 1 else ():
            if other.name == DEFAULT_NAME:  # which would no longer say who
                other.name = f"Player {self.seats.index(other) + 1}"

    def _free_name(self) -> str:
        names = [seat.name for seat in self.seats]
        return next((style.name for style in CAST if style.name not in names), CAST[0].name)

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
