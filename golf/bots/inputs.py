"""The network's inputs: the row of weights that each one has, and how it is scaled. The trainer uses the same.

Cards are described by value and by matching, never by rank, so that one network serves any card values.
The weights were trained with these numbers: to change one is to train again.
"""

from golf.engine.rules import FLIPS, Rules

# Scales, which bring each amount to about 1. Amounts are in units, not points.
SCORE_SCALE = 0.1
GIFT_SCALE = 2 * SCORE_SCALE  # for what one card gains
DRAW_SCALE = 0.5  # for what a draw is expected to gain or be worth
COUNT_SCALE = 0.5  # for a number of face-down cards
SHARE_SCALE = 5  # for a share of the deck

LOW_CARD = 3.5  # a card under this is worth keeping, and one over it is worth replacing
USUAL_MEAN, USUAL_LOW_SHARE = 5.5, 0.3  # of a deck: the inputs give the difference from these
MOST_DOWN = 6  # more face-down cards than this count as this many
MOST_SEATS = 6  # and more seats as this many
MOST_KNOCK_EARLY, MOST_RULE_AMOUNT = 4, 2.5  # larger rules count as these; the second is after scaling
USUAL_WIDTH = 3

# A card's value is not an amount but a choice of row: one *bucket* for each whole value.
LOWEST, HIGHEST = -5, 12
BUCKETS = HIGHEST - LOWEST + 1

# The rows of one column, to which MY_COLUMN or NEXT_COLUMN is added. An input with no amount is 1 or absent.
OPEN_CARD = 0  # plus bucket: a card in a column that has one face down
HIGHEST_CARD = OPEN_CARD + BUCKETS  # plus bucket: the highest card of a column that is all face up
LOWER_CARD = HIGHEST_CARD + BUCKETS  # plus bucket: its other cards
MATCHED = LOWER_CARD + BUCKETS
ALL_DOWN = MATCHED + 1
TWO_ALIKE = ALL_DOWN + 1  # in a column of three
SCORE = TWO_ALIKE + 1  # expected
HOPE_OPEN = SCORE + 1  # what a match would save, times the chance that one card brings it, with a card face down
HOPE_CLOSED = HOPE_OPEN + 1  # the same, with none face down
ON_OFFER = HOPE_CLOSED + 1  # mine only: what a match would save, if the seat before mine may throw the card
STUCK = ON_OFFER + 1  # mine only: the next seat's edge from the high cards that I would like to throw
COLUMN_ROWS = STUCK + 1
MY_COLUMN, NEXT_COLUMN = 0, COLUMN_ROWS  # in my hand, or in the next seat's

# The card that I leave on the pile.
DISCARD = 2 * COLUMN_ROWS  # plus bucket
UNSEEN_DISCARD = DISCARD + BUCKETS
GIFT = UNSEEN_DISCARD + 1  # its gain to the next seat
GIFT_EDGE = GIFT + 1  # its edge over a draw
GIFT_BLIND = GIFT_EDGE + 1  # its gain in a face-down slot

# The rest of the table.
RACE = GIFT_BLIND + 1  # see `race_row`
NEXT_DOWN = RACE + MOST_DOWN * MOST_DOWN  # see `next_down_row`
NEXT_DRAW_GAIN = NEXT_DOWN + MOST_DOWN
RIVALS_MEAN_SCORE = NEXT_DRAW_GAIN + 1
RIVALS_BEST_SCORE = RIVALS_MEAN_SCORE + 1
RIVALS_MEAN_DOWN = RIVALS_BEST_SCORE + 1
RIVALS_READY = RIVALS_MEAN_DOWN + 1  # how many are one card from going out
LEADER_SCORE = RIVALS_READY + 1  # of the rival with the fewest cards face down
DECK_MEAN = LEADER_SCORE + 1
DECK_LOW_SHARE = DECK_MEAN + 1
RULES = DECK_LOW_SHARE + 1  # plus an index into `rule_inputs`
RULE_ROWS = 16

# Twelve cards take long enough to build a column of three from one card, so their network is told more: see
# `is_detailed`. These take the place of OPEN_CARD, HIGHEST_CARD and LOWER_CARD in my columns. No other file has them.
PLAIN_ROWS = RULES + RULE_ROWS
LONE_CARD = PLAIN_ROWS  # plus bucket: the only card that is face up
OPEN_LOWER_CARD = LONE_CARD + BUCKETS  # plus bucket: the lower of two that differ, beside one face down
OPEN_TWIN = OPEN_LOWER_CARD + BUCKETS  # plus bucket: each of two alike, beside one face down
CLOSED_TWIN = OPEN_TWIN + BUCKETS  # plus bucket: each of two alike, beside one face up
ODD_CARD = CLOSED_TWIN + BUCKETS  # plus bucket: that one
FAR_HOPE = ODD_CARD + BUCKETS  # with no two alike: each card's points, times the chance of drawing its like
DOUBLES = FAR_HOPE + 1  # a beaten knocker's score
SWEEPS = DOUBLES + 1
ROWS = SWEEPS + 1


def bucket(units: float) -> int:
    return max(LOWEST, min(HIGHEST, round(units))) - LOWEST


def is_detailed(rules: Rules) -> bool:
    return rules.layout.name == "3x4"


def card_row(is_highest: bool, down: int) -> int:
    """The rows of a face-up card, in a column with so many face down."""
    return OPEN_CARD if down else HIGHEST_CARD if is_highest else LOWER_CARD


def detailed_card_row(is_highest: bool, down: int, is_twin: bool, has_twins: bool) -> int:
    if has_twins:
        return OPEN_TWIN if down else CLOSED_TWIN if is_twin else ODD_CARD
    if down:
        return LONE_CARD if down > 1 else OPEN_CARD if is_highest else OPEN_LOWER_CARD
    return HIGHEST_CARD if is_highest else LOWER_CARD


def race_row(my_down: int, leader_down: int) -> int:
    """The race to go out has a row for each pair of face-down counts, from one up."""
    return RACE + (min(MOST_DOWN, my_down) - 1) * MOST_DOWN + min(MOST_DOWN, leader_down) - 1


def next_down_row(down: int) -> int:
    """The next seat's face-down count has a row for each number, from one up."""
    return NEXT_DOWN + min(MOST_DOWN, down) - 1


def rule_inputs(rules: Rules, seats: int, unit: float) -> list[float]:
    """The amount for each of the rules' rows."""

    def scaled(points: int) -> float:
        return max(-MOST_RULE_AMOUNT, min(MOST_RULE_AMOUNT, points / unit * SCORE_SCALE))

    flags = [min(MOST_SEATS, seats) == count for count in range(2, MOST_SEATS + 1)]
    flags += [rules.flip_after_discard == mode for mode in FLIPS[1:]]
    flags += [rules.flip_as_turn, not rules.last_turn]
    return [float(flag) for flag in flags] + [
        min(MOST_KNOCK_EARLY, rules.knock_early) * COUNT_SCALE,
        scaled(rules.knock_penalty),
        scaled(rules.knock_bonus),
        rules.layout.width - USUAL_WIDTH,
        1.0,  # the neurons' bias
    ]


def network_name(rules: Rules, seats: int) -> str:
    """Most games are classic, and a network that learns nothing else plays them better."""
    if rules.layout.height == 3:
        return rules.layout.name
    harmless = {"holes", "target", "decks", "opening_pattern", "look_again"}
    if set(rules.changed()) <= harmless and rules.decks == rules.decks_needed(seats):
        return "classic-2" if seats == 2 else "classic-3-4" if seats < 5 else "classic-5-6"
    return "house-2" if seats == 2 else "house-3-6"
