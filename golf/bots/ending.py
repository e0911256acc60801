"""The end of a hole needs no network: every hand is a mean and a spread, and the table's bonuses follow from those.

Lists of scores and variances have mine first, then the rivals' in the order of play. An index into one is a *place*.
"""

import math

from golf.bots.odds import Odds
from golf.bots.pack import UNSEEN, IndexedPack
from golf.bots.rivals import Rival
from golf.engine.errors import unreachable
from golf.engine.rules import Rules
from golf.engine.view import View

DRAW_VARIANCE = 9.0  # of what one more turn gains, in units squared
OPEN_VARIANCE = 12.0  # that playing on adds to the gap between two hands, beyond their face-down cards
LEAST_VARIANCE = 0.05  # so that two hands which are all face up can be compared too
LOGISTIC = 1.702  # makes the logistic curve follow the normal one
MOST_EXPONENT = 30.0  # a chance is as good as certain by then, and exp() must not overflow
TIE = 0.5  # scores are whole numbers, so a gap smaller than this is a tie
NINTHS = (-1.7, -0.97, -0.59, -0.28, 0.0, 0.28, 0.59, 0.97, 1.7)  # the mean of each ninth of a normal curve
WITHIN_NINTHS = 0.05  # the share of its variance that is left within them

MOST_DOUBT = 0.85  # the share of an ending's value that the game can have. The rest is points, which settle any tie
DOUBT = 60  # the game is fully in doubt while each side has about one chance in this many
SLIM = 0.02  # a smaller chance, of winning or of losing, is within the error of the curve and counts as none
NEARLY_LEAST = 0.75  # units above the lowest card: a hand seldom averages less
FAR = 2.0  # standard deviations: unseen cards seldom count more above their mean
REACH = 4.0  # units for each card of the hand: a total this near the target may reach it in one hole


def is_deciding_hole(view: View) -> bool:
    """Whether this hole may end a game of several, so that the best margin may not be the best chance to win."""
    rules = view.rules
    if view.hole == 0 or view.hole + 1 == rules.most_holes:
        return view.hole > 0
    return (
        bool(rules.target)
        and max(view.totals()) + REACH * IndexedPack.of(rules).unit * rules.layout.size >= rules.target
    )


class Ending:
    """Values a move by which, or after which, someone has gone out."""

    def __init__(self, view: View, odds: Odds, rivals: list[Rival], plays_to_win: bool) -> None:
        self._rules, self._odds, self._rivals = view.rules, odds, rivals
        seats = [view.seat] + [rival.seat for rival in rivals]
        self._knocker_place = 0 if view.knocker is None else seats.index(view.knocker)
        # The rivals between me and the knocker still have a turn: all of them, if I am the knocker.
        self.turns_left = (self._knocker_place - 1) % len(seats) if view.rules.last_turn else 0
        self._forecasts: dict[int, tuple[list[float], list[float]]] = {}  # by the kind discarded

        # For each rival, if the game is at stake: my lead, and the variance of our gap should the hole go on.
        self._leads: list[int] = []
        self._open_variances: list[float] = []
        self._to_target: list[int] = []  # by place, if only the target can end the game
        self._doubt = self._even_margin = self._spread = 0.0  # see `weigh_game`
        # Once someone is out, only `last_turn` knows the chance well enough to give up points for it.
        if plays_to_win and view.knocker is None and is_deciding_hole(view):
            totals, unseen = view.totals(), view.known[view.seat].count(None)
            if view.hole + 1 < view.rules.most_holes:
                self._to_target = [view.rules.target - totals[seat] for seat in seats]
            self._leads = [totals[rival.seat] - totals[view.seat] for rival in rivals]
            self._open_variances = [
                unseen * odds.variance + rival.variance + OPEN_VARIANCE * odds.pack.unit**2 for rival in rivals
            ]

    def weigh_game(self, score: float, unseen: int) -> None:
        """Settle how much the game matters, from my hand as it is. Were it up to the move, a worse one might pay."""
        if not self._leads:
            return
        scores = [score] + [rival.score for rival in self._rivals]
        later = self._holes_to_come(scores, [min(self._open_variances) / 2] + self._open_variances)
        wins = 1.0
        for theirs, lead, variance in zip(scores[1:], self._leads, self._open_variances):
            wins *= chance_below_zero(score - theirs - lead, variance + later)
        if not self._to_target and self._is_out_of_reach(score, unseen):
            return
        # A game that is as good as decided is played for points again.
        self._doubt = MOST_DOUBT * max(0.0, min(1.0, DOUBT * (min(wins, 1 - wins) - SLIM)))
        # These run `chance_below_zero` backwards, to turn a chance into the margin that gives it in an open hole.
        self._spread = math.sqrt(sum(self._open_variances) / len(self._leads) + later) / LOGISTIC
        self._even_margin = _margin(scores) - _log_odds(wins) * self._spread

    def _is_out_of_reach(self, score: float, unseen: int) -> bool:
        """Whether even a nearly perfect hand would not catch up. The curve has no floor, so it cannot tell."""
        pack = self._odds.pack
        least = min([0] + [points for points, count in zip(pack.points, pack.counts) if count])
        lowest = self._rules.layout.size * (least + NEARLY_LEAST * pack.unit)
        if score + FAR * math.sqrt(unseen * self._odds.variance) - min(self._leads) < lowest:
            return True
        at_worst = [rival.score + FAR * math.sqrt(rival.variance) for rival in self._rivals]
        return min([theirs + lead for theirs, lead in zip(at_worst, self._leads)]) < lowest

    def value(self, score: float, unseen: int, discard: int) -> float:
        """The final margin, if my hand ends with this expected score and leaves this kind on the discard pile."""
        scores, variances = self._hands(score, unseen, discard)
        self.add_table_bonuses(scores, variances)
        margin = _margin(scores)
        if not self._doubt:
            return margin
        doubles = self._rules.failed_knock == "double"
        wins = self._wins_if_doubling(score, scores, variances) if doubles else self._wins(scores, variances)
        # The margin that an open hole would need, to offer that chance.
        return margin + self._doubt * (self._even_margin + _log_odds(wins) * self._spread - margin)

    def stake(self, score: float, unseen: int) -> float:
        """The part of that margin that comes from the rules that compare hands."""
        if not compares_hands(self._rules):
            return 0.0
        scores, variances = self._hands(score, unseen, UNSEEN)
        before = _margin(scores)
        self.add_table_bonuses(scores, variances)
        return _margin(scores) - before

    def _hands(self, score: float, unseen: int, discard: int) -> tuple[list[float], list[float]]:
        their_scores, their_variances = self.forecast(discard)
        return [score] + their_scores, [unseen * self._odds.variance] + their_variances

    def forecast(self, discard: int) -> tuple[list[float], list[float]]:
        """The mean and the variance of each rival's final score. Only the next seat is offered my discard."""
        if discard in self._forecasts:
            return self._forecasts[discard]
        scores, variances = [], []
        for order, rival in enumerate(self._rivals):
            plays = order < self.turns_left
            scores.append(rival.score_after_last_turn(None if order else discard) if plays else rival.score)
            # Each unseen card adds to the doubt, and so does a turn to come.
            variances.append(rival.variance + plays * DRAW_VARIANCE * self._odds.pack.unit**2)
        self._forecasts[discard] = scores, variances
        return scores, variances

    def add_table_bonuses(self, scores: list[float], variances: list[float]) -> None:
        """Add each bonus or penalty that compares hands, times its chance, in the order that the engine scores them."""
        rules, knocker = self._rules, self._knocker_place

        def chance_gap_under(place: int, other: int, limit: float) -> float:
            return chance_below_zero(scores[place] - scores[other] - limit, variances[place] + variances[other])

        def chance_lowest(place: int) -> float:
            """Alone or tied, as if each comparison were independent of the others."""
            chance = 1.0
            for other in range(len(scores)):
                if other != place:
                    chance *= chance_gap_under(place, other, TIE)
            return chance

        if _settles_knock(rules):
            scores[knocker] += self._knockers_fate(scores, variances)
        scores[knocker] += rules.knock_bonus
        # The last two move only my score, by what they do to my margin. A point to one rival is a share of their mean.
        rival_count = len(scores) - 1
        if rules.low_bonus:
            # A bonus that I miss goes to a rival.
            mine = chance_lowest(0)
            scores[0] += rules.low_bonus * (mine - (1 - mine) / rival_count)
        if rules.tie_penalty:
            # Whoever ties with me pays too.
            others = range(1, len(scores))
            ties = [chance_gap_under(0, other, TIE) - chance_gap_under(0, other, -TIE) for other in others]
            scores[0] += rules.tie_penalty * min(1, sum(ties)) * (1 - 1 / rival_count)

    def _knockers_fate(self, scores: list[float], variances: list[float]) -> float:
        """The points that the knocker can expect from being beaten, or from not being."""
        rules, knocker = self._rules, self._knocker_place
        own, limit = scores[knocker], -TIE if rules.knock_ties else TIE
        others = [(scores[p], variances[knocker] + variances[p]) for p in range(len(scores)) if p != knocker]
        unbeaten, beaters, steepness = 1.0, 0.0, 0.0
        for score, variance in others:
            chance = chance_below_zero(own - score - limit, variance)
            unbeaten *= chance
            beaters += 1 - chance
            steepness += (1 - chance) * LOGISTIC / math.sqrt(variance + LEAST_VARIANCE)
        fate, penalty = rules.failed_knock, rules.knock_penalty
        if fate == "flat":
            points = penalty * (1 - unbeaten)
        elif fate == "each":
            points = penalty * beaters
        elif fate == "double":
            # A knocker with an unseen card is likeliest to be beaten just when there is most to double.
            points = (penalty + max(0, own)) * (1 - unbeaten) + (own > 0) * variances[knocker] * unbeaten * steepness
        elif fate == "highest":
            # The lowest hand is the likeliest to have beaten the knocker, and so is not the highest.
            rises = [_mean_above_zero(score - own, variance) for score, variance in sorted(others)[1:]]
            points = (penalty + max(rises + [0.0])) * (1 - unbeaten)
        elif fate == "both":
            points = (penalty + max(0, min(scores) - 1)) * (1 - unbeaten)
        else:
            unreachable(fate)
        return points - max(0, own) * unbeaten if rules.knock_zero else points

    def _holes_to_come(self, scores: list[float], variances: list[float]) -> float:
        """The variance that later holes add to a gap between totals, if nobody reaches the target in this one."""
        goes_on = float(bool(self._to_target))
        for score, variance, to_target in zip(scores, variances, self._to_target):
            goes_on *= chance_below_zero(score - to_target + TIE, variance)
        return goes_on * self._rules.layout.size * self._odds.variance

    def _wins(self, scores: list[float], variances: list[float]) -> float:
        """The chance of winning the game, if the hole ends so."""
        wins, later = 1.0, self._holes_to_come(scores, variances)
        for other, lead in enumerate(self._leads, 1):
            gap = scores[0] - scores[other] - lead  # between our final totals
            # A tie shares the win, so only half of its width is allowed.
            wins *= chance_below_zero(gap - TIE / 2, variances[0] + variances[other] + later)
        return wins

    def _wins_if_doubling(self, own: float, scores: list[float], variances: list[float]) -> float:
        """My score is doubled or it is not, and its mean says little of the game. `own` is before any bonus.

        That depends most on the lowest rival, so each ninth of the gap between us is tried in turn.
        """
        rules, limit = self._rules, -TIE if self._rules.knock_ties else TIE
        kept = scores[0] - self._knockers_fate([own] + scores[1:], variances)
        safe, doubled = kept - max(0, own) * rules.knock_zero, kept + max(0, own) + rules.knock_penalty
        lowest = scores.index(min(scores[1:]), 1)
        variance, theirs, within = variances[0] + variances[lowest], list(scores), [0.0] + variances[1:]
        within[lowest], wins = WITHIN_NINTHS * variance, 0.0
        for ninth in NINTHS:
            theirs[lowest], unbeaten = scores[lowest] + ninth * math.sqrt(variance), 1.0
            for score, its_variance in zip(theirs[1:], within[1:]):
                unbeaten *= chance_below_zero(own - score - limit, its_variance)
            for mine, chance in ((safe, unbeaten), (doubled, 1 - unbeaten)):
                wins += chance * self._wins([mine] + theirs[1:], within)
        return wins / len(NINTHS)


def compares_hands(rules: Rules) -> bool:
    return bool(_settles_knock(rules) or rules.knock_bonus or rules.low_bonus or rules.tie_penalty)


def _settles_knock(rules: Rules) -> bool:
    """Whether it matters to the knocker's score that it is beaten."""
    return bool(rules.knock_penalty or rules.knock_zero or rules.failed_knock != "flat")


def chance_below_zero(mean: float, variance: float) -> float:
    """For a normal quantity, by the logistic curve."""
    exponent = LOGISTIC * mean / math.sqrt(variance + LEAST_VARIANCE)
    return 1 / (1 + math.exp(max(-MOST_EXPONENT, min(MOST_EXPONENT, exponent))))


def _mean_above_zero(mean: float, variance: float) -> float:
    """The mean of such a quantity, counting as zero wherever it is below."""
    scale = math.sqrt(variance + LEAST_VARIANCE) / LOGISTIC
    return max(0.0, mean) + scale * math.log(1 + math.exp(-min(MOST_EXPONENT, abs(mean) / scale)))


def _margin(scores: list[float]) -> float:
    return sum(scores[1:]) / (len(scores) - 1) - scores[0]


def _log_odds(chance: float) -> float:
    chance = max(SLIM / 4, min(1 - SLIM / 4, chance))
    return math.log(chance / (1 - chance))
