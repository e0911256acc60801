import pytest

from golf.engine import Rules
from golf.features.scorepad.hands import EMPTY, Tapping
from tests.support.tables import TWELVE_CARD


@pytest.mark.parametrize(
    ("keys", "cards"),
    [
        ("12-2105", "12 -2 10 5"),
        ("1 2,1 1", "1 2 1 1"),
        ("15111", "1 5 11 1"),
        ("--1-", "-1"),
        ("3" * 11 + "127", "3 " * 11 + "12"),
    ],
)
def test_numbers_are_typed_as_they_are_written(keys, cards):
    tapping = Tapping(Rules(TWELVE_CARD))
    for key in keys:
        tapping.type_number(key)
    assert [card for card in tapping.cards if card != EMPTY] == cards.split()


def test_a_tap_or_a_rubbing_out_ends_a_typed_number():
    for interrupt, cards in ((lambda each: each.tap("5"), ["1", "5", "2"]), (Tapping.rub_out, ["2", EMPTY, EMPTY])):
        tapping = Tapping(Rules(TWELVE_CARD))
        tapping.type_number("1")
        interrupt(tapping)
        tapping.type_number("2")
        assert tapping.cards[:3] == cards
