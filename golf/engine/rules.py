"""House rules as data: every key, its default, and what it may hold."""

from golf.engine import cards
from golf.engine.errors import BadRecord, quote
from golf.engine.layouts import DIRECTIONS, LAYOUTS, Layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Literal, TypeAlias

    Json: TypeAlias = dict[str, Any]
    Check: TypeAlias = Callable[[Any], str]
    Flips: TypeAlias = Literal["never", "always", "optional", "unless_last", "endgame"]
    Key: TypeAlias = Literal[
        "holes", "layout", "lines", "decks", "jokers", "values", "opening_flips", "flip_after_discard", "flip_as_turn",
        "knock_early", "last_turn", "negative_pairs", "joker_pair", "four_of_a_kind", "wolfpack", "blackjack",
        "knock_penalty", "knock_bonus", "low_bonus", "tie_penalty",
    ]  # fmt: skip

MAX_AMOUNT = 50
MAX_DECKS = 4
MIN_DECK = 10
FLIPS = ("never", "always", "optional", "unless_last", "endgame")


# A check returns what is wrong with a value, or "".
def _whole(low: int, high: int) -> "Check":
    def check(value: object) -> str:
        if type(value) is int and low <= value <= high:
            return ""
        return f"must be a whole number from {low} to {high}, not {quote(value)}"

    return check


def _one_of(choices: tuple[str, ...]) -> "Check":
    return lambda value: "" if value in choices else f"must be one of {', '.join(choices)}, not {quote(value)}"


def _flag(value: object) -> str:
    return "" if isinstance(value, bool) else f"must be true or false, not {quote(value)}"


def _directions(value: object) -> str:
    if isinstance(value, list) and "columns" in value and len(value) == sum(d in value for d in DIRECTIONS):
        return ""
    return 'must be a list of "columns" and, if wanted, "rows" and "diagonals", each once'


def _card_values(value: object) -> str:
    if not isinstance(value, dict):
        return f'must be an object such as {{"K": -2}}, not {quote(value)}'
    for name, points in value.items():
        if name not in cards.POINTS and name not in cards.DECK and name != cards.JOKER:
            return f"names {quote(name)}, which is neither a rank nor a card"
        if _amount(points):
            return f"for {name} {_amount(points)}"
    return ""


_amount = _whole(-MAX_AMOUNT, MAX_AMOUNT)

KEYS: "dict[str, tuple[Any, Check]]" = {
    "holes": (9, _whole(1, 18)),
    "layout": ("2x3", _one_of(LAYOUTS)),
    "lines": (["columns"], _directions),
    "decks": (1, _whole(1, MAX_DECKS)),
    "jokers": (0, _whole(0, 8)),
    "values": ({}, _card_values),
    "opening_flips": (2, _whole(0, 3)),
    "flip_after_discard": ("never", _one_of(FLIPS)),
    "flip_as_turn": (False, _flag),
    "knock_early": (0, _whole(0, MAX_AMOUNT)),
    "last_turn": (True, _flag),
    "negative_pairs": (False, _flag),
    "joker_pair": (None, lambda value: "" if value is None else _amount(value)),
    "four_of_a_kind": (0, _amount),
    "wolfpack": (0, _amount),
    "blackjack": (False, _flag),
    "knock_penalty": (0, _amount),
    "knock_bonus": (0, _amount),
    "low_bonus": (0, _amount),
    "tie_penalty": (0, _amount),
}


def copy_keys(keys: "Json") -> "Json":
    return {key: value.copy() if isinstance(value, (list, dict)) else value for key, value in keys.items()}


def _in_order(value: object) -> str:
    """A `repr` that is the same on MicroPython, whose dicts keep no order."""
    if isinstance(value, dict):
        return "{" + ", ".join([f"{key!r}: {_in_order(value[key])}" for key in sorted(value)]) + "}"
    return repr(value)


class Rules:
    """A checked set of rules. Each key is an attribute, which holds its value or its default.

    >>> rules = Rules({"values": {"J": 11, "JH": 0}})
    >>> rules.holes, rules["layout"], rules.points["JS"], rules.points["JH"]
    (9, '2x3', 11, 0)
    """

    holes: int
    layout: Layout  # `rules["layout"]` is its name
    lines: list[str]
    decks: int
    jokers: int
    values: dict[str, int]
    opening_flips: int
    flip_after_discard: "Flips"
    flip_as_turn: bool
    knock_early: int
    last_turn: bool
    negative_pairs: bool
    joker_pair: int | None
    four_of_a_kind: int
    wolfpack: int
    blackjack: bool
    knock_penalty: int
    knock_bonus: int
    low_bonus: int
    tie_penalty: int

    def __init__(self, keys: object) -> None:
        if not isinstance(keys, dict):
            raise BadRecord(f'"rules" must be an object, not {quote(keys)}')
        for key, value in keys.items():
            if key not in KEYS:
                raise BadRecord(f"There is no rule called {quote(key)}")
            problem = KEYS[key][1](value)
            if problem:
                raise BadRecord(f'The rule "{key}" {problem}')
        self._keys = copy_keys(keys)
        for key, (default, _) in KEYS.items():
            setattr(self, key, self._keys.get(key, default))
        self.layout = Layout(str(self["layout"]), self.lines)
        if len(self.lines) > 1 and self.layout.name != "3x3":
            raise BadRecord('The rule "lines" can add rows and diagonals only when "layout" is 3x3')
        self.pack = cards.pack(self.decks, self.jokers)
        values = self.values
        self.points: dict[str, int] = {
            card: values.get(card, values.get(card[0], cards.POINTS[card[0]])) for card in cards.pack(1, 1)
        }

    def __getitem__(self, key: "Key") -> object:
        """A key's value as a record holds it."""
        return self._keys[key] if key in self._keys else KEYS[key][0]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self.changed() == other.changed()

    def __hash__(self) -> int:
        return hash(repr(self))

    def __repr__(self) -> str:
        return f"Rules({_in_order(self.changed())})"

    def given(self) -> "Json":
        """The keys as they were given, for the record."""
        return copy_keys(self._keys)

    def changed(self) -> "Json":
        """Only the keys that differ from the classic game."""
        return {key: value for key, value in self.given().items() if value != KEYS[key][0]}

    def decks_needed(self, seats: int) -> int:
        cards_needed = seats * self.layout.size + 1 + MIN_DECK - self.jokers
        return max(1, -(-cards_needed // len(cards.DECK)))

    def after_discard(self, hands: list[list[str | None]], seat: int) -> tuple[str, ...]:
        """What a seat may do once it has discarded a drawn card: "flip", "pass" or either."""
        mode = self.flip_after_discard
        if mode == "never" or (mode == "endgame" and min([hand.count(None) for hand in hands]) > 1):
            return ("pass",)
        if mode == "always" or (mode == "unless_last" and hands[seat].count(None) > 1):
            return ("flip",)
        return ("flip", "pass")
