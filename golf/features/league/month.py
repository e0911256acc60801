"""One month of a league, as a device keeps it: every fact that stands, and the pages that it has read."""

import json

from golf.engine import jsontext
from golf.engine.fields import Fields
from golf.features.league.exported import FORMAT
from golf.features.league.facts import JOINED, NIGHT, OFF, ROUND, Fact
from golf.features.league.league import League
from golf.features.league.periods import monday_of
from golf.relays.envelopes import replaces

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container
    from typing import Any

    from golf.engine.rules import Json

MOST_NOTES = 60  # a member's game nights in one month, added or taken off
_MOST_IDLE_PAGES = 100  # that are remembered though they add nothing, so as not to be worked through again


class LeaguePage(Fields):
    address: str
    event: "Json"
    facts: list[Fact]


def half_points(totals: dict[str, int]) -> dict[str, int]:
    """A day gives a point for playing, one for each member beaten, and a half for each tie.

    >>> half_points({"ann": 4, "bo": 9, "cy": 9})
    {'ann': 6, 'bo': 3, 'cy': 3}
    """
    scores = sorted(totals.values())
    return {member: 2 * (len(scores) - scores.index(own)) - scores.count(own) + 1 for member, own in totals.items()}


class Month:
    def __init__(self, league: League, name: str, text: str | None) -> None:
        self._league, self.name = league, name
        data = json.loads(text or "{}")
        # After a move, the old link's pages are of no use, and every fact is to be sent again.
        self.pages: dict[str, Json] = data["pages"] if data.get("tag") == league.tag else {}  # by address
        self.facts = self._read(data.get("facts", []))
        self.replaced = self._read(data.get("replaced", []))  # the rounds that stood here before another attempt came

    def _read(self, rows: "list[Any]") -> dict[str, Fact]:
        """By slot."""
        facts = {}
        for row in rows:
            fact = Fact(*row[:7])
            fact.holes, fact.source = row[7], row[8] if row[8] in self.pages else ""
            facts[fact.slot] = fact
        return facts

    def text(self) -> str:
        data: Json = {"format": FORMAT, "id": self._league.id, "month": self.name, "tag": self._league.tag}
        for key, facts in (("facts", self.facts), ("replaced", self.replaced)):
            data[key] = [fact.row() + [fact.member, fact.holes, fact.source] for fact in facts.values()]
        return jsontext.dumps(dict(data, pages=self.pages))

    def is_news(self, fact: Fact) -> bool:
        held = self.facts.get(fact.slot)
        return not held or fact.beats(held)

    def add(self, fact: Fact, source: str = "") -> None:
        """A round is passed over unless it has been scored, here or before."""
        slot = fact.slot
        held = self.facts.get(slot)
        if held and not fact.beats(held):
            held.source = held.source or (source if fact.row() == held.row() else "")
        elif fact.holes or (fact.kind != ROUND and (held or self._has_room_for(fact, source))):
            if held and held.holes and (held.body != fact.body) and (fact.is_ruling or slot not in self.replaced):
                self.replaced[slot] = held
            self.facts[slot], fact.source = fact, source

    def _has_room_for(self, fact: Fact, source: str) -> bool:
        """A flood in a member's name leaves as much room again for the devices that they play on."""
        if fact.kind not in (NIGHT, OFF):
            return True
        theirs = [other for other in self.facts.values() if other.member == fact.member]
        is_own = not source or any(other.source == source and other.kind in (JOINED, ROUND) for other in theirs)
        return len([other for other in theirs if other.kind in (NIGHT, OFF)]) < MOST_NOTES * (1 + is_own)

    def is_new_page(self, page: LeaguePage) -> bool:
        return page.address not in self.pages or replaces(page.event, self.pages[page.address])

    def add_page(self, page: LeaguePage) -> None:
        """What the page held before and has now lost still stands. It has no source, so it will be sent again."""
        if page.address in self.pages:
            for fact in self.facts.values():
                fact.source = "" if fact.source == page.address else fact.source
        size = len(page.event["content"])
        self.pages[page.address] = {"id": page.event["id"], "created_at": page.event["created_at"], "size": size}
        for fact in sorted(page.facts, key=lambda fact: fact.kind in (NIGHT, OFF)):
            self.add(fact, page.address)

    def sources(self) -> set[str]:
        return {fact.source for fact in self.facts.values() if fact.source}

    def forget_idle_pages(self) -> None:
        for address in sorted(set(self.pages) - self.sources())[_MOST_IDLE_PAGES:]:
            del self.pages[address]

    def sums_text(self, removed: "Container[str]") -> str:
        """See `Sums`."""
        days: dict[str, dict[str, list[int]]] = {}
        arrivals: dict[str, list[str]] = {}
        unsent: dict[str, list[str]] = {}
        for fact in self.facts.values():
            arrival = [fact.date, fact.order if fact.kind == JOINED else "~", fact.name]
            arrivals[fact.member] = min(arrival, arrivals.get(fact.member, arrival))
            if fact.holes and fact.member not in removed:
                days.setdefault(fact.date, {})[fact.member] = fact.holes
            if not fact.source:
                unsent.setdefault(fact.member, []).append(fact.date if fact.holes and not fact.is_ruling else "")
        points: dict[str, list[int]] = {}
        weeks: dict[str, dict[str, int]] = {}
        for date, holes in days.items():
            week = weeks.setdefault(monday_of(date), {})
            for member, halves in half_points({member: sum(own) for member, own in holes.items()}).items():
                before = points.get(member, [0, 0])
                points[member], week[member] = [before[0] + halves, before[1] + 1], week.get(member, 0) + halves
        sums = {
            "tag": self._league.tag,
            "left_out": sorted([member for member in arrivals if member in removed]),
            "arrivals": arrivals,
            "unsent": unsent,
            "replaced": [[fact.member, self.facts[slot].is_ruling] for slot, fact in self.replaced.items()],
            "points": points,
            "weeks": weeks,
            "notes": [f.row() + [f.member] for f in self.facts.values() if f.kind not in (JOINED, ROUND)],
            "size": sum([self.pages[address]["size"] for address in self.sources()]),
        }
        return jsontext.dumps(sums) + "\t" + jsontext.dumps(days)


class Sums:
    """What the board needs of a month, worked out when the month changes, so that opening the board adds up little."""

    def __init__(self, text: str) -> None:
        head, _tab, self._days_text = text.partition("\t")
        data = json.loads(head)
        self.tag: str = data["tag"]
        self.left_out: list[str] = data["left_out"]  # the removed members who would otherwise be counted
        self.arrivals: dict[str, list[str]] = data["arrivals"]  # by member: a date and a time to sort by, and a name
        self.unsent: dict[str, list[str]] = data["unsent"]  # by member: each such round's date, and "" for the rest
        self.replaced: list[list[Any]] = data["replaced"]  # each such round's member, and whether the founder chose
        self.points: dict[str, list[int]] = data["points"]  # by member: half points, and rounds played
        self.weeks: dict[str, dict[str, int]] = data["weeks"]  # half points, by Monday and member
        self.notes = [Fact(*row) for row in data["notes"]]
        self.size: int = data["size"]  # of the events that are kept
        self._days: dict[str, dict[str, list[int]]] | None = None

    def days(self) -> dict[str, dict[str, list[int]]]:
        """Each member's holes, by date."""
        if self._days is None:
            self._days = json.loads(self._days_text)
        return self._days or {}
