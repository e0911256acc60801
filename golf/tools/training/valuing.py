"""The value of a position: `golf.bots.position`, `outlook` and `ending`, compiled. `net` is a `NET`.

A position is described in three stages, so that moves share the work: `describe_table`, `describe_hand_without`
the column that will change, and `after_swap` or `going_on`.
"""

import numpy as np

from golf.bots import inputs
from golf.bots.ending import DRAW_VARIANCE, LEAST_VARIANCE, LOGISTIC, MOST_EXPONENT, TIE
from golf.bots.inputs import DRAW_SCALE, LOW_CARD, SCORE_SCALE
from golf.bots.pack import UNSEEN
from golf.bots.rivals import LATER_PICK
from golf.tools.training.compiling import Array, Struct, compiled
from golf.tools.training.state import (
    NEURONS,
    NO_RANK,
    UNSEEN_ENTRY,
    chance_of,
    column_score,
    count_cards,
    count_hands,
    count_up,
    gather,
    gather_with,
    is_swept,
    study,
)
from golf.tools.training.tables import KINDS

# For each input, a row of weights into the neurons; then the weights from the neurons to the output.
NET = np.dtype([("rows", np.float32, (inputs.ROWS, NEURONS)), ("out", np.float32, NEURONS)])

race_row, next_down_row = compiled(inputs.race_row), compiled(inputs.next_down_row)
card_row, detailed_card_row = compiled(inputs.card_row), compiled(inputs.detailed_card_row)


@compiled
def add_input(state: Struct, row: int, amount: float) -> None:
    state.rows[state.input_count], state.amounts[state.input_count] = row, amount
    state.input_count += 1


@compiled
def sum_inputs(state: Struct, net: Struct, first: int, start: Array, into: Array) -> None:
    """The layer `into` becomes the layer `start`, plus the inputs from `first` on."""
    for neuron in range(NEURONS):
        into[neuron] = start[neuron]
    # Four rows a pass, as most of the time goes in storing sums. Zeros fill the last pass.
    rows, amounts, weights, end = state.rows, state.amounts, net.rows, state.input_count
    amounts[end] = amounts[end + 1] = amounts[end + 2] = 0
    for at in range(first, end, 4):
        a, b, c, d = weights[rows[at]], weights[rows[at + 1]], weights[rows[at + 2]], weights[rows[at + 3]]
        w, x, y, z = amounts[at], amounts[at + 1], amounts[at + 2], amounts[at + 3]
        for neuron in range(NEURONS):
            into[neuron] += w * a[neuron] + x * b[neuron] + y * c[neuron] + z * d[neuron]


@compiled
def output(state: Struct, net: Struct) -> float:
    """The network's answer for `state.layer`, in units."""
    total = np.float32(0)
    for neuron in range(NEURONS):
        total += net.out[neuron] * max(np.float32(0), state.layer[neuron])
    return float(total)


@compiled
def describe_column(table: Struct, state: Struct, whose: int, imagined_rank: int) -> float:
    """As `Outlook.column_terms`, for the gathered column. Returns its expected score."""
    score, down = column_score(table, state, imagined_rank), table.height - state.up_count
    add_input(state, whose + inputs.SCORE, score * SCORE_SCALE / table.unit)
    if not state.up_count or count_up(state, state.up[0]) == table.height:
        add_input(state, whose + (inputs.MATCHED if state.up_count else inputs.ALL_DOWN), 1.0)
        return score
    highest, hope, far_hope, on_offer, stuck = 0, 0.0, 0.0, 0.0, 0.0
    is_detailed, has_twins = table.is_detailed and whose == inputs.MY_COLUMN, False
    for index in range(state.up_count):
        has_twins |= index > 0 and count_up(state, state.up[index]) > 1
        if table.bucket[state.up[index]] > table.bucket[state.up[highest]]:
            highest = index
    for index in range(state.up_count):
        kind = state.up[index]
        is_wanted = count_up(state, kind) == table.height - 1
        if is_detailed:
            add_input(state, detailed_card_row(index == highest, down, is_wanted, has_twins) + table.bucket[kind], 1.0)
            if not has_twins:
                far_hope += table.points[kind] * chance_of(state, kind, 1, imagined_rank)
        else:
            add_input(state, whose + card_row(index == highest, down) + table.bucket[kind], 1.0)
        if is_wanted:
            share = 1 / (table.height - 1)  # the loop meets a wanted rank once for each of its cards
            saving = share * (score - table.matched_score[kind]) / table.unit
            hope += saving * chance_of(state, kind, 1, imagined_rank)
            on_offer += saving * state.on_offer[kind]
            if table.height == 3:
                add_input(state, whose + inputs.TWO_ALIKE, share)
        if table.points[kind] > LOW_CARD * table.unit:
            stuck += state.edges[(state.seat + 1) % table.seats, kind]
    add_input(state, whose + (inputs.HOPE_OPEN if down else inputs.HOPE_CLOSED), hope * DRAW_SCALE)
    if whose == inputs.MY_COLUMN:
        add_input(state, inputs.ON_OFFER, on_offer * SCORE_SCALE)
        add_input(state, inputs.STUCK, stuck * SCORE_SCALE / table.unit)
    if far_hope:
        add_input(state, inputs.FAR_HOPE, far_hope / table.unit)
    return score


@compiled
def describe_table(table: Struct, state: Struct, net: Struct) -> None:
    """As `Outlook.__init__`: everything but the mover's hand and the discard, from `hands`, `outs` and `seat`."""
    count_cards(table, state)
    count_hands(table, state)
    next_seat, rivals = (state.seat + 1) % table.seats, table.seats - 1
    leader, best_score, down, ready, low_share = next_seat, 1e9, 0, 0, 0.0
    state.rivals_score = 0.0
    for step in range(1, table.seats):
        seat = (state.seat + step) % table.seats
        # The network asks only about the next seat, but an ending needs every rival's last turn.
        if step == 1 or state.down[state.seat] <= max(1, table.knock_early):
            study(table, state, seat)
        state.rivals_score += state.scores[seat] / rivals
        best_score = min(best_score, state.scores[seat])
        down += state.down[seat]
        ready += state.down[seat] == 1
        if state.down[seat] < state.down[leader]:
            leader = seat
    for kind in range(KINDS):
        low_share += (table.points[kind] < LOW_CARD * table.unit) * state.outs[kind] / state.unseen_count
    state.fewest_down, state.input_count, scale = state.down[leader], 0, SCORE_SCALE / table.unit
    add_input(state, next_down_row(state.down[next_seat]), 1.0)
    add_input(state, inputs.NEXT_DRAW_GAIN, state.draw_gain[next_seat] * DRAW_SCALE / table.unit)
    add_input(state, inputs.RIVALS_MEAN_SCORE, state.rivals_score * scale)
    add_input(state, inputs.RIVALS_BEST_SCORE, best_score * scale)
    add_input(state, inputs.RIVALS_MEAN_DOWN, down / rivals * inputs.COUNT_SCALE)
    add_input(state, inputs.RIVALS_READY, ready)
    add_input(state, inputs.LEADER_SCORE, state.scores[leader] * scale)
    add_input(state, inputs.DECK_MEAN, (state.mean / table.unit - inputs.USUAL_MEAN) * DRAW_SCALE)
    add_input(state, inputs.DECK_LOW_SHARE, (low_share - inputs.USUAL_LOW_SHARE) * inputs.SHARE_SCALE)
    for index in range(inputs.RULE_ROWS):
        if table.rule_inputs[index]:
            add_input(state, inputs.RULES + index, table.rule_inputs[index])
    if table.is_detailed:
        add_input(state, inputs.DOUBLES, table.doubles)
        add_input(state, inputs.SWEEPS, table.sweep)
    for column in range(table.width):
        gather(table, state, next_seat, column)
        describe_column(table, state, inputs.NEXT_COLUMN, NO_RANK)
    state.table_layer[:] = 0
    sum_inputs(state, net, 0, state.table_layer, state.table_layer)


@compiled
def describe_hand_without(table: Struct, state: Struct, net: Struct, changing_column: int) -> float:
    """Describe the mover's other columns, and return their expected score."""
    first, score = state.input_count, 0.0
    for column in range(table.width):
        if column != changing_column:
            gather(table, state, state.seat, column)
            score += describe_column(table, state, inputs.MY_COLUMN, NO_RANK)
    sum_inputs(state, net, first, state.table_layer, state.hand_layer)
    return score


@compiled
def going_out(table: Struct, state: Struct, score: float, down: int, discard: int) -> float:
    """As `Ending.value`, with the knocker's bonuses only. Leaves each seat's expected score in `state.final_scores`."""
    unbeaten, steepness, rivals_score, limit = 1.0, 0.0, 0.0, -TIE if table.knock_ties else TIE
    for step in range(1, table.seats):
        seat = (state.seat + step) % table.seats
        edge = state.edges[seat, discard] if step == 1 else LATER_PICK * state.edges[seat, UNSEEN_ENTRY]
        state.final_scores[seat] = state.scores[seat] - table.last_turn * (state.draw_gain[seat] + edge)
        rivals_score += state.final_scores[seat] / (table.seats - 1)
        if table.knock_penalty or table.doubles:
            variance = (down + state.down[seat]) * state.variance + table.last_turn * DRAW_VARIANCE * table.unit**2
            slope = LOGISTIC / np.sqrt(variance + LEAST_VARIANCE)
            chance = 1 / (1 + np.exp(min(MOST_EXPONENT, slope * (score - state.final_scores[seat] - limit))))
            unbeaten *= chance
            steepness += (1 - chance) * slope
    state.final_scores[state.seat] = score + table.knock_penalty * (1 - unbeaten) + table.knock_bonus
    if table.doubles and score > 0:
        state.final_scores[state.seat] += score * (1 - unbeaten) + down * state.variance * unbeaten * steepness
    return float(rivals_score - state.final_scores[state.seat])


@compiled
def going_on(table: Struct, state: Struct, net: Struct, first: int, score: float, down: int, discard: int) -> float:
    """The mover's margin if the hole goes on. `hand_layer` and the inputs from `first` on describe the hand."""
    next_seat, scale = (state.seat + 1) % table.seats, inputs.GIFT_SCALE / table.unit
    add_input(state, inputs.UNSEEN_DISCARD if discard == UNSEEN_ENTRY else inputs.DISCARD + table.bucket[discard], 1.0)
    add_input(state, inputs.GIFT, state.gains[next_seat, discard] * scale)
    add_input(state, inputs.GIFT_EDGE, state.edges[next_seat, discard] * scale)
    add_input(state, inputs.GIFT_BLIND, state.blind_gains[next_seat, discard] * scale)
    add_input(state, race_row(down, state.fewest_down), 1.0)
    sum_inputs(state, net, first, state.hand_layer, state.layer)
    return float(state.rivals_score - score + table.unit * output(state, net))


@compiled
def after_swap(
    table: Struct, state: Struct, net: Struct, other_columns_score: float, slot: int, kind: int, imagined_rank: int
) -> float:
    """As `Position.after_swap`, following `describe_hand_without` the slot's column. Its inputs stay on the stack."""
    first, leaving = state.input_count, state.hands[state.seat, slot]
    gather_with(table, state, state.seat, slot % table.width, slot, kind)
    score = other_columns_score + describe_column(table, state, inputs.MY_COLUMN, imagined_rank)
    down, discard = state.down[state.seat] - (leaving == UNSEEN), UNSEEN_ENTRY if leaving == UNSEEN else leaving
    if table.sweep_on_top and is_swept(table, state):
        discard = kind
    if not down:
        return going_out(table, state, score, 0, discard)
    return going_on(table, state, net, first, score, down, discard)
