"""Who finished where. It needs only names and scores, so it serves a scorepad as it does a game."""

from golf.engine.scoring import leaders, totals
from golf.engine.seats import Seat
from golf.engine.view import View
from golf.text import formats, players
from golf.text.language import _, ngettext

MOST_NAMED = 3  # winners, in one sentence


class Standings:
    """`ours` are the seats of the people at this device."""

    def __init__(self, seats: list[Seat], scores: list[list[int]], ours: list[int]) -> None:
        self.seats, self.scores, self.ours = seats, scores, ours
        self.names = players.full_names(seats)
        self._short_names = players.short_names(seats)
        self.totals = totals(scores, len(seats))
        self.winners = leaders(self.totals)
        self.ranked = [seat for _total, seat in sorted([(total, seat) for seat, total in enumerate(self.totals)])]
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

    def is_you(self, seat: int) -> bool:
        return seat == self.own or (self.own is None and players.is_unnamed(self.seats[seat]))

    def name(self, seat: int) -> str:
        """For a sentence about a seat that is not "you"."""
        return self._short_names[seat]

    def headline(self) -> str:
        winner = self.winners[0]
        if len(self.winners) > 1:
            return _("You share the win!") if self.own in self.winners else _("It’s a tie!")
        if self.is_you(winner):
            return _("You win!")
        name = self.names[winner]
        return _("{name} wins!", name=name) if self.is_win else _("{name} wins", name=name)

    def boast(self) -> str:
        """The result as its sender would tell it."""
        names = [self.name(seat) for seat in self.winners if not players.is_unnamed(self.seats[seat])]
        count, lead = len(self.winners), formats.number(self.behind(self.ranked[1]))
        if count > 2 or (count == 2 and not names):
            return ngettext("{count} player shared the win", "{count} players shared the win", count)
        if len(names) == 2:
            return _("{names} shared the win", names=formats.all_of(names))
        if count == 2:
            return _("{name} and I shared the win", name=names[0])
        return _("{name} won by {points}", name=names[0], points=lead) if names else _("I won by {points}", points=lead)

    def margin(self) -> str:
        if self.own is not None and self.own not in self.winners:
            return self._how_far_behind(self.own)
        if len(self.winners) > 1:
            return self._tie()
        second = self.ranked[1]
        gap = self.behind(second)
        if self.totals.count(self.totals[second]) > 1 or self.is_you(second):
            return ngettext("The next best was {count} point behind.", "The next best was {count} points behind.", gap)
        name = self.name(second)
        return ngettext("{name} was {count} point behind.", "{name} was {count} points behind.", gap, name=name)

    def _how_far_behind(self, seat: int) -> str:
        gap, place = self.behind(seat), formats.ordinal(self.place(seat))
        if self.totals.count(self.totals[seat]) > 1:
            return ngettext(
                "You tied for {place}, {count} point behind.",
                "You tied for {place}, {count} points behind.",
                gap,
                place=place,
            )
        return ngettext(
            "You came {place}, {count} point behind.", "You came {place}, {count} points behind.", gap, place=place
        )

    def _tie(self) -> str:
        count, score = len(self.winners), formats.number(min(self.totals))
        others = [self.name(seat) for seat in self.winners if not self.is_you(seat)]
        if count > MOST_NAMED:
            return ngettext(
                "{count} player scored {score}.", "{count} players each scored {score}.", count, score=score
            )
        if len(others) == count:
            return _("{names} each scored {score}.", names=formats.all_of(others), score=score)
        return ngettext(
            "You scored {score}, just as {names} did.",
            "You scored {score}, just as {names} both did.",
            len(others),
            names=formats.all_of(others),
            score=score,
        )
