"""The value of a position after a move: the rivals' mean final score, less mine."""

from golf.bots.bonuses import bonus, has_bonuses
from golf.bots.ending import Ending
from golf.bots.inputs import network_name
from golf.bots.network import Network, network
from golf.bots.odds import DOWN, Odds, split
from golf.bots.outlook import Outlook
from golf.bots.rivals import Rival
from golf.bots.skills import Skill
from golf.engine.view import View


class Position:
    def __init__(self, view: View, skill: Skill, weights: Network | None = None) -> None:
        self._skill, self._closing = skill, view.knocker is not None
        self.odds = odds = Odds(view, skill.counts_cards)
        seats = len(view.hands)
        hands = [[odds.pack.kind[card] for card in hand] for hand in view.hands]
        self.hand = hand = hands[view.seat]
        self.down = hand.count(DOWN)
        order = [(view.seat + step) % seats for step in range(1, seats)]
        self.rivals = [Rival(seat, hands[seat], odds) for seat in order]
        self._theirs = sum([rival.expected for rival in self.rivals]) / len(order)
        self._ending = Ending(view, odds, self.rivals, skill.plays_to_win)
        self._has_bonuses = has_bonuses(view.rules)
        self._outlook = None
        if skill.foresight and not self._closing:
            self._outlook = Outlook(weights or network(network_name(view.rules, seats)), odds, self.rivals)

        columns = view.rules.layout.columns
        parts = [self._column(*split(hand, column)) for column in columns]
        self._expected = sum([expected for expected, _ in parts])
        self._hidden = sum([hidden for _, hidden in parts]) + (self._outlook.table if self._outlook else 0)
        # For each slot: the rest of its column, and the hand without that column.
        self._without = {
            slot: split(hand, column, slot) + (self._expected - expected, self._hidden - hidden)
            for column, (expected, hidden) in zip(columns, parts)
            for slot in column
        }

    def _column(self, up: list[int], down: int, gone: int = DOWN) -> tuple[float, int]:
        expected = self.odds.expected(up, down, gone)
        return expected, self._outlook.column(up, down, expected, gone) if self._outlook else 0

    def partners(self, slot: int) -> tuple[list[int], int]:
        """The face-up kinds in the rest of a slot's column, and the number face down."""
        return self._without[slot][:2]

    def gain(self, slot: int, kind: int) -> float:
        """What putting a kind in a slot takes off my columns' expected score, here and now."""
        up, down, rest, _ = self._without[slot]
        return self._expected - rest - self.odds.expected(up + [kind], down)

    def swapped(self, slot: int, kind: int, unseen: bool = False) -> float:
        """`unseen` says that the card is only imagined, so the odds still count it."""
        up, down, rest, hidden = self._without[slot]
        expected, column = self._column(up + [kind], down, self.odds.pack.rank[kind] if unseen else DOWN)
        hand = self.hand
        left = hand[slot]
        if self._has_bonuses:
            hand = hand[:slot] + [kind] + hand[slot + 1 :]
        return self._value(hand, rest + expected, hidden + column, self.down - (left == DOWN), left, False)

    def unchanged(self, discard: int, going_out: bool = False) -> float:
        return self._value(self.hand, self._expected, self._hidden, self.down, discard, going_out)

    def _value(self, hand: list[int], expected: float, hidden: int, down: int, discard: int, going_out: bool) -> float:
        skill, ends = self._skill, going_out or self._closing or not down
        if self._has_bonuses:
            expected += bonus(hand, self.odds, expected, ends)
        plain = self._theirs - expected
        if not skill.foresight:
            return plain
        if not skill.minds_discard:
            discard = DOWN
        if self._outlook and not ends:
            return plain + skill.foresight * self._outlook.value(hidden, down, discard)
        return plain + skill.foresight * (self._ending.value(expected, down, discard) - plain)
