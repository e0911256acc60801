"""Short names for the rules in force: a preset's title, and each way in which the table departs from it."""

from golf.engine import house
from golf.engine.cards import JOKER, POINTS, RANKS
from golf.engine.rules import COLUMN_BONUSES, KEYS, Rules, copy_keys
from golf.text import words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from golf.engine.rules import Json

COLOURS = (("red", "HD"), ("black", "SC"))
_MOST_VALUES = 2  # that are named one by one
# Each rule's name while it is off and while it is on, or a name for each of its values.
_NAMES: "dict[str, Any]" = {
    "layout": {"2x2": "Four cards", "2x3": "Six cards", "2x4": "Eight cards", "2x5": "Ten cards", "3x3": "Nine cards"},
    "opening_flips": ("None turned up", "Turn up {}"),
    "peeks": ("No peeking", "Peek at {}"),
    "opening_pattern": {
        "any": "Start anywhere",
        "column": "Start in one column",
        "apart": "Start apart",
        "near": "Start in the near row",
    },
    "swap_face_down": ("Swap face up", "Swap face down"),
    "look_again": ("", "Look again"),
    "jokers": ("No jokers", "Jokers"),
    "flip_after_discard": {
        "never": "No flip after a discard",
        "always": "Speed Golf",
        "optional": "Optional Flip",
        "unless_last": "Line Up the Putt",
        "endgame": "Endgame Flip",
    },
    "flip_as_turn": ("", "Flip as a Turn"),
    "sweep": ("", "Swept columns"),
    "knock_early": ("No knocking", "Early Knock"),
    "last_turn": ("No last turn", "A last turn"),
    "open_last_turn": ("", "Open last turn"),
    "negative_pairs": ("", "Negative Pairs"),
    "joker_pair": ("Eagle Eye", "Eagle Eye"),
    "four_of_a_kind": ("No Four of a Kind", words.BONUSES["four_of_a_kind"]),
    "six_of_a_kind": ("", words.BONUSES["six_of_a_kind"]),
    "wolfpack": ("", words.BONUSES["wolfpack"]),
    "blackjack": ("", words.BONUSES["blackjack"]),
    "knock_penalty": ("", words.BONUSES["knock_penalty"]),
    "failed_knock": {
        "each": "Penalty for each",
        "double": "Beaten knock doubles",
        "highest": "Beaten knock takes highest",
        "both": "Beaten knock adds lowest",
    },
    "knock_ties": ("", "Ties beat a knock"),
    "knock_zero": ("", "Good knock scores 0"),
    "knock_bonus": ("", words.BONUSES["knock_bonus"]),
    "low_bonus": ("", words.BONUSES["low_bonus"]),
    "tie_penalty": ("", words.BONUSES["tie_penalty"]),
}


def with_defaults(keys: "Json") -> "Json":
    return copy_keys({key: keys.get(key, KEYS[key][0]) for key in KEYS})


def rule_name(key: str, value: "Any") -> str:
    if key == "lines":
        if value == ["anywhere"]:
            return "Pairs anywhere"
        return words.capital(words.listed(sorted(value)) or "nothing") + (" match" if value else " matches")
    names = _NAMES[key]
    if isinstance(names, dict):
        return str(names[value])
    return words.reversed_bonus(key, value) or str(names[bool(value)].format(value))


def why_idle(keys: "Json", key: str) -> str:
    """Why a rule, or the joker's value, can do nothing among these keys. They include every default."""
    if key in ("X", "joker_pair") and not keys["jokers"]:
        return "There are no jokers in the pack"
    if key in COLUMN_BONUSES and "columns" not in keys["lines"]:
        return "Columns do not match"
    if key == "six_of_a_kind" and keys["layout"] == "2x2":
        return "A hand has only two columns"
    if key == "negative_pairs" and not keys["lines"]:
        return "Nothing matches"
    if key == "opening_pattern" and not keys["opening_flips"] + keys["peeks"]:
        return "No card is turned up or peeked at"
    if key == "look_again" and not (keys["peeks"] or keys["swap_face_down"]):
        return "Nobody sees a face-down card"
    if key == "open_last_turn" and not keys["last_turn"]:
        return "There is no last turn"
    is_painless = keys["failed_knock"] in ("flat", "each") and not keys["knock_penalty"]
    if is_painless and (key == "failed_knock" or (key == "knock_ties" and not keys["knock_zero"])):
        return "There is no penalty"
    return ""


def rank_points(values: dict[str, int], rank: str) -> int:
    return values.get(JOKER if rank == "X" and JOKER in values else rank, POINTS[rank])


def card_groups(values: dict[str, int]) -> list[tuple[str, ...]]:
    """The cards that have values of their own. Two of one colour, rank and value go together."""
    groups: list[tuple[str, ...]] = []
    for rank in RANKS:
        for _, suits in COLOURS:
            cards = tuple(rank + suit for suit in suits if rank + suit in values)
            is_pair = len(cards) == 2 and values[cards[0]] == values[cards[1]]
            groups += [cards] if is_pair else [(card,) for card in cards]
    return groups


def cards_name(cards: tuple[str, ...]) -> str:
    """Of a rank, a card, or a rank's two cards of one colour."""
    if len(cards) == 2:
        return f"{'Red' if cards[0][1] in 'HD' else 'Black'} {words.ranks(cards[0])}"
    return words.capital(words.card_name(cards[0]) if len(cards[0]) == 2 else words.ranks(cards[0]))


def changed_values(keys: "Json", usual: dict[str, int]) -> list[tuple[str, list[str]]]:
    """A name for each card value that is not the usual one, and its ranks or cards."""
    values, named = dict(keys["values"]), []
    for rank in RANKS + ("X" if keys["jokers"] else ""):
        points = rank_points(values, rank)
        if points != rank_points(usual, rank):
            known = "Super Kings" if rank == "K" and points < 0 else "Ten Penny" if (rank, points) == ("T", 1) else ""
            named.append((known or f"{cards_name((rank,))} at {words.number(points)}", [rank]))
    if values.get("JH") == values.get("JS") == 0:
        named.append(("One-Eyed Jacks", ["JH", "JS"]))
        del values["JH"], values["JS"]
    for cards in card_groups(values):
        if values[cards[0]] != rank_points(values, cards[0][0]):
            named.append((f"{cards_name(cards)} at {words.number(values[cards[0]])}", list(cards)))
    return named


def _departures(keys: "Json", preset: "Json") -> list[tuple[str, list[str]]]:
    differing = [key for key in sorted(keys) if keys[key] != preset[key] and key not in house.SIZE_KEYS]
    if preset["knock_early"] and keys["knock_early"] >= preset["knock_early"]:
        differing = [key for key in differing if key != "knock_early"]  # either allows a knock on any turn
    named = [(rule_name(key, keys[key]), [key]) for key in differing if key != "values" and not why_idle(keys, key)]
    values = changed_values(keys, preset["values"]) if "values" in differing else []
    if len(values) > _MOST_VALUES:
        values = [("House values", [card for _, cards in values for card in cards])]
    return named + values


def described(rules: Rules) -> tuple[str, list[tuple[str, list[str]]]]:
    """The id of the nearest preset, and each departure from it with the keys, ranks or cards that it sets."""
    nearest = house.preset_of(rules)
    if nearest != house.HOUSE:
        return nearest, []
    keys = with_defaults(rules.given())
    nearest, fewest = "classic", _departures(keys, with_defaults({}))
    for id, preset in house.PRESETS:
        if preset.get("layout") == keys["layout"]:
            named = _departures(keys, with_defaults(preset))
            if len(named) < len(fewest):
                nearest, fewest = id, named
    return nearest, fewest
