"""The cards of one hole of self-play, and the trainer's notes on it. `hole` is a `HOLE`."""

import numpy as np

from golf.bots.pack import UNSEEN
from golf.engine.moves import MOST_SLOTS
from golf.engine.seats import MAX_SEATS
from golf.tools.training.compiling import Struct, compiled
from golf.tools.training.state import gather, is_swept
from golf.tools.training.tables import KINDS

MOST_TURNS = 400
MOST_CARDS = 216  # four decks and eight jokers
SAME_COLUMN_SHARE = 0.1  # of openings: people often turn two cards of a column, so the network must know such hands

HOLE = np.dtype(
    [
        ("cards", np.int64, (MAX_SEATS, MOST_SLOTS)),  # face down or not
        *[(name, np.int64, MOST_CARDS) for name in ("deck", "discards")],
        *[(name, np.int64) for name in ("deck_size", "discard_count", "turns_played")],
        # The turn that is being chosen:
        ("haste", np.float64),  # points for each card turned up
        ("swap_values", np.float64, (KINDS + 1, MOST_SLOTS)),  # by the kind imagined, and then for the top discard
        ("unchanged_values", np.float64, KINDS + 1),  # by the kind left on the pile
        ("blind_values", np.float64, MOST_SLOTS),  # of swapping in an unseen card
        ("choice", np.int64),  # the best so far
        ("choice_value", np.float64),
        # By turn, in the mover's margin:
        ("value_after", np.float64, MOST_TURNS),
        ("margin_now", np.float64, MOST_TURNS),  # the part of that which is not the network's
        ("luck", np.float64, MOST_TURNS),  # of the card drawn or flipped
        ("discard_luck", np.float64, MOST_TURNS),  # of the face-down card that a swap threw up
    ]
)


@compiled
def draw(state: Struct, hole: Struct) -> int:
    """The deck is in no order, and a card is picked from it at random."""
    if not hole.deck_size:
        # All but the top discard make a new deck. Unlike the player, the trainer then forgets having seen them.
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
def discard(hole: Struct, card: int) -> None:
    hole.discards[hole.discard_count] = card
    hole.discard_count += 1


@compiled
def turn_up(state: Struct, hole: Struct, seat: int, slot: int) -> None:
    if state.hands[seat, slot] == UNSEEN:
        state.hands[seat, slot] = hole.cards[seat, slot]
        state.outs[hole.cards[seat, slot]] -= 1


@compiled
def sweep(table: Struct, state: Struct, hole: Struct, seat: int, column: int) -> bool:
    """Put a column that has just changed on the pile, if it is to be swept. True if it then lies on top."""
    gather(table, state, seat, column)
    if not is_swept(table, state):
        return False
    hole.discard_count -= 1
    top = hole.discards[hole.discard_count]
    for place in range(table.height + 1):
        discard(hole, top if place == (0 if table.sweep_on_top else table.height) else state.up[0])
    return bool(table.sweep_on_top)


@compiled
def deal(table: Struct, state: Struct, hole: Struct) -> None:
    """Deal, and make every seat's opening flips."""
    hole.deck_size = hole.discard_count = hole.turns_played = 0
    for kind in range(KINDS):
        state.outs[kind] = table.counts[kind]
        hole.deck[hole.deck_size : hole.deck_size + table.counts[kind]] = kind
        hole.deck_size += table.counts[kind]
    for seat in range(table.seats):
        for slot in range(table.height * table.width):
            hole.cards[seat, slot], state.hands[seat, slot] = draw(state, hole), UNSEEN
        # The flips go along the top, except that the second is sometimes below the first.
        second_slot = table.width if np.random.random() < SAME_COLUMN_SHARE else 1
        for flip in range(table.opening_flips):
            turn_up(state, hole, seat, second_slot if flip == 1 else flip)
    discard(hole, draw(state, hole))
    state.outs[hole.discards[0]] -= 1
