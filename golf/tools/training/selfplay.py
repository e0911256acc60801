"""Self-play with TD(lambda). A hole stops when someone goes out, since the ending is worked out, not learned."""

import numpy as np

from golf.bots.moves import PATIENCE
from golf.bots.odds import DOWN
from golf.engine.rules import FLIPS
from golf.tools.training import valuing as v
from golf.tools.training.tables import KINDS
from golf.tools.training.valuing import MOST_INPUTS, SEATS, SLOTS, UNITS, UNKNOWN, Row, compiled

LAMBDA, EXPLORATION, MOST_TURNS, MOST_CARDS = 0.5, 0.04, 400, 216
NEVER, ALWAYS, _, UNLESS_LAST, ENDGAME = range(len(FLIPS))
# A choice is a slot to swap into, FLIP plus a slot, or one of these.
FLIP, STAND, KNOCK, TAKE, DRAW = SLOTS, 2 * SLOTS, 2 * SLOTS + 1, 2 * SLOTS + 2, 2 * SLOTS + 3

HOLE = np.dtype(
    [
        ("cards", np.int64, (SEATS, SLOTS)),
        *[(name, np.int64, MOST_CARDS) for name in ("deck", "discards")],
        *[(name, np.int64) for name in ("deck_size", "discard_count", "turns", "choice")],
        ("haste", np.float64),
        ("worth", np.float64),
        ("swaps", np.float64, (KINDS + 1, SLOTS)),  # by kind imagined; the last is the discard's
        ("stands", np.float64, KINDS + 1),
        ("flips", np.float64, SLOTS),
        # For each turn: its margin before the draw and after the move, and the inputs after the move.
        *[(name, np.float64, MOST_TURNS) for name in ("before", "after", "plain")],
        ("counts", np.int64, MOST_TURNS),
        ("rows", np.int64, (MOST_TURNS, MOST_INPUTS)),
        ("amounts", np.float32, (MOST_TURNS, MOST_INPUTS)),
    ]
)


@compiled
def draw(state: Row, hole: Row) -> int:
    if not hole.deck_size:
        for index in range(hole.discard_count - 1):
            hole.deck[index] = hole.discards[index]
            state.outs[hole.discards[index]] += 1
        hole.deck_size, hole.discards[0] = hole.discard_count - 1, hole.discards[hole.discard_count - 1]
        hole.discard_count = 1
    pick = np.random.randint(hole.deck_size)
    hole.deck_size -= 1
    card, hole.deck[pick] = hole.deck[pick], hole.deck[hole.deck_size]
    return int(card)


@compiled
def discard(hole: Row, card: int) -> None:
    hole.discards[hole.discard_count] = card
    hole.discard_count += 1


@compiled
def turn_up(state: Row, hole: Row, seat: int, slot: int) -> None:
    if state.hands[seat, slot] == DOWN:
        state.hands[seat, slot] = hole.cards[seat, slot]
        state.outs[hole.cards[seat, slot]] -= 1


@compiled
def deal(table: Row, state: Row, hole: Row) -> None:
    hole.deck_size = hole.discard_count = hole.turns = 0
    for kind in range(KINDS):
        state.outs[kind] = table.counts[kind]
        hole.deck[hole.deck_size : hole.deck_size + table.counts[kind]] = kind
        hole.deck_size += table.counts[kind]
    for seat in range(table.seats):
        for slot in range(table.height * table.width):
            hole.cards[seat, slot], state.hands[seat, slot] = draw(state, hole), DOWN
        # People often open both cards of a column, so the network must know such hands too.
        step = table.width if np.random.random() < 0.1 else 1
        for flip in range(table.opening_flips):
            turn_up(state, hole, seat, flip * step if flip < 2 else 2)
    discard(hole, draw(state, hole))
    state.outs[hole.discards[0]] -= 1


@compiled
def standing(table: Row, state: Row, net: Row, top: int) -> float:
    """The value of the hand as it is, which stays emitted."""
    score = v.leave_out(table, state, net, DOWN)
    return v.going_on(table, state, net, state.count, score, state.down[state.seat], top)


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
def play_turn(table: Row, state: Row, net: Row, hole: Row) -> bool:
    """Play and note one turn. True if the mover went out."""
    seat, turn, top = state.seat, hole.turns, hole.discards[hole.discard_count - 1]
    overtime = max(0, turn // table.seats - PATIENCE * table.height * table.width)
    hole.haste = overtime**2 / 10 * table.unit
    noise = 4 * table.unit if np.random.random() < EXPLORATION else 0.0
    v.survey(table, state, net)
    imagine(table, state, net, hole, top)
    open_turn(table, state, hole, top, noise)
    hole.before[turn], held = hole.worth, top
    if hole.choice == TAKE:
        hole.discard_count -= 1
        place(table, state, hole, KINDS, noise)
    elif hole.choice == DRAW:
        held = draw(state, hole)
        place(table, state, hole, held, noise)
        state.outs[held] -= 1
        if hole.choice >= FLIP:
            discard(hole, held)
    choice, slot = hole.choice, hole.choice % SLOTS
    out = choice == KNOCK or (choice < STAND and state.down[seat] == 1 and state.hands[seat, slot] == DOWN)
    if FLIP <= choice < STAND and not out:
        turn_up(state, hole, seat, slot)
    v.survey(table, state, net)
    if choice < FLIP:
        rest = v.leave_out(table, state, net, slot % table.width)
        hole.after[turn] = v.swapped(table, state, net, rest, slot, held, DOWN)
        turn_up(state, hole, seat, slot)
        discard(hole, hole.cards[seat, slot])
        hole.cards[seat, slot] = state.hands[seat, slot] = held
    elif out:
        hole.after[turn] = v.ending(table, state, state.expected[seat], state.down[seat], held)
    else:
        hole.after[turn] = standing(table, state, net, held)
    hole.plain[turn], hole.counts[turn] = hole.after[turn] - table.unit * v.output(state, net), state.count
    for index in range(state.count):
        hole.rows[turn, index], hole.amounts[turn, index] = state.rows[index], state.amounts[index]
    hole.turns += 1
    return bool(out)


@compiled
def descend(state: Row, net: Row, hole: Row, turn: int, target: float, rate: float) -> float:
    state.count = hole.counts[turn]
    for index in range(state.count):
        state.rows[index], state.amounts[index] = hole.rows[turn, index], hole.amounts[turn, index]
    state.shared[:] = 0
    v.add_rows(state, net, 0, state.shared, state.hidden)
    error = target - v.output(state, net)
    step = np.float32(rate * max(-6.0, min(6.0, error)))
    for unit in range(UNITS):
        state.partial[unit] = step * net.out[unit] * (state.hidden[unit] > 0)
        net.out[unit] += 0.1 * step * max(0.0, state.hidden[unit])
    for index in range(state.count):
        row, amount = state.rows[index], state.amounts[index]
        for unit in range(UNITS):
            net.rows[row, unit] += amount * state.partial[unit]
    return error * error


@compiled
def learn(table: Row, state: Row, net: Row, hole: Row, rate: float) -> float:
    """Move each position toward what followed it, with the luck of the draws taken out."""
    seats, last, squares, everyone = table.seats, hole.turns - 1, 0.0, 0.0
    for seat in range(seats):
        everyone += state.final[seat]
    for seat in range(seats):
        target = (everyone - state.final[seat]) / (seats - 1) - state.final[seat]
        for turn in range(last, -1, -1):
            if turn % seats != seat:
                target += (hole.after[turn] - hole.before[turn]) / (seats - 1)
                continue
            if turn < last:
                squares += descend(state, net, hole, turn, (target - hole.plain[turn]) / table.unit, rate)
            target = hole.before[turn] + LAMBDA * (target - hole.after[turn])
    return float(squares / max(1, last))


@compiled
def train(tables: Row, state: Row, net: Row, hole: Row, holes: int, rate: float, seed: int) -> float:
    """Play and learn from so many holes, and return the mean squared error."""
    np.random.seed(seed)
    squares = 0.0
    for _ in range(holes):
        table = tables[np.random.randint(len(tables))]
        deal(table, state, hole)
        while hole.turns < MOST_TURNS:
            state.seat = hole.turns % table.seats
            if play_turn(table, state, net, hole):
                squares += learn(table, state, net, hole, rate)
                break
    return squares / holes
