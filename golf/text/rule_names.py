"""Short names for the rules in force: a preset's title, and each way in which the table departs from it."""

from golf.engine import house
from golf.engine.cards import JOKER, POINTS, RANKS
from golf.engine.pack import rank_of, suit_of
from golf.engine.rules import COLUMN_BONUSES, KEYS, PLAYING_CARD_KEYS, Rules, copy_keys
from golf.text import formats, words
from golf.text.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from golf.engine.rules import Json

COLOURS = (("red", "HD"), ("black", "SC"))
_MOST_VALUES = 2  # that are named one by one
# Each rule's name while it is off and while it is on, or a name for each of its values.
# Translators: short names of house rules. Those with capitals, such as Eagle Eye, are what families call them.
_NAMES: "dict[str, Any]" = {
    "layout": {
        "2x2": _("Four cards"),
        "2x3": _("Six cards"),
        "2x4": _("Eight cards"),
        "2x5": _("Ten cards"),
        "3x3": _("Nine cards"),
        "3x4": _("Twelve cards"),
    },
    "lead": {
        "rotate": _("Take turns to go first"),
        "highest": _("Highest cards go first"),
        "knocker": _("Whoever went out goes first"),
    },
    "opening_flips": (_("None turned up"), _("Turn up {count}")),
    "peeks": (_("No peeking"), _("Peek at {count}")),
    "opening_pattern": {
        "any": _("Start anywhere"),
        "column": _("Start in one column"),
        "apart": _("Start in different columns"),
        "near": _("Start in the bottom row"),
    },
    "swap_face_down": (_("Swap face up"), _("Swap face down")),
    "look_again": ("", _("Look again")),
    "jokers": (_("No jokers"), _("Jokers")),
    "flip_after_discard": {
        "never": _("No turning up after a discard"),
        "always": _("Speed Golf"),
        "optional": _("Optional Flip"),
        "unless_last": _("Line Up the Putt"),
        "endgame": _("Endgame Flip"),
    },
    "flip_as_turn": ("", _("Flip as a Turn")),
    "sweep": (_("Columns stay"), _("Columns cleared away")),
    "sweep_on_top": (_("Cleared cards go under"), _("Cleared cards go on top")),
    "knock_early": (_("No knocking"), _("Early Knock")),
    "last_turn": (_("No last turn"), _("A last turn")),
    "open_last_turn": ("", _("Last turn with cards up")),
    "negative_pairs": ("", _("Negative Pairs")),
    "joker_pair": (_("Eagle Eye"), _("Eagle Eye")),
    "four_of_a_kind": (_("No Four of a Kind"), words.BONUSES["four_of_a_kind"]),
    "six_of_a_kind": ("", words.BONUSES["six_of_a_kind"]),
    "wolfpack": ("", words.BONUSES["wolfpack"]),
    "blackjack": ("", words.BONUSES["blackjack"]),
    "knock_penalty": ("", words.BONUSES["knock_penalty"]),
    "failed_knock": {
        "flat": _("No doubling"),
        "each": _("Penalty for each who beats you"),
        "double": _("Out and beaten: double"),
        "highest": _("Out and beaten: worst score"),
        "both": _("Out and beaten: add the lowest"),
    },
    "knock_ties": (_("A tie is safe"), _("A tie counts as beaten")),
    "knock_zero": ("", _("Out and unbeaten scores 0")),
    "knock_bonus": ("", words.BONUSES["knock_bonus"]),
    "low_bonus": ("", words.BONUSES["low_bonus"]),
    "tie_penalty": ("", words.BONUSES["tie_penalty"]),
}
_LINES = {
    "": _("Nothing matches"),
    "anywhere": _("Pairs anywhere"),
    "columns": _("Columns match"),
    "columns rows": _("Columns and rows match"),
    "columns diagonals": _("Columns and diagonals match"),
    "columns diagonals rows": _("Columns, diagonals and rows match"),
}


def with_defaults(keys: "Json") -> "Json":
    return copy_keys({key: keys.get(key, KEYS[key][0]) for key in KEYS})


def rule_name(key: str, value: "Any") -> str:
    if key == "lines":
        return _LINES[" ".join(sorted(value))]
    if key == "pack":
        return _pack_name(value)
    names = _NAMES[key]
    if isinstance(names, dict):
        return str(names[value])
    return words.reversed_bonus(key, value) or str(names[bool(value)].format(count=value))


def _pack_name(counts: dict[str, int] | None) -> str:
    if not counts:
        return _("Playing cards") if counts is None else _("No cards")
    numbers = [int(card) for card in counts]
    return _("Numbers {low} to {high}", low=formats.number(min(numbers)), high=formats.number(max(numbers)))


def why_idle(keys: "Json", key: str) -> str:
    """Why a rule, or the joker's value, can do nothing among these keys. They include every default."""
    if key in ("X", "joker_pair") and not keys["jokers"]:
        return _("There are no jokers in the deck")
    if key in COLUMN_BONUSES and "columns" not in keys["lines"]:
        return _("Columns do not match")
    if key == "six_of_a_kind" and keys["layout"] == "2x2":
        return _("A hand has only two columns")
    if key == "negative_pairs" and not keys["lines"]:
        return _("Nothing matches")
    if key == "opening_pattern" and not keys["opening_flips"] + keys["peeks"]:
        return _("No card is turned up or peeked at")
    if key == "look_again" and not (keys["peeks"] or keys["swap_face_down"]):
        return _("Nobody sees a face-down card")
    if key == "open_last_turn" and not keys["last_turn"]:
        return _("There is no last turn")
    if key == "sweep_on_top" and not keys["sweep"]:
        return _("Columns are not cleared away")
    is_painless = keys["failed_knock"] in ("flat", "each") and not keys["knock_penalty"]
    if is_painless and (key == "failed_knock" or (key == "knock_ties" and not keys["knock_zero"])):
        return _("There is no penalty")
    return ""


def rank_points(values: dict[str, int], rank: str) -> int:
    return values.get(JOKER if rank == "X" and JOKER in values else rank, POINTS[rank])


def card_groups(values: dict[str, int]) -> list[tuple[str, ...]]:
    """The cards that have values of their own. Two of one colour, rank and value go together."""
    groups: list[tuple[str, ...]] = []
    for rank in RANKS:
        for _colour, suits in COLOURS:
            cards = tuple(rank + suit for suit in suits if rank + suit in values)
            is_pair = len(cards) == 2 and values[cards[0]] == values[cards[1]]
            groups += [cards] if is_pair else [(card,) for card in cards]
    return groups


def cards_name(cards: tuple[str, ...]) -> str:
    """Of a rank, a card, or a rank's two cards of one colour."""
    if len(cards) == 2:
        return words.colour_title(cards[0])
    return words.card_title(cards[0]) if suit_of(cards[0]) else words.ranks_title(cards[0])


def _worth(cards: tuple[str, ...], points: int) -> str:
    # Translators: what some cards count in this game, as in "Red kings at −2".
    return _("{cards} at {points}", cards=cards_name(cards), points=formats.number(points))


def changed_values(keys: "Json", usual: dict[str, int]) -> list[tuple[str, list[str]]]:
    """A name for each card value that is not the usual one, and its ranks or cards."""
    values, named = dict(keys["values"]), []
    for rank in RANKS + ("X" if keys["jokers"] else ""):
        points = rank_points(values, rank)
        if points != rank_points(usual, rank):
            known = (
                _("Super Kings") if rank == "K" and points < 0 else _("Ten Penny") if (rank, points) == ("T", 1) else ""
            )
            named.append((known or _worth((rank,), points), [rank]))
    if values.get("JH") == values.get("JS") == 0:
        named.append((_("One-Eyed Jacks"), ["JH", "JS"]))
        del values["JH"], values["JS"]
    for cards in card_groups(values):
        if values[cards[0]] != rank_points(values, rank_of(cards[0])):
            named.append((_worth(cards, values[cards[0]]), list(cards)))
    return named


def _departures(keys: "Json", preset: "Json") -> list[tuple[str, list[str]]]:
    differing = [key for key in sorted(keys) if keys[key] != preset[key] and key not in house.SIZE_KEYS]
    if preset["knock_early"] and keys["knock_early"] >= preset["knock_early"]:
        differing = [key for key in differing if key != "knock_early"]  # either allows a knock on any turn
    if keys["pack"]:
        differing = [key for key in differing if key not in PLAYING_CARD_KEYS]
    felt = [key for key in differing if not why_idle(keys, key) or (key == "failed_knock" and keys[key] == "flat")]
    named = [(rule_name(key, keys[key]), [key]) for key in felt if key != "values"]
    values = changed_values(keys, preset["values"]) if "values" in differing else []
    if len(values) > _MOST_VALUES:
        values = [(_("Special card points"), [card for _name, cards in values for card in cards])]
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
