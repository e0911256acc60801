"""What the seat to move can see, and the counting that follows from it: `golf.bots.odds` and `rivals`, compiled.

`table` is a `tables.TABLE` and `state` a `STATE`. No table gives a suit its own value, so here a kind is a rank.
A swept column stays in `hands` as the match that it was.
"""

import numpy as np

from golf.bots.pack import UNSEEN
from golf.engine.moves import MOST_SLOTS, NO_SLOT
from golf.engine.seats import MAX_SEATS
from golf.tools.training.compiling import Struct, compiled
from golf.tools.training.tables import KINDS

NEURONS = 64
MOST_INPUTS = 128  # that describe one position
MOST_HEIGHT = 3
UNSEEN_ENTRY = KINDS  # the index of an unseen card in an array by kind
NO_RANK = NO_COLUMN = -1  # where the player has None

STATE = np.dtype(
    [
        # Given:
        ("seat", np.int64),  # to move
        ("hands", np.int64, (MAX_SEATS, MOST_SLOTS)),  # UNSEEN is face down
        ("outs", np.int64, KINDS),
        # As in `Odds`, `Rival` and `Outlook`:
        *[(name, np.int64) for name in ("unseen_count", "fewest_down")],
        *[(name, np.float64) for name in ("mean", "variance", "all_down_score", "rivals_score")],
        ("on_offer", np.int64, KINDS),
        ("down", np.int64, MAX_SEATS),
        *[(name, np.float64, MAX_SEATS) for name in ("scores", "draw_gain", "final_scores")],
        *[(name, np.float64, (MAX_SEATS, KINDS + 1)) for name in ("gains", "blind_gains", "edges")],
        # The face-up kinds of the column that was last gathered:
        ("up", np.int64, MOST_HEIGHT),
        ("up_count", np.int64),
        # A stack of the network's inputs. To lower the count takes the last ones back.
        ("input_count", np.int64),
        ("rows", np.int64, MOST_INPUTS),
        ("amounts", np.float32, MOST_INPUTS),
        # The neurons' sums: for the table, with the mover's unchanged columns too, and for the whole position.
        *[(name, np.float32, NEURONS) for name in ("table_layer", "hand_layer", "layer")],
        ("neuron_errors", np.float32, NEURONS),  # working space for `learning`
    ]
)


@compiled
def chance_of(state: Struct, rank: int, needed: int, imagined_rank: int) -> float:
    """As `Odds.chance_of`."""
    outs, unseen_count = state.outs[rank] - (rank == imagined_rank), state.unseen_count - (imagined_rank != NO_RANK)
    chance = 1.0
    for taken in range(needed):
        chance *= max(0, outs - taken) / max(1, unseen_count - taken)
    return chance


@compiled
def gather_with(table: Struct, state: Struct, seat: int, column: int, slot: int, kind: int) -> None:
    """Collect a column's face-up kinds in `state.up`, as if `slot` held `kind`."""
    state.up_count = 0
    for depth in range(table.height):
        each_slot = depth * table.width + column
        card = kind if each_slot == slot else state.hands[seat, each_slot]
        if card != UNSEEN:
            state.up[state.up_count] = card
            state.up_count += 1


@compiled
def gather(table: Struct, state: Struct, seat: int, column: int) -> None:
    gather_with(table, state, seat, column, NO_SLOT, UNSEEN)


@compiled
def count_up(state: Struct, rank: int) -> int:
    """How many of this rank the gathered column shows."""
    count = 0
    for index in range(state.up_count):
        count += state.up[index] == rank
    return count


@compiled
def is_swept(table: Struct, state: Struct) -> bool:
    """Whether the gathered column is."""
    return bool(table.sweep and count_up(state, state.up[0]) == table.height)


@compiled
def column_score(table: Struct, state: Struct, imagined_rank: int) -> float:
    """As `Odds.column_score`, for the gathered column."""
    if not state.up_count:
        return float(state.all_down_score)
    first, down, showing = state.up[0], table.height - state.up_count, 0.0
    for index in range(state.up_count):
        showing += table.points[state.up[index]]
    alike = count_up(state, first) == state.up_count
    saving = table.height * table.points[first] - table.matched_score[first] if alike else 0.0
    return float(showing + down * state.mean - chance_of(state, first, down, imagined_rank) * saving)


@compiled
def count_cards(table: Struct, state: Struct) -> None:
    """As `Odds.__init__`."""
    state.unseen_count, state.mean, state.variance = 0, 0.0, 0.0
    for kind in range(KINDS):
        state.unseen_count += state.outs[kind]
        state.mean += state.outs[kind] * table.points[kind]
    state.mean /= state.unseen_count
    state.all_down_score = table.height * state.mean
    for kind in range(KINDS):
        state.variance += state.outs[kind] / state.unseen_count * (table.points[kind] - state.mean) ** 2
        saving = table.height * table.points[kind] - table.matched_score[kind]
        state.all_down_score -= chance_of(state, kind, table.height, NO_RANK) * saving


@compiled
def count_hands(table: Struct, state: Struct) -> None:
    """Each seat's score and face-down count, and what the seat before the mover may yet throw."""
    for kind in range(KINDS):
        state.on_offer[kind] = 0
    for seat in range(table.seats):
        state.scores[seat], state.down[seat] = 0.0, 0
        for column in range(table.width):
            gather(table, state, seat, column)
            state.scores[seat] += column_score(table, state, NO_RANK)
            state.down[seat] += table.height - state.up_count
            if (seat + 1) % table.seats == state.seat and count_up(state, state.up[0]) < table.height:
                for index in range(state.up_count):
                    state.on_offer[state.up[index]] = 1


@compiled
def study(table: Struct, state: Struct, seat: int) -> None:
    """As `Rival.study`."""
    for kind in range(KINDS + 1):
        state.gains[seat, kind] = state.blind_gains[seat, kind] = state.edges[seat, kind] = 0.0
    for slot in range(table.height * table.width):
        gather(table, state, seat, slot % table.width)
        if is_swept(table, state):
            continue
        before = column_score(table, state, NO_RANK)
        # Gather the rest of the column, and try each kind as one more card.
        gather_with(table, state, seat, slot % table.width, slot, UNSEEN)
        state.up_count += 1
        for kind in range(KINDS):
            state.up[state.up_count - 1] = kind
            gain = before - column_score(table, state, NO_RANK)
            state.gains[seat, kind] = max(state.gains[seat, kind], gain)
            if state.hands[seat, slot] == UNSEEN:
                state.blind_gains[seat, kind] = max(state.blind_gains[seat, kind], gain)
    for kind in range(KINDS):
        state.gains[seat, UNSEEN_ENTRY] += state.gains[seat, kind] * state.outs[kind] / state.unseen_count
        state.blind_gains[seat, UNSEEN_ENTRY] += state.blind_gains[seat, kind] * state.outs[kind] / state.unseen_count
    state.draw_gain[seat] = state.gains[seat, UNSEEN_ENTRY]
    for kind in range(KINDS):
        state.edges[seat, kind] = max(0.0, state.gains[seat, kind] - state.draw_gain[seat])
        state.edges[seat, UNSEEN_ENTRY] += state.edges[seat, kind] * state.outs[kind] / state.unseen_count
