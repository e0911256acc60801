"""Presets: the sets of rules that players know by name."""

from golf.engine.rules import Rules, copy_keys

TYPE_CHECKING = False
if TYPE_CHECKING:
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
    (
        "twelve-card",
        {
            "layout": "3x4",
            "pack": dict([("-2", 5), ("-1", 10), ("0", 15)] + [(str(number), 10) for number in range(1, 13)]),
            "flip_after_discard": "always",
            "sweep": True,
            "sweep_on_top": True,
            "lead": "knocker",
            "failed_knock": "double",
            "knock_ties": True,
            "target": 100,
        },
    ),
]
SIZE_KEYS = ("holes", "target", "decks")  # a game is a preset's whatever these are
HOUSE = "house"  # stands in for a preset's id where the rules are no preset's


def preset(name: str) -> "Json":
    return copy_keys(dict(PRESETS)[name])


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
    return {key: value for key, value in keys.items() if key not in SIZE_KEYS}
