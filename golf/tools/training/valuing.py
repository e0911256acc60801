"""`golf.bots.position`, compiled. A test holds the two to the same values.

`table` is a row of `tables.TABLE`, `state` a row of `STATE`, and `net` a row of `NET`.
Numba passes such rows by pointer, which is several times faster than passing arrays.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np

from golf.bots import inputs
from golf.bots.ending import DRAW_VARIANCE, LOGISTIC
from golf.bots.inputs import CHANCES, MOST_DOWN, POINTS
from golf.bots.odds import DOWN
from golf.bots.rivals import LATER_PICK
from golf.tools.training.tables import KINDS

F = TypeVar("F", bound=Callable[..., Any])
Row = Any

UNITS, MOST_INPUTS, SEATS, SLOTS = 64, 128, 6, 10
UNKNOWN = KINDS  # where DOWN indexes a list from its end

NET = np.dtype([("rows", np.float32, (inputs.ROWS, UNITS)), ("out", np.float32, UNITS)])
STATE = np.dtype(
    [
        ("hands", np.int64, (SEATS, SLOTS)),
        ("outs", np.int64, KINDS),
        ("on_offer", np.int64, KINDS),
        ("down", np.int64, SEATS),
        ("up", np.int64, 4),
        *[(name, np.int64) for name in ("seat", "unseen", "fewest", "ups", "count")],
        *[(name, np.float64) for name in ("mean", "variance", "all_down", "theirs")],
        *[(name, np.float64, SEATS) for name in ("expected", "draw_gain", "final")],
        *[(name, np.float64, (SEATS, KINDS + 1)) for name in ("gains", "blind_gains", "edges")],
        ("rows", np.int64, MOST_INPUTS),
        ("amounts", np.float32, MOST_INPUTS),
        *[(name, np.float32, UNITS) for name in ("shared", "partial", "hidden")],
    ]
)


def compiled(function: F) -> F:
    options: dict[str, Any] = {"fastmath": True, "error_model": "numpy", "_nrt": False, "forceinline": True}
    return cast("F", numba.njit(**options)(function))


@compiled
def chance(state: Row, rank: int, needed: int, gone: int) -> float:
    outs, unseen = state.outs[rank] - (rank == gone), state.unseen - (gone != DOWN)
    result = 1.0
    for taken in range(needed):
        result *= max(0, outs - taken) / max(1, unseen - taken)
    return result


@compiled
def gather(table: Row, state: Row, seat: int, column: int, slot: int, kind: int) -> None:
    """Collect a column's face-up kinds in `state.up`, as if `slot` held `kind`."""
    state.ups = 0
    for row in range(table.height):
        place = row * table.width + column
        card = kind if place == slot else state.hands[seat, place]
        if card != DOWN:
            state.up[state.ups] = card
            state.ups += 1


@compiled
def alike(state: Row, rank: int) -> int:
    count = 0
    for index in range(state.ups):
        count += state.up[index] == rank
    return count


@compiled
def expected(table: Row, state: Row, gone: int) -> float:
    if not state.ups:
        return float(state.all_down)
    first, down, points = state.up[0], table.height - state.ups, 0.0
    for index in range(state.ups):
        points += table.value[state.up[index]]
    saving = table.height * table.value[first] - table.matched[first] if alike(state, first) == state.ups else 0.0
    return float(points + down * state.mean - chance(state, first, down, gone) * saving)


@compiled
def emit(state: Row, row: int, amount: float) -> None:
    state.rows[state.count], state.amounts[state.count] = row, amount
    state.count += 1


@compiled
def emit_column(table: Row, state: Row, role: int, gone: int) -> float:
    """Describe the gathered column, and return its expected score."""
    score, down = expected(table, state, gone), table.height - state.ups
    emit(state, role + inputs.EXPECTED, score * POINTS / table.unit)
    if not state.ups or alike(state, state.up[0]) == table.height:
        emit(state, role + (inputs.MATCHED if state.ups else inputs.HIDDEN), 1.0)
        return score
    highest, near, fed, stuck = 0, 0.0, 0.0, 0.0
    for index in range(state.ups):
        if table.bucket[state.up[index]] > table.bucket[state.up[highest]]:
            highest = index
    for index in range(state.ups):
        kind = state.up[index]
        row = inputs.OPEN if down else inputs.HIGH if index == highest else inputs.LOW
        emit(state, role + row + table.bucket[kind], 1.0)
        if alike(state, kind) == table.height - 1:
            share = 1 / (table.height - 1)
            stake = share * (score - table.matched[kind]) / table.unit
            near += stake * chance(state, kind, 1, gone)
            fed += stake * state.on_offer[kind]
            if table.height == 3:
                emit(state, role + inputs.TWO_ALIKE, share)
        if table.value[kind] > 3.5 * table.unit:
            stuck += state.edges[(state.seat + 1) % table.seats, kind]
    emit(state, role + (inputs.NEAR_OPEN if down else inputs.NEAR_CLOSED), near * CHANCES)
    if role == inputs.MINE:
        emit(state, inputs.FED, fed * POINTS)
        emit(state, inputs.STUCK, stuck * POINTS / table.unit)
    return score


@compiled
def study(table: Row, state: Row, seat: int) -> None:
    for kind in range(KINDS + 1):
        state.gains[seat, kind] = state.blind_gains[seat, kind] = state.edges[seat, kind] = 0.0
    for slot in range(table.height * table.width):
        gather(table, state, seat, slot % table.width, DOWN, DOWN)
        before = expected(table, state, DOWN)
        gather(table, state, seat, slot % table.width, slot, DOWN)
        state.ups += 1
        for kind in range(KINDS):
            state.up[state.ups - 1] = kind
            gain = before - expected(table, state, DOWN)
            state.gains[seat, kind] = max(state.gains[seat, kind], gain)
            if state.hands[seat, slot] == DOWN:
                state.blind_gains[seat, kind] = max(state.blind_gains[seat, kind], gain)
    for kind in range(KINDS):
        state.gains[seat, UNKNOWN] += state.gains[seat, kind] * state.outs[kind] / state.unseen
        state.blind_gains[seat, UNKNOWN] += state.blind_gains[seat, kind] * state.outs[kind] / state.unseen
    state.draw_gain[seat] = state.gains[seat, UNKNOWN]
    for kind in range(KINDS):
        state.edges[seat, kind] = max(0.0, state.gains[seat, kind] - state.draw_gain[seat])
        state.edges[seat, UNKNOWN] += state.edges[seat, kind] * state.outs[kind] / state.unseen


@compiled
def count_cards(table: Row, state: Row) -> None:
    state.unseen, state.mean, state.variance = 0, 0.0, 0.0
    for kind in range(KINDS):
        state.unseen += state.outs[kind]
        state.mean += state.outs[kind] * table.value[kind]
    state.mean /= state.unseen
    state.all_down = table.height * state.mean
    for kind in range(KINDS):
        state.variance += state.outs[kind] / state.unseen * (table.value[kind] - state.mean) ** 2
        saving = table.height * table.value[kind] - table.matched[kind]
        state.all_down -= chance(state, kind, table.height, DOWN) * saving
        state.on_offer[kind] = 0
    for seat in range(table.seats):
        state.expected[seat], state.down[seat] = 0.0, 0
        for column in range(table.width):
            gather(table, state, seat, column, DOWN, DOWN)
            state.expected[seat] += expected(table, state, DOWN)
            state.down[seat] += table.height - state.ups
            if (seat + 1) % table.seats == state.seat and alike(state, state.up[0]) < table.height:
                for index in range(state.ups):
                    state.on_offer[state.up[index]] = 1


@compiled
def survey(table: Row, state: Row, net: Row) -> None:
    """Describe everything but the mover's hand and the discard, from `hands`, `outs` and `seat`."""
    count_cards(table, state)
    following, rivals = (state.seat + 1) % table.seats, table.seats - 1
    leader, best, down, ready, low = following, 1e9, 0, 0, 0.0
    state.theirs = 0.0
    for step in range(1, table.seats):
        seat = (state.seat + step) % table.seats
        if step == 1 or state.down[state.seat] <= max(1, table.knock_early):
            study(table, state, seat)
        state.theirs += state.expected[seat] / rivals
        best, down, ready = min(best, state.expected[seat]), down + state.down[seat], ready + (state.down[seat] == 1)
        if state.down[seat] < state.down[leader]:
            leader = seat
    for kind in range(KINDS):
        low += (table.value[kind] < 3.5 * table.unit) * state.outs[kind] / state.unseen
    state.fewest, state.count, scale = state.down[leader], 0, POINTS / table.unit
    emit(state, inputs.NEXT_DOWN + min(MOST_DOWN, state.down[following]) - 1, 1.0)
    emit(state, inputs.NEXT_GAIN, state.draw_gain[following] * CHANCES / table.unit)
    emit(state, inputs.RIVALS_EXPECTED, state.theirs * scale)
    emit(state, inputs.RIVALS_BEST, best * scale)
    emit(state, inputs.RIVALS_DOWN, down / rivals / 2)
    emit(state, inputs.RIVALS_READY, ready)
    emit(state, inputs.LEADER_EXPECTED, state.expected[leader] * scale)
    emit(state, inputs.DECK_MEAN, (state.mean / table.unit - 5.5) * CHANCES)
    emit(state, inputs.DECK_LOW, 5 * (low - 0.3))
    for row in range(inputs.RULE_ROWS):
        if table.inputs[row]:
            emit(state, inputs.RULES + row, table.inputs[row])
    for column in range(table.width):
        gather(table, state, following, column, DOWN, DOWN)
        emit_column(table, state, inputs.NEXT, DOWN)
    state.shared[:] = 0
    add_rows(state, net, 0, state.shared, state.shared)


@compiled
def add_rows(state: Row, net: Row, first: int, start: Row, into: Row) -> None:
    """`into` becomes `start` plus the inputs from `first` on."""
    for unit in range(UNITS):
        into[unit] = start[unit]
    # Four rows a pass, as most of the time goes in storing sums. Zeros fill the last pass.
    rows, amounts, weights = state.rows, state.amounts, net.rows
    amounts[state.count] = amounts[state.count + 1] = amounts[state.count + 2] = 0
    for at in range(first, state.count, 4):
        a, b, c, d = weights[rows[at]], weights[rows[at + 1]], weights[rows[at + 2]], weights[rows[at + 3]]
        w, x, y, z = amounts[at], amounts[at + 1], amounts[at + 2], amounts[at + 3]
        for unit in range(UNITS):
            into[unit] += w * a[unit] + x * b[unit] + y * c[unit] + z * d[unit]


@compiled
def output(state: Row, net: Row) -> float:
    value = np.float32(0)
    for unit in range(UNITS):
        value += net.out[unit] * max(np.float32(0), state.hidden[unit])
    return float(value)


@compiled
def leave_out(table: Row, state: Row, net: Row, changing: int) -> float:
    """Describe the mover's columns but one, and return their expected score."""
    first, score = state.count, 0.0
    for column in range(table.width):
        if column != changing:
            gather(table, state, state.seat, column, DOWN, DOWN)
            score += emit_column(table, state, inputs.MINE, DOWN)
    add_rows(state, net, first, state.shared, state.partial)
    return score


@compiled
def ending(table: Row, state: Row, score: float, down: int, discard: int) -> float:
    """The mover's margin on going out. Leaves every seat's expected score in `state.final`."""
    lowest, theirs = 1.0, 0.0
    for step in range(1, table.seats):
        seat = (state.seat + step) % table.seats
        edge = state.edges[seat, discard] if step == 1 else LATER_PICK * state.edges[seat, UNKNOWN]
        state.final[seat] = state.expected[seat] - table.last_turn * (state.draw_gain[seat] + edge)
        theirs += state.final[seat] / (table.seats - 1)
        if table.knock_penalty:
            variance = (down + state.down[seat]) * state.variance + table.last_turn * DRAW_VARIANCE * table.unit**2
            gap = LOGISTIC * (score - state.final[seat] - 0.5) / np.sqrt(variance + 0.05)
            lowest /= 1 + np.exp(min(30.0, gap))
    state.final[state.seat] = score + table.knock_penalty * (1 - lowest) + table.knock_bonus
    return float(theirs - state.final[state.seat])


@compiled
def going_on(table: Row, state: Row, net: Row, first: int, score: float, down: int, discard: int) -> float:
    """The mover's margin, with `partial` and the inputs from `first` on describing the hand."""
    following, scale = (state.seat + 1) % table.seats, 2 * POINTS / table.unit
    emit(state, inputs.DISCARD + (inputs.BUCKETS if discard == UNKNOWN else table.bucket[discard]), 1.0)
    emit(state, inputs.GIFT, state.gains[following, discard] * scale)
    emit(state, inputs.GIFT_EDGE, state.edges[following, discard] * scale)
    emit(state, inputs.GIFT_OUT, state.blind_gains[following, discard] * scale)
    emit(state, inputs.RACE + (min(MOST_DOWN, down) - 1) * MOST_DOWN + min(MOST_DOWN, state.fewest) - 1, 1.0)
    add_rows(state, net, first, state.partial, state.hidden)
    return float(state.theirs - score + table.unit * output(state, net))


@compiled
def swapped(table: Row, state: Row, net: Row, rest: float, slot: int, kind: int, gone: int) -> float:
    """After `leave_out` of the slot's column, which returned `rest`. Leaves its inputs emitted."""
    first, left = state.count, state.hands[state.seat, slot]
    gather(table, state, state.seat, slot % table.width, slot, kind)
    score = rest + emit_column(table, state, inputs.MINE, gone)
    down, discard = state.down[state.seat] - (left == DOWN), UNKNOWN if left == DOWN else left
    if not down:
        return ending(table, state, score, 0, discard)
    return going_on(table, state, net, first, score, down, discard)
