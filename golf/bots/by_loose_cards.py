"""Values a position by its loose cards, with `race`. It serves under any rules."""

from golf.bots.loose import across_lines, weigh
from golf.bots.network import Network, load_network
from golf.bots.odds import up_and_down
from golf.bots.pack import UNSEEN
from golf.bots.position import Position
from golf.bots.race import Race, race_network_name
from golf.bots.skills import Skill
from golf.engine.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.bots.loose import Weighed

HOPELESS = 3.0  # units: an imagined swap that adds more than this to my score is not worth a closer look


class ByLooseCards(Position):
    def __init__(self, view: View, skill: Skill, network: Network | None = None) -> None:
        super().__init__(view, skill)
        rivals = [self._read_rival(seat) for seat in self._order]
        self._face(list(rivals))
        self.race, self._lines_cross = None, bool(view.rules.layout.crossing)
        if skill.foresight and not self._someone_is_out:
            self.race = Race(network or load_network(race_network_name(view.rules)), view, self.odds, rivals)

        # A swap changes only one group.
        groups = self.odds.pack.groups
        parts = [weigh(self.odds, *up_and_down(self.hand, group)) for group in groups]
        self._weighed = _joined(parts)
        # For each slot: `up_and_down` of the rest of its group, and the other groups.
        self._around: dict[int, tuple[list[int], int, Weighed]] = {}
        for index, group in enumerate(groups):
            others = _joined(parts[:index] + parts[index + 1 :])
            for slot in group:
                self._around[slot] = up_and_down(self.hand, group, slot) + (others,)
        self._swapped: dict[tuple[int, int, bool, int, bool], float] = {}
        self._stakes: dict[int, float] = {}  # by my score, to the nearest point
        self._as_it_is: dict[int, float] = {}  # by the kind discarded
        self._weigh_game(self._weighed[0])

    def partners(self, slot: int) -> list[int]:
        return self._around[slot][0] if self._view.rules.lines else []

    def gain(self, slot: int, kind: int) -> float:
        up, down, others = self._around[slot]
        return self._weighed[0] - others[0] - weigh(self.odds, up + [kind], down)[0]

    def after_swap(self, slot: int, kind: int, imagined: bool = False) -> float:
        # Within a group, slots that hold the same are the same, unless they lie in different rows that match.
        place = slot if self._lines_cross else slot % len(self.odds.pack.groups)
        key = (place, self.hand[slot], slot in self.turned_by_swap, kind, imagined)
        if key not in self._swapped:
            self._swapped[key] = self._swap_value(slot, kind, imagined)
        return self._swapped[key]

    def _swap_value(self, slot: int, kind: int, imagined: bool) -> float:
        up, down, others = self._around[slot]
        pack, discard, turns_up = self.odds.pack, self.left_on_top(slot, kind), slot in self.turned_by_swap
        score, loose, wants = weigh(self.odds, up + [kind], down, pack.rank[kind] if imagined else None)
        score += others[0]
        gain = self._weighed[0] - score
        if imagined and gain < -HOPELESS * pack.unit and not (discard == UNSEEN or turns_up or self._has_bonuses):
            return self.unchanged(kind) + gain
        hand = self.hand[:slot] + [kind] + self.hand[slot + 1 :]
        return self._value(hand, (score, loose + others[1], wants + others[2]), self.down - turns_up, discard, False)

    def unchanged(self, discard: int, going_out: bool = False, turned: int = 0) -> float:
        if going_out or turned:
            return self._value(self.hand, self._weighed, self.down - turned, discard, going_out)
        if discard not in self._as_it_is:
            self._as_it_is[discard] = self._value(self.hand, self._weighed, self.down, discard, False)
        return self._as_it_is[discard]

    def weighed(self, hand: list[int]) -> "Weighed":
        return _joined([weigh(self.odds, *up_and_down(hand, group)) for group in self.odds.pack.groups])

    def stake(self, score: float) -> float:
        """What the rules that compare hands would add to my margin, were I to go out with this score."""
        whole = round(score)
        if whole not in self._stakes:
            self._stakes[whole] = self.ending.stake(whole, self.hand.count(UNSEEN))
        return self._stakes[whole]

    def _value(self, hand: list[int], weighed: "Weighed", down: int, discard: int, going_out: bool) -> float:
        skill, race, hole_ends = self._skill, self.race, going_out or self._someone_is_out or not down
        # The race is told of the matches that a draw may bring, so the score must not count on them as well.
        score = self._with_bonuses(hand, weighed[0], hole_ends, hopes=not (race and self._lines_cross))
        if not skill.foresight:
            return self.rivals_score - score
        if not skill.minds_discard:
            discard = UNSEEN
        if race and not hole_ends:
            _, loose, wants = across_lines(self.odds, hand, score) if self._lines_cross else weighed
            inputs = race.hand_inputs(score, loose, wants, down, self.stake(score))
            return self.rivals_score - score + skill.foresight * race.still_to_come(inputs, discard)
        value = self.ending.value(score, hand.count(UNSEEN), discard)
        return self._seen_of(score, value + race.going_out(discard) if race else value)


def _joined(parts: "list[Weighed]") -> "Weighed":
    score = 0.0
    loose: list[float] = []
    wants: list[tuple[int, float]] = []
    for part in parts:
        score += part[0]
        loose += part[1]
        wants += part[2]
    return score, loose, wants
