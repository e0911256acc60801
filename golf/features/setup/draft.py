"""The game being put together on the set-up screen."""

from golf.engine import house
from golf.engine.cards import JOKER, POINTS
from golf.engine.errors import GolfError
from golf.engine.layouts import Layout
from golf.engine.pack import rank_of
from golf.engine.record import Record, new_record
from golf.engine.rules import KEYS, Rules
from golf.engine.seats import Seat, home_seat
from golf.features.setup.seating import Seating
from golf.session.options import Options
from golf.session.portraits import own_portrait
from golf.store import rule_sets
from golf.store.rule_sets import RuleSet
from golf.store.saves import Save
from golf.store.settings import Settings
from golf.text import names, rule_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from golf.engine.rules import Json


class Draft:
    """It holds what the player has asked for, whether or not that can be dealt: see `obstacles`.

    `keys` has every rule. Its "decks" are the fewest wanted, to which a large table adds.
    """

    def __init__(self, seats: list[Seat], rules: Rules, rules_name: str = "") -> None:
        self.seating = Seating(seats)
        self.use(rules.given(), rules_name)
        if rules.decks == rules.decks_needed(len(seats)):  # so they may be there only for these seats
            usual = house.preset(rule_names.described(rules)[0]).get("decks", 1)
            self.keys["decks"] = min(rules.decks, usual)

    def use(self, keys: "Json", rules_name: str) -> None:
        """Replace every rule."""
        self.keys, self.rules_name = rule_names.with_defaults(keys), rules_name
        self.knocks_at_will: bool = self.keys["knock_early"] == self.layout.size  # however many cards there come to be
        self.set_aside: Json = {}  # what each control held before it was ticked or unticked
        self.ticked: list[str] = []  # rules that are on, even while their amount is 0
        self._groups: list[tuple[str, ...]] = []

    def choose(self, rule_set: RuleSet) -> None:
        """A preset, which has no name, or a kept set. The game's length stays, unless the set has its own."""
        length = {key: self.keys[key] for key in (("holes",) if rule_set.has_length else ("holes", "target"))}
        if any(keys.get("target") == self.keys["target"] and self.plays(keys) for _id, keys in house.PRESETS):
            length.pop("target", None)  # it came with a preset, and goes with it
        self.use(dict(length, **rule_set.keys), rule_set.name)

    @property
    def layout(self) -> Layout:
        return Layout(self.keys["layout"], [])

    @property
    def is_numbered(self) -> bool:
        return self.keys["pack"] is not None

    @property
    def name(self) -> str:
        return names.tidy(self.rules_name)

    def get(self, name: str) -> "Any":
        """The value of a key, a rank or a card. A card with no value of its own has None."""
        if name in KEYS:
            return self.keys[name]
        return rule_names.rank_points(self.keys["values"], name) if name in POINTS else self.keys["values"].get(name)

    def put(self, name: str, value: object) -> None:
        values = self.keys["values"]
        if name in KEYS:
            self.keys[name] = value
        elif value == POINTS.get(name):
            values.pop(name, None)
        else:
            values[name] = value
        if name == "X":
            values.pop(JOKER, None)
        if name == "layout" and self.knocks_at_will:
            self.keys["knock_early"] = self.layout.size

    def single_out(self, cards: tuple[str, ...]) -> None:
        """Give these cards a value of their own, to be edited together."""
        first = self.get(cards[0])
        for card in cards:
            self.put(card, self.get(rank_of(card)) if first is None else first)
        self._groups = [group for group in self._groups if not set(group) & set(cards)] + [cards]

    def card_groups(self) -> list[tuple[str, ...]]:
        """The cards with values of their own. Those that the player has grouped stay so while they agree."""
        values = self.keys["values"]
        groups = [g for g in self._groups if g[0] in values and values[g[0]] == values.get(g[-1])]
        others = {card: points for card, points in values.items() if not any(card in group for group in groups)}
        self._groups = groups + rule_names.card_groups(others)
        return self._groups

    def decks(self) -> int:
        """As many as will be dealt."""
        pack = {key: self.keys[key] for key in ("layout", "jokers", "decks")}
        return 1 if self.is_numbered else int(house.with_enough_decks(pack, self.seating.count)["decks"])

    def changed(self) -> "Json":
        return {key: value for key, value in rule_names.with_defaults(self.keys).items() if value != KEYS[key][0]}

    def rule_set(self) -> RuleSet:
        """The rules and the game's length, to keep. Even the usual number of holes is written down."""
        keys = dict(self.changed(), holes=self.keys["holes"])
        if self.keys["target"]:
            del keys["holes"]
        return RuleSet(name=self.name, keys=keys)

    def plays(self, keys: "Json") -> bool:
        """Whether these are its rules, the game's length and the decks aside."""
        theirs = rule_names.with_defaults(keys)
        return all(self.keys[key] == theirs[key] for key in KEYS if key not in house.SIZE_KEYS)

    def rules(self) -> Rules:
        return Rules(house.with_enough_decks(self.changed(), self.seating.count))

    def record(self, seed: str) -> "Json":
        return new_record(self.rules().changed(), self.seating.seats(), seed, rules_name=self.name)


def remember(draft: Draft, settings: Settings) -> None:
    settings.setup.choose(dict(draft.record(""), rules_name=draft.name))
    own = draft.seating.seat(home_seat(draft.seating.seats()))
    if not own.bot and own.portrait != settings.portrait.reread():
        settings.portrait.choose(own.portrait)


def last_draft(on_table: Save, settings: Settings, address: Options) -> Draft:
    """The set-up that the player last dealt, unless the address has just chosen one."""
    view, name = on_table.view(), on_table.rules_name
    seats, rules, is_older_than_names = view.seats, view.rules, False
    if not (address.of_game and address.describe(on_table)):
        try:
            record = Record(settings.setup.value)
            seats, rules, name = record.seats, record.rules, record.rules_name
            is_older_than_names = "rules_name" not in settings.setup.value
        except GolfError:
            pass
    draft = Draft(seats, rules, name)
    draft.seating.chairs[home_seat(seats)].portrait = own_portrait(settings)
    for kept in rule_sets.kept(settings):
        if (kept.name == name or is_older_than_names) and draft.plays(kept.keys):
            draft.rules_name = kept.name
            if house.with_enough_decks(kept.keys, len(seats)).get("decks", 1) == rules.decks:
                draft.put("decks", kept.keys.get("decks", 1))
    return draft
