"""A scorepad: who plays, by what rules, and what is written down for each hole."""

from golf.engine import jsontext
from golf.engine.fields import Fields
from golf.engine.rules import Rules
from golf.engine.scoring import leaders, totals
from golf.play.scorepad.holes import Hole

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.rules import Json

FORMAT = "golf-scorepad/1"
MIN_NAMES, MAX_NAMES = 2, 12


class Pad(Fields):
    id: str
    started: str
    names: list[str]
    rules: Rules
    rules_name: str  # what the players call their rules, or ""
    holes: list[Hole]
    edits: dict[str, int]  # how many changes each sitting has made, which tells a later copy from a rival one
    unknown: "Json"  # what a later release wrote, carried along

    def hole(self, number: int) -> Hole:
        return self.holes[number] if number < len(self.holes) else Hole(self.rules, [None] * len(self.names))

    def with_hole(self, number: int, hole: Hole) -> "Pad":
        pad = self.copy()
        pad.holes = [hole if n == number else self.hole(n) for n in range(max(len(self.holes), number + 1))]
        while pad.holes and pad.holes[-1].is_blank():
            pad.holes.pop()
        return pad

    def with_terms(self, names: list[str], rules: Rules, rules_name: str) -> "Pad":
        """Once anything is written down, there must be as many names as before."""
        pad = self.copy()
        pad.names, pad.rules, pad.rules_name = names, rules, rules_name
        pad.holes = [hole.under(rules) for hole in self.holes]
        return pad

    def scores(self) -> list[list[int]]:
        """Those of the holes that count: up to the first that is unfinished, or to the end of the game."""
        scores: list[list[int]] = []
        running = [0] * len(self.names)
        for hole in self.holes:
            if not hole.scores() or self.rules.ends_game(len(scores), running):
                break
            scores.append(hole.scores())
            running = [before + score for before, score in zip(running, scores[-1])]
        return scores

    def totals(self) -> list[int]:
        return totals(self.scores(), len(self.names))

    def holes_open(self) -> int:
        """How many holes can be written on: those that have been, and the one to play next."""
        return max(len(self.holes), len(self.scores()) + (not self.over))

    @property
    def over(self) -> bool:
        return self.rules.ends_game(len(self.scores()), self.totals())

    def winners(self) -> list[int]:
        return leaders(self.totals()) if self.over else []

    def is_ahead_of(self, other: "Pad") -> bool:
        """Whether this is the other, written on or corrected."""
        return self.edits != other.edits and all(self.edits.get(by, 0) >= count for by, count in other.edits.items())

    def includes(self, other: "Pad") -> bool:
        """Whether nothing is lost if this takes the other's place."""
        return self.is_ahead_of(other) or (not other.is_ahead_of(self) and self._content() == other._content())

    def _content(self) -> "Json":
        holes = [hole.data() for hole in self.holes]
        return {"names": self.names, "rules": self.rules.given(), "rules_name": self.rules_name, "holes": holes}

    def data(self) -> "Json":
        data = dict(self.unknown, format=FORMAT, id=self.id, started=self.started, edits=self.edits)
        data.update(self._content())
        return data

    def text(self) -> str:
        return jsontext.dumps(self.data())


def blank(pad_id: str, started: str, names: list[str], rules: Rules, rules_name: str = "") -> Pad:
    return Pad(
        id=pad_id, started=started, names=names, rules=rules, rules_name=rules_name, holes=[], edits={}, unknown={}
    )
