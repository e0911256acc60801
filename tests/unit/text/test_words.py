import importlib

from golf.engine.scoring import Line
from golf.text import formats, language, names, ranks, words
from tests.support.babel_locale import BabelLocale


def test_cards():
    cards = ["AS", "8H", "TD", "KC", "XX"]
    assert [words.card_name(card) for card in cards] == [
        "ace of spades", "eight of hearts", "ten of diamonds", "king of clubs", "joker",
    ]  # fmt: skip
    assert [words.a_rank(card) for card in cards] == ["an ace", "an eight", "a ten", "a king", "a joker"]
    assert [words.index(card) for card in cards] == ["A", "8", "10", "K", "Joker"]


def test_a_rank_has_a_phrase_of_its_own_for_each_part_in_a_sentence():
    asked = {"object\x04the jack": "den Buben", "subject\x04the jack": "der Bube"}
    language.use_catalogue(lambda key, _: asked.get(key, ""))
    try:
        importlib.reload(ranks)
        assert (words.the_rank("JS"), words.the_rank_as_subject("JS")) == ("den Buben", "der Bube")
    finally:
        language.use_catalogue(None)
        importlib.reload(ranks)


def test_the_command_lines_english_is_unicodes():
    plain, full = formats.PlainEnglish(), BabelLocale("en_GB")
    for way, arguments in [
        ("joined", [(list("abcd"[:count]), is_choice) for count in (2, 3, 4) for is_choice in (False, True)]),
        ("number", [(1000.0, 0), (1234567.0, 0), (0.5, 1), (1200.0, 1)]),
        ("ordinal_kind", [(place,) for place in range(1, 125)]),
    ]:
        assert [getattr(plain, way)(*each) for each in arguments] == [getattr(full, way)(*each) for each in arguments]


def test_only_a_long_name_is_cut_short():
    typed = ["Fourteen chars", "Fifteen letters", "Great Auntie Jo"]
    assert [names.short(name) for name in typed] == ["Fourteen chars", "Fifteen lette…", "Great Auntie…"]


def test_a_match_is_named_for_its_size():
    assert [words.match_title(Line(0, "match", slots, 0)) for slots in ((0, 3), (0, 3, 6))] == ["Pair", "Triple"]
