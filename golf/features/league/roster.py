"""Who is in a league."""

from golf.features.league.facts import IN, MOVED, OUT, PLACE, PORTRAIT, Fact, count_of
from golf.features.league.league import MOST_MEMBERS, League
from golf.features.league.month import Sums
from golf.text import names


def _note_last_word(latest: dict[str, Fact], key: str, note: Fact) -> None:
    if key not in latest or note.beats(latest[key]):
        latest[key] = note


class LeagueRoster:
    """A member goes by the look of their name, so "oma" typed on a second device is Oma.

    A name costs nothing, so a place is held only by playing. Those who have yet to play fill what room is left.
    """

    def __init__(self, league: League, months: list[Sums], own: str) -> None:
        self.founder = names.likeness(league.founder)
        arrivals = {names.likeness(name): ["~", f"{place:02d}", name] for place, name in enumerate(league.members)}
        in_link, self.has_moved = set(arrivals), False
        self.players: set[str] = set()
        self.portraits: dict[str, Fact] = {}  # by member
        self.places: dict[str, Fact] = {}  # the founder's last word on each member
        for sums in months:
            self.players.update(sums.points)
            for member, arrival in sums.arrivals.items():
                if member not in arrivals or arrival < arrivals[member]:
                    arrivals[member] = arrival
            for note in sums.notes:
                if note.kind == PORTRAIT:
                    _note_last_word(self.portraits, note.member, note)
                elif note.kind == PLACE:
                    _note_last_word(self.places, note.subject, note)
                elif note.kind == MOVED and count_of(note.order) > league.moves:
                    self.has_moved = True
        arrivals[self.founder] = ["", "", league.founder]
        self.names = {member: arrival[2] for member, arrival in arrivals.items()}
        self.everyone = [member for _arrival, member in sorted([(at, member) for member, at in arrivals.items()])]
        self.removed = {member for member, note in self.places.items() if note.body == OUT and member != self.founder}
        self._assured = in_link | {self.founder, own} | {m for m, note in self.places.items() if note.body == IN}

        present = [member for member in self.everyone if member not in self.removed]
        self._essential = [member for member in present if member in self.players or member in (self.founder, own)]
        idle = [(m not in self._assured, at, m) for at, m in enumerate(present) if m not in self._essential]
        left_out = {member for _rank, _at, member in sorted(idle)[max(0, MOST_MEMBERS - len(self._essential)) :]}
        self.members = [member for member in present if member not in left_out]  # in order of joining

    def has_place(self, member: str, taken: int = 0) -> bool:
        """Whether their rounds are wanted, once so many more places have been taken."""
        is_in = member in self.players or member in self._assured
        return member not in self.removed and (is_in or len(self.players) + taken < MOST_MEMBERS)

    def admitted(self, facts: list[Fact]) -> set[str]:
        """Those whose facts are to be kept. The rounds among them have been scored."""
        playing = {fact.member for fact in facts if fact.holes}
        admitted, taken, listed = set(), 0, len(self.names)
        for member in sorted({fact.member for fact in facts}):
            is_known = member in self.names or member in self._assured
            if self.has_place(member, taken) and (member in playing or is_known or listed < 2 * MOST_MEMBERS):
                admitted.add(member)
                taken, listed = taken + (member in playing and member not in self.players), listed + (not is_known)
        return admitted

    def names_for_a_link(self) -> list[str]:
        """A link that names as many as there is room for lets nobody else join."""
        return [self.names[m] for m in (self.members if len(self.members) < MOST_MEMBERS else self._essential)]
