"""A league as it stands on a date. It follows from the facts and that date alone, so every device shows the same."""

from golf.engine.fields import Fields
from golf.features.league.league import League
from golf.features.league.month import Sums, half_points
from golf.features.league.nights import NightResult, read_nights
from golf.features.league.periods import MONTH, WEEK, YEAR, last_day, monday_of, shifted, steps
from golf.features.league.roster import LeagueRoster


class DayRow(Fields):
    member: str
    holes: list[int]  # empty until they have played
    place: int = 0
    halves: int = 0  # of a point


class Placing(Fields):
    member: str
    place: int
    halves: int
    played: int
    race: list[int]  # their halves so far, after each step of the period that has begun


class Honour(Fields):
    span: str
    last_day: str
    winners: list[str]
    halves: int


class LeagueBoard:
    """Rounds of a date after `today` count for nothing until that date comes."""

    def __init__(self, league: League, months: dict[str, Sums], today: str) -> None:
        self.league, self.months, self.today = league, months, today
        self.roster = LeagueRoster(league, list(months.values()))

    def _holes(self, date: str) -> dict[str, list[int]]:
        sums = self.months.get(date[:7])
        return sums.days().get(date, {}) if sums and date <= self.today else {}

    def _halves(self, date: str) -> dict[str, int]:
        return half_points({member: sum(holes) for member, holes in self._holes(date).items()})

    def has_played(self, member: str, date: str) -> bool:
        return member in self._holes(date)

    def has_sent(self, member: str, date: str) -> bool:
        """Whether a round that they have played has been seen on a relay."""
        return date not in self.months[date[:7]].unsent.get(member, [])

    def first_date(self) -> str:
        """That there is anything to show of."""
        played = [name for name, sums in self.months.items() if sums.points]
        return min(list(self.months[min(played)].days()) + [self.today]) if played else self.today

    def day(self, date: str) -> list[DayRow]:
        """The lowest score first, and then those who have not played."""
        holes, halves = self._holes(date), self._halves(date)
        ranked = sorted([(sum(own), member) for member, own in holes.items()])
        totals = [total for total, _member in ranked]
        rows = [
            DayRow(member=m, holes=holes[m], place=totals.index(total) + 1, halves=halves[m]) for total, m in ranked
        ]
        return rows + [DayRow(member=member, holes=[]) for member in self.roster.members if member not in holes]

    def _gains(self, step: str) -> dict[str, list[int]]:
        """Half points and rounds, by member, in a day or a month."""
        if len(step) > len("2026-01"):
            return {member: [halves, 1] for member, halves in self._halves(step).items()}
        sums = self.months.get(step)
        if sums and step == self.today[:7] and any(date > self.today for date in sums.days()):
            return {row.member: [row.halves, row.played] for row in self.standings(MONTH, self.today)}
        return sums.points if sums else {}

    def standings(self, span: str, date: str) -> list[Placing]:
        """Of the week, month or year that a date is in, among those who have played in it."""
        gains = [self._gains(step) for step in steps(span, date) if step <= self.today]
        rows = []
        for member in {member for gain in gains for member in gain}:
            halves, played, race = 0, 0, []
            for gain in gains:
                if member in gain:
                    halves, played = halves + gain[member][0], played + gain[member][1]
                race.append(halves)
            rows.append(Placing(member=member, place=0, halves=halves, played=played, race=race))
        for row in rows:
            row.place = 1 + len([other for other in rows if other.halves > row.halves])
        return sorted(rows, key=lambda row: (row.place, row.member))

    def is_decided(self, span: str, date: str) -> bool:
        """It is over, or this is its last day and everybody has played."""
        end = last_day(span, date)
        return end < self.today or (end == self.today and len(self._holes(end)) >= len(self.roster.members))

    def honours(self, span: str, most: int) -> list[Honour]:
        """The winners of the latest periods that are decided. It takes two players to have a winner."""
        tallies: dict[str, list[dict[str, int]]] = {}  # by a date in each period
        for name, sums in self.months.items():
            if span == WEEK:
                for monday, week in sums.weeks.items():
                    tallies.setdefault(monday, []).append(week)
            else:
                month = {member: points[0] for member, points in sums.points.items()}
                tallies.setdefault(name[:4] + "-01-01" if span == YEAR else name + "-01", []).append(month)
        honours: list[Honour] = []
        for date in sorted(tallies)[::-1]:
            if len(honours) < most and date <= self.today and self.is_decided(span, date):
                totals: dict[str, int] = {}
                for tally in tallies[date]:
                    for member, halves in tally.items():
                        totals[member] = totals.get(member, 0) + halves
                if len(totals) > 1:
                    best = max(totals.values())
                    winners = sorted([member for member in totals if totals[member] == best])
                    honours.append(Honour(span=span, last_day=last_day(span, date), winners=winners, halves=best))
        return honours

    def latest_week(self) -> Honour | None:
        """This week's winners if it is decided, or else last week's."""
        found = self.honours(WEEK, 1)
        return found[0] if found and monday_of(found[0].last_day) >= shifted(monday_of(self.today), -7) else None

    def nights(self) -> list[NightResult]:
        nights = read_nights([note for sums in self.months.values() for note in sums.notes], self.roster)
        return [night for night in nights if night.date <= self.today]
