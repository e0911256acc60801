"""All that a league knows is facts, each about one member. A page is one member's facts for one month."""

from golf.engine import jsontext
from golf.features.league.league import VERSION, is_name
from golf.features.league.periods import is_real
from golf.store.courses import short_hash
from golf.text import names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

JOINED, PORTRAIT, ROUND, NIGHT, OFF, PLACE, MOVED = "joined", "portrait", "round", "night", "off", "place", "moved"
IN, OUT = "in", "out"
MOST_A_PAGE, MOST_PARTS = 100, 8
_LONGEST_SUBJECT, _LONGEST_ORDER, _LONGEST_BODY = 160, 30, 1500


class Fact:
    """
    | kind | subject | order | body |
    |---|---|---|---|
    | JOINED | | when | |
    | PORTRAIT | | how often it has been chosen | its id, or "" for the initial |
    | ROUND | how often the founder has put one back, if ever | when it was started | see `rounds.entry` |
    | NIGHT | its id | how often it has been put back | see `nights.NightResult` |
    | OFF | the `version` of a night that was taken off | | |
    | PLACE | whose | how often that has been changed | IN or OUT |
    | MOVED | | the league's `moves` | |
    """

    def __init__(self, kind: str, date: str, subject: str, order: str, body: str, name: str, member: str = "") -> None:
        self.kind, self.date, self.subject, self.order, self.body = kind, date, subject, order, body
        self.name, self.member = name, member or names.likeness(name)
        self.holes: list[int] = []  # a round's scores, as this device has worked them out
        self.source = ""  # the address of a page on the relays that holds it

    @property
    def is_ruling(self) -> bool:
        """It counts only under the founder's key, since anybody can give the founder's name."""
        return self.kind in (PLACE, MOVED) or (self.kind == ROUND and self.subject != "")

    @property
    def version(self) -> str:
        return short_hash(f"{self.subject} {self.order} {self.body}")

    @property
    def slot(self) -> str:
        """Of the facts in one slot, only one stands. Nothing can take a game night's."""
        which = self.date if self.kind == ROUND else self.version if self.kind == NIGHT else self.subject
        return f"{self.kind} {which}\n{self.member}"

    def rank(self) -> tuple[str, str, str, str]:
        return self.order, self.body, self.date, self.name

    def beats(self, other: "Fact") -> bool:
        """The first attempt at a round stands, unless the founder chooses. On anything else the last word does."""
        if self.subject != other.subject:
            return self.subject > other.subject
        return self.rank() < other.rank() if self.kind in (ROUND, JOINED) else self.rank() > other.rank()

    def row(self) -> list[str]:
        return [self.kind, self.date, self.subject, self.order, self.body, self.name]


def counter(count: int) -> str:
    """As an order, which is compared as text."""
    return f"{count:06d}"


def count_of(order: str) -> int:
    return int(order) if len(order) == 6 and not order.strip("0123456789") else 0


def read_facts(rows: object, most: int) -> list[Fact]:
    """Those that are well formed. Whether a round is legal is still to be found out."""
    facts: list[Fact] = []
    members: dict[str, str] = {}
    for row in rows if isinstance(rows, list) and len(rows) <= most else []:
        if isinstance(row, list) and [type(part) for part in row[:6]] == [str] * 6:
            kind, date, subject, order, body, name = row[:6]
            if name not in members:
                members[name] = names.likeness(name) if is_name(name) else ""
            fits = len(subject) <= _LONGEST_SUBJECT and len(order) <= _LONGEST_ORDER and len(body) <= _LONGEST_BODY
            has_its_subject = kind in ((ROUND, NIGHT, OFF, PLACE) if subject else (JOINED, PORTRAIT, ROUND, MOVED))
            if fits and has_its_subject and members[name] and is_real(date) and _is_unicode(row[:6]):
                facts.append(Fact(kind, date, subject, order, body, name, members[name]))
    return facts


def _is_unicode(parts: list[str]) -> bool:
    """JSON can spell half a character, or a NUL, and neither can be stored."""
    try:
        return b"\0" not in "".join(parts).encode()
    except UnicodeError:
        return False


def page_text(part: int, facts: list[Fact]) -> str:
    """A month that outgrows one event goes on in further parts."""
    return jsontext.dumps([VERSION, part, sorted([fact.row() for fact in facts])])


def read_page(data: "Any") -> tuple[int, list[Fact]]:
    """Its part, and the facts that are of the same member and month as its first."""
    is_page = isinstance(data, list) and len(data) == 3 and data[0] == VERSION and type(data[1]) is int
    if not is_page or not 0 <= data[1] < MOST_PARTS:
        return 0, []
    facts = read_facts(data[2], MOST_A_PAGE)
    return data[1], [fact for fact in facts if (fact.member, fact.date[:7]) == (facts[0].member, facts[0].date[:7])]
