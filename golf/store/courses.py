"""How far a game has gone, and by which moves. Two copies of a game are compared by this alone."""

import hashlib

from golf.engine import jsontext
from golf.engine.rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.rules import Json

BRANCH = "+"  # added to a game's id for each way that it has been played on differently


class Course:
    """Its text only ever grows at the end as the game goes on."""

    def __init__(self, record: "Json") -> None:
        rules = _in_order(record["rules"])
        seats = [[seat["name"], seat.get("bot")] for seat in record["seats"]]
        # A live game's seats can change hands, and its seed comes only at the end.
        live = record.get("about", {}).get("live")
        self._start = jsontext.dumps([rules, live] if live else [rules, seats, record["seed"]], (", ", ": "))
        self._holes = [f"{hole['shuffles'][0]} {hole['moves']}" for hole in record["holes"]]
        # A taken discard may yet be put back.
        self.text = self._start + "|".join(self._holes).rstrip("t ")
        self._record = record

    def includes(self, other: "Course") -> bool:
        """Whether this is the other, or the other played on."""
        return self.text.startswith(other.text)

    def is_ahead_of(self, other: "Course") -> bool:
        return self.includes(other) and self.text != other.text

    def fingerprint(self) -> str:
        return short_hash(self.text)

    def deals(self) -> str:
        """The same for every game on these cards and rules, whoever sits where."""
        record = self._record
        rules = _in_order(Rules(record["rules"]).changed())
        return short_hash(jsontext.dumps([rules, len(record["seats"]), record["holes"][0]["shuffles"][0]]))

    def start_fingerprint(self) -> str:
        """The same for every way of playing these deals at this table."""
        return short_hash(self._start + " ".join(self._holes[0].split()[:20]))


def _in_order(rules: "Json") -> list[object]:
    return [[key, sorted(value.items()) if isinstance(value, dict) else value] for key, value in sorted(rules.items())]


def trunk(game_id: str) -> str:
    """The id that a game had before it branched."""
    return game_id.rstrip(BRANCH)


def short_hash(text: str) -> str:
    return hashlib.sha256(text.encode()).digest()[:10].hex()
