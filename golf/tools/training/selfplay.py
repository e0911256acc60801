"""Self-play with TD(lambda). A hole stops when someone goes out, since the ending is worked out, not learned."""

import numpy as np

from golf.bots.odds import DOWN
from golf.tools.training import learning
from golf.tools.training import valuing as v
from golf.tools.training.choosing import FLIP, KNOCK, STAND, choose
from golf.tools.training.dealing import MOST_TURNS, deal, discard, turn_up
from golf.tools.training.tables import KINDS
from golf.tools.training.valuing import SLOTS, Row, compiled

LAMBDA = 0.2
REPLAYS = 4  # times that each position is studied


@compiled
def standing(table: Row, state: Row, net: Row, top: int) -> float:
    """The value of the hand as it is, which stays emitted."""
    score = v.leave_out(table, state, net, DOWN)
    return v.going_on(table, state, net, state.count, score, state.down[state.seat], top)


@compiled
def surprise(state: Row, values: Row, card: int) -> float:
    """How much better an unseen card is than the average one."""
    mean = 0.0
    for kind in range(KINDS):
        mean += values[kind] * state.outs[kind] / state.unseen
    return float(values[card] - mean)


@compiled
def play_turn(table: Row, state: Row, net: Row, hole: Row) -> bool:
    """Play one turn, and leave the inputs after it emitted. True if the mover went out."""
    held = choose(table, state, net, hole)
    seat, turn, choice, slot = state.seat, hole.turns, hole.choice, hole.choice % SLOTS
    blind = choice < STAND and state.hands[seat, slot] == DOWN
    out = choice == KNOCK or (blind and state.down[seat] == 1)
    if blind and not out:
        if choice < FLIP:
            hole.thrown[turn] = surprise(state, hole.stands, hole.cards[seat, slot])
        else:
            hole.luck[turn] += surprise(state, hole.swaps[:, slot], hole.cards[seat, slot])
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
    hole.plain[turn] = hole.after[turn] - table.unit * v.output(state, net)
    hole.turns += 1
    return bool(out)


@compiled
def mark(table: Row, state: Row, hole: Row, book: Row, first: int) -> None:
    """Give each position of the hole the margin that followed it, with the luck taken out."""
    seats, everyone = table.seats, 0.0
    for seat in range(seats):
        everyone += state.final[seat]
    for seat in range(seats):
        target = (everyone - state.final[seat]) / (seats - 1) - state.final[seat]
        for turn in range(hole.turns - 1, -1, -1):
            # A point for the next seat is a share of a point against each of the others.
            target -= hole.thrown[turn] * (1 - seats if (turn + 1) % seats == seat else 1)
            if turn % seats != seat:
                target += hole.luck[turn] / (seats - 1)
                continue
            if turn < hole.turns - 1:
                book[(first + turn) % learning.PAGES].target = (target - hole.plain[turn]) / table.unit
            target = hole.after[turn] - hole.luck[turn] + LAMBDA * (target - hole.after[turn])


@compiled
def train(
    tables: Row, book: Row, state: Row, net: Row, hole: Row, learner: Row, holes: int, rate: float, seed: int
) -> float:
    """Play and learn from so many holes, and return the mean squared error."""
    np.random.seed(seed)
    squares, first_step = 0.0, learner.steps
    for _ in range(holes):
        table = tables[np.random.randint(len(tables))]
        deal(table, state, hole)
        while hole.turns < MOST_TURNS:
            state.seat = hole.turns % table.seats
            if play_turn(table, state, net, hole):
                break
            learning.note(state, book[(learner.lessons + hole.turns - 1) % learning.PAGES])
        mark(table, state, hole, book, learner.lessons)
        learner.lessons += hole.turns - 1
        while learner.steps * learning.BATCH < REPLAYS * learner.lessons:
            squares += learning.study(book, state, net, learner, rate)
    return float(squares / max(1, learner.steps - first_step))
