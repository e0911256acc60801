"""Positions under mixed rules, put to `advice_oracle`."""

import random
from collections import Counter

from golf.bots import bot
from golf.bots.coach import advise
from golf.engine import Game, house
from golf.engine.steps import finish
from tests.support.advice_oracle import AdviceOracle
from tests.support.oracle import SAMPLE, mixed_table
from tests.support.tables import TWELVE_CARD, fresh


def _table(seed):
    """Two holes, so that one decides the game, or else a short game to a target."""
    if seed % 8 == 7 and seed < 0:
        return fresh(2 + seed // 8 % 2, f"target {seed}", **TWELVE_CARD | {"target": 70})
    if seed % 8 == 7:
        return fresh(2 + seed // 8 % 2, f"target {seed}", **[{}, house.preset("four-card")][seed // 16 % 2], target=30)
    record = mixed_table(seed)
    # Most play is at two seats, where every last turn ends the hole.
    return record | {"seats": record["seats"][:2]} if seed % 2 else record


def checked(seed):
    """The number of positions, the checks of the advice that applied, and its faults. Up to half are last turns."""
    chance, game, met = random.Random(seed), Game(_table(seed)), []
    player, randomness = bot("one-move"), chance.choice([0, 0.1, 0.4])
    while not game.over and game.hole < 4:
        if game.turn is None:
            game.next_hole()
        view = game.view(game.turn)
        if view.phase not in ("opening", "peek"):
            met.append((view.knocker is not None, game.copy()))
        moves = view.legal_moves
        at_random = chance.choice(moves + [move for move in moves if move in "dxp"] * 5)
        game.play(at_random if chance.random() < randomness else player.choose(view))
    last = [game for is_last, game in met if is_last][-SAMPLE // 2 :]
    rest = [game for is_last, game in met if not is_last]
    games = last + chance.sample(rest, min(len(rest), SAMPLE - len(last)))
    results = [check(game) for game in games]
    return len(games), sum((checks for checks, _ in results), Counter()), [t for _, faults in results for t in faults]


def check(game):
    """The checks that apply to the advice in a position, and a description of each fault."""
    view = game.view(game.turn)
    advice = finish(advise(view))
    oracle = AdviceOracle(game, advice)
    faults = oracle.faults()
    if advice.for_the_win:
        oracle.checks["for the win"] += 1
        faults += [] if oracle.plays_for_the_win() else [f"{advice.best.text} does not play for the win"]
    table = f"{view!r} with {view.held or view.discards[-1]}, totals {view.totals()}, {view.rules!r}"
    return oracle.checks, [f"{fault}. {table}" for fault in faults]
