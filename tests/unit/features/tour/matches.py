"""Finished matches of the tour."""

import functools

from golf.features.tour import tour
from tests.support import duels


@functools.cache
def _deal(match_id):
    (wanted,) = [each for each in tour.MATCHES if each.id == match_id]
    return lambda seed: wanted.record(seed)


def match(match_id, is_won=True, **about):
    return duels.duel(is_won, _deal(match_id), tour=match_id, **about)


def at_its_last_move(match_id, is_won, **about):
    return duels.at_its_last_move(match(match_id, is_won), tour=match_id, **about)
