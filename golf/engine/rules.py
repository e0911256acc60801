"""House rules as data: every key, its default, and what it may hold."""

from golf.engine import cards, pack
from golf.engine.errors import BadRecord, brief, quote
from golf.engine.layouts import ANYWHERE, DIRECTIONS, LAYOUTS, Layout
from golf.engine.moves import MOST_SLOTS
from golf.engine.pack import Pack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any, Literal, TypeAlias

    from golf.engine.errors import Code

    Json: TypeAlias = dict[str, Any]
    Check: TypeAlias = Callable[[str, Any], None]
    Flips: TypeAlias = Literal["never", "always", "optional", "unless_last", "endgame"]
    Pattern: TypeAlias = Literal["any", "column", "apart", "near"]
    FailedKnock: TypeAlias = Literal["flat", "each", "double", "highest", "both"]
    Lead: TypeAlias = Literal["rotate", "highest", "knocker"]
    Key: TypeAlias = Literal[
        "holes", "target", "layout", "lines", "decks", "jokers", "values", "opening_flips", "peeks", "opening_pattern",
        "swap_face_down", "look_again", "flip_after_discard", "flip_as_turn", "sweep", "knock_early", "last_turn",
        "open_last_turn", "negative_pairs", "joker_pair", "four_of_a_kind", "six_of_a_kind", "wolfpack", "blackjack",
        "knock_penalty", "failed_knock", "knock_ties", "knock_zero", "knock_bonus", "low_bonus", "tie_penalty",
        "pack", "sweep_on_top", "lead",
    ]  # fmt: skip

MAX_AMOUNT = 50
MAX_DECKS = 4
MIN_DECK = 10
FLIPS = ("never", "always", "optional", "unless_last", "endgame")
PATTERNS = ("any", "column", "apart", "near")
FAILED_KNOCKS = ("flat", "each", "double", "highest", "both")
LEADS = ("rotate", "highest", "knocker")
PLAYING_CARD_KEYS = ("decks", "jokers", "values", "joker_pair", "wolfpack")
COLUMN_BONUSES = ("joker_pair", "four_of_a_kind", "six_of_a_kind", "wolfpack")
MIN_HOLES, MAX_HOLES = 1, 18  # of a game of a set length
MIN_TARGET, USUAL_TARGET, MAX_TARGET = 20, 100, 500
MOST_HOLES = 99  # of a game to a target


def _refusal(rule: str, must_be: str, value: object, code: "Code", **details: object) -> BadRecord:
    subject = f'The rule "{rule}"' + (f" for {details['card']}" if "card" in details else "")
    return BadRecord(f"{subject} must be {must_be}, not {quote(value)}", code, rule=rule, given=brief(value), **details)


# A check is given a key and its value, and raises if the key cannot hold that.
def _whole(low: int, high: int) -> "Callable[..., None]":
    def check(rule: str, value: object, **where: str) -> None:
        if type(value) is not int or not low <= value <= high:
            must_be = f"a whole number from {low} to {high}"
            raise _refusal(rule, must_be, value, "rule_out_of_range", low=low, high=high, **where)

    return check


def _one_of(choices: tuple[str, ...]) -> "Check":
    def check(rule: str, value: object) -> None:
        if value not in choices:
            raise _refusal(rule, f"one of {', '.join(choices)}", value, "rule_not_a_choice", choices=list(choices))

    return check


def _flag(rule: str, value: object) -> None:
    if not isinstance(value, bool):
        raise _refusal(rule, "true or false", value, "rule_wrong_type", wanted="flag")


def _directions(rule: str, value: object) -> None:
    has_columns = isinstance(value, list) and "columns" in value and len(value) == sum(d in value for d in DIRECTIONS)
    if not has_columns and value not in ([], [ANYWHERE]):
        says = 'must be [], ["anywhere"], or a list of "columns" and, if wanted, "rows" and "diagonals", each once'
        raise BadRecord(f'The rule "{rule}" {says}', "rule_wrong_type", rule=rule, given=brief(value), wanted="lines")


def _target(rule: str, value: object) -> None:
    if type(value) is not int or not (value == 0 or MIN_TARGET <= value <= MAX_TARGET):
        must_be = f"0 or a whole number from {MIN_TARGET} to {MAX_TARGET}"
        raise _refusal(rule, must_be, value, "rule_out_of_range", low=MIN_TARGET, high=MAX_TARGET)


def _card_values(rule: str, value: object) -> None:
    if not isinstance(value, dict):
        raise _refusal(rule, 'an object such as {"K": -2}', value, "rule_wrong_type", wanted="object")
    for name, points in value.items():
        if name not in cards.POINTS and name not in cards.DECK and name != cards.JOKER:
            says = f'The rule "{rule}" names {quote(name)}, which is neither a rank nor a card'
            raise BadRecord(says, "unknown_card_value", rule=rule, given=brief(name))
        _amount(rule, points, card=name)


def _numbered_pack(rule: str, value: object) -> None:
    if value is None:
        return
    if not isinstance(value, dict):
        raise _refusal(rule, 'null or an object such as {"-2": 5, "0": 15}', value, "rule_wrong_type", wanted="object")
    low, high = pack.FEWEST_NUMBERS, pack.MOST_NUMBERS
    if not low <= len(value) <= high:
        says = f'The rule "{rule}" must have {low} to {high} different numbers, not {len(value)}'
        raise BadRecord(says, "pack_number_count", rule=rule, found=len(value), low=low, high=high)
    low, high = pack.LOWEST_NUMBER, pack.HIGHEST_NUMBER
    for card in sorted(value, key=str):
        if card not in pack.NUMBERS:
            says = f'The rule "{rule}" names {quote(card)}, but a card is a whole number from "{low}" to "{high}"'
            raise BadRecord(says, "pack_bad_number", rule=rule, given=brief(card), low=low, high=high)
        _copies(rule, value[card], card=card)
    size = sum(value.values())
    if size > pack.MOST_CARDS:
        says = f'The rule "{rule}" is limited to {pack.MOST_CARDS} cards, and has {size}'
        raise BadRecord(says, "pack_too_large", rule=rule, found=size, limit=pack.MOST_CARDS)


_amount = _whole(-MAX_AMOUNT, MAX_AMOUNT)
_copies = _whole(1, pack.MOST_COPIES)

KEYS: "dict[str, tuple[Any, Check]]" = {
    "holes": (9, _whole(MIN_HOLES, MAX_HOLES)),
    "target": (0, _target),
    "layout": ("2x3", _one_of(LAYOUTS)),
    "lines": (["columns"], _directions),
    "decks": (1, _whole(1, MAX_DECKS)),
    "jokers": (0, _whole(0, 8)),
    "values": ({}, _card_values),
    "opening_flips": (2, _whole(0, MOST_SLOTS - 1)),
    "peeks": (0, _whole(0, 4)),
    "opening_pattern": ("any", _one_of(PATTERNS)),
    "swap_face_down": (False, _flag),
    "look_again": (False, _flag),
    "flip_after_discard": ("never", _one_of(FLIPS)),
    "flip_as_turn": (False, _flag),
    "sweep": (False, _flag),
    "knock_early": (0, _whole(0, MAX_AMOUNT)),
    "last_turn": (True, _flag),
    "open_last_turn": (False, _flag),
    "negative_pairs": (False, _flag),
    "joker_pair": (None, lambda rule, value: None if value is None else _amount(rule, value)),
    "four_of_a_kind": (0, _amount),
    "six_of_a_kind": (0, _amount),
    "wolfpack": (0, _amount),
    "blackjack": (False, _flag),
    "knock_penalty": (0, _amount),
    "failed_knock": ("flat", _one_of(FAILED_KNOCKS)),
    "knock_ties": (False, _flag),
    "knock_zero": (False, _flag),
    "knock_bonus": (0, _amount),
    "low_bonus": (0, _amount),
    "tie_penalty": (0, _amount),
    "pack": (None, _numbered_pack),
    "sweep_on_top": (False, _flag),
    "lead": ("rotate", _one_of(LEADS)),
}
_DEFAULTS = {key: default for key, (default, _) in KEYS.items()}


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
    target: int
    layout: Layout  # `rules["layout"]` is its name
    lines: list[str]
    decks: int
    jokers: int
    values: dict[str, int]
    opening_flips: int
    peeks: int
    opening_pattern: "Pattern"
    swap_face_down: bool
    look_again: bool
    flip_after_discard: "Flips"
    flip_as_turn: bool
    sweep: bool
    knock_early: int
    last_turn: bool
    open_last_turn: bool
    negative_pairs: bool
    joker_pair: int | None
    four_of_a_kind: int
    six_of_a_kind: int
    wolfpack: int
    blackjack: bool
    knock_penalty: int
    failed_knock: "FailedKnock"
    knock_ties: bool
    knock_zero: bool
    knock_bonus: int
    low_bonus: int
    tie_penalty: int
    pack: list[str]  # every card, of either kind. `rules["pack"]` is the key, and `rules.cards` knows the rest
    sweep_on_top: bool
    lead: "Lead"

    def __init__(self, keys: object) -> None:
        if not isinstance(keys, dict):
            says = f'"rules" must be an object, not {quote(keys)}'
            raise BadRecord(says, "wrong_type", field="rules", wanted="object", given=brief(keys))
        for key, value in keys.items():
            if key not in KEYS:
                raise BadRecord(f"There is no rule called {quote(key)}", "unknown_rule", given=brief(key))
            KEYS[key][1](key, value)
        self._keys = copy_keys(keys)
        every = _DEFAULTS.copy()
        every.update(self._keys)
        for key, value in every.items():
            setattr(self, key, value)
        self.layout = Layout(str(self["layout"]), self.lines)
        for conflict in conflicts(every):
            raise conflict
        numbers = every["pack"]
        self.cards = (
            Pack.of_numbers(numbers) if numbers else Pack.of_playing_cards(self.decks, self.jokers, self.values)
        )
        self.pack, self.points = self.cards.in_order, self.cards.points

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

    @property
    def most_holes(self) -> int:
        return MOST_HOLES if self.target else self.holes

    @property
    def has_private_cards(self) -> bool:
        """Whether a seat can know a card that the others do not."""
        return bool(self.peeks or self.swap_face_down)

    def ends_game(self, holes_played: int, totals: list[int]) -> bool:
        return holes_played >= self.most_holes or bool(self.target and max(totals) >= self.target)

    def cards_needed(self, seats: int) -> int:
        """For the hands, the first discard and the smallest deck."""
        return seats * self.layout.size + 1 + MIN_DECK

    def can_seat(self, seats: int) -> bool:
        """With more decks if need be. A numbered pack cannot grow."""
        return not self.cards.is_numbered or len(self.pack) >= self.cards_needed(seats)

    def decks_needed(self, seats: int) -> int:
        """A numbered pack is never doubled, so it may be too small however many this says."""
        if self.cards.is_numbered:
            return 1
        return max(1, -(-(self.cards_needed(seats) - self.jokers) // len(cards.DECK)))

    def after_discard(self, hands: list[list[str | None]], seat: int) -> tuple[str, ...]:
        """What a seat may do once it has discarded a drawn card: "flip", "pass" or either."""
        mode = self.flip_after_discard
        if mode == "never" or (mode == "endgame" and min([hand.count(None) for hand in hands]) > 1):
            return ("pass",)
        if self.open_last_turn and None not in hands[seat]:
            return ("pass",)
        if mode == "always" or (mode == "unless_last" and hands[seat].count(None) > 1):
            return ("flip",)
        return ("flip", "pass")


def conflicts(keys: "Json") -> "Iterator[BadRecord]":
    """Among all the keys, those that cannot be played together. Setting a conflict's `rule` to its `mend` ends it."""
    layout, lines, pattern = Layout(keys["layout"], []), keys["lines"], keys["opening_pattern"]
    for line, layouts in (("diagonals", ["3x3"]), ("rows", ["2x2", "3x3"])):
        if line in lines and layout.name not in layouts:
            says = f'The rule "lines" can add {line} only when "layout" is {" or ".join(layouts)}'
            yield BadRecord(says, "line_needs_layout", rule="lines", mend=["columns"], line=line)
    opened, room = keys["opening_flips"] + keys["peeks"], layout.room_for(pattern)
    face_down = layout.size - keys["opening_flips"]
    says = f'The rules "opening_flips" and "peeks" come to {opened} cards, but "layout" {layout.name} with'
    says += f' "opening_pattern" {pattern} has room for {room}'
    if face_down < 1:
        says = f'The rule "opening_flips" must leave a card face down, and "layout" {layout.name} has {layout.size}'
        yield BadRecord(says, "opening_shows_all", rule="opening_flips", mend=layout.size - 1)
    elif opened > layout.size:
        yield BadRecord(says, "opening_exceeds_hand", rule="peeks", mend=face_down)
    elif opened > room:
        yield BadRecord(says, "opening_exceeds_pattern", rule="opening_pattern", mend="any", opened=opened, room=room)
    if keys["swap_face_down"] and keys["knock_early"] < face_down:
        says = f'The rule "swap_face_down" needs "knock_early" of {face_down} or more, or a hole might never end'
        yield BadRecord(says, "endless_hole", rule="knock_early", mend=layout.size)
    if keys["sweep"] and lines != ["columns"]:
        says = 'The rule "sweep" needs "lines" to be ["columns"]'
        yield BadRecord(says, "sweep_needs_columns", rule="sweep", mend=False)
    for key in ("negative_pairs",) + COLUMN_BONUSES if keys["sweep"] else ():
        if keys[key] != KEYS[key][0]:
            says = f'The rule "sweep" takes matched columns away, so it cannot be played with "{key}"'
            yield BadRecord(says, "sweep_excludes", rule=key, mend=KEYS[key][0])
    if keys["sweep_on_top"] and not keys["sweep"]:
        yield BadRecord('The rule "sweep_on_top" needs "sweep"', "nothing_swept", rule="sweep_on_top", mend=False)
    for key in PLAYING_CARD_KEYS if keys["pack"] else ():
        if keys[key] != KEYS[key][0]:
            says = f'The rule "pack" replaces the playing cards, so it cannot be played with "{key}"'
            yield BadRecord(says, "pack_excludes", rule=key, mend=copy_keys(_DEFAULTS)[key])
