"""A score is the sum of its lines. Nothing else in the project scores a card."""

from golf.engine.cards import GONE
from golf.engine.errors import unreachable
from golf.engine.rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, TypeAlias

    Hand: TypeAlias = Sequence[str | None]

BLACKJACK = 21


class Line:
    """One item of a score. `reason` is "card", "match" or the key of a house rule.

    A match takes its cards' points back; `worth` is what those cards count afterwards.
    """

    def __init__(self, seat: int, reason: str, slots: tuple[int, ...], points: int, worth: int = 0) -> None:
        self.seat = seat
        self.reason = reason
        self.slots = slots
        self.points = points
        self.worth = worth

    @property
    def is_bonus(self) -> bool:
        """Whether it is a bonus or a penalty, as opposed to something that lies on the table."""
        return self.reason not in ("card", "match", "sweep")

    def data(self) -> "list[Any]":
        return [self.seat, self.reason, list(self.slots), self.points, self.worth]

    @classmethod
    def from_data(cls, data: "list[Any]") -> "Line":
        seat, reason, slots, points, worth = data
        return cls(seat, reason, tuple(slots), points, worth)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Line) and self.data() == other.data()

    def __hash__(self) -> int:
        return hash((self.seat, self.reason, self.slots))

    def __repr__(self) -> str:
        worth = f", worth={self.worth}" if self.worth else ""
        return f"Line({self.seat}, {self.reason!r}, {self.slots}, {self.points}{worth})"


def total(lines: list[Line]) -> int:
    return sum([line.points for line in lines])


def totals(scores: list[list[int]], seats: int) -> list[int]:
    """Each seat's total, from a list of scores for each hole."""
    return [sum([hole[seat] for hole in scores]) for seat in range(seats)]


def leaders(scores: list[int]) -> list[int]:
    """The seats that share the lowest score."""
    return [seat for seat, score in enumerate(scores) if score == min(scores)]


def matched_lines(rules: Rules, hand: "Hand", lines: list[tuple[int, ...]]) -> list[tuple[int, ...]]:
    """Those of these lines, of two slots or three, that one rank fills face up."""
    matched, rank_of = [], rules.cards.rank.get
    for slots in lines:
        rank = rank_of(hand[slots[0]] or "")
        if rank and rank == rank_of(hand[slots[1]] or "") == rank_of(hand[slots[-1]] or ""):
            matched.append(slots)
    return matched


def _rank_in(rules: Rules, hand: "Hand", matched: tuple[int, ...]) -> str:
    return rules.cards.rank[hand[matched[0]] or ""]


def hand_lines(rules: Rules, seat: int, hand: "Hand") -> list[Line]:
    """What the face-up cards of one hand count, in the order a person would count them."""
    lines: list[Line] = []
    layout, points = rules.layout, rules.points
    counts = [points[card] if card and card != GONE else 0 for card in hand]
    matched = matched_lines(rules, hand, layout.lines)
    pairs = _pairs_anywhere(rules, hand) if layout.matches_anywhere else []
    counted = []
    columns_of: dict[str, list[tuple[int, ...]]] = {}
    for column in layout.columns:
        if hand[column[0]] == GONE:
            lines.append(Line(seat, "sweep", column, 0))
            continue
        for slot in column:
            if hand[slot]:
                lines.append(Line(seat, "card", (slot,), counts[slot]))
                counted.append(slot)
            for pair in pairs:
                if slot in pair and pair[0] in counted and pair[1] in counted:
                    lines.append(_match(rules, seat, pair, counts, None))
        if column in matched:
            rank = _rank_in(rules, hand, column)
            lines.append(_match(rules, seat, column, counts, rules.joker_pair if rank == "X" else None))
            columns_of.setdefault(rank, []).append(column)
    for slots in layout.crossing:
        if slots in matched:
            lines.append(_match(rules, seat, slots, counts, None))
    if rules.four_of_a_kind or rules.six_of_a_kind or rules.wolfpack:
        lines += [line for line in _column_bonuses(rules, seat, columns_of) if line.points]
    return lines


def _match(rules: Rules, seat: int, slots: tuple[int, ...], counts: list[int], fixed: int | None) -> Line:
    """Takes the cards' points back from `counts`, so that a crossing line cannot take them again."""
    before, worth = 0, fixed or 0
    for slot in slots:
        before += counts[slot]
        counts[slot] = min(0, counts[slot]) if rules.negative_pairs and fixed is None else 0
        worth += counts[slot]
    return Line(seat, "match", slots, worth - before, worth)


def _pairs_anywhere(rules: Rules, hand: "Hand") -> list[tuple[int, ...]]:
    """Cards of one rank, two at a time, in slot order."""
    pairs: list[tuple[int, ...]] = []
    unpaired: dict[str, int] = {}
    for slot, card in enumerate(hand):
        rank = rules.cards.rank[card] if card else ""
        if rank in unpaired:
            pairs.append((unpaired.pop(rank), slot))
        elif rank:
            unpaired[rank] = slot
    return pairs


def _column_bonuses(rules: Rules, seat: int, columns_of: dict[str, list[tuple[int, ...]]]) -> list[Line]:
    """`columns_of` holds each rank's matched columns."""
    lines = []
    for rank in sorted(columns_of):
        columns = columns_of[rank]
        for second in range(1, len(columns), 2):
            lines.append(Line(seat, "four_of_a_kind", columns[second - 1] + columns[second], rules.four_of_a_kind))
        if len(columns) == 3:
            lines.append(Line(seat, "six_of_a_kind", sum(columns, ()), rules.six_of_a_kind))
    jacks = columns_of.get("J", [])
    if len(jacks) > 1:
        lines.append(Line(seat, "wolfpack", sum(jacks, ()), rules.wolfpack))
    return lines


def new_matches(rules: Rules, before: "Hand", after: "Hand", lines: list[Line]) -> list[Line]:
    """Those of `after`'s lines that are matches which did not stand before."""
    matches = [line for line in lines if line.reason == "match"]
    if not matches:
        return []
    standing = [line.slots for line in hand_lines(rules, 0, before) if line.reason == "match"]
    made = [line for line in matches if line.slots not in standing]
    if rules.layout.matches_anywhere:
        # A third card of a rank can change which two are paired, without making another pair.
        was = [_rank_in(rules, before, slots) for slots in standing]
        now = [_rank_in(rules, after, line.slots) for line in matches]
        gained = [rank for rank in now if now.count(rank) > was.count(rank)]
        return [line for line in made if _rank_in(rules, after, line.slots) in gained]
    return made


def knockers_fate(rules: Rules, scores: list[int], knocker: int) -> list[tuple[str, int]]:
    """The rules that change the knocker's score, each with its points."""
    own, others = scores[knocker], scores[:knocker] + scores[knocker + 1 :]
    beaten_by = len([score for score in others if score < own or (rules.knock_ties and score == own)])
    if not beaten_by:
        return [("knock_zero", -max(0, own))] if rules.knock_zero else []
    fate, penalty = rules.failed_knock, ("knock_penalty", rules.knock_penalty)
    if fate == "flat":
        return [penalty]
    if fate == "each":
        return [("knock_penalty", rules.knock_penalty * beaten_by)]
    if fate == "double":
        return [("failed_knock", max(0, own)), penalty]
    if fate == "highest":
        return [("failed_knock", max(scores) - own), penalty]
    if fate == "both":
        return [("failed_knock", max(0, min(scores))), penalty]
    unreachable(fate)


def hole_lines(rules: Rules, hands: "Sequence[Hand]", knocker: int) -> list[list[Line]]:
    """Every seat's lines for a finished hole."""
    return settle(rules, [hand_lines(rules, seat, hand) for seat, hand in enumerate(hands)], knocker)


def settle(rules: Rules, sheets: list[list[Line]], knocker: int, final: "Sequence[int]" = ()) -> list[list[Line]]:
    """Adds the rules that compare hands to the lines of each seat, except those whose scores are `final`.

    Each step reads the scores that the step before left.
    """
    scores = [total(lines) for lines in sheets]

    def add(key: str, seats: list[int], points: int) -> None:
        for seat in seats if points else ():
            if seat not in final:
                sheets[seat].append(Line(seat, key, (), points))
                scores[seat] += points

    def scoring(wanted: list[int]) -> list[int]:
        return [seat for seat, score in enumerate(scores) if score in wanted]

    if rules.blackjack:
        add("blackjack", scoring([BLACKJACK]), -BLACKJACK)
    for key, points in knockers_fate(rules, scores, knocker):
        add(key, [knocker], points)
    add("knock_bonus", [knocker], rules.knock_bonus)
    if rules.low_bonus:
        add("low_bonus", leaders(scores), rules.low_bonus)
    if rules.tie_penalty:
        add("tie_penalty", scoring([score for score in scores if scores.count(score) > 1]), rules.tie_penalty)
    return sheets
