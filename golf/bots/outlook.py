"""Asks the network how a hole that goes on will end. `inputs` says what each row means."""

from golf.bots import inputs
from golf.bots.inputs import DRAW_SCALE, LOW_CARD, SCORE_SCALE
from golf.bots.network import Network
from golf.bots.odds import Odds, up_and_down, wanted_ranks
from golf.bots.pack import UNSEEN
from golf.bots.rivals import Rival


class Outlook:
    """Builds the network's layer in parts, so that a move recomputes only the column it changes."""

    def __init__(self, network: Network, odds: Odds, rivals: list[Rival]) -> None:
        self._network, self._odds, self._pack, self._next = network, odds, odds.pack, rivals[0]
        layout = odds.pack.rules.layout
        self._height, self._unit = layout.height, odds.pack.unit
        self._is_detailed = inputs.is_detailed(odds.pack.rules)
        self._next.study()
        fewest_down = min([rival.down for rival in rivals])
        leader = next(rival for rival in rivals if rival.down == fewest_down)
        self._race_rows = {down: inputs.race_row(down, fewest_down) for down in range(1, layout.size + 1)}
        self._on_offer = self._unmatched_ranks(rivals[-1].hand)  # what the seat before mine may yet throw
        self._discard_terms: dict[int, int] = {}  # by kind
        # The part that no move of mine changes.
        self.table_layer = network.empty_layer + self._rival_terms(rivals, leader) + self._deck_terms()
        for index, amount in enumerate(inputs.rule_inputs(odds.pack.rules, len(rivals) + 1, self._unit)):
            if amount:
                self.table_layer += network.term(inputs.RULES + index, amount)
        if self._is_detailed:
            self.table_layer += network.term(inputs.DOUBLES, odds.pack.rules.failed_knock == "double")
            self.table_layer += network.term(inputs.SWEEPS, odds.pack.rules.sweep)

    def _unmatched_ranks(self, hand: list[int]) -> list[int]:
        unmatched: list[int] = []
        for column in self._pack.rules.layout.columns:
            ranks = [self._pack.rank[kind] for kind in up_and_down(hand, column)[0]]
            if ranks and ranks.count(ranks[0]) < self._height:
                unmatched += ranks
        return unmatched

    def _rival_terms(self, rivals: list[Rival], leader: Rival) -> int:
        """The next seat in detail, and the others in sum."""
        term, scale = self._network.term, SCORE_SCALE / self._unit
        scores, downs = [rival.score for rival in rivals], [rival.down for rival in rivals]
        terms = (
            self._network.flag(inputs.next_down_row(self._next.down))
            + term(inputs.NEXT_DRAW_GAIN, self._next.draw_gain * DRAW_SCALE / self._unit)
            + term(inputs.RIVALS_MEAN_SCORE, sum(scores) / len(rivals) * scale)
            + term(inputs.RIVALS_BEST_SCORE, min(scores) * scale)
            + term(inputs.RIVALS_MEAN_DOWN, sum(downs) / len(rivals) * inputs.COUNT_SCALE)
            + term(inputs.RIVALS_READY, downs.count(1))
            + term(inputs.LEADER_SCORE, leader.score * scale)
        )
        for column in self._pack.rules.layout.columns:
            up, down = up_and_down(self._next.hand, column)
            terms += self.column_terms(up, down, self._odds.column_score(up, down), None, inputs.NEXT_COLUMN)
        return terms

    def _deck_terms(self) -> int:
        odds, term, unit = self._odds, self._network.term, self._unit
        low_share = sum([chance for chance, points in zip(odds.deck, self._pack.points) if points < LOW_CARD * unit])
        terms = term(inputs.DECK_MEAN, (odds.mean / unit - inputs.USUAL_MEAN) * DRAW_SCALE)
        return terms + term(inputs.DECK_LOW_SHARE, (low_share - inputs.USUAL_LOW_SHARE) * inputs.SHARE_SCALE)

    def column_terms(
        self, up: list[int], down: int, score: float, imagined_rank: int | None, whose: int = inputs.MY_COLUMN
    ) -> int:
        """What one column, with this expected score, adds to the layer."""
        pack, term, flag, unit = self._pack, self._network.term, self._network.flag, self._unit
        terms = term(whose + inputs.SCORE, score * SCORE_SCALE / unit)
        if not up:
            return terms + flag(whose + (inputs.ALL_DOWN if down else inputs.MATCHED))  # a swept column was matched
        ranks = [pack.rank[kind] for kind in up]
        if ranks.count(ranks[0]) == self._height:
            return terms + flag(whose + inputs.MATCHED)
        wanted = wanted_ranks(ranks, self._height)
        if self._is_detailed and whose == inputs.MY_COLUMN:
            terms += self._detailed_card_terms(up, down, wanted, imagined_rank)
        else:
            for order, bucket in enumerate(sorted([pack.bucket[kind] for kind in up], reverse=True)):
                terms += flag(whose + inputs.card_row(not order, down) + bucket)
        hope = on_offer = 0.0
        for rank in wanted:
            saving = (score - pack.matched_score[rank]) / unit
            hope += saving * self._odds.chance_of(rank, 1, imagined_rank)
            on_offer += saving * (rank in self._on_offer)
            if self._height == 3:
                terms += flag(whose + inputs.TWO_ALIKE)
        if wanted:
            terms += term(whose + (inputs.HOPE_OPEN if down else inputs.HOPE_CLOSED), hope * DRAW_SCALE)
        if whose == inputs.MY_COLUMN:
            stuck = sum([self._next.edges[kind] for kind in up if pack.points[kind] > LOW_CARD * unit])
            if on_offer:
                terms += term(inputs.ON_OFFER, on_offer * SCORE_SCALE)
            if stuck:
                terms += term(inputs.STUCK, stuck * SCORE_SCALE / unit)
        return terms

    def _detailed_card_terms(self, up: list[int], down: int, wanted: list[int], imagined_rank: int | None) -> int:
        pack, flag, terms, far_hope = self._pack, self._network.flag, 0, 0.0
        for order, (bucket, kind) in enumerate(sorted([(pack.bucket[kind], kind) for kind in up], reverse=True)):
            terms += flag(inputs.detailed_card_row(not order, down, pack.rank[kind] in wanted, bool(wanted)) + bucket)
            if not wanted:
                far_hope += pack.points[kind] * self._odds.chance_of(pack.rank[kind], 1, imagined_rank)
        return terms + self._network.term(inputs.FAR_HOPE, far_hope / self._unit) if far_hope else terms

    def still_to_come(self, layer: int, down: int, discard: int) -> float:
        """The points that the rest of the hole adds to my margin. `layer` is `table_layer` plus each of my columns."""
        term, flag = self._network.term, self._network.flag
        if discard not in self._discard_terms:
            rival, scale = self._next, inputs.GIFT_SCALE / self._unit
            self._discard_terms[discard] = (
                flag(inputs.UNSEEN_DISCARD if discard == UNSEEN else inputs.DISCARD + self._pack.bucket[discard])
                + term(inputs.GIFT, rival.gains[discard] * scale)
                + term(inputs.GIFT_EDGE, rival.edges[discard] * scale)
                + term(inputs.GIFT_BLIND, rival.blind_gains[discard] * scale)
            )
        return self._unit * self._network.output(layer + self._discard_terms[discard] + flag(self._race_rows[down]))
