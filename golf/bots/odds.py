"""Card counting, and what a column can be expected to score.

Cards of one rank and value are one *kind*. The first fourteen kinds are the ranks, in order.
"""

import math

from golf.bots.inputs import HIGHEST, LOWEST
from golf.engine import cards
from golf.engine.rules import Rules
from golf.engine.scoring import hand_lines, total
from golf.engine.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

DOWN = -1  # the kind of a card that has not been seen
RANKS = cards.RANKS + "X"
CLASSIC_SIZE = 6.72  # the root mean square of the classic card values


class Pack:
    """What the rules make of each kind."""

    _last: "Pack | None" = None

    @classmethod
    def of(cls, rules: Rules) -> "Pack":
        if cls._last is None or cls._last.rules is not rules:
            cls._last = cls(rules)
        return cls._last

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        examples = [rank + "C" for rank in cards.RANKS] + [cards.JOKER]
        kinds = [(card[0], rules.points[card]) for card in examples]
        self.kind: dict[str | None, int] = {None: DOWN}
        for card in cards.pack(1, 1):
            if (card[0], rules.points[card]) not in kinds:
                kinds.append((card[0], rules.points[card]))
                examples.append(card)
            self.kind[card] = kinds.index((card[0], rules.points[card]))
        self.rank = [RANKS.index(rank) for rank, _ in kinds]
        self.value = [points for _, points in kinds]
        self.matched = [self._column_of(card) for card in examples]
        self.counts = self.count(rules.pack)
        # The network thinks in units: points, unless the cards are worth far more or less than usual.
        size = math.sqrt(sum([rules.points[card] ** 2 for card in rules.pack]) / len(rules.pack)) / CLASSIC_SIZE
        self.unit = 1.0 if 0.75 < size < 1.33 else max(size, 0.1)
        self.bucket = [max(LOWEST, min(HIGHEST, round(points / self.unit))) - LOWEST for points in self.value]

    def _column_of(self, card: str) -> int:
        layout = self.rules.layout
        return total(hand_lines(self.rules, 0, [card if s in layout.columns[0] else None for s in range(layout.size)]))

    def count(self, pile: "Sequence[str | None]") -> list[int]:
        counts = [0] * len(self.value)
        for card in pile:
            if card:
                counts[self.kind[card]] += 1
        return counts


class Odds:
    """`hidden` gives the chance of each kind for a face-down card, and `drawn` for the top of the deck."""

    def __init__(self, view: View, counts_cards: bool) -> None:
        self.pack = pack = Pack.of(view.rules)
        seen = view.hands[view.seat] + [view.held]
        deck: list[str] = []
        if counts_cards:
            # After a reshuffle the deck is made of cards that everyone has seen.
            deck = view.recycled if view.deck_size else view.discards[:-1]
            seen = [card for hand in view.hands for card in hand] + [view.held]
            seen += view.discards + view.recycled
        unseen = [count - gone for count, gone in zip(pack.counts, pack.count(seen))]
        self.unseen = sum(unseen)
        self.hidden = [count / self.unseen for count in unseen]
        self.drawn = [count / len(deck) for count in pack.count(deck)] if deck else self.hidden
        self.mean = sum([chance * points for chance, points in zip(self.hidden, pack.value)])
        self.variance = sum([chance * (points - self.mean) ** 2 for chance, points in zip(self.hidden, pack.value)])
        self.outs = [0] * len(RANKS)
        for kind, count in enumerate(unseen):
            self.outs[pack.rank[kind]] += count
        height = view.rules.layout.height
        self._all_down = height * self.mean
        for rank in range(len(RANKS)):
            self._all_down += self.chance(rank, height) * (pack.matched[rank] - height * pack.value[rank])

    def chance(self, rank: int, cards_needed: int, gone: int = DOWN) -> float:
        """That so many unseen cards are all of this rank. `gone` is a rank that has just been drawn."""
        outs, unseen = self.outs[rank] - (rank == gone), self.unseen - (gone != DOWN)
        chance = 1.0
        for taken in range(cards_needed):
            if outs <= taken:
                return 0.0
            chance *= (outs - taken) / max(1, unseen - taken)
        return chance

    def expected(self, up: list[int], down: int, gone: int = DOWN) -> float:
        """The mean score of a column with these kinds face up and so many cards face down."""
        if not up:
            return self._all_down
        value, rank = self.pack.value, self.pack.rank
        first, points, alike = up[0], 0, True
        for kind in up:
            points += value[kind]
            alike = alike and rank[kind] == rank[first]
        if not alike:
            return points + down * self.mean
        saving = points + down * value[rank[first]] - self.pack.matched[first]
        return points + down * self.mean - (self.chance(rank[first], down, gone) * saving if down else saving)


def split(hand: list[int], slots: "Sequence[int]", without: int = DOWN) -> tuple[list[int], int]:
    """The face-up kinds in these slots, and the number face down."""
    kinds = [hand[slot] for slot in slots if slot != without]
    up = [kind for kind in kinds if kind != DOWN]
    return up, len(kinds) - len(up)
