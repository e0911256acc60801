"""What the other seats can be expected to score, and what a card would be worth to them."""

from golf.bots.odds import DOWN, Odds, split

LATER_PICK = 0.4  # seats after the next get a discard that someone has already refused or thrown


class Rival:
    def __init__(self, seat: int, hand: list[int], odds: Odds) -> None:
        self.seat, self.hand, self._odds = seat, hand, odds
        self.down = hand.count(DOWN)
        self._columns = odds.pack.rules.layout.columns
        self._scores = [odds.expected(*split(hand, column)) for column in self._columns]
        self.expected = sum(self._scores)
        self.gains: list[float] = []

    def study(self) -> None:
        """Work out each kind's best gain: anywhere in the hand, and in place of a face-down card."""
        if self.gains:
            return
        odds = self._odds
        kinds = range(len(odds.hidden))
        self.gains, self.blind_gains = [0.0] * len(kinds), [0.0] * len(kinds)
        for column, before in zip(self._columns, self._scores):
            for slot in column:
                up, down = split(self.hand, column, slot)
                gains = [before - odds.expected(up + [kind], down) for kind in kinds]
                self.gains = list(map(max, self.gains, gains))
                if self.hand[slot] == DOWN:
                    self.blind_gains = list(map(max, self.blind_gains, gains))
        self.draw_gain = _mean(odds.drawn, self.gains)
        # What a discard of each kind adds to a draw. The last entry, DOWN's, is for an unseen one.
        self.edges = [max(0.0, gain - self.draw_gain) for gain in self.gains]
        for values in (self.gains, self.blind_gains, self.edges):
            values.append(_mean(odds.hidden, values))

    def after_last_turn(self, discard: int | None) -> float:
        """The expected score, given the kind on the discard pile, or None if others play first."""
        self.study()
        return (
            self.expected - self.draw_gain - (LATER_PICK * self.edges[DOWN] if discard is None else self.edges[discard])
        )


def _mean(chances: list[float], values: list[float]) -> float:
    return sum([chance * value for chance, value in zip(chances, values)])
