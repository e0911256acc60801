from collections import Counter

from golf.engine.cards import DECK
from golf.engine.rng import Chance, shuffle


def chi_squared(counts, cells):
    expected = counts.total() / cells
    return sum((count - expected) ** 2 / expected for count in counts.values()) + expected * (cells - len(counts))


def test_every_order_of_four_cards_is_as_likely():
    orders = Counter(tuple(shuffle(DECK[:4], str(seed), 0, 0)) for seed in range(24_000))
    assert chi_squared(orders, 24) < 49.7  # p = 0.001 at 23 degrees of freedom


def test_every_card_is_as_likely_in_every_place():
    places = Counter(pair for seed in range(5200) for pair in enumerate(shuffle(DECK, str(seed), 0, 0)))
    # 51 * 52 on average, with a deviation of 74.
    assert abs(chi_squared(places, 52 * 52) - 51 * 52) < 3.3 * 74


def test_holes_and_reshuffles_differ():
    assert len({tuple(shuffle(DECK, "seed", hole, number)) for hole in range(18) for number in range(12)}) == 18 * 12


def test_a_long_seed_deals_as_it_was_released():
    assert " ".join(shuffle(DECK, "é" * 400_000, 3, 1)[:8]) == "5S 4D 4C 2C 9C 3H 7S TD"


def test_a_bound_that_does_not_divide_the_span_favours_no_result():
    chance = Chance("wide")
    assert 900 < sum(chance.below(44_000) < 22_000 for _ in range(2000)) < 1100
