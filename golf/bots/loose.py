"""A hand as its *loose* cards, those in no match, and the ranks that it wants. This serves under any `lines`."""

from golf.bots.odds import Odds, up_and_down, wanted_ranks
from golf.bots.pack import UNSEEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    # The expected score; the points of each loose card; and each rank that would make a match, with its gain.
    Weighed: TypeAlias = tuple[float, list[float], list[tuple[int, float]]]


def weigh(odds: Odds, up: list[int], down: int, imagined_rank: int | None = None) -> "Weighed":
    """One of `pack.groups`, with these kinds known and so many cards unseen. An unseen card counts as a mean one."""
    pack = odds.pack
    layout = pack.rules.layout
    if layout.matches_anywhere:
        return _paired_anywhere(odds, up, down, imagined_rank)
    loose = [pack.points[kind] for kind in up] + [odds.mean] * down
    if not layout.matches_columns:
        return sum(loose), loose, []
    score, ranks = odds.column_score(up, down, imagined_rank), [pack.rank[kind] for kind in up]
    if up and ranks.count(ranks[0]) == layout.height:
        return score, [], []
    return score, loose, [(rank, score - pack.matched_score[rank]) for rank in wanted_ranks(ranks, layout.height)]


def _paired_anywhere(odds: Odds, up: list[int], down: int, imagined_rank: int | None) -> "Weighed":
    pack, score = odds.pack, 0.0
    singles: list[int] = []
    ranks: list[int] = []
    for kind in up:
        rank = pack.rank[kind]
        if rank in ranks:
            score += pack.pair_score[singles.pop(ranks.index(rank))]
            ranks.remove(rank)
        else:
            singles.append(kind)
            ranks.append(rank)
    loose: list[float] = [pack.points[kind] for kind in singles]
    unseen = odds.mean
    if down:
        # An unseen card may pair a single one, or another unseen card.
        for kind, rank in zip(singles, ranks):
            chance = odds.chance_of(rank, 1, imagined_rank)
            unseen -= (1 - (1 - chance) ** down) / down * (2 * pack.points[kind] - pack.pair_score[kind])
        unseen -= (down - 1) / 2 * odds.pair_saving
        loose += [unseen] * down
    # A card that pairs a single one goes in place of the highest other.
    highest = sorted(loose)[-2:]
    wants = [
        (rank, points + highest[0 if points == highest[1] else 1] - pack.pair_score[kind])
        for kind, rank, points in (zip(singles, ranks, loose) if len(loose) > 1 else ())
    ]
    return score + sum(loose), loose, wants


def across_lines(odds: Odds, hand: list[int], score: float) -> "Weighed":
    """A whole hand with this score, where rows or diagonals match too, so that no column can be weighed alone."""
    pack = odds.pack
    ranks = [None if kind == UNSEEN else pack.rank[kind] for kind in hand]
    matched: list[int] = []
    wanted: list[tuple[int, int, tuple[int, ...]]] = []  # a rank, the slot for it, and the line that it would match
    for line in pack.rules.layout.lines:
        showing = [pack.rank[kind] for kind in up_and_down(hand, line)[0]]
        if showing and showing.count(showing[0]) == len(line):
            matched += line
        else:
            for rank in wanted_ranks(showing, len(line)):
                wanted += [(rank, slot, line) for slot in line if ranks[slot] != rank]
    loose = [slot for slot in range(len(hand)) if slot not in matched]
    points = {slot: odds.mean if hand[slot] == UNSEEN else pack.points[hand[slot]] for slot in loose}
    gains: dict[int, float] = {}
    for rank, slot, line in wanted:
        if slot in points:
            gains[rank] = max(gains.get(rank, 0.0), sum([points.get(each, 0.0) for each in line]))
    return score, [points[slot] for slot in loose], sorted(gains.items())


def hope(odds: Odds, highest: float, wants: list[tuple[int, float]]) -> float:
    """What matches add to the mean gain of a draw, for a hand with this highest loose card."""
    extra, points = 0.0, odds.pack.points
    for rank, gain in wants:
        extra += odds.deck[rank] * max(0.0, gain - max(0.0, highest - points[rank]))
    return extra
