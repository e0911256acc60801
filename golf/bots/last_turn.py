"""A turn after someone has gone out. My hand is then final, so its scores are counted out and not estimated."""

import math

from golf.bots.comparing import compared
from golf.bots.ending import NINTHS, chance_below_zero, compares_hands, is_deciding_hole
from golf.bots.hand_scores import HandScores, every_deal, mean_score
from golf.bots.pack import UNSEEN, key_of
from golf.bots.position import Position
from golf.engine.scoring import BLACKJACK, Line, settle, total
from golf.engine.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.bots.hand_scores import Chances
    from golf.engine.steps import Steps

WIN = 100.0  # units that winning the game is worth, so a point is given up only for one more chance in a hundred
MOST_OUTCOMES = 30  # of the rivals' hands together, that there is time to settle against each score of mine
FEW_UNSEEN = 2  # with more in my hand, there is no time to work out their odds again for each card that I may draw
ALIKE = 2.0  # units: discards that help the next seat within so much of each other change my chances alike


class LastTurn:
    """Has `Position`'s `after_swap` and `unchanged`. The value is the margin, plus `WIN` times the chance of that."""

    def __init__(self, view: View, position: Position, plays_to_win: bool) -> None:
        self._view, self._rules, self._position, self._odds = view, view.rules, position, position.odds
        self._seats = [view.seat] + [rival.seat for rival in position.rivals]
        self._knocker = self._seats.index(view.knocker or 0)
        totals = view.totals()
        self._totals = [totals[seat] for seat in self._seats] if plays_to_win and is_deciding_hole(view) else []
        self._compares = compares_hands(view.rules)
        self._means_only = not (self._totals or self._compares or view.rules.blackjack)
        self._scores = HandScores(position.odds.pack, position.odds.unseen, self._means_only)
        self._counted: list[Chances | None] = []  # each rival's scores, or None where they can only be estimated
        self._outcomes: list[tuple[list[float], float]] = [([], 1.0)]  # theirs together, if few and compared
        # If there are few ways to deal the unseen cards: my hand, the rivals' scores, the cards left, and the chance.
        self._deals: list[tuple[list[int], list[float], list[float], float]] = []
        self._rivals: dict[int, tuple[list[float], list[Chances]]] = {}  # means and scores, by the kind discarded
        self._values: dict[int, dict[float, float]] = {}  # by that kind, or else the deal, and then by my score
        # A move changes one group of my hand, so the rest is summed once: by that group and the kind drawn.
        self._rests: dict[tuple[int, int], Chances] = {}
        self._with_rest: dict[bytes, dict[float, float]] = {}  # also by the discard, and then by the group's score
        self._discards: dict[int, int] = {}  # the one that stands for its like, by the next seat's expected score
        self._swapped: dict[bytes, float] = {}  # as `after_swap` is asked
        self._unchanged: dict[tuple[int, bool], float] = {}  # as `unchanged` is
        self._is_vague = not self._means_only and position.hand.count(UNSEEN) > FEW_UNSEEN

    def prepare(self) -> "Steps[bool]":
        """Value every move, in small steps. False if there are too many unseen cards to go through."""
        if not (yield from self._count_rivals()):
            return False
        view, position, hand = self._view, self._position, self._position.hand
        cards = [(self._odds.pack.kind[view.held or view.discards[-1]], False)]
        if view.phase == "draw":
            cards += [(kind, True) for kind, chance in enumerate(self._odds.deck) if chance]
        for kind, imagined in cards:
            drawn = kind if imagined else UNSEEN
            self._unchanged[kind, imagined] = yield from self._value(hand, 0, kind, drawn)
            for slot in position.slots if view.phase != "flip" else ():
                after, left = hand[:slot] + [kind] + hand[slot + 1 :], position.left_on_top(slot, kind)
                self._swapped[key_of([slot, kind, imagined])] = yield from self._value(after, slot, left, drawn)
        return True

    def after_swap(self, slot: int, kind: int, imagined: bool = False) -> float:
        return self._swapped[key_of([slot, kind, imagined])]

    def unchanged(self, discard: int, imagined: bool = False) -> float:
        return self._unchanged[discard, imagined]

    def _count_rivals(self) -> "Steps[bool]":
        view, position = self._view, self._position
        are_final = [
            order >= position.ending.turns_left and all(view.known[rival.seat][slot] for slot in view.seen[rival.seat])
            for order, rival in enumerate(position.rivals)
        ]
        if all(are_final) and not self._means_only:
            # With few cards unseen, one that turns up in my hand says much about the others.
            hands = [position.hand] + [rival.hand for rival in position.rivals]
            for dealt, left, chance in every_deal(hands, self._odds.unseen, MOST_OUTCOMES):
                self._deals.append((dealt[0], [self._scores.of_known(hand) for hand in dealt[1:]], left, chance))
                yield
            if self._deals:
                return True
        if not self._scores.can_score(position.hand):
            return False
        for rival, is_final in zip(position.rivals, are_final):
            counts = is_final and not self._means_only and self._scores.can_score(rival.hand)
            chances = (yield from self._scores.chances(rival.hand)) if counts else None
            self._counted.append(chances)
            is_few = chances and len(self._outcomes) * len(chances) <= MOST_OUTCOMES
            self._outcomes = _with_another(self._outcomes, chances) if chances and is_few and self._compares else []
            yield
        return True

    def _value(self, hand: list[int], slot: int, discard: int, drawn: int) -> "Steps[float]":
        """`hand` is mine, but for what is in this slot."""
        yield
        if self._odds.deck is not self._odds.face_down:
            drawn = UNSEEN  # a reshuffled deck takes nothing from the unseen cards
        if self._deals:
            return (yield from self._over_deals(hand, drawn))
        if self._is_vague:
            drawn = UNSEEN
        discard, value = self._like(discard)
        group, values = self._scores.group_of(slot), self._values.setdefault(discard, {})
        if (group, drawn) not in self._rests:
            self._rests[group, drawn] = yield from self._scores.chances(hand, drawn, without=group)
        rest, with_rest = self._rests[group, drawn], self._with_rest.setdefault(key_of([group, drawn, discard]), {})
        for part, chance in self._scores.of_group(hand, group, drawn).items():
            if part not in with_rest:
                for score in [part + more for more in rest if part + more not in values]:
                    yield
                    values[score] = self._together(score) if self._outcomes else self._apart(score, discard)
                with_rest[part] = sum([share * values[part + more] for more, share in rest.items()])
            value += chance * with_rest[part]
        return value

    def _like(self, discard: int) -> tuple[int, float]:
        """A discard that helps the next seat about as much, and the margin by which this one is better."""
        forecast = self._position.ending.forecast
        theirs = forecast(discard)[0][0]
        like = self._discards.setdefault(round(theirs / (ALIKE * self._odds.pack.unit)), discard)
        return like, (theirs - forecast(like)[0][0]) / len(self._position.rivals)

    def _over_deals(self, hand: list[int], drawn: int) -> "Steps[float]":
        value = weights = 0.0
        for index, (dealt, theirs, left, chance) in enumerate(self._deals):
            score = self._scores.of_known([card if kind == UNSEEN else kind for kind, card in zip(hand, dealt)])
            values = self._values.setdefault(index, {})
            if score not in values:
                values[score] = self._settled(score, theirs)
                yield
            weight = chance * left[drawn] if drawn != UNSEEN and any(left) else chance
            value, weights = value + weight * values[score], weights + weight
        return value / weights

    def _together(self, score: float) -> float:
        """The value of a score where the rules compare hands, so that each outcome has to be settled whole."""
        return sum([chance * self._settled(score, theirs) for theirs, chance in self._outcomes])

    def _settled(self, score: float, theirs: list[float]) -> float:
        sheets = [[Line(place, "card", (), int(points))] for place, points in enumerate([score] + theirs)]
        own, *others = [total(lines) for lines in settle(self._rules, sheets, self._knocker)]
        return sum(others) / len(others) - own + self._winning(own, [{each: 1.0} for each in others])

    def _apart(self, score: float, discard: int) -> float:
        """The value of a score, taking each hand by itself."""
        if discard not in self._rivals:
            forecasts = zip(self._counted, *self._position.ending.forecast(discard))
            means, rivals = [], []
            for counted, mean, variance in forecasts:
                rivals.append(self._with_blackjack(counted) if counted else _estimated(mean, variance))
                means.append(mean_score(rivals[-1]) if counted else mean)
            self._rivals[discard] = means, rivals
        means, rivals = self._rivals[discard]
        own = 0 if self._rules.blackjack and score == BLACKJACK else score
        if not self._compares:
            return sum(means) / len(means) - own + self._winning(own, rivals)
        ending, scores = self._position.ending, [own] + means
        ending.add_table_bonuses(scores, [0.0] + ending.forecast(discard)[1])
        value = sum(scores[1:]) / len(means) - scores[0]
        if self._totals:
            mine, *rivals = compared(self._rules, [{own: 1.0}] + rivals, self._knocker)
            value += sum([chance * self._winning(final, rivals) for final, chance in mine.items()])
        return value

    def _with_blackjack(self, chances: "Chances") -> "Chances":
        if self._rules.blackjack and BLACKJACK in chances:
            chances = dict(chances)
            chances[0] = chances.get(0, 0.0) + chances.pop(BLACKJACK)
        return chances

    def _winning(self, score: float, rivals: "list[Chances]") -> float:
        """What the chance of winning the game adds to the value. A shared win counts as half."""
        if not self._totals:
            return 0.0
        rules, mine = self._rules, self._totals[0] + score
        # The game goes on if every total stays below `limit`.
        limit = rules.target if self._view.hole + 1 < rules.most_holes and mine < rules.target else -math.inf
        wins = 0.0
        for least in (mine, mine + 1):
            leads = leads_too_soon = 1.0
            for before, chances in zip(self._totals[1:], rivals):
                leads *= _between(chances, least - before, math.inf)
                leads_too_soon *= _between(chances, least - before, limit - before) if limit > mine else 0.0
            wins += (leads - leads_too_soon) / 2
        if limit > mine:
            wins_later, variance = 1.0, rules.layout.size * self._odds.variance
            for before, chances in zip(self._totals[1:], rivals):
                short = [(before + points, chance) for points, chance in chances.items() if before + points < limit]
                wins_later *= sum([chance * chance_below_zero(mine - theirs, variance) for theirs, chance in short])
            wins += wins_later
        return WIN * self._odds.pack.unit * wins


def _with_another(outcomes: list[tuple[list[float], float]], chances: "Chances") -> list[tuple[list[float], float]]:
    return [(scores + [score], so_far * chance) for scores, so_far in outcomes for score, chance in chances.items()]


def _between(chances: "Chances", least: float, limit: float) -> float:
    return sum([chance for score, chance in chances.items() if least <= score < limit])


def _estimated(mean: float, variance: float) -> "Chances":
    """It has no long tails, so that no points are spent on a chance that may not be there."""
    chances: Chances = {}
    for ninth in NINTHS:
        score = round(mean + ninth * math.sqrt(variance))
        chances[score] = chances.get(score, 0.0) + 1 / len(NINTHS)
    return chances
