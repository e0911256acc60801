"""Finished matches of the tour."""

import functools
import itertools

from golf.bots import bot
from golf.engine import Game
from golf.features.tour import tour
from tests.support.tables import saved


@functools.cache
def _record(match_id, is_won):
    (wanted,) = [each for each in tour.MATCHES if each.id == match_id]
    for seed in itertools.count():
        game = Game(wanted.record(f"tour {seed}"))
        while not game.over:
            if game.turn is None:
                game.next_hole()
            else:
                mover = game.turn
                game.play(bot("casual").choose(game.view(mover)))
        if mover == 0 and (0 in game.view(0).winners()) == is_won:
            return game.record()


def match(match_id, is_won=True, **about):
    return saved(Game(_record(match_id, is_won)), tour=match_id, **about)


def at_its_last_move(match_id, is_won, **about):
    """A match that the player is one move from ending, and that move."""
    record = match(match_id, is_won).record()
    record["holes"][-1]["moves"], _, last = record["holes"][-1]["moves"].rpartition(" ")
    return saved(Game(record), tour=match_id, **about), last
