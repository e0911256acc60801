"""`golf.bots.moves`, compiled, with a little carelessness so that the network meets unusual positions."""

import numpy as np

from golf.bots.moves import PATIENCE
from golf.bots.odds import DOWN
from golf.engine.rules import FLIPS
from golf.tools.training import valuing as v
from golf.tools.training.dealing import discard, draw
from golf.tools.training.tables import KINDS
from golf.tools.training.valuing import SLOTS, UNKNOWN, Row, compiled

EXPLORATION, NOISE = 0.2, 2.0  # the share of turns played carelessly, and how carelessly, in units
NEVER, ALWAYS, _, UNLESS_LAST, ENDGAME = range(len(FLIPS))
# A choice is a slot to swap into, FLIP plus a slot, or one of these.
FLIP, STAND, KNOCK, TAKE, DRAW = SLOTS, 2 * SLOTS, 2 * SLOTS + 1, 2 * SLOTS + 2, 2 * SLOTS + 3


@compiled
def imagine(table: Row, state: Row, net: Row, hole: Row, top: int) -> None:
    shared = state.count
    for column in range(table.width):
        rest, first = v.leave_out(table, state, net, column), state.count
        for slot in range(column, table.height * table.width, table.width):
            hole.flips[slot] = 0.0
            hole.swaps[KINDS, slot] = v.swapped(table, state, net, rest, slot, top, DOWN)
            for kind in range(KINDS):
                state.count = first
                if state.outs[kind] or not hole.deck_size:
                    hole.swaps[kind, slot] = v.swapped(table, state, net, rest, slot, kind, kind)
                    hole.flips[slot] += hole.swaps[kind, slot] * state.outs[kind] / state.unseen
            state.count = first
        state.count = shared
    score, first = v.leave_out(table, state, net, DOWN), state.count
    for kind in range(KINDS + 1):
        hole.stands[kind] = v.going_on(table, state, net, first, score, state.down[state.seat], kind)
        state.count = first


@compiled
def consider(hole: Row, best: float, choice: int, worth: float, lean: float) -> float:
    """Keep the choice if it is the best so far. `lean` sways the choice, but is no part of its worth."""
    if worth + lean <= best:
        return best
    hole.choice, hole.worth = choice, worth
    return worth + lean


@compiled
def consider_flips(table: Row, state: Row, hole: Row, best: float, top: int) -> float:
    for slot in range(table.height * table.width):
        if state.hands[state.seat, slot] == DOWN:
            worth = hole.flips[slot] + hole.stands[top] - hole.stands[UNKNOWN]
            if state.down[state.seat] == 1:
                worth = v.ending(table, state, state.expected[state.seat], 1, top)
            best = consider(hole, best, FLIP + slot, worth, hole.haste)
    return best


@compiled
def place(table: Row, state: Row, hole: Row, kind: int, noise: float) -> float:
    """Choose where a drawn kind goes, or the discard if `kind` is KINDS."""
    best, down = -1e9, state.down[state.seat]
    for slot in range(table.height * table.width):
        lean = hole.haste * (state.hands[state.seat, slot] == DOWN) + (noise * np.random.randn() if noise else 0.0)
        best = consider(hole, best, slot, hole.swaps[kind, slot], lean)
    if kind < KINDS:
        if table.flips != ALWAYS and not (table.flips == UNLESS_LAST and down > 1):
            best = consider(hole, best, STAND, hole.stands[kind], 0.0)
        if table.flips != NEVER and not (table.flips == ENDGAME and min(down, state.fewest) > 1):
            best = consider_flips(table, state, hole, best, kind)
    return best


@compiled
def open_turn(table: Row, state: Row, hole: Row, top: int, noise: float) -> None:
    drawing = leaning = 0.0
    for kind in range(KINDS):
        if state.outs[kind]:
            leaning += place(table, state, hole, kind, 0.0) * state.outs[kind] / state.unseen
            drawing += hole.worth * state.outs[kind] / state.unseen
    best = place(table, state, hole, KINDS, 0.0)
    hole.choice = TAKE
    best = consider(hole, best, DRAW, drawing, leaning - drawing)
    if table.flip_as_turn:
        best = consider_flips(table, state, hole, best, top)
    down = state.down[state.seat]
    if down <= table.knock_early:
        consider(hole, best, KNOCK, v.ending(table, state, state.expected[state.seat], down, top), hole.haste * down)
    if noise and np.random.random() < 0.3:
        hole.choice = TAKE if hole.choice == DRAW else DRAW


@compiled
def choose(table: Row, state: Row, net: Row, hole: Row) -> int:
    """Decide the turn, drawing a card if that is wanted. Returns the card in play."""
    held = hole.discards[hole.discard_count - 1]
    overtime = max(0, hole.turns // table.seats - PATIENCE * table.height * table.width)
    hole.haste = overtime**2 / 10 * table.unit
    noise = NOISE * table.unit if np.random.random() < EXPLORATION else 0.0
    v.survey(table, state, net)
    imagine(table, state, net, hole, held)
    open_turn(table, state, hole, held, noise)
    before = hole.worth
    if hole.choice == TAKE:
        hole.discard_count -= 1
        place(table, state, hole, KINDS, noise)
    elif hole.choice == DRAW:
        held = draw(state, hole)
        place(table, state, hole, held, noise)
        state.outs[held] -= 1
        state.unseen -= 1
        if hole.choice >= FLIP:
            discard(hole, held)
    # What exploring costs counts as bad luck, so that the network learns the value of good play.
    hole.luck[hole.turns], hole.thrown[hole.turns] = hole.worth - before, 0.0
    return int(held)
