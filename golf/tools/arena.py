"""Levels, and bots of one's own, against each other on duplicate deals."""

import statistics
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from dataclasses import dataclass
from typing import Any, TypeVar

from tqdm import tqdm

from golf.engine import Game, GolfError, house
from golf.engine.record import new_record
from golf.engine.seats import MAX_NAME, Seat
from golf.tools.entrants import entrant

T = TypeVar("T")


def play_hole(levels: Sequence[str], rules: dict[str, Any], seed: str) -> Game:
    """One hole, with an entrant in each seat."""
    keys = house.with_enough_decks(rules | {"holes": 1}, len(levels))
    game = Game(new_record(keys, [Seat(name=level[:MAX_NAME]) for level in levels], seed))
    players = [entrant(level) for level in levels]
    while game.turn is not None:
        game.play(players[game.turn].choose(game.view(game.turn)))
    return game


def margin(game: Game, seat: int) -> float:
    """The other seats' mean score, less this one's."""
    scores = game.totals()
    return (sum(scores) - scores[seat]) / (len(scores) - 1) - scores[seat]


@dataclass(frozen=True)
class Match:
    level: str
    rivals: str
    players: int
    rules: dict[str, Any]
    seed: str = "arena"

    def games(self, deal: int) -> list[Game]:
        """The deal, played once with the level in each seat."""
        seats = range(self.players)
        tables = [[self.level if seat == own else self.rivals for seat in seats] for own in seats]
        return [play_hole(levels, self.rules, f"{self.seed} {deal}") for levels in tables]

    def margin(self, deal: int) -> float:
        try:
            return statistics.fmean(margin(game, seat) for seat, game in enumerate(self.games(deal)))
        except GolfError as error:
            raise GolfError(f'{error}. The seed of that deal is "{self.seed} {deal}"') from None


def on_every_core(work: Callable[[int], T], count: int, label: str) -> list[T]:
    with ProcessPoolExecutor() as pool:
        results = pool.map(work, range(count), chunksize=4)
        return list(tqdm(results, label, count, leave=False, unit=" deals", disable=None))  # only on a terminal


def mean_and_error(samples: Sequence[float]) -> tuple[float, float]:
    return statistics.fmean(samples), statistics.stdev(samples) / len(samples) ** 0.5


def report(match: Match, deals: int) -> str:
    label = f"{match.level} against {match.rivals}"
    try:
        mean, error = mean_and_error(on_every_core(match.margin, deals, label))
    except BrokenExecutor:
        raise GolfError(f"A process that was playing {label} crashed or was killed") from None
    return f"{label}: {mean:+.2f} ± {error:.2f} points a hole"
