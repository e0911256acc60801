"""What the other seats can be expected to score, and what a card would be worth to them."""

from golf.bots.loose import weigh
from golf.bots.odds import Odds, mean_of, up_and_down
from golf.bots.pack import SWEPT, UNSEEN

LATER_PICK = 0.4  # of a mean card's edge: seats after the next get a discard that someone has refused or thrown
LEAST_CHANCE = 0.02  # a less likely highest card is counted with the next above it


class Rival:
    """A rival as its columns, where it knows no more of them than I do. `down` cards lie face down."""

    def __init__(self, seat: int, hand: list[int], down: int, odds: Odds) -> None:
        self.seat, self.hand, self.down, self._odds = seat, hand, down, odds
        self.variance = hand.count(UNSEEN) * odds.variance
        self._columns = [column for column in odds.pack.rules.layout.columns if hand[column[0]] != SWEPT]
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
        tried = []
        for column, before in zip(self._columns, self._column_scores):
            for slot in column:
                up, down = up_and_down(self.hand, column, slot)
                if (up, self.hand[slot]) in tried:
                    continue
                tried.append((up, self.hand[slot]))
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


class ReadRival(Rival):
    """A rival as its loose cards. `ceilings` has, by slot, those that it has seen and I have not."""

    def __init__(self, seat: int, hand: list[int], down: int, odds: Odds, ceilings: dict[int, float]) -> None:
        self.seat, self.hand, self.down, self._odds = seat, hand, down, odds
        self._guesses = [odds.guess(ceilings[slot]) for slot in sorted(ceilings)]
        self.unseen = hand.count(UNSEEN) - len(ceilings)  # by the rival too
        self.score = sum([guess.mean - odds.mean for guess in self._guesses], 0.0)
        self.variance = self.unseen * odds.variance + sum([guess.variance for guess in self._guesses])
        self._loose: list[float] = []
        self._wants: list[tuple[int, float]] = []
        for group in odds.pack.groups:
            up, hidden = up_and_down(hand, group)
            score, loose, wants = weigh(odds, up, hidden)
            self.score += score
            self._wants += wants
            # The guesses stand in for their cards, which `weigh` puts last.
            self._loose += loose[: len(loose) - len([slot for slot in group if slot in ceilings])]
        self.gains = []

    def study(self) -> None:
        """Also `room`, what a draw would gain on each loose card in sum, and `content`, the chance of no high one."""
        if self.gains:
            return
        odds, pack = self._odds, self._odds.pack
        self.gains, self.edges = [0.0] * len(pack.points), [0.0] * len(pack.points)
        self.draw_gain = self.content = 0.0
        for highest, chance in self._highest_cards():
            gains, draw_gain = odds.gains_over(highest)
            if self._wants:
                gains = list(gains)
                for rank, gain in self._wants:
                    gains[rank] = max(gains[rank], gain)
                draw_gain = mean_of(gains, odds.deck)
            self.draw_gain += chance * draw_gain
            self.content += chance * (highest < pack.mean)
            for kind, gain in enumerate(gains):
                if gain:
                    self.gains[kind] += chance * gain
                    if gain > draw_gain:
                        self.edges[kind] += chance * (gain - draw_gain)
        self.blind_gains = list(odds.gains_over(odds.mean)[0])
        for by_kind in (self.gains, self.blind_gains, self.edges):
            by_kind.append(mean_of(by_kind, odds.face_down))  # the entry for UNSEEN
        self.room = sum([odds.gains_over(points)[1] for points in self._loose] + [g.room for g in self._guesses])

    def _highest_cards(self) -> list[tuple[float, float]]:
        """The points that its highest loose card may have, each with its chance."""
        levels = self._odds.pack.levels
        known = max(self._loose + [levels[0]])
        highest: list[tuple[float, float]] = []
        so_far = 0.0
        for index, points in enumerate(levels):
            if index + 1 == len(levels) or levels[index + 1] > known:
                none_higher = 1.0
                for guess in self._guesses:
                    none_higher *= guess.at_most[index]
                if none_higher - so_far > LEAST_CHANCE or (index + 1 == len(levels) and none_higher > so_far):
                    highest.append((max(known, points), none_higher - so_far))
                    so_far = none_higher
        return highest
