"""One hole of a scorepad.

A typed score is final: no rule changes it. A tapped hand is scored by the rules, against the others as they stand.
"""

from golf.engine.rules import Rules
from golf.engine.scoring import Line, settle, total
from golf.features.scorepad import hands

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    from golf.engine.rules import Json

    Entry: TypeAlias = int | str | None  # a typed score, a tapped hand, or nothing yet

MAX_SCORE = 999
_COSTLY_FATES = ("double", "highest", "both")  # these cost a beaten knocker even with no `knock_penalty`


def knocker_matters(rules: Rules) -> bool:
    return bool(rules.knock_penalty or rules.knock_bonus or rules.knock_zero or rules.failed_knock in _COSTLY_FATES)


def has_table_rules(rules: Rules) -> bool:
    """Whether a score can be other than what its cards count."""
    return knocker_matters(rules) or bool(rules.blackjack or rules.low_bonus or rules.tie_penalty)


class PadHole:
    """It never changes, so it is scored once. `out` is the seat that went out, and those `away` do not play it."""

    def __init__(self, rules: Rules, entries: "list[Entry]", out: int | None, away: list[int]) -> None:
        self._rules, self.entries, self.out, self.away = rules, entries, out, away
        self.playing = [seat for seat in range(len(entries)) if seat not in away]
        self._sheets: list[list[Line]] = []
        self._scores: list[int] = []

    def data(self) -> "Json":
        return {"entries": self.entries} if self.out is None else {"entries": self.entries, "out": self.out}

    def with_entry(self, seat: int, entry: "Entry") -> "PadHole":
        return PadHole(self._rules, self.entries[:seat] + [entry] + self.entries[seat + 1 :], self.out, self.away)

    def with_out(self, seat: int) -> "PadHole":
        return PadHole(self._rules, self.entries, seat, self.away)

    def reseated(self, seats: list[int], away: list[int]) -> "PadHole":
        """`seats` says which seat each player had. A newcomer's is beyond the last."""
        entries = [self.entries[was] if was in self.playing and n not in away else None for n, was in enumerate(seats)]
        out = next((seat for seat, was in enumerate(seats) if was == self.out and seat not in away), None)
        return PadHole(self._rules, entries, out, away)

    def under(self, rules: Rules) -> "PadHole":
        """Scored by other rules. Where its hands do not allow that, it keeps the scores that it had."""
        fits = [not isinstance(entry, str) or not hands.problem(rules, entry.split()) for entry in self.entries]
        hole = PadHole(rules, self.entries, self.out, self.away)
        if all(fits) and (hole.is_finished() or not self.is_finished()):
            return hole
        scores = [total(lines) if self.has_score(seat) else None for seat, lines in enumerate(self.sheets())]
        return PadHole(rules, list(scores), self.out, self.away)

    def is_blank(self) -> bool:
        return all(entry is None for entry in self.entries)

    def has_score(self, seat: int) -> bool:
        """Typed, or as a whole hand."""
        entry = self.entries[seat]
        return entry is not None and not (isinstance(entry, str) and hands.EMPTY in entry)

    def missing(self) -> list[int]:
        return [seat for seat in self.playing if not self.has_score(seat)]

    def next_missing(self, after: int) -> int | None:
        """The next such seat round the table, other than this one."""
        missing = self.missing()
        return next(iter([seat for seat in missing if seat > after] + [seat for seat in missing if seat < after]), None)

    def asks_who_went_out(self) -> bool:
        return knocker_matters(self._rules) and any(isinstance(entry, str) for entry in self.entries)

    def is_finished(self) -> bool:
        return bool(self._scores) or not (self.missing() or (self.out is None and self.asks_who_went_out()))

    def sheets(self) -> list[list[Line]]:
        """Each seat's lines. Until the hole is finished, they lack the rules that compare one hand with another."""
        if not self._sheets:
            self._sheets = [self._own_lines(seat, entry) for seat, entry in enumerate(self.entries)]
            typed = [place for place, seat in enumerate(self.playing) if isinstance(self.entries[seat], int)]
            if len(typed) < len(self.playing) and self.is_finished():
                knocker = 0 if self.out is None else self.playing.index(self.out)
                settle(self._rules, [self._sheets[seat] for seat in self.playing], knocker, typed)
        return self._sheets

    def _own_lines(self, seat: int, entry: "Entry") -> list[Line]:
        if isinstance(entry, str):
            return hands.lines(self._rules, seat, entry.split())
        return [] if entry is None else [Line(seat, "card", (), entry)]

    def scores(self) -> list[int]:
        """Empty until it is finished. A seat that is away has 0."""
        if not self._scores and self.is_finished():
            self._scores = [total(lines) for lines in self.sheets()]
        return self._scores
