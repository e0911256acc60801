"""What the other seats can be expected to score, and what a card would be worth to them."""

from golf.bots.odds import Odds, mean_of, up_and_down
from golf.bots.pack import UNSEEN

LATER_PICK = 0.4  # of a mean card's edge: seats after the next get a discard that someone has refused or thrown


class Rival:
    def __init__(self, seat: int, hand: list[int], odds: Odds) -> None:
        self.seat, self.hand, self._odds = seat, hand, odds
        self.down = hand.count(UNSEEN)
        self._columns = odds.pack.rules.layout.columns
        self._column_scores = [odds.column_score(*up_and_down(hand, column)) for column in self._columns]
        self.score = sum(self._column_scores)
        self.gains: list[float] = []

    def study(self) -> None:
        """Work out what cards would take off this seat's score. It is slow, so it waits until it is needed.

        `gains` has each kind's gain in its best slot, and `blind_gains` in its best face-down slot. `draw_gain` is
        the mean gain of a draw, and `edges` is how much better than a draw each kind would be as a discard.
        """
        if self.gains:
            return
        odds = self._odds
        kinds = range(len(odds.face_down))
        self.gains, self.blind_gains = [0.0] * len(kinds), [0.0] * len(kinds)
        for column, before in zip(self._columns, self._column_scores):
            for slot in column:
                up, down = up_and_down(self.hand, column, slot)
                gains = [before - odds.column_score(up + [kind], down) for kind in kinds]
                self.gains = list(map(max, self.gains, gains))
                if self.hand[slot] == UNSEEN:
                    self.blind_gains = list(map(max, self.blind_gains, gains))
        self.draw_gain = mean_of(self.gains, odds.deck)
        self.edges = [max(0.0, gain - self.draw_gain) for gain in self.gains]
        for by_kind in (self.gains, self.blind_gains, self.edges):
            by_kind.append(mean_of(by_kind, odds.face_down))  # the entry for UNSEEN

    def score_after_last_turn(self, discard: int | None) -> float:
        """`discard` is the kind that it will find on the pile, or None if others play first."""
        self.study()
        edge = LATER_PICK * self.edges[UNSEEN] if discard is None else self.edges[discard]
        return self.score - self.draw_gain - edge
