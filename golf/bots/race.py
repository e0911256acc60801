"""How a hole that goes on will end, from how much each hand has still to gain. It serves where `outlook` cannot.

A rough rule gives the answer, and a small network corrects it. Its inputs are amounts in units, and the rows of
its weights follow the order of the lists here: to change one is to train again.
"""

from golf.bots.loose import hope
from golf.bots.network import Network
from golf.bots.odds import Odds
from golf.bots.rivals import ReadRival
from golf.engine.rules import Rules
from golf.engine.view import View

RIVALS_TURNS = 1.7  # the rough rule: the rivals gain so many draws' worth, and I gain one
TABLE_ROWS, DISCARD_ROWS, HAND_ROWS = 23, 2, 13
GOING_OUT = TABLE_ROWS + DISCARD_ROWS + HAND_ROWS  # the row that stands in for my hand's, if I go out
ROWS = GOING_OUT + 1
MOST_AMOUNT = 8.0  # wild rules must not take the network far from what it has met
MOST_ROUNDS = 8
DRAWS = 4  # in `_later_gains`


def race_network_name(rules: Rules) -> str:
    """Four-card has a network to itself, as the classic game does."""
    plain = rules.layout.size == 4 and not rules.lines and rules.flip_after_discard == "never"
    return "four-card" if plain and rules.swap_face_down and not rules.flip_as_turn else "family"


class Race:
    def __init__(self, network: Network, view: View, odds: Odds, rivals: list[ReadRival]) -> None:
        self._network, self._view, self._odds, self._rivals = network, view, odds, rivals
        self._unit = odds.pack.unit
        for rival in rivals:
            rival.study()
        self._rivals_gain = sum([rival.draw_gain for rival in rivals]) / len(rivals)
        self._best_score = min([rival.score for rival in rivals])
        self._table_layer = self._terms(0, self.table_inputs()) + network.empty_layer
        self._layers: dict[int, int] = {}  # by the kind discarded
        self._later: dict[float, list[float]] = {}  # by points
        self._steps = _steps(odds)

    def table_inputs(self) -> list[float]:
        view, odds, rivals, unit = self._view, self._odds, self._rivals, self._unit
        rules, following, count = view.rules, rivals[0], len(rivals)
        # A rival whose last turn changed nothing has already declined to knock on the hand that it holds.
        changed = [False] * len(view.hands)
        for event in view.log:
            if event.kind == "swapped" or event.kind == "discarded":
                changed[event.seat] = event.kind == "swapped"
        ready = [rival.content * changed[rival.seat] for rival in rivals]
        stale_gain = sum([rival.draw_gain for rival in rivals if not changed[rival.seat]]) / count
        fewest_down = min([rival.down for rival in rivals])
        return [
            1.0,  # the neurons' bias
            1 / count,
            count / 4,
            min(MOST_ROUNDS, view.turns_played / len(view.hands)) / 4,
            self._rivals_gain / unit,
            stale_gain / unit / 2,
            min([rival.draw_gain for rival in rivals]) / unit,
            rivals[-1].draw_gain / unit / 2,
            sum([rival.room for rival in rivals]) / count / unit / 4,
            min([rival.room for rival in rivals]) / unit / 4,
            sum([rival.unseen for rival in rivals]) / count / 2,
            sum([not changed[rival.seat] for rival in rivals]) / count,
            max(ready),
            sum(ready),
            following.content,
            (odds.mean - odds.pack.mean) / unit,
            0.0 if rules.swap_face_down else 2 / fewest_down,
            float(fewest_down <= rules.knock_early),
            float(rules.swap_face_down),
            float(not rules.last_turn),
            float(rules.flip_after_discard != "never") + rules.flip_as_turn / 2,
            rules.knock_penalty / unit / 10 + (rules.failed_knock not in ("flat", "each")),
            rules.knock_bonus / unit / 10 - rules.knock_zero,
        ]

    def discard_inputs(self, discard: int) -> list[float]:
        following = self._rivals[0]
        return [following.edges[discard] / len(self._rivals) / self._unit, following.gains[discard] / self._unit / 4]

    def hand_inputs(
        self, score: float, loose: list[float], wants: list[tuple[int, float]], down: int, stake: float
    ) -> list[float]:
        """`stake` is what the rules that compare hands would add to my margin, were I to go out with this one."""
        odds, unit, rules = self._odds, self._unit, self._view.rules
        loose = sorted(loose, reverse=True)
        gains = [odds.gains_over(points)[1] / unit for points in loose] + [0.0, 0.0]
        later = [self._later_gains(points)[order] for order, points in enumerate(loose[:DRAWS])] + [0.0, 0.0]
        hoped = hope(odds, loose[0], wants) / unit if wants else 0.0
        return [
            gains[0] + hoped,
            gains[1],
            sum(gains[2:]) / 2,
            later[0] / 2,
            later[1] / 2,
            sum(later[2:]),
            hoped,
            loose.count(odds.mean) / 2,
            (self._best_score - score) / unit / 10,
            stake / unit / 4,
            0.0 if rules.swap_face_down else 2 / down,
            0.0 if rules.swap_face_down else down / 4,
            float(down > rules.knock_early),
        ]

    def _later_gains(self, points: float) -> list[float]:
        """The units that four draws would take off a card of these points, were it my highest, my second, and so on."""
        if points not in self._later:
            level, gains, slopes = self._steps[0]
            for step in self._steps:
                if step[0] <= points:
                    level, gains, slopes = step
            self._later[points] = [
                (gain + slope * max(0.0, points - level)) / self._unit for gain, slope in zip(gains, slopes)
            ]
        return self._later[points]

    def roughly(self, hand_inputs: list[float], discard: int) -> float:
        """`still_to_come`, by the rough rule alone."""
        gift = self._rivals[0].edges[discard] / len(self._rivals)
        return hand_inputs[0] * self._unit - RIVALS_TURNS * self._rivals_gain - gift

    def still_to_come(self, hand_inputs: list[float], discard: int) -> float:
        """The points that the rest of the hole adds to my margin."""
        hand_terms = self._terms(TABLE_ROWS + DISCARD_ROWS, hand_inputs)
        return self.roughly(hand_inputs, discard) + self._output(discard, hand_terms)

    def going_out(self, discard: int) -> float:
        """The points by which `ending` misjudges the rivals' last turns."""
        return self._output(discard, self._terms(GOING_OUT, [1.0]))

    def _output(self, discard: int, terms: int) -> float:
        if discard not in self._layers:
            self._layers[discard] = self._table_layer + self._terms(TABLE_ROWS, self.discard_inputs(discard))
        return self._unit * self._network.output(self._layers[discard] + terms)

    def _terms(self, row: int, amounts: list[float]) -> int:
        terms, network = 0, self._network
        for amount in amounts:
            if amount:
                terms += network.term(row, amount if -MOST_AMOUNT < amount < MOST_AMOUNT else _held(amount))
            row += 1
        return terms


def _steps(odds: Odds) -> list[tuple[float, list[float], list[float]]]:
    """Each level of points, with what four draws gain there on the highest card and so on, and how fast that grows.

    The third highest card loses a point if at least three of the draws are below that point.
    """
    steps: list[tuple[float, list[float], list[float]]] = []
    gains, slopes, low, before = [0.0] * DRAWS, [0.0] * DRAWS, 0.0, 0
    for level, chance in zip(odds.pack.levels, odds.by_level(odds.deck)):
        gains = [gain + slope * (level - before) for gain, slope in zip(gains, slopes)]
        low, before = low + chance, level
        high = 1 - low
        slopes = [1 - high**4, 1 - high**3 * (high + 4 * low), low**3 * (low + 4 * high), low**4]
        steps.append((level, gains, slopes))
    return steps


def _held(amount: float) -> float:
    return MOST_AMOUNT if amount > 0 else -MOST_AMOUNT
