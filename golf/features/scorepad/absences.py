"""Holes that a player misses, by arriving late or going home."""

from golf.engine.fields import Fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.rules import Json


class Absence(Fields):
    """Holes are counted from 0."""

    seat: int
    start: int  # the first hole missed
    until: int | None = None  # the first hole played after that, or None for someone who has gone home

    def covers(self, hole: int) -> bool:
        return self.start <= hole and (self.until is None or hole < self.until)

    def data(self) -> "Json":
        data = {"seat": self.seat, "from": self.start}
        return data if self.until is None else dict(data, until=self.until)


def seats_away(absences: list[Absence], hole: int) -> list[int]:
    return sorted([absence.seat for absence in absences if absence.covers(hole)])


def gone_home(absences: list[Absence]) -> list[int]:
    return sorted([absence.seat for absence in absences if absence.until is None])


def after_leaving(absences: list[Absence], seat: int, hole: int) -> list[Absence]:
    return absences if seat in gone_home(absences) else absences + [Absence(seat=seat, start=hole)]


def after_returning(absences: list[Absence], seat: int, hole: int) -> list[Absence]:
    """Someone who is back before missing a hole was never away."""
    ended = [
        Absence(seat=seat, start=a.start, until=hole) if (a.seat, a.until) == (seat, None) else a for a in absences
    ]
    return [absence for absence in ended if absence.until is None or absence.start < absence.until]


def with_missed_holes(absences: list[Absence], totals: list[list[int]], played: list[int]) -> list[int]:
    """The next hole's scores. `totals` are those before each hole, up to and including this one.

    Over the holes that someone misses before they play on, they take the most that any player scored. So a
    latecomer starts level with whoever is last.
    """
    hole, scores = len(totals) - 1, list(played)
    away = seats_away(absences, hole)
    for absence in absences:
        if absence.covers(hole) and absence.until is not None:
            since = [now - then for now, then in zip(totals[-1], totals[absence.start])]
            most = max([since[seat] + score for seat, score in enumerate(played) if seat not in away])
            scores[absence.seat] = most - since[absence.seat]
    return scores
