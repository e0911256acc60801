"""The rules that players know by name: presets, and the switches of the set-up screen."""

from golf.engine.fields import Fields
from golf.engine.rules import Rules, copy_keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from golf.engine.rules import Json

PRESETS: "list[tuple[str, Json]]" = [
    ("classic", {}),
    (
        "four-card",
        {
            "layout": "2x2",
            "lines": [],
            "values": {"2": 2},
            "opening_flips": 0,
            "peeks": 2,
            "opening_pattern": "near",
            "swap_face_down": True,
            "knock_early": 4,
        },
    ),
    ("sudden-death", {"last_turn": False}),
    ("speed", {"flip_after_discard": "always"}),
    (
        "eight-card",
        {
            "layout": "2x4",
            "decks": 2,
            "jokers": 4,
            "values": {"X": -5, "2": 2},
            "flip_after_discard": "unless_last",
            "four_of_a_kind": -10,
        },
    ),
    ("nine-card", {"layout": "3x3", "decks": 2, "opening_flips": 3}),
    ("ten-card", {"layout": "2x5", "decks": 2}),
]
HOUSE = "house"  # stands in for a preset's id where the rules are no preset's
TITLES = {
    "classic": "Classic",
    "four-card": "Four-card",
    "sudden-death": "Sudden death",
    "speed": "Speed",
    "eight-card": "Eight-card",
    "nine-card": "Nine-card",
    "ten-card": "Ten-card",
    HOUSE: "House rules",
}
TWO_A_DECK = "two a deck"


def preset(name: str) -> "Json":
    return copy_keys(dict(PRESETS)[name])


class Switch(Fields):
    """A named house rule. In `sets`, a key in capitals is a rank or card, and sets its value.

    `amount` names the keys that the player may edit, and `{}` in `says` stands for it.
    Switches of one `group` exclude each other.
    """

    id: str
    name: str
    says: str
    sets: "Json"
    amount: tuple[str, ...] = ()
    group: str = ""

    def is_on(self, rules: Rules) -> bool:
        if self.group == "jokers":
            return self.id == _joker_rule(rules)
        if self.amount:
            amounts = [read_key(rules, key) for key in self.amount]
            return min(amounts) == max(amounts) and all(_is_set(rules, key) for key in self.amount)
        return all(getattr(rules, key) == value for key, value in self.sets.items())

    def amount_in(self, rules: Rules) -> int:
        """The amount in force, or the usual one while the switch is off."""
        return int(read_key(rules if self.is_on(rules) else Rules(self.applied(rules.given())), self.amount[0]))

    def applied(self, keys: "Json") -> "Json":
        """`keys` with this switch on, and its rivals off."""
        for rival in SWITCHES:
            if self.group and rival.group == self.group:
                keys = rival.removed(keys)
        keys = copy_keys(keys)
        for key, value in self.sets.items():
            if value == TWO_A_DECK:
                value = 2 * keys.get("decks", 1)
            (keys.setdefault("values", {}) if key.isupper() else keys)[key] = value
        return keys

    def removed(self, keys: "Json") -> "Json":
        keys = copy_keys(keys)
        for key in self.sets:
            (keys.get("values", {}) if key.isupper() else keys).pop(key, None)
        return keys


def read_key(rules: Rules, key: str) -> "Any":
    if not key.isupper():
        return getattr(rules, key)
    return rules.points[key if len(key) == 2 else "XX" if key == "X" else key + "C"]


def _is_set(rules: Rules, key: str) -> bool:
    return key in rules.values if key.isupper() else bool(getattr(rules, key))


def _joker_rule(rules: Rules) -> str:
    if not rules.jokers:
        return ""
    if rules.joker_pair is not None:
        return "eagle-eye"
    return "lucky-swing" if rules.jokers == 1 and _is_set(rules, "X") else "jokers"


def _amount(id: str, name: str, says: str, key: str, usual: int) -> Switch:
    return Switch(id=id, name=name, says=says, sets={key: usual}, amount=(key,))


def _flip(id: str, name: str, says: str, mode: str) -> Switch:
    return Switch(id=id, name=name, says=says, sets={_FLIP: mode}, group="flips")


_CROSSING = (("rows", "Rows"), ("diagonals", "Diagonals"))
_FLIP = "flip_after_discard"
SWITCHES = [
    Switch(
        id="jokers",
        name="Jokers",
        says="The pack holds {} jokers.",
        sets={"jokers": TWO_A_DECK},
        amount=("jokers",),
        group="jokers",
    ),
    Switch(
        id="lucky-swing",
        name="Lucky Swing",
        says="One lone joker is worth {}.",
        sets={"jokers": 1, "X": -5},
        amount=("X",),
        group="jokers",
    ),
    Switch(
        id="eagle-eye",
        name="Eagle Eye",
        says="A matched column of jokers counts {}, whatever one is worth alone.",
        sets={"jokers": TWO_A_DECK, "X": 2, "joker_pair": -4},
        amount=("joker_pair",),
        group="jokers",
    ),
    _amount("super-kings", "Super Kings", "Kings are worth {}.", "K", -2),
    _amount("ten-penny", "Ten Penny", "Tens are worth {}.", "T", 1),
    Switch(
        id="one-eyed-jacks",
        name="One-Eyed Jacks",
        says="The jacks of hearts and spades are worth {}.",
        sets={"JH": 0, "JS": 0},
        amount=("JH", "JS"),
    ),
    _flip("speed-golf", "Speed Golf", "After discarding a drawn card, you must flip one of yours.", "always"),
    _flip(
        "endgame-flip",
        "Endgame Flip",
        "After discarding a drawn card, you may flip one, once anyone has at most one face down.",
        "endgame",
    ),
    _flip("optional-flip", "Optional Flip", "After discarding a drawn card, you may flip one of yours.", "optional"),
    _flip(
        "line-up-the-putt",
        "Line Up the Putt",
        "After discarding a drawn card, you must flip one, unless it would be your last.",
        "unless_last",
    ),
    Switch(
        id="flip-as-a-turn",
        name="Flip as a Turn",
        says="You may flip one card instead of drawing.",
        sets={"flip_as_turn": True},
    ),
    _amount(
        "early-knock", "Early Knock", "With at most {} face down, you may flip them all and go out.", "knock_early", 2
    ),
    Switch(
        id="sudden-death",
        name="Sudden Death",
        says="The hole ends the moment someone goes out.",
        sets={"last_turn": False},
    ),
    _amount(
        "knock-penalty", "Knock Penalty", "Whoever goes out gets {} more if anyone scores lower.", "knock_penalty", 10
    ),
    _amount("knock-bonus", "Knock Bonus", "Whoever goes out gets a bonus of {}.", "knock_bonus", -5),
    Switch(
        id="negative-pairs",
        name="Negative Pairs",
        says="Matched cards below zero keep their value.",
        sets={"negative_pairs": True},
    ),
    _amount("four-of-a-kind", "Four of a Kind", "Two matched columns of one rank earn {}.", "four_of_a_kind", -20),
    _amount("wolfpack", "Wolfpack", "Two matched columns of jacks earn {}.", "wolfpack", -20),
    Switch(id="blackjack", name="Blackjack", says="A hand of exactly 21 counts 0.", sets={"blackjack": True}),
    _amount("underdog", "Underdog", "The lowest score of the hole earns {}.", "low_bonus", -3),
    _amount("tied-shame", "Tied Shame", "A score that ties with another gets {} more.", "tie_penalty", 5),
]


def switches_on(rules: Rules) -> list[Switch]:
    return [switch for switch in SWITCHES if switch.is_on(rules)]


def in_force(rules: Rules) -> list[tuple[str, list[str]]]:
    """The name of each house rule that applies, and the keys, ranks or cards that it sets."""
    named = [(switch.name, list(switch.sets)) for switch in switches_on(rules)]
    values = [key for key in rules.values if not any(key in keys for _, keys in named)]
    if values:
        named.append(("House values", values))
    return named + [(name, ["lines"]) for direction, name in _CROSSING if direction in rules.lines]


def with_enough_decks(keys: "Json", seats: int) -> "Json":
    rules = Rules(keys)
    keys = rules.given()
    if rules.decks < rules.decks_needed(seats):
        keys["decks"] = rules.decks_needed(seats)
    return keys


def preset_of(rules: Rules) -> str:
    """The id of the preset that these rules are, or `HOUSE`."""
    keys = _without_size(rules.changed())
    return next((id for id, preset_keys in PRESETS if keys == _without_size(preset_keys)), HOUSE)


def _without_size(keys: "Json") -> "Json":
    return {key: value for key, value in keys.items() if key not in ("holes", "target", "decks")}
