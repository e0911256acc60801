"""What a hand can expect beyond its columns: crossing lines, four of a kind, a wolfpack, blackjack."""

from golf.bots.odds import DOWN, RANKS, Odds, split
from golf.engine.rules import Rules
from golf.engine.scoring import BLACKJACK

DRAWS_AHEAD = 2.0  # cards that a hand may yet see, while the hole goes on
_JACK = RANKS.index("J")


def has_bonuses(rules: Rules) -> bool:
    return bool(rules.layout.crossing or rules.four_of_a_kind or rules.wolfpack or rules.blackjack)


def wanted(ranks: list[int], height: int) -> list[int]:
    """The ranks of which one more would match a line that has these face up."""
    if height == 2:
        return ranks
    return [rank for rank in ranks[:2] if ranks.count(rank) == 2][:1]


def bonus(hand: list[int], odds: Odds, columns_score: float, ending: bool) -> float:
    pack = odds.pack
    rules, layout = pack.rules, pack.rules.layout
    sets = rules.four_of_a_kind or rules.wolfpack
    matched: list[tuple[int, tuple[int, ...]]] = []
    hopes: list[tuple[int, tuple[int, ...], float]] = []
    for line in layout.lines if sets or layout.crossing else ():
        up, down = split(hand, line)
        ranks = [pack.rank[kind] for kind in up]
        if up and ranks.count(ranks[0]) == len(line):
            matched.append((ranks[0], line))
        elif down < 2:
            looks = down + (0 if ending else DRAWS_AHEAD)
            hopes += [(rank, line, looks * odds.chance(rank, 1)) for rank in wanted(ranks, len(line))]

    points = 0.0
    free = [slot for _, line in matched if line in layout.columns for slot in line]
    for rank, line, chance in [(rank, line, 1.0) for rank, line in matched] + hopes:
        if line in layout.crossing and not (rules.negative_pairs and pack.value[rank] < 0):
            points -= chance * sum([pack.value[rank if hand[s] == DOWN else hand[s]] for s in line if s not in free])
            free += line if chance == 1 else ()
    columns = [rank for rank, line in matched if line in layout.columns]
    for rank in sorted(set(columns)) if sets else ():
        count = columns.count(rank)
        hope = max([0.0] + [chance for want, line, chance in hopes if want == rank and line in layout.columns])
        points += rules.four_of_a_kind * (count // 2 + hope * (count % 2))
        if rank == _JACK:
            points += rules.wolfpack * (1 if count > 1 else hope)
    if rules.blackjack and ending and DOWN not in hand and round(columns_score + points) == BLACKJACK:
        points -= BLACKJACK
    return points
