"""What a hand can expect beyond its columns: crossing lines, four or six of a kind, a wolfpack, blackjack.

The network knows none of these rules, so they are estimated here and added to the hand's score.
"""

from golf.bots.odds import Odds, up_and_down, wanted_ranks
from golf.bots.pack import UNSEEN, IndexedPack
from golf.engine.rules import Rules
from golf.engine.scoring import BLACKJACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    # Each is a rank, the slots of a line, and the chance that the rank will fill the line.
    Matches: TypeAlias = list[tuple[int, tuple[int, ...], float]]

DRAWS_AHEAD = 2.0  # cards that a hand may yet see, while the hole goes on


def has_bonuses(rules: Rules) -> bool:
    return bool(rules.layout.crossing or rewards_sets(rules) or rules.blackjack)


def rewards_sets(rules: Rules) -> bool:
    return rules.layout.matches_columns and bool(rules.four_of_a_kind or rules.six_of_a_kind or rules.wolfpack)


def bonus(hand: list[int], odds: Odds, columns_score: float, hole_ends: bool, hopes: bool = True) -> float:
    """The points that these rules can be expected to add to `columns_score`. Good ones are below zero.

    With `hopes`, that includes the matches that draws may yet bring.
    """
    rules, points = odds.pack.rules, 0.0
    has_sets = rewards_sets(rules)
    if has_sets or rules.layout.crossing:
        made, hoped = _matches(hand, odds, DRAWS_AHEAD if hopes and not hole_ends else 0)
        if rules.layout.crossing:
            points -= _crossing_saving(hand, odds.pack, made, hoped)
        if has_sets and made:
            points = sum(_set_bonuses(odds.pack, made, hoped), points)
    # Nobody can aim at exactly 21, so blackjack counts only when it is certain.
    if rules.blackjack and hole_ends and UNSEEN not in hand and round(columns_score + points) == BLACKJACK:
        points -= BLACKJACK
    return points


def _matches(hand: list[int], odds: Odds, draws: float) -> "tuple[Matches, Matches]":
    """The lines that are matched, and those that are one card short."""
    pack = odds.pack
    made: Matches = []
    hoped: Matches = []
    for line in pack.rules.layout.lines:
        up, down = up_and_down(hand, line)
        ranks = [pack.rank[kind] for kind in up]
        if up and ranks.count(ranks[0]) == len(line):
            made.append((ranks[0], line, 1.0))
        elif down < 2:
            # The missing card may be the line's face-down one, or any draw to come. Small chances roughly add up.
            tries = down + draws
            hoped += [(rank, line, tries * odds.chance_of(rank, 1)) for rank in wanted_ranks(ranks, len(line))]
    return made, hoped


def _crossing_saving(hand: list[int], pack: IndexedPack, made: "Matches", hoped: "Matches") -> float:
    """A matched row or diagonal saves the points of its cards, but no card's twice."""
    rules, saving = pack.rules, 0.0
    cancelled = [slot for _, line, _ in made if line in rules.layout.columns for slot in line]
    for rank, line, chance in made + hoped:
        # With negative pairs, cards below zero count the same matched or not.
        if line in rules.layout.crossing and not (rules.negative_pairs and pack.points[rank] < 0):
            # If the line is to match, its face-down card is of its rank.
            saving += chance * sum(
                [pack.points[rank if hand[slot] == UNSEEN else hand[slot]] for slot in line if slot not in cancelled]
            )
            if chance == 1:
                cancelled += line
    return saving


def _set_bonuses(pack: IndexedPack, made: "Matches", hoped: "Matches") -> list[float]:
    """What is expected from having several matched columns of one rank, for each rank that has one at least."""
    rules = pack.rules
    columns, bonuses = rules.layout.columns, []
    ranks = [rank for rank, line, _ in made if line in columns]
    for rank in sorted(set(ranks)):
        count = ranks.count(rank)
        another = max([0.0] + [chance for wanted, line, chance in hoped if wanted == rank and line in columns])
        # Every two columns earn four of a kind, and an odd one earns it if another comes.
        bonuses.append(rules.four_of_a_kind * (count // 2 + another * (count % 2)))
        if rules.six_of_a_kind:
            # It takes exactly three columns.
            bonuses.append(rules.six_of_a_kind * {2: another, 3: 1 - another}.get(count, 0))
        if pack.ranks[rank] == "J":
            bonuses.append(rules.wolfpack * (1 if count > 1 else another))
    return bonuses
