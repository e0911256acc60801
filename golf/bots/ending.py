"""The end of a hole needs no network: every hand is a mean and a spread, and the bonuses follow from those."""

import math

from golf.bots.odds import Odds
from golf.bots.rivals import Rival
from golf.engine.view import View

DRAW_VARIANCE = 9.0  # of what one more turn gains, in units squared
OPEN_VARIANCE = 12.0  # that playing on adds to the gap between two hands, beyond their face-down cards
MOST_URGENCY = 15.0  # units that winning the game may outweigh
LOGISTIC = 1.702  # makes the logistic curve follow the normal one


def chance_below(gap: float, variance: float) -> float:
    """That a normal quantity with this mean is below zero."""
    return 1 / (1 + math.exp(max(-30, min(30, LOGISTIC * gap / math.sqrt(variance + 0.05)))))


class Ending:
    """Values a move by which, or after which, someone has gone out."""

    def __init__(self, view: View, odds: Odds, rivals: list[Rival], plays_to_win: bool) -> None:
        self._rules, self._odds, self._rivals = view.rules, odds, rivals
        seats = [view.seat] + [rival.seat for rival in rivals]
        self._knocker = 0 if view.knocker is None else seats.index(view.knocker)
        self._to_play = 0 if not view.rules.last_turn else (self._knocker - 1) % len(seats)
        totals = view.totals()
        decides = plays_to_win and view.hole > 0 and view.hole + 1 == view.rules.holes
        self._leads = [totals[rival.seat] - totals[view.seat] for rival in rivals] if decides else []
        down = view.hands[view.seat].count(None)
        self._open_variances = [
            (down + rival.down) * odds.variance + OPEN_VARIANCE * odds.pack.unit**2 for rival in rivals if decides
        ]
        self._forecasts: dict[int, tuple[list[float], list[float]]] = {}

    def value(self, expected: float, down: int, discard: int) -> float:
        """The final margin, with my hand at `expected` and this kind left on the discard pile."""
        if discard not in self._forecasts:
            self._forecasts[discard] = self._forecast(discard)
        theirs, variances = self._forecasts[discard]
        scores, variances = [expected] + theirs, [down * self._odds.variance] + variances
        self._add_bonuses(scores, variances)
        margin = sum(scores[1:]) / len(theirs) - scores[0]
        return margin + self._urgency(scores, variances) if self._leads else margin

    def _forecast(self, discard: int) -> tuple[list[float], list[float]]:
        scores, variances = [], []
        for order, rival in enumerate(self._rivals):
            plays = order < self._to_play
            scores.append(rival.after_last_turn(None if order else discard) if plays else rival.expected)
            variances.append(rival.down * self._odds.variance + plays * DRAW_VARIANCE * self._odds.pack.unit**2)
        return scores, variances

    def _add_bonuses(self, scores: list[float], variances: list[float]) -> None:
        rules = self._rules

        def beats(seat: int, other: int, slack: float) -> float:
            return chance_below(scores[seat] - scores[other] - slack, variances[seat] + variances[other])

        def lowest(seat: int) -> float:
            chance = 1.0
            for other in range(len(scores)):
                if other != seat:
                    chance *= beats(seat, other, 0.5)
            return chance

        if rules.knock_penalty:
            scores[self._knocker] += rules.knock_penalty * (1 - lowest(self._knocker))
        scores[self._knocker] += rules.knock_bonus
        rivals = len(scores) - 1
        # These two move only my score, by what they do to my margin: a bonus that I miss goes to a rival.
        if rules.low_bonus:
            mine = lowest(0)
            scores[0] += rules.low_bonus * (mine - (1 - mine) / rivals)
        if rules.tie_penalty:
            tie = min(1, sum([beats(0, other, 0.5) - beats(0, other, -0.5) for other in range(1, len(scores))]))
            scores[0] += rules.tie_penalty * tie * (1 - 1 / rivals)

    def _urgency(self, scores: list[float], variances: list[float]) -> float:
        """The points by which an open hole would have to change to offer the same chance of winning the game."""
        unit = self._odds.pack.unit
        spread = math.sqrt(sum(self._open_variances) / len(self._leads))
        if_ended = if_open = 1.0
        for other, lead in enumerate(self._leads, 1):
            gap = scores[0] - scores[other] - lead
            if_ended *= chance_below(gap - 0.25, variances[0] + variances[other])
            if_open *= chance_below(gap, self._open_variances[other - 1])
        shift = (_logit(if_ended) - _logit(if_open)) * spread / LOGISTIC
        # A game that is as good as decided is played for points again.
        in_doubt = min(1, 60 * if_open * (1 - if_open))
        return in_doubt * MOST_URGENCY * unit * math.tanh(shift / (MOST_URGENCY * unit))


def _logit(chance: float) -> float:
    return math.log((chance + 1e-9) / (1 - chance + 1e-9))
