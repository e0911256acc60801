"""A score is the sum of its lines. Nothing else in the project scores a card."""

from golf.engine.rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TypeAlias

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


def total(lines: list[Line]) -> int:
    return sum([line.points for line in lines])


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
            counts[slot] = min(0, counts[slot]) if rules["negative_pairs"] and fixed is None else 0
        worth = sum([counts[slot] for slot in slots]) + (fixed or 0)
        lines.append(Line(seat, "match", slots, worth - before, worth))

    for column in rules.layout.columns:
        for slot in column:
            if hand[slot]:
                lines.append(Line(seat, "card", (slot,), counts[slot]))
        rank = matched_rank(hand, column)
        if rank:
            match(column, rules["joker_pair"] if rank == "X" else None)
            columns_of.setdefault(rank, []).append(column)
    for slots in rules.layout.crossing:
        if matched_rank(hand, slots):
            match(slots, None)

    for rank in sorted(columns_of):
        columns = columns_of[rank]
        for second in range(1, len(columns), 2):
            lines.append(Line(seat, "four_of_a_kind", columns[second - 1] + columns[second], rules["four_of_a_kind"]))
    jacks = columns_of.get("J", [])
    if len(jacks) > 1:
        lines.append(Line(seat, "wolfpack", sum(jacks, ()), rules["wolfpack"]))
    return [line for line in lines if line.points or line.reason in ("card", "match")]


def hole_lines(rules: Rules, hands: "Sequence[Hand]", knocker: int) -> list[list[Line]]:
    """Every seat's lines for a finished hole. Each step reads the scores that the step before left."""
    sheets = [hand_lines(rules, seat, hand) for seat, hand in enumerate(hands)]
    scores = [total(lines) for lines in sheets]

    def add(key: str, seats: list[int], points: int | None = None) -> None:
        if rules[key]:
            for seat in seats:
                sheets[seat].append(Line(seat, key, (), points or rules[key]))
                scores[seat] = total(sheets[seat])

    def scoring(wanted: list[int]) -> list[int]:
        return [seat for seat, score in enumerate(scores) if score in wanted]

    add("blackjack", scoring([BLACKJACK]), -BLACKJACK)
    add("knock_penalty", [knocker] if min(scores) < scores[knocker] else [])
    add("knock_bonus", [knocker])
    add("low_bonus", scoring([min(scores)]))
    add("tie_penalty", scoring([score for score in scores if scores.count(score) > 1]))
    return sheets
