"""A share of the games that `make bench ONLY="rough_network rough_evenings live_events"` plays."""

import pytest

from tests.support import live_trials
from tests.support.live_tables import evening_table, rough_table
from tests.support.micropython import on_micropython
from tests.support.samples import first
from tests.support.tables import fresh


@pytest.mark.parametrize("seed", first(1, [1, 0, *range(2, 8)]))
def test_every_device_ends_with_the_same_record_and_no_move_is_lost_or_doubled(seed):
    assert live_trials.rough_game(*rough_table(seed)) == []


@pytest.mark.parametrize("seed", first(3, range(12)))
def test_whoever_deals_and_whatever_the_relays_do_one_record_is_left_and_no_card_leaks(seed):
    assert live_trials.rough_evening(*evening_table(seed))[0] == []


@pytest.mark.slow
def test_the_same_on_micropython():
    ((faults, counts),) = on_micropython(live_trials.rough_evening, [evening_table(0)])
    assert (faults, counts["changes of role"] > 0) == ([], True)


def test_a_household_stays_within_the_limits_of_four_relays():
    network, longest = live_trials.household(fresh(4, bots=[1, 2, 3], holes=1), [{"allows": 30}] * 4, None)
    assert longest <= 5000
    assert max(len(relay.written) for relay in network.all_relays) < 20 + network.moves
