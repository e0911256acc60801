"""Who is in a league."""

from golf.features.league.facts import MOVED, PORTRAIT, REMOVED, Fact, count_of
from golf.features.league.league import MOST_MEMBERS, League
from golf.features.league.month import Sums
from golf.text import names


def last_words(notes: list[Fact]) -> dict[str, Fact]:
    """By subject."""
    latest: dict[str, Fact] = {}
    for note in notes:
        if note.subject not in latest or note.beats(latest[note.subject]):
            latest[note.subject] = note
    return latest


class LeagueRoster:
    """A member goes by the look of their name, so "oma" typed on a second device is Oma."""

    def __init__(self, league: League, months: list[Sums]) -> None:
        self.founder = names.likeness(league.founder)
        arrivals = {names.likeness(name): ["~", f"{place:02d}", name] for place, name in enumerate(league.members)}
        for sums in months:
            for member, arrival in sums.arrivals.items():
                if member not in arrivals or arrival < arrivals[member]:
                    arrivals[member] = arrival
        arrivals[self.founder] = ["", "", league.founder]
        self.names = {member: arrival[2] for member, arrival in arrivals.items()}
        self.everyone = [member for _arrival, member in sorted([(at, member) for member, at in arrivals.items()])]

        self.portraits: dict[str, Fact] = {}  # by member
        for note in [note for sums in months for note in sums.notes if note.kind == PORTRAIT]:
            if note.member not in self.portraits or note.beats(self.portraits[note.member]):
                self.portraits[note.member] = note

        rulings = [note for sums in months for note in sums.notes if note.member == self.founder]
        self._removals = last_words([note for note in rulings if note.kind == REMOVED])
        self.removed = {member for member, note in self._removals.items() if note.body and member != self.founder}
        self.members = [member for member in self.everyone if member not in self.removed]  # in order of joining
        self.has_moved = any(note.kind == MOVED and count_of(note.order) > league.moves for note in rulings)

    def admit(self, member: str, name: str) -> bool:
        """Whether their facts are wanted. Those who are known keep their places, however many new names turn up."""
        if member not in self.names and member not in self.removed and len(self.members) < MOST_MEMBERS:
            self.names[member] = name
            self.members.append(member)
        return member in self.names and member not in self.removed

    def removals_of(self, member: str) -> int:
        """How often they have been removed or brought back."""
        return count_of(self._removals[member].order) if member in self._removals else 0
