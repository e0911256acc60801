"""The rule for a match in a sentence, for a tip and for How to play."""

from golf.engine.rules import Rules
from golf.text.language import _


def what_matches(rules: Rules) -> str:
    """For rules under which something does."""
    if rules.layout.matches_anywhere:
        return _("Two of the same card count 0, wherever they are.")
    size = rules.layout.height
    if "rows" in rules.lines and "diagonals" in rules.lines:
        return _("Three of the same card in any straight line count 0.")
    if "diagonals" in rules.lines:
        return _("Three of the same card in a column or a diagonal count 0.")
    if "rows" in rules.lines and size == 2:
        return _("Two of the same card in a column or a row count 0.")
    if "rows" in rules.lines:
        return _("Three of the same card in a column or a row count 0.")
    if size == 2:
        return _("Two of the same card, one above the other, count 0.")
    return _("Three of the same card in a column count 0.")
