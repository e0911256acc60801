from golf.engine.scoring import Line
from golf.text import words


def test_cards():
    cards = ["AS", "8H", "TD", "KC", "XX"]
    assert [words.card_name(card) for card in cards] == [
        "ace of spades", "eight of hearts", "ten of diamonds", "king of clubs", "joker",
    ]  # fmt: skip
    assert [words.a_rank(card) for card in cards] == ["an ace", "an eight", "a ten", "a king", "a joker"]
    assert [words.index(card) for card in cards] == ["A", "8", "10", "K", "Joker"]


def test_numbers_have_a_true_minus_and_zero_never_has_one():
    assert [words.signed(points) for points in (-1, 0, 1)] == ["−1", "0", "+1"]
    assert [words.decimal(points) for points in (-1.26, -0.04, 2)] == ["−1.3", "0.0", "2.0"]
    assert words.decimal(1.26, "+") == "+1.3"
    assert [words.plural(count, "point") for count in (-1, 0, 1, 2)] == ["−1 point", "0 points", "1 point", "2 points"]


def test_lists():
    assert [words.listed(list("abc"[:count])) for count in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert words.listed(list("abc"), "or") == "a, b or c"


def test_only_a_long_name_is_cut_short():
    names = ["Fourteen chars", "Fifteen letters", "Great Auntie Jo"]
    assert [words.short(name) for name in names] == ["Fourteen chars", "Fifteen lette…", "Great Auntie…"]


def test_a_match_is_named_for_its_size():
    assert [words.match_name(Line(0, "match", slots, 0)) for slots in ((0, 3), (0, 3, 6))] == ["pair", "triple"]
