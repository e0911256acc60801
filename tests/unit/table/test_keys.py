import pytest

from golf.table.input.keys import key_meant


@pytest.mark.parametrize(
    ("layout", "typed", "position", "is_shifted", "meant"),
    [
        ("US", "D", "KeyD", True, "d"),
        ("US", "!", "Digit1", True, "!"),
        ("US", "ArrowLeft", "ArrowLeft", False, "arrowleft"),
        ("US", "3", "Numpad3", False, "3"),
        ("on screen", "d", "", False, "d"),
        ("Russian", "в", "KeyD", False, "d"),
        ("Russian", "В", "KeyD", True, "d"),
        ("Russian", "?", "Digit7", True, "?"),
        ("Greek", "χ", "KeyX", False, "x"),
        ("Hebrew", "א", "KeyT", False, "t"),
        ("Arabic", "؟", "Slash", True, "?"),
        ("Persian", "۴", "Digit4", False, "4"),
        ("Hindi", "्", "KeyD", False, "d"),
        ("Thai", "/", "Digit2", False, "2"),
        ("Korean", "ㅇ", "KeyD", False, "d"),
        ("AZERTY", "&", "Digit1", False, "1"),
        ("AZERTY", "à", "Digit0", False, "0"),
        ("AZERTY", "1", "Digit1", True, "1"),
        ("AZERTY", "m", "Semicolon", False, "m"),
        ("AZERTY", ",", "KeyM", False, ","),
        ("Dvorak", "d", "KeyH", False, "d"),
        ("Dvorak", "e", "KeyD", False, "e"),
        ("Dvorak", ".", "KeyE", False, "."),
        ("BÉPO", "è", "KeyT", False, "è"),
        ("BÉPO", "’", "KeyN", False, "’"),
    ],
)
def test_a_key_means_what_is_printed_on_it(layout, typed, position, is_shifted, meant):
    assert key_meant(typed, position, is_shifted) == meant, layout
