"""A score is the sum of its lines. Nothing else in the project scores a card."""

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


def matched_rank(hand: "Hand", slots: tuple[int, ...]) -> str:
    """The one rank that fills these slots face up, or ""."""
    first = hand[slots[0]]
    for slot in slots:
        card = hand[slot]
        if not card or not first or card[0] != first[0]:
            return ""
    return first[0] if first else ""


def hand_lines(rules: Rules, seat: int, hand: "Hand") -> list[Line]:
    """What the face-up cards of one hand count, in the order a person would count them."""
    lines: list[Line] = []
    counts = [rules.points[card] if card else 0 for card in hand]
    columns_of: dict[str, list[tuple[int, ...]]] = {}

    def match(slots: tuple[int, ...], fixed: int | None) -> None:
        before = sum([counts[slot] for slot in slots])
        for slot in slots:
            counts[slot] = min(0, counts[slot]) if rules.negative_pairs and fixed is None else 0
        worth = sum([counts[slot] for slot in slots]) + (fixed or 0)
        lines.append(Line(seat, "match", slots, worth - before, worth))

    for column in rules.layout.columns:
        for slot in column:
            if hand[slot]:
                lines.append(Line(seat, "card", (slot,), counts[slot]))
        rank = matched_rank(hand, column)
        if rank:
            match(column, rules.joker_pair if rank == "X" else None)
            columns_of.setdefault(rank, []).append(column)
    for slots in rules.layout.crossing:
        if matched_rank(hand, slots):
            match(slots, None)

    for rank in sorted(columns_of):
        columns = columns_of[rank]
        for second in range(1, len(columns), 2):
            lines.append(Line(seat, "four_of_a_kind", columns[second - 1] + columns[second], rules.four_of_a_kind))
    jacks = columns_of.get("J", [])
    if len(jacks) > 1:
        lines.append(Line(seat, "wolfpack", sum(jacks, ()), rules.wolfpack))
    return [line for line in lines if line.points or line.reason in ("card", "match")]


def hole_lines(rules: Rules, hands: "Sequence[Hand]", knocker: int) -> list[list[Line]]:
    """Every seat's lines for a finished hole. Each step reads the scores that the step before left."""
    sheets = [hand_lines(rules, seat, hand) for seat, hand in enumerate(hands)]
    scores = [total(lines) for lines in sheets]

    def add(key: str, seats: list[int], points: int) -> None:
        for seat in seats if points else ():
            sheets[seat].append(Line(seat, key, (), points))
            scores[seat] += points

    def scoring(wanted: list[int]) -> list[int]:
        return [seat for seat, score in enumerate(scores) if score in wanted]

    add("blackjack", scoring([BLACKJACK]), -BLACKJACK if rules.blackjack else 0)
    add("knock_penalty", [knocker] if min(scores) < scores[knocker] else [], rules.knock_penalty)
    add("knock_bonus", [knocker], rules.knock_bonus)
    add("low_bonus", leaders(scores), rules.low_bonus)
    add("tie_penalty", scoring([score for score in scores if scores.count(score) > 1]), rules.tie_penalty)
    return sheets
