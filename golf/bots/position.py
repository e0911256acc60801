"""The value of a position after a move. It is the final *margin* to expect: the rivals' mean score, less mine."""

from golf.bots.bonuses import bonus, has_bonuses
from golf.bots.ending import Ending
from golf.bots.inputs import network_name
from golf.bots.network import Network, load_network
from golf.bots.odds import Odds, up_and_down
from golf.bots.outlook import Outlook
from golf.bots.pack import UNSEEN
from golf.bots.rivals import Rival
from golf.bots.skills import Skill
from golf.engine.view import View


class Position:
    """`hand` is the kind in each of my slots, and `down` the number face down. `rivals` are in the order of play."""

    def __init__(self, view: View, skill: Skill, network: Network | None = None) -> None:
        self._skill, self._someone_is_out = skill, view.knocker is not None
        self.odds = odds = Odds(view, skill.counts_cards)
        seats = len(view.hands)
        hands = [[odds.pack.kind[card] for card in hand] for hand in view.hands]
        self.hand = hand = hands[view.seat]
        self.down = hand.count(UNSEEN)
        order = [(view.seat + step) % seats for step in range(1, seats)]
        self.rivals = [Rival(seat, hands[seat], odds) for seat in order]
        self._rivals_score = sum([rival.score for rival in self.rivals]) / len(order)
        self._ending = Ending(view, odds, self.rivals, skill.plays_to_win)
        self._has_bonuses = has_bonuses(view.rules)
        self._outlook = None
        if skill.foresight and not self._someone_is_out:
            self._outlook = Outlook(network or load_network(network_name(view.rules, seats)), odds, self.rivals)

        # My score and the network's layer are both sums over my columns, and a swap changes only one column.
        columns = view.rules.layout.columns
        parts = [self._score_and_terms(*up_and_down(hand, column)) for column in columns]
        self._score = sum([score for score, _ in parts])
        self._layer = sum([terms for _, terms in parts]) + (self._outlook.table_layer if self._outlook else 0)
        # For each slot: `up_and_down` of the rest of its column, then the score and the layer without that column.
        self._around = {
            slot: up_and_down(hand, column, slot) + (self._score - score, self._layer - terms)
            for column, (score, terms) in zip(columns, parts)
            for slot in column
        }

    def _score_and_terms(self, up: list[int], down: int, imagined_rank: int | None = None) -> tuple[float, int]:
        score = self.odds.column_score(up, down, imagined_rank)
        return score, self._outlook.column_terms(up, down, score, imagined_rank) if self._outlook else 0

    def partners(self, slot: int) -> list[int]:
        """The face-up kinds in the rest of a slot's column."""
        return self._around[slot][0]

    def gain(self, slot: int, kind: int) -> float:
        """What putting a kind in a slot takes off my columns' expected score, here and now."""
        up, down, other_columns_score, _ = self._around[slot]
        return self._score - other_columns_score - self.odds.column_score(up + [kind], down)

    def after_swap(self, slot: int, kind: int, imagined: bool = False) -> float:
        """The value with a kind put in a slot. An `imagined` card is one that the odds still count as unseen."""
        up, down, other_columns_score, layer = self._around[slot]
        score, terms = self._score_and_terms(up + [kind], down, self.odds.pack.rank[kind] if imagined else None)
        hand = self.hand
        discard = hand[slot]
        if self._has_bonuses:  # nothing else reads the new hand
            hand = hand[:slot] + [kind] + hand[slot + 1 :]
        down_after = self.down - (discard == UNSEEN)
        return self._value(hand, other_columns_score + score, layer + terms, down_after, discard, False)

    def unchanged(self, discard: int, going_out: bool = False) -> float:
        """The value with my hand as it is, and this kind on the discard pile."""
        return self._value(self.hand, self._score, self._layer, self.down, discard, going_out)

    def _value(self, hand: list[int], score: float, layer: int, down: int, discard: int, going_out: bool) -> float:
        skill, hole_ends = self._skill, going_out or self._someone_is_out or not down
        if self._has_bonuses:
            score += bonus(hand, self.odds, score, hole_ends)
        margin_now = self._rivals_score - score
        if not skill.foresight:
            return margin_now
        if not skill.minds_discard:
            discard = UNSEEN
        # Foresight is the share that a level sees of what is still to come.
        if self._outlook and not hole_ends:
            return margin_now + skill.foresight * self._outlook.still_to_come(layer, down, discard)
        return margin_now + skill.foresight * (self._ending.value(score, down, discard) - margin_now)
