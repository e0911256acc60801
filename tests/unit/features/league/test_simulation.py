"""A short, unlucky sample. `make bench` runs twelve members for a year."""

from tests.support.league_simulation import Simulation


def test_every_device_ends_with_the_same_right_board_and_nothing_is_lost():
    counts = Simulation(seed=4, members=4, trouble=8).run(days=21)
    assert all(count for name, count in counts.items() if not name.startswith("rounds erased")), counts
    assert counts["rounds played"] > counts["rounds that count"] > 50
