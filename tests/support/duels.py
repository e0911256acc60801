"""Games of one person against one computer, which end as a test asks."""

import functools
import itertools

from golf.bots import bot
from golf.engine import Game
from golf.text.players import UNNAMED
from tests.support.tables import fresh, saved


def _classic(seed):
    return fresh(seed=seed, holes=3) | {"seats": [{"name": UNNAMED}, {"name": "Bramble", "bot": "beginner"}]}


@functools.cache
def _record(deal, is_won):
    for seed in itertools.count():
        game = Game(deal(f"duel {seed}"))
        while not game.over:
            if game.turn is None:
                game.next_hole()
            else:
                mover = game.turn
                game.play(bot("casual").choose(game.view(mover)))
        if mover == 0 and (0 in game.view(0).winners()) == is_won:
            return game.record()


def duel(is_won=True, deal=_classic, **about):
    """`deal` makes a record from a seed. The person has the last move."""
    return saved(Game(_record(deal, is_won)), **about)


def at_its_last_move(save, **about):
    """The same game one move from its end, and that move."""
    record = save.record()
    record["holes"][-1]["moves"], _, last = record["holes"][-1]["moves"].rpartition(" ")
    return saved(Game(record), **about), last
