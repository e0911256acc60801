"""Classic Golf, turn by turn, from any position and through the last turns, with the trainer's compiled Pro.

No card is dealt until it is seen, so a search cannot peek. Unlike the engine, a reshuffle mixes the discards with the
cards that are still face down. `mind` is a `MIND`, and `at` a `POSITION`.
"""

import numba
import numpy as np

from golf.bots.pack import UNSEEN
from golf.engine.seats import MAX_SEATS
from golf.tools.training import choosing, valuing
from golf.tools.training.choosing import DRAW, STAND, TAKE, TOP_DISCARD
from golf.tools.training.dealing import HOLE
from golf.tools.training.state import (
    NO_RANK,
    STATE,
    UNSEEN_ENTRY,
    column_score,
    count_cards,
    count_hands,
    gather,
    gather_with,
    study,
)
from golf.tools.training.tables import KINDS

SLOTS, WIDTH = 6, 3
NOTHING, NEVER = -1, 1 << 30
POSITION = np.dtype(
    [
        ("hands", np.int64, (MAX_SEATS, SLOTS)),
        ("outs", np.int64, KINDS),  # a drawn card is among them until it is placed
        ("top", np.int64),
        ("held", np.int64),  # NOTHING, a drawn kind, or TOP_DISCARD
        ("turn", np.int64),
        ("end", np.int64),  # the turn at which the hole is over: NEVER until someone goes out
    ]
)
MIND = np.dtype([("state", STATE), ("hole", HOLE)])  # the mover's view of a position, and its values

# Not inlined, unlike the trainer's functions, or compiling would take minutes.
function = numba.njit(fastmath=True, error_model="numpy", _nrt=False)


@function
def copy(at, into):
    for seat in range(MAX_SEATS):
        for slot in range(SLOTS):
            into.hands[seat, slot] = at.hands[seat, slot]
    for kind in range(KINDS):
        into.outs[kind] = at.outs[kind]
    into.top, into.held, into.turn, into.end = at.top, at.held, at.turn, at.end


@function
def unseen_card(at, chance):
    """The kind that stands this share of the way through the unseen cards."""
    index, kind = int(chance * at.outs.sum()), 0
    while index >= at.outs[kind]:
        index -= at.outs[kind]
        kind += 1
    return kind


@function
def deal(table, at):
    for kind in range(KINDS):
        at.outs[kind] = table.counts[kind]
    for seat in range(table.seats):
        for slot in range(SLOTS):
            at.hands[seat, slot] = UNSEEN
        for slot in range(table.opening_flips):
            at.hands[seat, slot] = unseen_card(at, np.random.random())
            at.outs[at.hands[seat, slot]] -= 1
    at.top, at.held, at.turn, at.end = unseen_card(at, np.random.random()), NOTHING, 0, NEVER
    at.outs[at.top] -= 1


@function
def down(at, seat):
    count = 0
    for slot in range(SLOTS):
        count += at.hands[seat, slot] == UNSEEN
    return count


@function
def _look(table, state, at):
    for seat in range(table.seats):
        for slot in range(SLOTS):
            state.hands[seat, slot] = at.hands[seat, slot]
    for kind in range(KINDS):
        state.outs[kind] = at.outs[kind]
    state.seat = at.turn % table.seats


@function
def _count(table, state):
    count_cards(table, state)
    count_hands(table, state)


@function
def margin(table, mind, at, seat):
    """By expected scores, which average out the cards that are still face down."""
    _look(table, mind.state, at)
    _count(table, mind.state)
    scores = mind.state.scores
    return (scores.sum() - scores[seat]) / (table.seats - 1) - scores[seat]


@function
def _value_last_turn(table, state, hole, at):
    """As `Ending.value`, less what no move changes."""
    _count(table, state)
    following = (state.seat + 1) % table.seats
    study(table, state, following)
    gift = (at.turn + 1 < at.end) / (table.seats - 1)
    for kind in range(KINDS + 1):
        hole.unchanged_values[kind] = -gift * state.edges[following, kind]
    for slot in range(SLOTS):
        gather(table, state, state.seat, slot % WIDTH)
        leaving = state.hands[state.seat, slot]
        before = column_score(table, state, NO_RANK)
        before += hole.unchanged_values[UNSEEN_ENTRY if leaving == UNSEEN else leaving]
        for entry in range(KINDS + 1):
            kind, imagined = (at.top, NO_RANK) if entry == TOP_DISCARD else (entry, entry)
            gather_with(table, state, state.seat, slot % WIDTH, slot, kind)
            hole.swap_values[entry, slot] = before - column_score(table, state, imagined)


@function
def think(table, mind, net, at):
    """Value every way of playing this turn."""
    state, hole = mind.state, mind.hole
    _look(table, state, at)
    if at.end == NEVER:
        hole.deck_size = 1  # so that only unseen cards are imagined
        hole.haste = choosing.impatience(at.turn, table.seats, SLOTS) * table.unit
        valuing.describe_table(table, state, net)
        choosing.imagine(table, state, net, hole, at.top)
    else:
        hole.haste = 0.0
        _value_last_turn(table, state, hole, at)


@function
def placing(mind, held, choice):
    """The value of a swap or of STAND."""
    return mind.hole.unchanged_values[held] if choice == STAND else mind.hole.swap_values[held, choice]


@function
def best_placing(mind, held):
    best, best_appeal = STAND, -1e9 if held == TOP_DISCARD else placing(mind, held, STAND)
    for slot in range(SLOTS):
        appeal = placing(mind, held, slot) + mind.hole.haste * (mind.state.hands[mind.state.seat, slot] == UNSEEN)
        if appeal > best_appeal:
            best, best_appeal = slot, appeal
    return best


@function
def value(mind, at, choice):
    if choice == TAKE:
        return placing(mind, TOP_DISCARD, best_placing(mind, TOP_DISCARD))
    if choice != DRAW:
        return placing(mind, at.held, choice)
    total = 0.0
    for kind in range(KINDS):
        if at.outs[kind]:
            total += at.outs[kind] * placing(mind, kind, best_placing(mind, kind))
    return total / mind.state.unseen_count


@function
def best(mind, at):
    """Pro's choice."""
    if at.held != NOTHING:
        return best_placing(mind, at.held)
    return TAKE if value(mind, at, TAKE) > value(mind, at, DRAW) else DRAW


@function
def _reshuffle_if_empty(table, at):
    in_deck = at.outs.sum()
    for seat in range(table.seats):
        in_deck -= down(at, seat)
    if not in_deck:
        for kind in range(KINDS):
            at.outs[kind] = table.counts[kind] - (kind == at.top)
        for seat in range(table.seats):
            for slot in range(SLOTS):
                if at.hands[seat, slot] != UNSEEN:
                    at.outs[at.hands[seat, slot]] -= 1


@function
def play(table, mind, at, choice, seat):
    """Make a choice. Returns the luck that it brought to a seat, which is nothing on average."""
    mover, chance = at.turn % table.seats, np.random.random()  # always one, so that paired deals stay in step
    if choice == TAKE:
        at.held = TOP_DISCARD
        return 0.0
    if choice == DRAW:
        expected, at.held = value(mind, at, DRAW), unseen_card(at, chance)
        luck = placing(mind, at.held, best_placing(mind, at.held)) - expected
        return luck if mover == seat else -luck / (table.seats - 1)
    card, luck = at.top if at.held == TOP_DISCARD else at.held, 0.0
    at.outs[card] -= at.held != TOP_DISCARD
    at.top = card
    if choice != STAND:
        at.top, at.hands[mover, choice] = at.hands[mover, choice], card
    if at.top == UNSEEN:
        at.top = unseen_card(at, chance)
        for kind in range(KINDS):
            luck += at.outs[kind] * (mind.hole.unchanged_values[at.top] - mind.hole.unchanged_values[kind])
        # A discard that costs its thrower a point costs every seat one, but the next, which gains them all.
        luck *= (1 - table.seats if (mover + 1) % table.seats == seat else 1) / at.outs.sum()
        at.outs[at.top] -= 1
    if at.end == NEVER and not down(at, mover):
        at.end = at.turn + table.seats
    at.held, at.turn = NOTHING, at.turn + 1
    _reshuffle_if_empty(table, at)
    return luck
