"""The engine's pack with its cards as indexes, and what the rules make of each.

Cards of one rank and value are one *kind*, so suits matter only where a rule gives one card its own value.
Kinds and ranks are both indexes. The first kinds are the ranks, in order.
"""

import math

from golf.bots.inputs import bucket
from golf.engine import cards
from golf.engine.rules import Rules
from golf.engine.scoring import hand_lines, total

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

UNSEEN = -1  # the kind of a card that nobody has seen. Lists that allow for one keep its entry last
SWEPT = -2  # in place of a kind, where a slot has left the table

CLASSIC_SIZE = 6.72  # the root mean square of the classic card values
USUAL_SIZES = 0.75, 1.33  # between these multiples of that, a unit is a point
SMALLEST_UNIT = 0.1  # even if every card is worth nothing
KEPT_ANYWAY, KEPT_TO_MATCH = 0.02, 0.12  # how readily a card far above its ceiling is kept, without and with matches


class IndexedPack:
    _last: "IndexedPack | None" = None

    @classmethod
    def of(cls, rules: Rules) -> "IndexedPack":
        """`IndexedPack(rules)`, kept from one decision to the next."""
        if cls._last is None or cls._last.rules is not rules:
            cls._last = cls(rules)
        return cls._last

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        pack = rules.cards
        self.ranks = pack.ranks
        examples = [pack.of_rank(rank)[-1] for rank in pack.ranks]  # a card of each kind
        kinds = [(pack.rank[card], pack.points[card]) for card in examples]
        self.kind: dict[str | None, int] = {None: UNSEEN, cards.GONE: SWEPT}  # by card
        for card in pack.in_order:
            kind = pack.rank[card], pack.points[card]
            if kind not in kinds:
                kinds.append(kind)
                examples.append(card)
            self.kind[card] = kinds.index(kind)
        self.unit = _unit(rules)
        # By kind:
        self.examples = examples
        self.rank = [pack.ranks.index(rank) for rank, _ in kinds]
        self.points = [points for _, points in kinds]
        self.matched_score = [_matched_score(rules, card) for card in examples]
        self.counts = self.count(rules.pack)
        self.bucket = [bucket(points / self.unit) for points in self.points]
        self.pair_score = [2 * min(0, points) * rules.negative_pairs for points in self.points]  # matched anywhere
        self.levels = sorted(set(self.points))  # the points that a card can have
        self.level = [self.levels.index(points) for points in self.points]
        self.mean = sum([rules.points[card] for card in rules.pack]) / len(rules.pack)
        # The slots that are scored together: each column if columns match, or else the whole hand.
        self.groups = rules.layout.columns if rules.layout.matches_columns else [tuple(range(rules.layout.size))]
        self._worth_taking: dict[float, float] = {}
        self._likelihoods: dict[float, list[float]] = {}

    def worth_taking_for(self, points: float) -> float:
        """The lowest card that a discard of these points replaces better than a draw would. Infinite if none."""
        if points not in self._worth_taking:
            kinds, limit = list(zip(self.points, self.counts)), points * sum(self.counts)
            better = [level for level in self.levels if sum([min(level, p) * count for p, count in kinds]) > limit]
            self._worth_taking[points] = better[0] if better else float("inf")
        return self._worth_taking[points]

    def likelihoods(self, ceiling: float) -> list[float]:
        """By kind: how readily a card with this ceiling would have been kept."""
        if ceiling not in self._likelihoods:
            least = KEPT_TO_MATCH if self.rules.lines else KEPT_ANYWAY
            below = [(1 + math.tanh((ceiling - points) / self.unit)) / 2 for points in self.points]
            self._likelihoods[ceiling] = [least + (1 - least) * share for share in below]
        return self._likelihoods[ceiling]

    def count(self, pile: "Sequence[str | None]") -> list[int]:
        """How many of each kind are face up in a pile."""
        counts = [0] * len(self.points)
        for card in pile:
            if card and card != cards.GONE:
                counts[self.kind[card]] += 1
        return counts


def _unit(rules: Rules) -> float:
    """The points in a *unit*: one, unless the cards are worth far more or less than usual.

    The network and the tuned constants are in units, so that they hold for any card values.
    """
    size = math.sqrt(sum([rules.points[card] ** 2 for card in rules.pack]) / len(rules.pack)) / CLASSIC_SIZE
    return 1.0 if USUAL_SIZES[0] < size < USUAL_SIZES[1] else max(size, SMALLEST_UNIT)


def _matched_score(rules: Rules, card: str) -> int:
    """What a column full of this card scores."""
    layout = rules.layout
    return total(hand_lines(rules, 0, [card if slot in layout.columns[0] else None for slot in range(layout.size)]))


def key_of(kinds: list[int]) -> bytes:
    """For a large dict. MicroPython hashes a tuple to the sum of its items, so tuples of kinds would all collide."""
    return bytes([kind - SWEPT for kind in kinds])
