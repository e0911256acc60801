"""Which card or suit a key means, when a hand is typed in."""

from golf.engine.cards import GONE, JOKER, RANKS
from golf.text import words
from golf.text.language import pgettext

# Typing "10" works because "1" is no card. A record's own letters serve too, where the language has not taken them.
CARDS = dict({rank: rank for rank in RANKS}, **{"0": "T", "X": JOKER, "-": GONE})
CARDS.update({letter: rank for rank, letter in words.LETTERS.items()})
# Translators: the key that types a joker on the scorepad: one capital, and not that of the ace, jack, queen or king.
CARDS[pgettext("card letter: joker", "X")] = JOKER

# Translators: the key that answers when the scorepad asks for a suit: one capital from A to Z. All four must differ.
SUITS = {
    pgettext("suit key: spades", "S"): "S",
    pgettext("suit key: hearts", "H"): "H",
    pgettext("suit key: diamonds", "D"): "D",
    pgettext("suit key: clubs", "C"): "C",
}
