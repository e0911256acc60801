"""Values a position column by column, with `outlook`. It serves where columns match and swaps are face up."""

from golf.bots.inputs import network_name
from golf.bots.network import Network, load_network
from golf.bots.odds import up_and_down
from golf.bots.outlook import Outlook
from golf.bots.pack import UNSEEN
from golf.bots.position import Position
from golf.bots.rivals import Rival
from golf.bots.skills import Skill
from golf.engine.rules import Rules
from golf.engine.view import View


def suits_columns(rules: Rules) -> bool:
    return rules.layout.matches_columns and rules.layout.width > 2 and not rules.swap_face_down


class ByColumns(Position):
    def __init__(self, view: View, skill: Skill, network: Network | None = None) -> None:
        super().__init__(view, skill)
        self._face([self._rival(seat) for seat in self._order])
        self._outlook = None
        if skill.foresight and not self._someone_is_out:
            network = network or load_network(network_name(view.rules, len(view.hands)))
            self._outlook = Outlook(network, self.odds, self.rivals)

        # My score and the network's layer are both sums over my columns, and a swap changes only one column.
        columns, hand = view.rules.layout.columns, self.hand
        parts = [self._score_and_terms(*up_and_down(hand, column)) for column in columns]
        self._score = sum([score for score, _ in parts])
        self._layer = sum([terms for _, terms in parts]) + (self._outlook.table_layer if self._outlook else 0)
        # For each slot: `up_and_down` of the rest of its column, then the score and the layer without that column.
        self._around = {
            slot: up_and_down(hand, column, slot) + (self._score - score, self._layer - terms)
            for column, (score, terms) in zip(columns, parts)
            for slot in column
        }
        if not view.rules.layout.crossing:
            # Slots that hold the same, in columns that hold the same, lead to the same positions.
            cards = [(sorted(self._around[slot][0]), hand[slot], self._shape(slot)) for slot in self.slots]
            self.like = {slot: self.slots[cards.index(own)] for slot, own in zip(self.slots, cards)}
        self._as_it_is: dict[int, float] = {}  # by the kind discarded
        self._weigh_game(self._score)

    def _shape(self, slot: int) -> tuple[bool, int]:
        """Whether a slot lies face down, and how many of its column do."""
        layout = self._view.rules.layout
        return slot in self.face_down, len([s for s in layout.columns[slot % layout.width] if s in self.face_down])

    def _rival(self, seat: int) -> Rival:
        if self._ceilings[seat]:
            return self._read_rival(seat)
        return Rival(seat, self._hands[seat], self._view.hands[seat].count(None), self.odds)

    def _score_and_terms(self, up: list[int], down: int, imagined_rank: int | None = None) -> tuple[float, int]:
        score = self.odds.column_score(up, down, imagined_rank)
        return score, self._outlook.column_terms(up, down, score, imagined_rank) if self._outlook else 0

    def partners(self, slot: int) -> list[int]:
        return self._around[slot][0]

    def gain(self, slot: int, kind: int) -> float:
        up, down, other_columns_score, _ = self._around[slot]
        return self._score - other_columns_score - self.odds.column_score(up + [kind], down)

    def after_swap(self, slot: int, kind: int, imagined: bool = False) -> float:
        up, down, other_columns_score, layer = self._around[slot]
        score, terms = self._score_and_terms(up + [kind], down, self.odds.pack.rank[kind] if imagined else None)
        hand, discard = self.hand, self.left_on_top(slot, kind)
        if self._has_bonuses or self.down == 1 or self._someone_is_out:  # nothing else reads the new hand
            hand = hand[:slot] + [kind] + hand[slot + 1 :]
        down_after = self.down - (slot in self.face_down)
        return self._value(hand, other_columns_score + score, layer + terms, down_after, discard, False)

    def unchanged(self, discard: int, going_out: bool = False, turned: int = 0) -> float:
        if going_out or turned:
            return self._value(self.hand, self._score, self._layer, self.down - turned, discard, going_out)
        if discard not in self._as_it_is:
            self._as_it_is[discard] = self._value(self.hand, self._score, self._layer, self.down, discard, False)
        return self._as_it_is[discard]

    def _value(self, hand: list[int], score: float, layer: int, down: int, discard: int, going_out: bool) -> float:
        skill, hole_ends = self._skill, going_out or self._someone_is_out or not down
        score = self._with_bonuses(hand, score, hole_ends)
        if not skill.foresight:
            return self.rivals_score - score
        if not skill.minds_discard:
            discard = UNSEEN
        if self._outlook and not hole_ends:
            return self.rivals_score - score + skill.foresight * self._outlook.still_to_come(layer, down, discard)
        return self._seen_of(score, self.ending.value(score, hand.count(UNSEEN), discard))
