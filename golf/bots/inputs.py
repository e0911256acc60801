"""The network's inputs, by row. The trainer fills the same rows.

Cards are described by value and by matching, never by rank, so that one network serves any card values.
"""

from golf.engine.rules import FLIPS, Rules

LOWEST, HIGHEST = -5, 12
BUCKETS = HIGHEST - LOWEST + 1
MOST_DOWN = 6
POINTS = 0.1  # inputs in points are scaled by this, to be about 1
CHANCES = 0.5  # and chances times points by this

# A column, offset by MINE or NEXT. The first three take a card's value bucket.
OPEN, HIGH, LOW = 0, BUCKETS, 2 * BUCKETS  # beside a face-down card; else the column's highest, or lower
MATCHED, HIDDEN, TWO_ALIKE, EXPECTED, NEAR_OPEN, NEAR_CLOSED, FED, STUCK = range(3 * BUCKETS, 3 * BUCKETS + 8)
MINE, NEXT = 0, STUCK + 1

DISCARD = 2 * NEXT  # by value bucket; one past the last is unknown
GIFT, GIFT_EDGE, GIFT_OUT = range(DISCARD + BUCKETS + 1, DISCARD + BUCKETS + 4)
RACE = GIFT_OUT + 1  # my face-down count, by the fewest of any rival's
NEXT_DOWN = RACE + MOST_DOWN * MOST_DOWN
(
    NEXT_GAIN,
    RIVALS_EXPECTED,
    RIVALS_BEST,
    RIVALS_DOWN,
    RIVALS_READY,
    LEADER_EXPECTED,
    DECK_MEAN,
    DECK_LOW,
    RULES,
) = range(NEXT_DOWN + MOST_DOWN, NEXT_DOWN + MOST_DOWN + 9)
RULE_ROWS = 16
ROWS = RULES + RULE_ROWS


def rule_inputs(rules: Rules, seats: int, unit: float) -> list[float]:
    def amount(key: str) -> float:
        return float(max(-2.5, min(2.5, getattr(rules, key) / unit * POINTS)))

    flags = [seats == count for count in range(2, 7)] + [rules.flip_after_discard == mode for mode in FLIPS[1:]]
    flags += [rules.flip_as_turn, not rules.last_turn]
    amounts = [min(4, rules.knock_early) / 2, amount("knock_penalty"), amount("knock_bonus")]
    return [float(flag) for flag in flags] + amounts + [rules.layout.width - 3, 1.0]


def network_name(rules: Rules, seats: int) -> str:
    """Most games are classic, and a network that learns nothing else plays them better."""
    if rules.layout.height == 3:
        return "3x3"
    if set(rules.changed()) <= {"holes", "decks"} and rules.decks == rules.decks_needed(seats):
        return "classic-2" if seats == 2 else "classic-3-4" if seats < 5 else "classic-5-6"
    return "house-2" if seats == 2 else "house-3-6"
