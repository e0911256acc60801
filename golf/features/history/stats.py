"""A player's figures, added up from the summaries of their games."""

from golf.engine.fields import Fields
from golf.store.counting import counts
from golf.store.summaries import Summary

FULL_ROUND = 9


class Round(Fields):
    points: int
    holes: int

    def rank(self) -> tuple[bool, float, int, int]:
        """Lower is better: by points a hole, and any full round before a short one."""
        return self.holes < FULL_ROUND, self.points / self.holes, self.points, self.holes


class Figures:
    """Holes count once they are finished, and games once they are over."""

    def __init__(self) -> None:
        self.games = self.wins = self.holes = self.points = 0
        self.best_hole: int | None = None
        self.best_round: Round | None = None

    def add(self, game: Summary) -> None:
        self.holes += len(game.scores)
        self.points += sum(game.scores)
        self._consider(min(game.scores), Round(points=sum(game.scores), holes=game.holes) if game.over else None)
        self.games += game.over
        self.wins += game.is_win

    def merge(self, other: "Figures") -> None:
        self.holes += other.holes
        self.points += other.points
        self._consider(other.best_hole, other.best_round)
        self.games += other.games
        self.wins += other.wins

    def _consider(self, hole: int | None, played: Round | None) -> None:
        if hole is not None and (self.best_hole is None or hole < self.best_hole):
            self.best_hole = hole
        if played and (not self.best_round or played.rank() < self.best_round.rank()):
            self.best_round = played


class Statistics:
    def __init__(self) -> None:
        self._groups: dict[tuple[str, str], Figures] = {}  # by level and rules at once, so a game is added only once

    def add(self, game: Summary) -> None:
        if game.scores and counts(game):
            key = (game.level, game.rules)
            if key not in self._groups:
                self._groups[key] = Figures()
            self._groups[key].add(game)

    def overall(self) -> Figures:
        figures = Figures()
        for group in self._groups.values():
            figures.merge(group)
        return figures

    def by_level(self) -> dict[str, Figures]:
        return _merged([(level, group) for (level, _rules), group in self._groups.items()])

    def by_rules(self) -> dict[str, Figures]:
        return _merged([(rules, group) for (_level, rules), group in self._groups.items()])


def _merged(groups: list[tuple[str, Figures]]) -> dict[str, Figures]:
    merged: dict[str, Figures] = {}
    for name, group in groups:
        merged.setdefault(name, Figures()).merge(group)
    return merged
