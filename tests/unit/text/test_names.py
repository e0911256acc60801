import itertools
import json
import random
import subprocess

import pytest

from golf.text import names
from tests.support.micropython import on_cpython, on_micropython
from tests.support.portable_names import treated

FAMILY, SCOTLAND = "👨\u200d👩\u200d👧", "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
WHOLE = [FAMILY, SCOTLAND, "🇨🇦", "👍🏽", "❤\ufe0f", "e\u0301", "1\ufe0f\u20e3", "क्षि", "น้ำ", "\u1112\u1161\u11ab", "שָׁ"]
ALIKE = [
    ("Jo Ann", "joann"),
    ("Jo", "J\u200bo\u3164"),
    ("Jo", "Ｊｏ"),
    ("ÉMILE", "e\u0301mile"),
    ("ОЛЬГА", "ольга"),
    ("ΝΊΚΟΣ", "Νίκος"),
    ("ŁUKASZ", "łukasz"),
    ("O’Neil", "O'Neil"),
    ("❤\ufe0f", "❤"),
]


def tables():
    rng = random.Random(1)
    parts = [*WHOLE, "Grandma ", "Margaret", "margaret", " 2", " ", "A", "B", "…", "\u3164"]
    for _ in range(300):
        start = "".join(rng.choices(parts, k=rng.randrange(6)))
        yield [start + "".join(rng.choices(parts, k=rng.randrange(3))) for _ in range(6)], rng.choice([3, 6, 14])


@pytest.mark.parametrize("text", ["", " \t", "\u3164", "\u2800\uffa0", "\u200d\ufe0f", "\u202e\u2060", "\u115f\u1160"])
def test_a_name_that_shows_nothing_is_none(text):
    assert names.tidy(text) == ""


def test_tidying_keeps_spelling_and_emoji():
    kept = [*WHOLE, "علی\u200cرضا"]
    assert [names.tidy(name) for name in kept] == kept
    assert names.tidy("\u202e 山田\u3000\0太郎\u200b\n") == "山田 太郎"


def test_which_names_are_alike():
    assert [pair for pair in ALIKE if not names.are_alike(*pair)] == []
    different = ["Jo", "Joe", "José", "Jose", "🇨🇦", "🇦🇨", SCOTLAND, "🏴", "👍🏽", "👍"]
    assert [pair for pair in itertools.combinations(different, 2) if names.are_alike(*pair)] == []


def test_characters_are_those_that_a_browser_sees():
    texts = [character * 3 + " a" for character in WHOLE]
    script = "console.log(JSON.stringify(%s.map(t => [...new Intl.Segmenter().segment(t)].map(s => s.segment))))"
    seen = subprocess.run(["node", "-e", script % json.dumps(texts)], capture_output=True, check=True).stdout
    assert [names.characters(text) for text in texts] == json.loads(seen)


@pytest.mark.parametrize("character", WHOLE)
def test_no_cut_falls_inside_a_character(character):
    assert names.short_names([character * 14, "a" + character * 14]) == [character * 14, "a" + character * 12 + "…"]
    assert names.within(character * 41, 40) == character * (40 // len(character))


def test_a_short_name_keeps_what_tells_it_apart():
    assert names.short_names(["Grandma Margaret", "Grandma Margarita"]) == ["Gran… Margaret", "Gra… Margarita"]
    assert names.short_names(["Christopher Smith", "Christopher"]) == ["Christo… Smith", "Christopher"]
    assert names.short_names(["Jo", "jo", "Jo 2", "\u3164"]) == ["Jo", "jo 3", "Jo 2", "Player 4"]


def test_no_two_short_names_are_alike():
    for table, most in tables():
        short = names.short_names(table, most)
        assert not any(names.are_alike(a, b) for a, b in itertools.combinations(short, 2)), table
        assert all(0 < len(names.characters(name)) <= most + 4 for name in short), table


def test_micropython_agrees():
    calls = [[list(pair), 14] for pair in ALIKE] + [list(call) for call in tables()][:60]
    assert on_micropython(treated, calls) == on_cpython(treated, calls)
