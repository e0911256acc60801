import pytest

from golf.session import turns


def test_every_slot_of_twelve_goes_into_a_link_and_comes_back():
    moves = " ".join(f"{start}{slot} d x d x" for start in ("f", "d s", "t s", "d x f", "l") for slot in range(12))
    assert turns.read(turns.written(moves)) == moves
    assert turns.written("f1 f11 d s10 d s9") == "1Z1Zaj"


@pytest.mark.parametrize("letters", ["0Z", "ZZ0", "Z2", "ZO", "Y"])
def test_letters_that_stand_for_no_turn_are_refused(letters):
    with pytest.raises(KeyError):
        turns.read(letters)
