"""A game as a race: how far each seat was behind the lead, hole by hole."""

from golf.engine.scoring import leaders
from golf.features.results.standings import Standings
from golf.text import formats
from golf.text.language import _

MOST_LABELS = 9


def running_totals(standings: Standings) -> list[list[int]]:
    """Each seat's total at the start, and after each hole."""
    rows = [[0] * len(standings.seats)]
    for hole in standings.scores:
        rows.append([before + score for before, score in zip(rows[-1], hole)])
    return rows


def story(standings: Standings) -> str:
    rows, holes = running_totals(standings), len(standings.scores)
    if len(standings.winners) > 1:
        return _("It ended in a tie.")
    since = holes
    while since > 1 and leaders(rows[since - 1]) == standings.winners:
        since -= 1
    winner = standings.winners[0]
    name, deficit = standings.name(winner), max([row[winner] - min(row) for row in rows])
    is_you, points = standings.is_you(winner), formats.number(deficit)
    if since == 1:
        return _("You led from start to finish.") if is_you else _("{name} led from start to finish.", name=name)
    if deficit and is_you:
        return _("You were {points} behind, then took the lead on hole {hole}.", points=points, hole=since)
    if deficit:
        return _("{name} was {points} behind, then took the lead on hole {hole}.", name=name, points=points, hole=since)
    if is_you:
        return _("You pulled ahead on hole {hole}.", hole=since)
    return _("{name} pulled ahead on hole {hole}.", name=name, hole=since)


class Chart:
    """Positions run from 0 to 1: across from the start to the last hole, and down from the lead."""

    def __init__(self, standings: Standings) -> None:
        gaps = [[total - min(row) for total in row] for row in running_totals(standings)]
        holes, count = len(standings.scores), len(standings.seats)
        self.widest = max([max(row) for row in gaps])  # points, at the foot of the chart
        self.lines = [
            [(hole / holes, row[seat] / max(1, self.widest)) for hole, row in enumerate(gaps)] for seat in range(count)
        ]
        step = -(-holes // MOST_LABELS)
        self.labels = [(hole / holes, str(hole)) for hole in range(holes, 0, -step)][::-1]
        self.portrait = min(0.26, 1 / (count - 1))  # the height that each may take
        self.finishes = self._spread(standings.ranked)

    def _spread(self, ranked: list[int]) -> list[float]:
        """Where each seat's portrait goes: at the end of its line, or as near as leaves room for the others."""
        heights, above = [0.0] * len(ranked), -self.portrait
        for rank, seat in enumerate(ranked):
            lowest = 1 - (len(ranked) - 1 - rank) * self.portrait
            heights[seat] = above = min(max(self.lines[seat][-1][1], above + self.portrait), lowest)
        return heights
