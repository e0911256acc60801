"""A pseudo-language: 40% longer than English, and with an accent on every vowel, so that unmarked text stands out."""

import math
import re

from babel.messages import Catalog

from golf.tools import catalogues, messages

CODE = "qps"  # from the codes that are kept for private use
GROWTH = 0.4
_ACCENTED = dict(zip("aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ"))
_MARKS = re.compile(r"(\{\w+\}|</?\d+/?>)")


def translated(english):
    """Its words grow, as German's do, and so cannot be wrapped away."""
    parts = _MARKS.split(english)
    words = "".join(parts[::2])
    vowels, extra, seen = sum(letter in _ACCENTED for letter in words), math.ceil(GROWTH * len(words)), 0

    def stretched(vowel):
        nonlocal seen
        seen += 1
        more = extra * seen // vowels - extra * (seen - 1) // vowels
        return _ACCENTED[vowel[0]] + _ACCENTED[vowel[0].lower()] * more

    parts[::2] = [re.sub("[aeiouyAEIOUY]", stretched, part) for part in parts[::2]]
    return "".join(parts)


def letter(english):
    """For a key or a card's corner: the next in the alphabet, so that some take over another's English meaning."""
    return chr(ord(english) + 1)


def catalogue(template):
    made = Catalog("en", fuzzy=False)
    for message in list(template)[1:]:
        text = tuple(map(translated, message.id)) if message.pluralizable else translated(message.id)
        text = letter(message.id) if catalogues.is_letter(message) else text
        made.add(message.id, text, context=message.context).flags.clear()
    return made


def write_locales(folder, code=CODE):
    folder.mkdir(exist_ok=True)
    messages.write(folder / f"{code}.po", catalogue(messages.template()))
    return folder
