"""A family's league through bad times, checked against a plain calculation that shares no code with it."""

import datetime
from collections import Counter, defaultdict
from fractions import Fraction

from tests.support.leagues import DAY, HOUR, World, holes_of

NAMES = "Ann Bo Cy Dee Eli Flo Gus Hal Ida Jo Kit Lou".lower().split()
ZONES = (14, -11, 0, 1, -5, 9, -8, 13, 3, -3, 5, 10)
PERIODS = {
    "week": lambda day: day + datetime.timedelta(6 - day.weekday()),
    "month": lambda day: (day.replace(day=28) + datetime.timedelta(4)).replace(day=1) - datetime.timedelta(1),
    "year": lambda day: day.replace(month=12, day=31),
}


def plain_points(attempts, span):
    """By the last day of each period, and by name. An attempt is a name, a date, when it was started, and holes."""
    first = {}
    for name, date, _started, holes in sorted(attempts, key=lambda attempt: attempt[2], reverse=True):
        first.setdefault(date, {})[name] = sum(holes)
    points = defaultdict(Counter)
    for date, totals in first.items():
        period = points[PERIODS[span](datetime.date.fromisoformat(date)).isoformat()]
        for name, total in totals.items():
            period[name] += 1
            for other in totals.keys() - {name}:
                period[name] += 1 if total < totals[other] else Fraction(1, 2) if total == totals[other] else 0
    return points


def assert_agrees(board, attempts):
    for span in PERIODS:
        periods, winners = plain_points(attempts, span), {}
        for end, points in periods.items():
            assert {row.member: Fraction(row.halves, 2) for row in board.standings(span, end)} == points, (span, end)
            if end < board.open_from and len(points) > 1:
                winners[end] = sorted(name for name in points if points[name] == max(points.values()))
        assert {h.last_day: h.winners for h in board.honours(span, 999) if h.last_day < board.open_from} == winners


def _held(phone):
    return {(fact.member, fact.date, fact.order, tuple(fact.holes)) for fact in phone.facts() if fact.holes}


def _firsts(attempts):
    return {min(same, key=lambda attempt: attempt[2]) for same in _by_slot(attempts).values()}


def _by_slot(attempts):
    slots = defaultdict(list)
    for attempt in attempts:
        slots[attempt[:2]].append(attempt)
    return slots


class Simulation:
    """`trouble` scales how often things go wrong."""

    def __init__(self, seed, members, trouble=1):
        self.world, self.trouble, self.counts = World(seed, relays=3), trouble, Counter()
        self.chance, self.phones = self.world.chance, self.world.family(*NAMES[:members])
        for phone, zone in zip(self.phones, ZONES):
            phone.zone = zone
        self.link, self.away_until, self.seen = self.phones[0].link(), {}, defaultdict(set)
        self.attempts, self.at_risk = set(), set()  # the second were on no other device when theirs was erased

    def _happens(self, once_in_days, name):
        happens = self.chance.random() < self.trouble / once_in_days
        self.counts[name] += happens
        return happens

    def _upset_relays(self):
        if self._happens(120, "times that every relay was wiped"):
            for relay in self.world.relays:
                relay.stored.clear()
        for relay in self.world.relays:
            relay.written.clear()
            if self.chance.random() < 0.15:
                relay.is_up, relay.refuses, relay.silent, relay.allows = True, "", False, 0
            if self._happens(20, "times that a relay forgot some"):
                relay.stored = {key: event for key, event in relay.stored.items() if self.chance.random() < 0.7}
            if self._happens(30, "new caps on replies"):
                relay.page = self.chance.choice([7, 20, 100])
            if self._happens(40, "spells of refusing"):
                relay.refuses = self.chance.choice(["blocked: no", "pow: 28 bits", "error: busy", ""])
                relay.silent, relay.allows = self.chance.random() < 0.3, 6
            if self._happens(50, "times that a relay vanished"):
                relay.stop()

    def _upset(self, phone, day):
        name = phone.membership.name
        if self._happens(150, "spells of weeks offline"):
            self.away_until[phone] = day + self.chance.randint(7, 30)
        phone.platform.online = day >= self.away_until.get(phone, 0)
        if self._happens(400, "devices erased"):
            self.at_risk |= _held(phone).difference(*[_held(other) for other in self.phones if other is not phone])
            phone.erase()
            self.seen[phone] = set()
            phone.join(self.link, name.upper())
        elif len(self.phones) < 16 and self._happens(900, "devices doubled"):
            is_twin = self.counts["devices doubled"] % 2
            other = phone.twin() if is_twin else self.world.phone(phone.zone).join(self.link, name)
            self.seen[other] = set(self.seen[phone] if is_twin else ())
            self.phones.append(other)

    def _take_a_turn(self, phone):
        date = phone.today()
        if self.chance.random() < 0.1:
            date = (datetime.date.fromisoformat(date) - datetime.timedelta(1)).isoformat()
        if self.chance.random() < 0.9 and date not in self.seen[phone]:
            self.seen[phone].add(date)
            save = phone.play(date)
            self.attempts.add((phone.membership.member, date, save.about.started, tuple(holes_of(save))))
            if not phone.platform.online and self.chance.random() < 0.2:
                self.counts["results sent by link"] += self.chance.choice(self.phones).open_result(
                    phone.result_link(date)
                )
        phone.visit(most_ms=self.chance.choice([500, 20_000, 60_000, 600_000]))

    def _compare(self):
        """Returns how many pairs of devices had the same facts. Those must show the same, and nothing may be lost."""
        today, by_facts, everything = max(phone.today() for phone in self.phones), defaultdict(list), set()
        for phone in self.phones:
            held = _held(phone)
            assert held <= self.attempts
            everything |= held
            by_facts[frozenset(tuple(fact.row()) for fact in phone.facts())].append(phone.shown(today))
        assert all(shown == boards[0] for boards in by_facts.values() for shown in boards)
        expected = self.attempts - (self.at_risk - everything)
        # A second attempt gives way to the first, and so is gone for good if that is then erased.
        doomed = {attempt[:2] for attempt in self.at_risk - everything}
        assert {a for a in _firsts(expected) if a[:2] not in doomed} <= everything
        return sum(len(boards) * (len(boards) - 1) // 2 for boards in by_facts.values()), everything

    def run(self, days):
        start = self.world.internet.time
        for day in range(days):
            self._upset_relays()
            for turn, phone in enumerate(self.chance.sample(self.phones, len(self.phones))):
                self.world.internet.time = max(self.world.internet.time + 1000, start + day * DAY + turn * 1.4 * HOUR)
                self._upset(phone, day)
                self._take_a_turn(phone)
            if day % 7 == 6:
                self.world.all_visit(self.chance.sample(self.phones, 4))
                self.counts["pairs of equal copies compared"] += self._compare()[0]
        return self._settle()

    def _settle(self):
        """Once all is well again, every device ends with the same board, and it is right."""
        for relay in self.world.relays:
            relay.is_up, relay.refuses, relay.silent, relay.allows = True, "", False, 0
        for phone in self.phones:
            phone.platform.online = True
        for _ in range(2):
            self.world.wait(8 * DAY)
            self.world.all_visit(self.phones)
        pairs, everything = self._compare()
        assert pairs == len(self.phones) * (len(self.phones) - 1) // 2
        assert len(everything) == len(_by_slot(everything))
        assert_agrees(self.phones[0].board(), everything)
        lost = _by_slot(self.attempts).keys() - _by_slot(everything).keys()
        assert lost <= _by_slot(self.at_risk).keys()
        self.counts["rounds played"], self.counts["rounds that count"] = len(self.attempts), len(everything)
        self.counts["rounds erased with the only device that had them"] = len(lost)
        return self.counts
