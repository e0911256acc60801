"""How a hole that goes on will end, from how much each hand has still to gain. It serves where `outlook` cannot.

A rough rule gives the answer, and a small network corrects it. `race_inputs` says what each of its rows means.
"""

from golf.bots import race_inputs as row
from golf.bots.loose import hope
from golf.bots.network import Network
from golf.bots.odds import Odds
from golf.bots.race_inputs import MOST_AMOUNT
from golf.bots.rivals import ReadRival
from golf.engine.rules import Rules
from golf.engine.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    Inputs: TypeAlias = dict[int, float]  # amounts, by row

RIVALS_TURNS = 1.7  # the rough rule: the rivals gain so many draws' worth, and I gain one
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
        self._table_layer = self._terms(self.table_inputs()) + network.empty_layer
        self._layers: dict[int, int] = {}  # by the kind discarded
        self._later: dict[float, list[float]] = {}  # by points
        self._steps = _steps(odds)

    def table_inputs(self) -> "Inputs":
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
        return {
            row.BIAS: 1.0,
            row.SHARE_OF_MARGIN: 1 / count,
            row.RIVALS: count / 4,
            row.ROUNDS: min(MOST_ROUNDS, view.turns_played / len(view.hands)) / 4,
            row.RIVALS_GAIN: self._rivals_gain / unit,
            row.RIVALS_STALE_GAIN: stale_gain / unit / 2,
            row.LEAST_GAIN: min([rival.draw_gain for rival in rivals]) / unit,
            row.PREVIOUS_SEAT_GAIN: rivals[-1].draw_gain / unit / 2,
            row.RIVALS_ROOM: sum([rival.room for rival in rivals]) / count / unit / 4,
            row.LEAST_ROOM: min([rival.room for rival in rivals]) / unit / 4,
            row.RIVALS_UNSEEN: sum([rival.unseen for rival in rivals]) / count / 2,
            row.RIVALS_STALE: sum([not changed[rival.seat] for rival in rivals]) / count,
            row.MOST_READY: max(ready),
            row.TOTAL_READY: sum(ready),
            row.NEXT_SEAT_CONTENT: following.content,
            row.DECK_EXCESS: (odds.mean - odds.pack.mean) / unit,
            row.RIVAL_NEARNESS: 0.0 if rules.swap_face_down else 2 / fewest_down,
            row.RIVAL_MAY_KNOCK: float(fewest_down <= rules.knock_early),
            row.SWAPS_FACE_DOWN: float(rules.swap_face_down),
            row.NO_LAST_TURN: float(not rules.last_turn),
            row.FLIPPING: float(rules.flip_after_discard != "never") + rules.flip_as_turn / 2,
            row.KNOCK_RISK: rules.knock_penalty / unit / 10 + (rules.failed_knock not in ("flat", "each")),
            row.KNOCK_BONUS: rules.knock_bonus / unit / 10 - rules.knock_zero,
        }

    def discard_inputs(self, discard: int) -> "Inputs":
        following = self._rivals[0]
        return {
            row.GIFT_EDGE: following.edges[discard] / len(self._rivals) / self._unit,
            row.GIFT: following.gains[discard] / self._unit / 4,
        }

    def hand_inputs(
        self, score: float, loose: list[float], wants: list[tuple[int, float]], down: int, stake: float
    ) -> "Inputs":
        odds, unit, rules = self._odds, self._unit, self._view.rules
        loose = sorted(loose, reverse=True)
        gains = [odds.gains_over(points)[1] / unit for points in loose] + [0.0, 0.0]
        later = [self._later_gains(points)[order] for order, points in enumerate(loose[:DRAWS])] + [0.0, 0.0]
        hoped = hope(odds, loose[0], wants) / unit if wants else 0.0
        return {
            row.OWN_GAIN: gains[0] + hoped,
            row.SECOND_GAIN: gains[1],
            row.OTHER_GAINS: sum(gains[2:]) / 2,
            row.LATER_GAIN: later[0] / 2,
            row.SECOND_LATER_GAIN: later[1] / 2,
            row.OTHER_LATER_GAINS: sum(later[2:]),
            row.HOPE: hoped,
            row.OWN_UNSEEN: loose.count(odds.mean) / 2,
            row.LEAD: (self._best_score - score) / unit / 10,
            row.STAKE: stake / unit / 4,
            row.OWN_NEARNESS: 0.0 if rules.swap_face_down else 2 / down,
            row.OWN_DOWN: 0.0 if rules.swap_face_down else down / 4,
            row.MAY_NOT_KNOCK: float(down > rules.knock_early),
        }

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

    def roughly(self, hand_inputs: "Inputs", discard: int) -> float:
        """`still_to_come`, by the rough rule alone."""
        gift = self._rivals[0].edges[discard] / len(self._rivals)
        return hand_inputs[row.OWN_GAIN] * self._unit - RIVALS_TURNS * self._rivals_gain - gift

    def still_to_come(self, hand_inputs: "Inputs", discard: int) -> float:
        """The points that the rest of the hole adds to my margin."""
        return self.roughly(hand_inputs, discard) + self._output(discard, self._terms(hand_inputs))

    def going_out(self, discard: int) -> float:
        """The points by which `ending` misjudges the rivals' last turns."""
        return self._output(discard, self._network.flag(row.GOING_OUT))

    def _output(self, discard: int, terms: int) -> float:
        if discard not in self._layers:
            self._layers[discard] = self._table_layer + self._terms(self.discard_inputs(discard))
        return self._unit * self._network.output(self._layers[discard] + terms)

    def _terms(self, inputs: "Inputs") -> int:
        terms, network = 0, self._network
        for index, amount in inputs.items():
            if amount:
                terms += network.term(index, amount if -MOST_AMOUNT < amount < MOST_AMOUNT else _held(amount))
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
