"""A week, a month or a year as a race: each member's points so far, step by step."""

from golf.features.league.board import Placing

_MOST_PORTRAITS = 5
_PORTRAIT = 0.17  # of the chart's height


class LeagueChart:
    """Positions run from 0 to 1: across from the start of the period to its end, and down from the leader's points."""

    def __init__(self, standings: list[Placing], steps: int, own: str) -> None:
        top = standings[0].halves
        self.now = len(standings[0].race) / steps
        self.lines = {
            row.member: [(step / steps, 1 - halves / top) for step, halves in enumerate([0] + row.race)]
            for row in standings
        }
        # The leaders and this member have portraits: at the ends of their lines, or as near as leaves room for all.
        shown = [row.member for at, row in enumerate(standings) if at < _MOST_PORTRAITS or row.member == own]
        self.portraits: list[tuple[str, float]] = []
        above = -_PORTRAIT
        for rank, member in enumerate(shown):
            above = min(max(self.lines[member][-1][1], above + _PORTRAIT), 1 - (len(shown) - 1 - rank) * _PORTRAIT)
            self.portraits.append((member, above))
