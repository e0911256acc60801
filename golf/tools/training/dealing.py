"""The cards of one hole of self-play, and the trainer's notes on it."""

import numpy as np

from golf.bots.odds import DOWN
from golf.tools.training.tables import KINDS
from golf.tools.training.valuing import SEATS, SLOTS, Row, compiled

MOST_TURNS, MOST_CARDS = 400, 216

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
        # For each turn, in the mover's margin: the value after the move, the part of that which is not the
        # network's, the luck of the turn, and the luck of the card that a blind swap then threw up.
        *[(name, np.float64, MOST_TURNS) for name in ("after", "plain", "luck", "thrown")],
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
