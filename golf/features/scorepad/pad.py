"""A scorepad: who plays, by what rules, and what is written down for each hole."""

from golf.engine import jsontext
from golf.engine.errors import GolfError
from golf.engine.fields import Fields
from golf.engine.rules import Rules
from golf.engine.scoring import totals
from golf.features.scorepad import absences
from golf.features.scorepad.absences import Absence, seats_away
from golf.features.scorepad.holes import PadHole
from golf.store.courses import trunk
from golf.text.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from golf.engine.rules import Json

ANY_FORMAT, FORMAT = "golf-scorepad/", "golf-scorepad/1"
MIN_NAMES, MAX_NAMES = 2, 12


class Pad(Fields):
    id: str
    started: str
    names: list[str]
    rules: Rules
    rules_name: str  # what the players call their rules, or ""
    holes: list[PadHole]
    away: list[Absence]
    edits: dict[str, int]  # how many changes each sitting has made, which tells a later copy from a rival one
    unknown: "Json"  # what a later release wrote, carried along

    def hole(self, number: int) -> PadHole:
        if number < len(self.holes):
            return self.holes[number]
        return PadHole(self.rules, [None] * len(self.names), None, seats_away(self.away, number))

    def with_hole(self, number: int, hole: PadHole) -> "Pad":
        pad = self.copy()
        pad.holes = [hole if n == number else self.hole(n) for n in range(max(len(self.holes), number + 1))]
        while pad.holes and pad.holes[-1].is_blank():
            pad.holes.pop()
        return pad

    def with_terms(self, names: list[str], rules: Rules, rules_name: str, gone: "Sequence[int]" = ()) -> "Pad":
        """Once anything is written down, `names` go by seat: "" drops a player, and any beyond the last arrive now.

        `gone` are the seats of all who have gone home.
        """
        seats = [seat for seat, name in enumerate(names) if name]
        pad = self.copy()
        pad.names, pad.rules, pad.rules_name = [names[seat] for seat in seats], rules, rules_name
        pad.away = [
            Absence(seat=seats.index(absence.seat), start=absence.start, until=absence.until)
            for absence in (self._absences_with(seats, gone) if self.holes else [])
            if absence.seat in seats
        ]
        if not pad.has_enough_players():
            raise GolfError(_("A hole needs two players. To end the game here, choose fewer holes."))
        pad.holes = [hole.under(rules).reseated(seats, seats_away(pad.away, n)) for n, hole in enumerate(self.holes)]
        return pad.with_hole(0, pad.hole(0))  # which drops any last holes that are now blank

    def _absences_with(self, seats: list[int], gone: "Sequence[int]") -> list[Absence]:
        away, now = self.away, self.hole_in_play()
        for seat in seats:
            if seat >= len(self.names):
                away = away + [Absence(seat=seat, start=0, until=now)] * (now > 0)
            elif seat in gone:
                ends = [absence.until or 0 for absence in away if absence.seat == seat]
                away = absences.after_leaving(away, seat, max([now + self.hole(now).has_score(seat)] + ends))
            else:
                away = absences.after_returning(away, seat, now)
        return away

    def hole_in_play(self) -> int:
        """The one that the players have reached, even while an earlier one is being corrected."""
        return len(self.holes) - bool(self.holes and not self.holes[-1].is_finished())

    def has_enough_players(self) -> bool:
        return all(len(self.names) - len(seats_away(self.away, absence.start)) >= MIN_NAMES for absence in self.away)

    def scores(self) -> list[list[int]]:
        """Those of the holes that count: up to the first that is unfinished, or to the end of the game."""
        scores: list[list[int]] = []
        running = [[0] * len(self.names)]
        for hole in self.holes:
            if not hole.scores() or self._ends_after(len(scores), running[-1]):
                break
            scores.append(absences.with_missed_holes(self.away, running, hole.scores()))
            running.append([before + score for before, score in zip(running[-1], scores[-1])])
        return scores

    def _ends_after(self, holes: int, running: list[int]) -> bool:
        """Only someone who played the last of them can have reached the target."""
        return bool(holes) and self.rules.ends_game(holes, [running[seat] for seat in self.holes[holes - 1].playing])

    def totals(self) -> list[int]:
        return totals(self.scores(), len(self.names))

    def holes_open(self) -> int:
        """How many holes can be written on: those that have been, and the one to play next."""
        return max(len(self.holes), len(self.scores()) + (not self.over))

    @property
    def over(self) -> bool:
        return self._ends_after(len(self.scores()), self.totals())

    def contenders(self) -> list[int]:
        """The seats that can win: those that play the next hole, or that played the last."""
        return self.hole(len(self.scores()) - self.over).playing

    def leaders(self) -> list[int]:
        points, seats = self.totals(), self.contenders()
        low = min([points[seat] for seat in seats])
        return [seat for seat in seats if points[seat] == low]

    def winners(self) -> list[int]:
        return self.leaders() if self.over else []

    def has_table_of(self, other: "Pad") -> bool:
        """Whether the same seats play each hole."""
        return len(self.names) == len(other.names) and [a.data() for a in self.away] == [a.data() for a in other.away]

    def under(self, record_id: str) -> "Pad":
        pad = self.copy()
        pad.id = record_id
        return pad

    def version(self) -> "Pad":
        return self

    def is_ahead_of(self, other: "Pad") -> bool:
        """Whether this is the other, written on or corrected."""
        has_its_edits = all(self.edits.get(by, 0) >= count for by, count in other.edits.items())
        return trunk(self.id) == trunk(other.id) and has_its_edits and self.edits != other.edits

    def includes(self, other: "Pad") -> bool:
        """Whether nothing is lost if this takes the other's place."""
        if trunk(self.id) != trunk(other.id) or other.is_ahead_of(self):
            return False
        return self.is_ahead_of(other) or self._content() == other._content()

    def _content(self) -> "Json":
        holes = [hole.data() for hole in self.holes]
        content: Json = {
            "names": self.names,
            "rules": self.rules.given(),
            "rules_name": self.rules_name,
            "holes": holes,
        }
        return dict(content, away=[absence.data() for absence in self.away]) if self.away else content

    def data(self) -> "Json":
        data = dict(self.unknown, format=FORMAT, id=self.id, started=self.started, edits=self.edits)
        data.update(self._content())
        return data

    def text(self) -> str:
        return jsontext.dumps(self.data())


def blank(pad_id: str, started: str, names: list[str], rules: Rules, rules_name: str = "") -> Pad:
    return Pad(
        id=pad_id,
        started=started,
        names=names,
        rules=rules,
        rules_name=rules_name,
        holes=[],
        away=[],
        edits={},
        unknown={},
    )
