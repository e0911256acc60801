"""What the rules that compare hands do to each seat's chances, taking the seats as independent of each other."""

from golf.bots.hand_scores import mean_score
from golf.engine.rules import Rules
from golf.engine.scoring import knockers_fate

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.bots.hand_scores import Chances


def compared(rules: Rules, hands: "list[Chances]", knocker: int) -> "list[Chances]":
    """In the order of `scoring.settle`."""
    hands = list(hands)
    hands[knocker] = _knocked(rules, hands[knocker], _others(hands, knocker))
    for points, ties_only in ((rules.low_bonus, False), (rules.tie_penalty, True)):
        if points:
            hands = [_awarded(hand, _others(hands, place), points, ties_only) for place, hand in enumerate(hands)]
    return hands


def _knocked(rules: Rules, own: "Chances", others: "list[Chances]") -> "Chances":
    after: Chances = {}
    usual = sorted([round(mean_score(other)) for other in others])
    for score, chance in own.items():
        unbeaten = _all_from(others, score + rules.knock_ties)
        # How badly it is beaten is judged from the others' usual scores.
        beating = [min(usual[0], int(score) - 1)] + usual[1:]
        for theirs, share in (([int(score) + 1], unbeaten), (beating, 1 - unbeaten)):
            fate = sum([points for _, points in knockers_fate(rules, [int(score)] + theirs, 0)])
            _add(after, score + fate + rules.knock_bonus, chance * share)
    return after


def _awarded(own: "Chances", others: "list[Chances]", points: int, ties_only: bool) -> "Chances":
    """The points go to a score that is shared, or else to one that is lowest."""
    after: Chances = {}
    for score, chance in own.items():
        share = _any_at(others, score) if ties_only else _all_from(others, score)
        _add(after, score + points, chance * share)
        _add(after, score, chance * (1 - share))
    return after


def _all_from(hands: "list[Chances]", least: float) -> float:
    every = 1.0
    for hand in hands:
        every *= sum([chance for score, chance in hand.items() if score >= least])
    return every


def _any_at(hands: "list[Chances]", score: float) -> float:
    none = 1.0
    for hand in hands:
        none *= 1 - hand.get(score, 0.0)
    return 1 - none


def _others(hands: "list[Chances]", place: int) -> "list[Chances]":
    return hands[:place] + hands[place + 1 :]


def _add(chances: "Chances", score: float, chance: float) -> None:
    if chance > 0:
        chances[score] = chances.get(score, 0.0) + chance
