"""A share of the games that `make bench ONLY=rough_network` plays."""

import pytest

from tests.support import live_network
from tests.support.live_tables import rough_table
from tests.support.micropython import on_micropython
from tests.support.samples import first


@pytest.mark.parametrize("seed", first(5, range(16)))
def test_every_device_ends_with_the_same_record_and_no_move_is_lost_or_doubled(seed):
    assert live_network.rough_game(*rough_table(seed)) == []


def test_the_same_on_micropython():
    tables = [table for table in map(rough_table, range(40)) if len(table[0]["seats"]) <= 3][:2]
    assert on_micropython(live_network.rough_game, tables) == [[], []]
