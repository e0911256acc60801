"""One seat searches, and the others are Pro. Each move that differs from Pro's is judged on fresh, paired deals.

Summed over a hole, those judgements are the searcher's gain over Pro, with no bias and little of the hole's luck.
"""

import numpy as np

from golf.tools.training.choosing import DRAW, STAND, TAKE, TOP_DISCARD
from tests.bench.search import turns
from tests.bench.search.turns import MIND, NEVER, NOTHING, POSITION, SLOTS, function

MOST_RIVALS = 2  # of Pro's choice, in one search
JUDGING_DEALS = 16
SEARCH = np.dtype(
    [
        ("deals", np.int64),  # on which each close move is tried
        ("close", np.float64),  # points behind Pro's choice
        ("trust", np.float64),  # the share of a move's value that comes from the search
        ("last_turns", np.bool_),  # search only then, and to the end of the hole; or else always, and one turn further
        ("seed", np.int64),  # the last that was used
        # How many searches there were, and how many turns they valued:
        *[(name, np.int64) for name in ("searches", "thoughts")],
        # Working space:
        *[(name, MIND) for name in ("mind", "trial_mind")],
        *[(name, POSITION) for name in ("at", "trial")],
    ]
)


@function
def _try(table, net, search, choice, horizon):
    """The mover's margin less its luck, once all have played as Pro until the hole ends or that turn comes."""
    at, mind, seat = search.trial, search.trial_mind, search.at.turn % table.seats
    turns.copy(search.at, at)
    luck = turns.play(table, search.mind, at, choice, seat)
    if at.held != NOTHING:
        luck += turns.play(table, search.mind, at, turns.best(search.mind, at), seat)
    while at.turn < at.end:
        turns.think(table, mind, net, at)
        search.thoughts += 1
        if at.turn >= horizon and at.end == NEVER:
            return turns.value(mind, at, turns.best(mind, at)) - luck
        luck += turns.play(table, mind, at, turns.best(mind, at), seat)
        luck += turns.play(table, mind, at, turns.best(mind, at), seat)
    return turns.margin(table, mind, at, seat) - luck


@function
def _mean(table, net, search, choice, horizon, deals):
    """On the deals that follow `search.seed`."""
    total = 0.0
    for deal in range(deals):
        np.random.seed(search.seed + 1 + deal)
        total += _try(table, net, search, choice, horizon)
    return total / deals


@function
def _next_best(mind, at, below):
    """The best choice that is worth less than this, or NOTHING. Of choices that are worth the same, one will do."""
    found, found_value = NOTHING, -1e9
    for choice in range(DRAW + 1):
        if at.held == NOTHING:
            is_legal = choice in (TAKE, DRAW)
        else:
            is_legal = choice < SLOTS or (choice == STAND and at.held != TOP_DISCARD)
        if is_legal and found_value < turns.value(mind, at, choice) < below - 1e-4:
            found, found_value = choice, turns.value(mind, at, choice)
    return found


@function
def _searched(table, net, search, usual):
    at, mind = search.at, search.mind
    horizon = NEVER if search.last_turns else at.turn + table.seats
    chosen, choice, usual_value, usual_mean, best_lead = usual, usual, turns.value(mind, at, usual), 0.0, 0.0
    for rival in range(MOST_RIVALS):
        choice = _next_best(mind, at, turns.value(mind, at, choice))
        if choice == NOTHING or turns.value(mind, at, choice) < usual_value - search.close:
            break
        if not rival:
            usual_mean = _mean(table, net, search, usual, horizon, search.deals)
            search.searches += 1
        lead = search.trust * (_mean(table, net, search, choice, horizon, search.deals) - usual_mean)
        lead += (1 - search.trust) * (turns.value(mind, at, choice) - usual_value)
        if lead > best_lead:
            chosen, best_lead = choice, lead
    search.seed += search.deals
    return chosen


@function
def _is_late(table, at):
    fewest = SLOTS
    for seat in range(table.seats):
        fewest = min(fewest, turns.down(at, seat))
    return fewest <= 1


@function
def _judged(table, net, search, chosen, usual):
    thoughts = search.thoughts
    gain = _mean(table, net, search, chosen, NEVER, JUDGING_DEALS)
    gain -= _mean(table, net, search, usual, NEVER, JUDGING_DEALS)
    search.seed, search.thoughts = search.seed + JUDGING_DEALS, thoughts
    return gain


@function
def gain_in_a_hole(table, net, search, seat):
    at, mind, gain = search.at, search.mind, 0.0
    search.seed += 1
    np.random.seed(search.seed)
    turns.deal(table, at)
    while at.turn < at.end:
        if at.held == NOTHING:
            turns.think(table, mind, net, at)
        chosen = usual = turns.best(mind, at)
        if at.turn % table.seats == seat and not mind.hole.haste and (not search.last_turns or _is_late(table, at)):
            chosen = _searched(table, net, search, usual)
        if chosen != usual:
            gain += _judged(table, net, search, chosen, usual)
        search.seed += 1
        np.random.seed(search.seed)
        turns.play(table, mind, at, chosen, seat)
    return gain
