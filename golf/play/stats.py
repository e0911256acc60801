"""A player's figures, from the summaries of their games."""

from golf.play.history import Summary

FULL_ROUND = 9


class Figures:
    def __init__(self) -> None:
        self.games = self.wins = self.holes = self.points = 0
        self.best_hole: int | None = None
        # By points a hole, and any full round before a short one: (short, mean, total, holes).
        self.best_round: tuple[bool, float, int, int] | None = None

    def add_game(self, game: Summary) -> None:
        scores = game.scores
        holes, points = len(scores), sum(scores)
        over = holes == game.holes
        best_round = (holes < FULL_ROUND, points / holes, points, holes) if over else None
        self._add(over, game.won, holes, points, min(scores), best_round)

    def merge(self, other: "Figures") -> None:
        self._add(other.games, other.wins, other.holes, other.points, other.best_hole, other.best_round)

    def _add(
        self,
        games: int,
        wins: int,
        holes: int,
        points: int,
        best_hole: int | None,
        best_round: tuple[bool, float, int, int] | None,
    ) -> None:
        self.games += games
        self.wins += wins
        self.holes += holes
        self.points += points
        if best_hole is not None and (self.best_hole is None or best_hole < self.best_hole):
            self.best_hole = best_hole
        if best_round and (not self.best_round or best_round < self.best_round):
            self.best_round = best_round


def figures(games: list[Summary]) -> tuple[Figures, dict[str, Figures], dict[str, Figures]]:
    """Overall, by level and by rules. Holes count once finished, and games once over."""
    groups: dict[tuple[str, str], Figures] = {}
    for game in games:
        if game.scores and game.level != "watched":
            key = (game.level, game.rules)
            if key not in groups:
                groups[key] = Figures()
            groups[key].add_game(game)
    overall = Figures()
    by_level: dict[str, Figures] = {}
    by_rules: dict[str, Figures] = {}
    for (level, rules), group in groups.items():
        for whole in (overall, by_level.setdefault(level, Figures()), by_rules.setdefault(rules, Figures())):
            whole.merge(group)
    return overall, by_level, by_rules


def recent(games: list[Summary], count: int) -> list[Summary]:
    """The last finished games, oldest first."""
    found = []
    for game in games:
        if game.over and game.level != "watched":
            found.append(game)
            if len(found) == count:
                break
    return found[::-1]
