"""Which key of the game a keystroke is, on any keyboard layout."""

_AFTER_DIGITS = {"Minus": "-", "Equal": "="}  # the two keys that follow 0, whatever is printed on them
_LAST_LATIN = 0x36F  # Greek, Cyrillic and the other scripts come after it
_ALSO_ON_LATIN_LAYOUTS = ((0x1E00, 0x1EFF), (0x2000, 0x2BFF))  # accented letters; punctuation and symbols


def key_meant(typed: str, position: str, is_shifted: bool) -> str:
    """`typed` and `position` are an event's `key` and `code`. The answer is in lower case.

    A Latin letter is what it says, wherever Dvorak or AZERTY puts it. A key of another script stands for
    the Latin letter printed beside it, and the top row is digits even where they need Shift.
    """
    if typed == "?":
        return typed
    if position.startswith("Digit") and not is_shifted and not (len(typed) == 1 and typed in "0123456789"):
        return position[-1]
    if position in _AFTER_DIGITS and not is_shifted:
        return _AFTER_DIGITS[position]
    if typed and _is_another_script(ord(typed[0])):
        if position.startswith("Key"):
            return position[-1].lower()
        if position == "Slash" and is_shifted:
            return "?"
    return typed.lower()


def _is_another_script(character: int) -> bool:
    return character > _LAST_LATIN and not any(first <= character <= last for first, last in _ALSO_ON_LATIN_LAYOUTS)
