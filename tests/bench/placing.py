"""How often a handicap of five games tells one level from another."""

import random
from functools import partial
from statistics import fmean

from golf.bots import bot
from golf.engine import Game, house
from golf.engine.record import new_record
from golf.engine.seats import LEVELS, Seat
from golf.engine.steps import finish
from golf.features.coach.review import review
from golf.features.handicap.handicap import MARKS, ROUND, Handicap
from golf.store.summaries import Summary
from golf.tools.arena import mean_and_error, on_every_core

GAMES = {2: 240, 3: 160, 4: 100, 6: 50}  # by the number of seats. Six shows why a large table does not count
SHARES = (4, 4, 3, 1)  # of the seats, by level. The coach is Pro, so Pro's own figure needs few games
DRAWS = 10_000


def _reviewed(seats, number):
    """Each seat's level, and what it gives away, in a game of nine holes."""
    seed = f"handicap {seats} {number}"
    levels = random.Random(seed).choices(LEVELS, SHARES, k=seats)
    game = Game(new_record(house.with_enough_decks({}, seats), [Seat(name=level) for level in levels], seed))
    while not game.over:
        if game.turn is None:
            game.next_hole()
        else:
            game.play(bot(levels[game.turn]).choose(game.view(game.turn)))
    record = game.record()
    return [(level, finish(review(record, seat, range(ROUND))).given_away()) for seat, level in enumerate(levels)]


def _placed_right(level, given_away):
    games = [Summary(holes=ROUND, given_away=points) for points in given_away]
    chance = random.Random(level)
    return fmean(Handicap(chance.sample(games, 5)).level == level for _ in range(DRAWS))


def handicap():
    for seats, count in GAMES.items():
        games = on_every_core(partial(_reviewed, seats), count, f"{seats} seats")
        for level in LEVELS:
            own = [points for game in games for each, points in game if each == level]
            mark = "{:.1f} ± {:.1f}".format(*mean_and_error(own))
            right = f"placed right {_placed_right(level, own):.0%}"
            yield f"{seats} seats, {level}: {mark} in {len(own)} games (shown as {MARKS[level]}); {right}"
