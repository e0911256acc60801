"""Asks the network how a hole that goes on will end."""

from golf.bots import inputs
from golf.bots.bonuses import wanted
from golf.bots.inputs import CHANCES, MOST_DOWN, POINTS
from golf.bots.network import Network
from golf.bots.odds import DOWN, Odds, split
from golf.bots.rivals import Rival


class Outlook:
    """Builds the hidden layer in parts, so that a move recomputes only the column it changes."""

    def __init__(self, network: Network, odds: Odds, rivals: list[Rival]) -> None:
        self._network, self._odds, self._pack, self._next = network, odds, odds.pack, rivals[0]
        self._height, self._unit = odds.pack.rules.layout.height, odds.pack.unit
        self._next.study()
        self._fewest = min([rival.down for rival in rivals])
        self._on_offer = self._loose_ranks(rivals[-1].hand)
        self._discards: dict[int, int] = {}
        self.table = self._table(rivals)

    def _loose_ranks(self, hand: list[int]) -> list[int]:
        """What the seat before mine may yet throw."""
        ranks: list[int] = []
        for column in self._pack.rules.layout.columns:
            up = [self._pack.rank[kind] for kind in split(hand, column)[0]]
            if up and up.count(up[0]) < self._height:
                ranks += up
        return ranks

    def _table(self, rivals: list[Rival]) -> int:
        odds, term, scale = self._odds, self._network.term, POINTS / self._unit
        scores = [rival.expected for rival in rivals]
        leader = next(rival for rival in rivals if rival.down == self._fewest)
        low = sum([chance for chance, points in zip(odds.drawn, self._pack.value) if points < 3.5 * self._unit])
        hidden = (
            self._network.zero
            + term(inputs.NEXT_DOWN + min(MOST_DOWN, self._next.down) - 1)
            + term(inputs.NEXT_GAIN, self._next.draw_gain * CHANCES / self._unit)
            + term(inputs.RIVALS_EXPECTED, sum(scores) / len(rivals) * scale)
            + term(inputs.RIVALS_BEST, min(scores) * scale)
            + term(inputs.RIVALS_DOWN, sum([rival.down for rival in rivals]) / len(rivals) / 2)
            + term(inputs.RIVALS_READY, sum([rival.down == 1 for rival in rivals]))
            + term(inputs.LEADER_EXPECTED, leader.expected * scale)
            + term(inputs.DECK_MEAN, (odds.mean / self._unit - 5.5) * CHANCES)
            + term(inputs.DECK_LOW, 5 * (low - 0.3))
        )
        for row, amount in enumerate(inputs.rule_inputs(self._pack.rules, len(rivals) + 1, self._unit)):
            if amount:
                hidden += term(inputs.RULES + row, amount)
        for column in self._pack.rules.layout.columns:
            up, down = split(self._next.hand, column)
            hidden += self.column(up, down, odds.expected(up, down), DOWN, inputs.NEXT)
        return hidden

    def column(self, up: list[int], down: int, expected: float, gone: int = DOWN, role: int = inputs.MINE) -> int:
        pack, term = self._pack, self._network.term
        hidden = term(role + inputs.EXPECTED, expected * POINTS / self._unit)
        if not up:
            return hidden + term(role + inputs.HIDDEN)
        ranks = [pack.rank[kind] for kind in up]
        if ranks.count(ranks[0]) == self._height:
            return hidden + term(role + inputs.MATCHED)
        row = inputs.OPEN if down else inputs.HIGH
        for bucket in sorted([pack.bucket[kind] for kind in up], reverse=True):
            hidden += term(role + row + bucket)
            row = inputs.OPEN if down else inputs.LOW
        near = fed = 0.0
        for rank in wanted(ranks, self._height):
            stake = (expected - pack.matched[rank]) / self._unit
            near += stake * self._odds.chance(rank, 1, gone)
            fed += stake * (rank in self._on_offer)
            if self._height == 3:
                hidden += term(role + inputs.TWO_ALIKE)
        hidden += term(role + (inputs.NEAR_OPEN if down else inputs.NEAR_CLOSED), near * CHANCES)
        if role == inputs.MINE:
            stuck = sum([self._next.edges[kind] for kind in up if pack.value[kind] > 3.5 * self._unit])
            hidden += term(inputs.FED, fed * POINTS) + term(inputs.STUCK, stuck * POINTS / self._unit)
        return hidden

    def value(self, hidden: int, down: int, discard: int) -> float:
        """What the rest of the hole adds to my margin. `hidden` is `table` plus each of my columns."""
        term = self._network.term
        if discard not in self._discards:
            rival, scale = self._next, 2 * POINTS / self._unit
            self._discards[discard] = (
                term(inputs.DISCARD + (inputs.BUCKETS if discard == DOWN else self._pack.bucket[discard]))
                + term(inputs.GIFT, rival.gains[discard] * scale)
                + term(inputs.GIFT_EDGE, rival.edges[discard] * scale)
                + term(inputs.GIFT_OUT, rival.blind_gains[discard] * scale)
            )
        race = inputs.RACE + (min(MOST_DOWN, down) - 1) * MOST_DOWN + min(MOST_DOWN, self._fewest) - 1
        return self._unit * self._network.value(hidden + self._discards[discard] + term(race))
