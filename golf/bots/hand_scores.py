"""Every score that a finished hand may turn out to have, with its chance. The engine scores whatever matches."""

from golf.bots.bonuses import rewards_sets
from golf.bots.pack import SWEPT, UNSEEN, IndexedPack, key_of
from golf.engine.scoring import hand_lines, total

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    from golf.engine.steps import Steps

    Chances: TypeAlias = dict[float, float]  # by score

MOST_LINKED = 2  # unseen cards that there is time to go through, where a hand cannot be scored column by column


class HandScores:
    """Columns are taken as independent, which leaves the mean exact. With `means_only`, that is all that is given."""

    def __init__(self, pack: IndexedPack, unseen: list[float], means_only: bool) -> None:
        self._pack, self._unseen, self._means_only = pack, unseen, means_only
        layout = pack.rules.layout
        self._is_linked = bool(layout.crossing or layout.matches_anywhere or rewards_sets(pack.rules))
        self._groups = [tuple(range(layout.size))] if self._is_linked else pack.groups
        self._lines = [[line for line in layout.lines if line[0] in group] for group in self._groups]
        self._by_group: dict[bytes, Chances] = {}
        self._by_hand: dict[bytes, float] = {}
        self._by_matches: dict[bytes, int] = {}

    def can_score(self, hand: list[int]) -> bool:
        return not self._is_linked or hand.count(UNSEEN) <= MOST_LINKED

    def group_of(self, slot: int) -> int:
        return slot % len(self._groups)

    def chances(self, hand: list[int], drawn: int = UNSEEN, without: int = -1) -> "Steps[Chances]":
        """`drawn` is a kind of which one card is supposed to have come from among the unseen. `without` is a group."""
        chances: Chances = {0: 1.0}
        for index in range(len(self._groups)):
            if index != without:
                part = self.of_group(hand, index, drawn)
                yield
                chances = _sum_of(chances, part)
                yield
        return chances

    def of_known(self, hand: list[int]) -> float:
        """The score of a hand with no unseen card."""
        key = key_of(hand)
        if key not in self._by_hand:
            self._by_hand[key] = sum([mean_score(self.of_group(hand, i, UNSEEN)) for i in range(len(self._groups))])
        return self._by_hand[key]

    def of_group(self, hand: list[int], index: int, drawn: int) -> "Chances":
        group = self._groups[index]
        kinds = [hand[slot] for slot in group]
        key = key_of(kinds + [drawn if UNSEEN in kinds else UNSEEN])
        if key not in self._by_group:
            alone = [kind if slot in group and kind > UNSEEN else SWEPT for slot, kind in enumerate(hand)]
            hidden = [slot for slot in group if hand[slot] == UNSEEN]
            part = self._turn_up(alone, hidden, _less_one(self._unseen, drawn), self._lines[index])
            self._by_group[key] = {mean_score(part): 1.0} if self._means_only else part
        return self._by_group[key]

    def _turn_up(
        self, hand: list[int], hidden: list[int], unseen: list[float], lines: list[tuple[int, ...]]
    ) -> "Chances":
        """A slot that is `SWEPT` and not `hidden` is counted elsewhere, and matches nothing."""
        count = sum(unseen) if hidden else 0
        if not count:
            return {self._score(hand, lines): 1.0}
        pack, slot, rest = self._pack, hidden[0], hidden[1:]
        wanted = self._matching_ranks(hand, slot, rest, lines)
        chances: Chances = {}
        loose: Chances = {}  # the cards that match nothing differ only in their points, so they are tried as one
        for kind, copies in enumerate(unseen):
            if copies and pack.rank[kind] in wanted:
                turned = hand[:slot] + [kind] + hand[slot + 1 :]
                for score, chance in self._turn_up(turned, rest, _less_one(unseen, kind), lines).items():
                    chances[score] = chances.get(score, 0.0) + chance * copies / count
            elif copies:
                loose[pack.points[kind]] = loose.get(pack.points[kind], 0.0) + copies / count
        if loose:
            if rest:
                left = max(0.0, 1 - 1 / round(count * sum(loose.values()), 6))
                unseen = [copies if pack.rank[kind] in wanted else copies * left for kind, copies in enumerate(unseen)]
            for score, chance in _sum_of(loose, self._turn_up(hand, rest, unseen, lines)).items():
                chances[score] = chances.get(score, 0.0) + chance
        return chances

    def _matching_ranks(self, hand: list[int], slot: int, hidden: list[int], lines: list[tuple[int, ...]]) -> list[int]:
        """Those that could be part of a match in this slot, with the other `hidden` cards still to come."""
        rank = self._pack.rank
        if self._pack.rules.layout.matches_anywhere:
            return rank if hidden else [rank[kind] for kind in hand if kind > UNSEEN]
        wanted = []
        for line in lines:
            if slot in line:
                others = [hand[other] for other in line if other != slot and other not in hidden]
                if not others:
                    return rank
                if SWEPT not in others and rank[others[0]] == rank[others[-1]]:
                    wanted.append(rank[others[0]])
        return wanted

    def _score(self, hand: list[int], lines: list[tuple[int, ...]]) -> int:
        pack = self._pack
        ranks = [pack.rank[kind] if kind > UNSEEN else kind for kind in hand]
        matched: list[int] = []
        if pack.rules.layout.matches_anywhere:
            matched = [slot for slot, rank in enumerate(ranks) if rank > UNSEEN and ranks.count(rank) > 1]
        for line in lines:
            if UNSEEN < ranks[line[0]] == ranks[line[1]] == ranks[line[-1]]:
                matched += line
        score = sum([pack.points[kind] for slot, kind in enumerate(hand) if kind > UNSEEN and slot not in matched])
        if not matched:
            return score
        kinds = [kind if slot in matched else UNSEEN for slot, kind in enumerate(hand)]
        key = key_of(kinds)
        if key not in self._by_matches:
            cards = [None if kind == UNSEEN else pack.examples[kind] for kind in kinds]
            self._by_matches[key] = total(hand_lines(pack.rules, 0, cards))
        return score + self._by_matches[key]


def every_deal(
    hands: list[list[int]], unseen: list[float], most: int
) -> list[tuple[list[list[int]], list[float], float]]:
    """Each way to fill the unseen slots, with the cards that it leaves and its chance. Empty if over `most`."""
    deals = [(hands, unseen, 1.0)]
    for place, slot in [(p, s) for p, hand in enumerate(hands) for s, kind in enumerate(hand) if kind == UNSEEN]:
        before, deals = deals, []
        for dealt, left, chance in before:
            for kind, copies in enumerate(left):
                if copies:
                    hand = dealt[place][:slot] + [kind] + dealt[place][slot + 1 :]
                    filled = dealt[:place] + [hand] + dealt[place + 1 :]
                    deals.append((filled, _less_one(left, kind), chance * copies / sum(left)))
            if len(deals) > most:
                return []
    return deals


def mean_score(chances: "Chances") -> float:
    return sum([score * chance for score, chance in chances.items()])


def _sum_of(one: "Chances", other: "Chances") -> "Chances":
    chances: Chances = {}
    for score, chance in one.items():
        for more, its_chance in other.items():
            chances[score + more] = chances.get(score + more, 0.0) + chance * its_chance
    return chances


def _less_one(unseen: list[float], kind: int) -> list[float]:
    return unseen if kind == UNSEEN else unseen[:kind] + [max(0.0, unseen[kind] - 1)] + unseen[kind + 1 :]
