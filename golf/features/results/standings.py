"""Who finished where. It needs only names and scores, so it serves a scorepad as it does a game."""

from golf.engine.scoring import leaders, totals
from golf.engine.seats import Seat
from golf.engine.view import View
from golf.text import players, words
from golf.text.names import distinct_names, short_names
from golf.text.words import listed, plural

_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split()


class Standings:
    """`ours` are the seats of the people at this device."""

    def __init__(self, seats: list[Seat], scores: list[list[int]], ours: list[int]) -> None:
        self.seats, self.scores, self.ours = seats, scores, ours
        self.names = distinct_names([seat.name for seat in seats])
        self._short_names = short_names([seat.name for seat in seats])
        self.totals = totals(scores, len(seats))
        self.winners = leaders(self.totals)
        self.ranked = [seat for _, seat in sorted([(total, seat) for seat, total in enumerate(self.totals)])]
        self.own = ours[0] if len(ours) == 1 else None  # the seat that a sentence may call "you"

    @classmethod
    def of(cls, view: View, is_remote: bool) -> "Standings":
        return cls(view.seats, view.scores, [view.seat] if is_remote else players.people(view.seats))

    @classmethod
    def of_names(cls, names: list[str], scores: list[list[int]]) -> "Standings":
        return cls([Seat(name=name) for name in names], scores, list(range(len(names))))

    @property
    def is_win(self) -> bool:
        return any(seat in self.ours for seat in self.winners)

    def place(self, seat: int) -> int:
        """Counted from 1. Equal totals share a place."""
        return 1 + len([total for total in self.totals if total < self.totals[seat]])

    def behind(self, seat: int) -> int:
        return self.totals[seat] - min(self.totals)

    def name(self, seat: int) -> str:
        """As the first word of a sentence."""
        return "You" if seat == self.own else self._short_names[seat]

    def headline(self) -> str:
        if len(self.winners) > 1:
            return "You share the win!" if self.own in self.winners else "A shared win" + "!" * self.is_win
        if self.own in self.winners or players.is_unnamed(self.seats[self.winners[0]].name):
            return "You win!"
        return f"{self.names[self.winners[0]]} wins" + "!" * self.is_win

    def boast(self) -> str:
        """The result as its sender would tell it."""
        names = [self._short_names[seat] for seat in self.winners]
        names = [name for name in names if not players.is_unnamed(name)] + ["I"] * (players.UNNAMED in names)
        if len(names) > 1:
            return f"{listed(names) if len(names) == 2 else plural(len(names), 'player')} shared the win"
        return f"{names[0]} won by {self.behind(self.ranked[1])}"

    def margin(self) -> str:
        own, low = self.own, words.number(min(self.totals))
        if own is not None and own not in self.winners:
            level = "joint " if self.totals.count(self.totals[own]) > 1 else ""
            return f"You came {level}{_ORDINALS[self.place(own) - 1]}, {plural(self.behind(own), 'point')} behind."
        if len(self.winners) > 3:
            return f"{len(self.winners)} players finish level on {low}."
        if len(self.winners) > 1:
            ours_first = [s for s in self.winners if s == own] + [s for s in self.winners if s != own]
            return f"{listed([self.name(seat) for seat in ours_first])} finish level on {low}."
        second = self.ranked[1]
        is_alone = self.totals.count(self.totals[second]) == 1
        return words.ended(
            f"{plural(self.behind(second), 'point')} clear of {self.name(second) if is_alone else 'the rest'}"
        )
