"""`golf.bots.move_values`, compiled, with a little carelessness so that the network meets unusual positions."""

import numpy as np

from golf.bots import move_values
from golf.bots.pack import UNSEEN
from golf.engine.moves import MOST_SLOTS
from golf.engine.rules import FLIPS
from golf.tools.training.compiling import Struct, compiled
from golf.tools.training.dealing import discard, draw
from golf.tools.training.state import NO_COLUMN, NO_RANK, UNSEEN_ENTRY, gather, is_swept
from golf.tools.training.tables import KINDS
from golf.tools.training.valuing import after_swap, describe_hand_without, describe_table, going_on, going_out

CARELESS_SHARE = 0.2  # of turns
NOISE = 2.0  # how far such a turn misjudges each swap, in units
WRONG_PILE_SHARE = 0.3  # of such turns, which start from a pile that was not the best choice

NEVER, ALWAYS, UNLESS_LAST, ENDGAME = (FLIPS.index(mode) for mode in ("never", "always", "unless_last", "endgame"))
NO_SWAP = -1e9  # the value of one in a swept column
TOP_DISCARD = KINDS  # its index in `hole.swap_values`

# A choice is SWAP or FLIP plus a slot, or one of the rest. STAND is to discard the drawn card and flip nothing.
SWAP, FLIP = 0, MOST_SLOTS
STAND, KNOCK, TAKE, DRAW = range(2 * MOST_SLOTS, 2 * MOST_SLOTS + 4)

impatience = compiled(move_values.impatience)


@compiled
def imagine(table: Struct, state: Struct, net: Struct, hole: Struct, top: int) -> None:
    """Value the top discard and every card that might turn up, in every slot and on the pile."""
    table_inputs = state.input_count
    for column in range(table.width):
        gather(table, state, state.seat, column)
        if is_swept(table, state):
            for slot in range(column, table.height * table.width, table.width):
                for kind in range(KINDS + 1):
                    hole.swap_values[kind, slot] = NO_SWAP
            continue
        score, hand_inputs = describe_hand_without(table, state, net, column), state.input_count
        for slot in range(column, table.height * table.width, table.width):
            hole.blind_values[slot] = 0.0
            hole.swap_values[TOP_DISCARD, slot] = after_swap(table, state, net, score, slot, top, NO_RANK)
            for kind in range(KINDS):
                state.input_count = hand_inputs
                if state.outs[kind] or not hole.deck_size:  # a reshuffle can bring any kind back
                    hole.swap_values[kind, slot] = after_swap(table, state, net, score, slot, kind, kind)
                    hole.blind_values[slot] += hole.swap_values[kind, slot] * state.outs[kind] / state.unseen_count
            state.input_count = hand_inputs
        state.input_count = table_inputs
    score, hand_inputs = describe_hand_without(table, state, net, NO_COLUMN), state.input_count
    for kind in range(KINDS + 1):
        hole.unchanged_values[kind] = going_on(table, state, net, hand_inputs, score, state.down[state.seat], kind)
        state.input_count = hand_inputs


# A choice's *appeal* is its value plus a leaning, which sways the choice but is not learned.
@compiled
def consider(hole: Struct, best_appeal: float, choice: int, value: float, leaning: float) -> float:
    """Keep the choice if it is the most appealing so far, and return the best appeal."""
    if value + leaning <= best_appeal:
        return best_appeal
    hole.choice, hole.choice_value = choice, value
    return value + leaning


@compiled
def consider_flips(table: Struct, state: Struct, hole: Struct, best_appeal: float, top: int) -> float:
    for slot in range(table.height * table.width):
        if state.hands[state.seat, slot] == UNSEEN:
            # A flip is a swap for an unseen card, with `top` on the pile in place of the card thrown.
            value = hole.blind_values[slot] + hole.unchanged_values[top] - hole.unchanged_values[UNSEEN_ENTRY]
            if state.down[state.seat] == 1:
                value = going_out(table, state, state.scores[state.seat], 1, top)
            best_appeal = consider(hole, best_appeal, FLIP + slot, value, hole.haste)
    return best_appeal


@compiled
def choose_placing(table: Struct, state: Struct, hole: Struct, kind: int, noise: float) -> float:
    """Choose what to do with a drawn kind, or with TOP_DISCARD. Returns that choice's appeal."""
    best_appeal, down = -1e9, state.down[state.seat]
    for slot in range(table.height * table.width):
        leaning = hole.haste * (state.hands[state.seat, slot] == UNSEEN) + (noise * np.random.randn() if noise else 0.0)
        best_appeal = consider(hole, best_appeal, SWAP + slot, hole.swap_values[kind, slot], leaning)
    if kind != TOP_DISCARD:
        mode = table.flip_after_discard  # as `Rules.after_discard` reads it
        if mode != ALWAYS and not (mode == UNLESS_LAST and down > 1):
            best_appeal = consider(hole, best_appeal, STAND, hole.unchanged_values[kind], 0.0)
        if mode != NEVER and not (mode == ENDGAME and min(down, state.fewest_down) > 1):
            best_appeal = consider_flips(table, state, hole, best_appeal, kind)
    return best_appeal


@compiled
def choose_start(table: Struct, state: Struct, hole: Struct, top: int, noise: float) -> None:
    """Choose how the turn starts: take, draw, flip or knock."""
    draw_value = draw_appeal = 0.0
    for kind in range(KINDS):
        if state.outs[kind]:
            draw_appeal += choose_placing(table, state, hole, kind, 0.0) * state.outs[kind] / state.unseen_count
            draw_value += hole.choice_value * state.outs[kind] / state.unseen_count
    best_appeal = choose_placing(table, state, hole, TOP_DISCARD, 0.0)
    hole.choice = TAKE
    best_appeal = consider(hole, best_appeal, DRAW, draw_value, draw_appeal - draw_value)
    if table.flip_as_turn:
        best_appeal = consider_flips(table, state, hole, best_appeal, top)
    down = state.down[state.seat]
    if down <= table.knock_early:
        value = going_out(table, state, state.scores[state.seat], down, top)
        consider(hole, best_appeal, KNOCK, value, hole.haste * down)
    if noise and np.random.random() < WRONG_PILE_SHARE:
        hole.choice = TAKE if hole.choice == DRAW else DRAW


@compiled
def choose(table: Struct, state: Struct, net: Struct, hole: Struct) -> int:
    """Leave the end of the turn in `hole.choice`, having taken or drawn if that is wanted.

    Returns the card in play: the one to swap in, or else the one on top of the pile.
    """
    card = hole.discards[hole.discard_count - 1]
    hole.haste = impatience(hole.turns_played, table.seats, table.height * table.width) * table.unit
    noise = NOISE * table.unit if np.random.random() < CARELESS_SHARE else 0.0
    describe_table(table, state, net)
    imagine(table, state, net, hole, card)
    choose_start(table, state, hole, card, noise)
    value_before = hole.choice_value
    if hole.choice == TAKE:
        hole.discard_count -= 1
        choose_placing(table, state, hole, TOP_DISCARD, noise)
    elif hole.choice == DRAW:
        card = draw(state, hole)
        choose_placing(table, state, hole, card, noise)
        state.outs[card] -= 1
        state.unseen_count -= 1
        if hole.choice >= FLIP:
            discard(hole, card)
    # What carelessness costs counts as bad luck, so that the network learns the value of good play.
    hole.luck[hole.turns_played], hole.discard_luck[hole.turns_played] = hole.choice_value - value_before, 0.0
    return int(card)
