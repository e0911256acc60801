"""Self-play with TD(lambda). A hole stops when someone goes out, since the ending is worked out, not learned."""

import numpy as np

from golf.bots.pack import UNSEEN
from golf.engine.moves import MOST_SLOTS
from golf.tools.training import learning, valuing
from golf.tools.training.choosing import FLIP, KNOCK, STAND, choose
from golf.tools.training.compiling import Array, Struct, compiled
from golf.tools.training.dealing import MOST_TURNS, deal, discard, sweep, turn_up
from golf.tools.training.learning import BATCH, SAMPLES_KEPT
from golf.tools.training.state import NO_COLUMN, NO_RANK
from golf.tools.training.tables import KINDS

LAMBDA = 0.2  # how far a target follows the rest of the hole, and not just the value of the seat's next turn
USES = 4  # times that each sample is learned from, on average


@compiled
def luck_of(state: Struct, values: Array, card: int) -> float:
    """How much better an unseen card is than the average one, given the value of each kind."""
    mean = 0.0
    for kind in range(KINDS):
        mean += values[kind] * state.outs[kind] / state.unseen_count
    return float(values[card] - mean)


@compiled
def play_turn(table: Struct, state: Struct, net: Struct, hole: Struct) -> bool:
    """Play one turn, and leave the position after it on the stack of inputs. True if the mover went out."""
    state.seat = hole.turns_played % table.seats
    card = choose(table, state, net, hole)
    seat, turn, slot = state.seat, hole.turns_played, hole.choice % MOST_SLOTS
    swaps = hole.choice < FLIP
    turns_up_a_card = hole.choice < STAND and state.hands[seat, slot] == UNSEEN
    goes_out = hole.choice == KNOCK or (turns_up_a_card and state.down[seat] == 1)
    if turns_up_a_card and not goes_out:
        if swaps:
            hole.discard_luck[turn] = luck_of(state, hole.unchanged_values, hole.cards[seat, slot])
        else:
            hole.luck[turn] += luck_of(state, hole.swap_values[:, slot], hole.cards[seat, slot])
            turn_up(state, hole, seat, slot)
            if sweep(table, state, hole, seat, slot % table.width):
                card = hole.cards[seat, slot]
    valuing.describe_table(table, state, net)
    if swaps:
        # The position is valued as the player values it: before the card that leaves is seen.
        score = valuing.describe_hand_without(table, state, net, slot % table.width)
        hole.value_after[turn] = valuing.after_swap(table, state, net, score, slot, card, NO_RANK)
        turn_up(state, hole, seat, slot)
        discard(hole, hole.cards[seat, slot])
        hole.cards[seat, slot] = state.hands[seat, slot] = card
        if sweep(table, state, hole, seat, slot % table.width):
            hole.discard_luck[turn] = 0.0  # the card that left is buried
    elif goes_out:
        hole.value_after[turn] = valuing.going_out(table, state, state.scores[seat], state.down[seat], card)
    else:
        score = valuing.describe_hand_without(table, state, net, NO_COLUMN)
        hole.value_after[turn] = valuing.going_on(table, state, net, state.input_count, score, state.down[seat], card)
    hole.margin_now[turn] = hole.value_after[turn] - table.unit * valuing.output(state, net)
    hole.turns_played += 1
    return bool(goes_out)


@compiled
def set_targets(table: Struct, state: Struct, hole: Struct, samples: Array, first_sample: int) -> None:
    """Give each sample of the hole the margin that followed it, with the luck taken out."""
    seats, sum_of_scores = table.seats, 0.0
    for seat in range(seats):
        sum_of_scores += state.final_scores[seat]
    for seat in range(seats):
        # Start from the seat's final margin, and work back through the turns.
        margin = (sum_of_scores - state.final_scores[seat]) / (seats - 1) - state.final_scores[seat]
        for turn in range(hole.turns_played - 1, -1, -1):
            # A discard that costs its thrower a point costs every seat one, but the next, which gains them all.
            margin -= hole.discard_luck[turn] * (1 - seats if (turn + 1) % seats == seat else 1)
            if turn % seats != seat:
                # A rival's luck counted against this seat by that rival's share of the mean.
                margin += hole.luck[turn] / (seats - 1)
                continue
            if turn < hole.turns_played - 1:  # going out has no sample
                samples[(first_sample + turn) % SAMPLES_KEPT].target = (margin - hole.margin_now[turn]) / table.unit
            # The seat's turn before aims at this one's value less its luck, and LAMBDA of the way to what followed.
            margin = hole.value_after[turn] - hole.luck[turn] + LAMBDA * (margin - hole.value_after[turn])


@compiled
def play_and_learn(
    tables: Array,
    samples: Array,
    state: Struct,
    net: Struct,
    hole: Struct,
    learner: Struct,
    holes: int,
    rate: float,
    seed: int,
) -> float:
    """Play and learn from so many holes, and return the mean squared error."""
    np.random.seed(seed)
    squared_errors, first_step = 0.0, learner.steps
    for _ in range(holes):
        table = tables[np.random.randint(len(tables))]
        deal(table, state, hole)
        while hole.turns_played < MOST_TURNS:
            if play_turn(table, state, net, hole):
                break
            learning.keep_inputs(state, samples[(learner.sample_count + hole.turns_played - 1) % SAMPLES_KEPT])
        set_targets(table, state, hole, samples, learner.sample_count)
        learner.sample_count += hole.turns_played - 1
        while learner.steps * BATCH < USES * learner.sample_count:
            squared_errors += learning.step(samples, state, net, learner, rate)
    return float(squared_errors / max(1, learner.steps - first_step))
