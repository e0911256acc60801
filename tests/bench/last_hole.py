"""What Pro gains by playing the last hole of two for the game, against Pros that play for points."""

import random
from functools import partial
from statistics import fmean

from golf.bots.cast import PLAIN
from golf.bots.move_values import MoveValues, ranked
from golf.bots.skills import FOR_POINTS, SKILLS
from golf.engine import Game
from golf.engine.steps import finish
from golf.tools.arena import mean_and_error, on_every_core
from tests.support.tables import fresh, with_unseen_cards_reshuffled

FOR_GAME = SKILLS["pro"]
GAMES, ENDINGS = 2000, 20


def _move(game, skill):
    return ranked(finish(MoveValues(game.view(game.turn), skill, PLAIN).values()))[0].text


def _played(game, own, others=FOR_POINTS):
    while game.turn is not None:
        game.play(_move(game, others if game.turn else own))
    return game


def _share_won(record, skill):
    totals = _played(Game(record), skill).totals()
    return (totals[0] == min(totals)) / totals.count(min(totals))


def _gain(seats, deal):
    game = _played(Game(fresh(seats, f"winning {deal}", holes=2)), SKILLS["one-move"], SKILLS["one-move"])
    game.next_hole()
    while game.turn is not None:
        move = _move(game, FOR_POINTS)
        if game.turn == 0 and move != _move(game, FOR_GAME):
            # The two ways seldom part, so where they do, many endings are tried.
            chance = random.Random(deal)
            records = [with_unseen_cards_reshuffled(game, chance) for _ in range(ENDINGS)]
            return 100 * fmean(_share_won(record, FOR_GAME) - _share_won(record, FOR_POINTS) for record in records)
        game.play(move)
    return 0


def winning():
    for seats in (2, 4):
        gain = mean_and_error(on_every_core(partial(_gain, seats), GAMES, "games"))
        yield "{} seats: {:+.2f} ± {:.2f} games won in 100".format(seats, *gain)
