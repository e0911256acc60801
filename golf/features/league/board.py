"""A league as it stands on a date. It follows from the facts and the time alone, so every device shows the same."""

from golf.engine.fields import Fields
from golf.features.league.facts import Fact
from golf.features.league.league import League
from golf.features.league.month import Sums, half_points
from golf.features.league.nights import NightResult, read_nights
from golf.features.league.periods import MONTH, WEEK, YEAR, last_day, shifted, steps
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


class LeagueBoard:
    """Rounds of a date after `today` count for nothing until that date comes. It never changes once it is made."""

    def __init__(self, league: League, months: dict[str, Sums], own: str, today: str, open_from: str) -> None:
        """No round from before the date `open_from` can still be played, in any time zone."""
        self.league, self.months, self.own, self.today, self.open_from = league, months, own, today, open_from
        self.roster = LeagueRoster(league, list(months.values()), own)
        self._honours: dict[str, list[Honour]] = {}
        self._nights: list[NightResult] | None = None

    def _holes(self, date: str) -> dict[str, list[int]]:
        sums = self.months.get(date[:7])
        return sums.days().get(date, {}) if sums and date <= self.today else {}

    def _halves(self, date: str) -> dict[str, int]:
        return half_points({member: sum(holes) for member, holes in self._holes(date).items()})

    def has_played(self, member: str, date: str) -> bool:
        return member in self._holes(date)

    def can_play(self, date: str) -> bool:
        """Whether this device's member can still play a round of that date that counts."""
        is_in = self.own not in self.roster.removed
        return is_in and date >= shifted(self.today, -1) and not self.has_played(self.own, date)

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

    def is_settled(self, date: str) -> bool:
        """Whether no member can still play a round of that date that counts."""
        return date < self.open_from or all(self.has_played(member, date) for member in self.roster.members)

    def is_decided(self, span: str, date: str) -> bool:
        day = last_day(span, date)
        while day >= self.open_from and self.is_settled(day):
            day = shifted(day, -1)
        return day < self.open_from

    def leaders(self, span: str, date: str) -> Honour | None:
        """They are its winners once it is decided. That takes two players."""
        end = last_day(span, date)
        monday = shifted(end, -6)
        totals: dict[str, int] = {}
        for name in steps(YEAR, end) if span == YEAR else {end[:7], monday[:7]} if span == WEEK else [end[:7]]:
            sums = self.months.get(name)
            if sums:
                own = sums.weeks.get(monday, {}) if span == WEEK else {m: each[0] for m, each in sums.points.items()}
                for member, halves in own.items():
                    totals[member] = totals.get(member, 0) + halves
        if len(totals) < 2:
            return None
        best = max(totals.values())
        return Honour(span=span, last_day=end, winners=sorted([m for m in totals if totals[m] == best]))

    def honours(self, span: str, most: int) -> list[Honour]:
        """The winners of the latest periods that are decided."""
        key = f"{span} {most}"
        if key not in self._honours:
            found, last = self._honours.setdefault(key, []), ""
            for name in sorted(self.months)[::-1]:
                start = (name if span == MONTH else name[:4] + "-01") + "-01"
                for date in sorted(self.months[name].weeks)[::-1] if span == WEEK else [start]:
                    is_wanted = len(found) < most and date != last and self.is_decided(span, date)
                    honour, last = self.leaders(span, date) if is_wanted else None, date
                    found += [honour] if honour else []
        return self._honours[key]

    def notes(self) -> list[Fact]:
        return [note for sums in self.months.values() for note in sums.notes]

    def nights(self) -> list[NightResult]:
        if self._nights is None:
            self._nights = [night for night in read_nights(self.notes(), self.roster) if night.date <= self.today]
        return self._nights

    def replaced(self, member: str) -> list[bool]:
        """For each of their rounds that has given way to another attempt, whether that was the founder's choice."""
        return [is_ruled for sums in self.months.values() for whose, is_ruled in sums.replaced if whose == member]
