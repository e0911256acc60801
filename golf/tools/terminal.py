"""Users' text, made safe to print."""

import unicodedata

_CONTROLS = ("Cc", "Cs", "Zl", "Zp")  # categories: control codes, halves of a character, and line breaks
_REORDERING = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")  # these can turn the rest of a line round


def printable(text: str) -> str:
    """Text that cannot steer a terminal. `str.isprintable` would refuse wide spaces, some flags and new emoji too."""
    return "".join(c.encode("unicode_escape").decode() if _steers(c) else c for c in text)


def _steers(character: str) -> bool:
    return unicodedata.category(character) in _CONTROLS or unicodedata.bidirectional(character) in _REORDERING
