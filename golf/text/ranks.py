"""Each rank as a whole phrase for each part that it plays in a sentence, since articles and endings vary with both."""

from golf.text.language import pgettext

ORDER = "A23456789TJQKX"

# fmt: off
# Translators: with no article, as in "seven of spades".
BARE = (
    pgettext("rank", "ace"), pgettext("rank", "two"), pgettext("rank", "three"),
    pgettext("rank", "four"), pgettext("rank", "five"), pgettext("rank", "six"),
    pgettext("rank", "seven"), pgettext("rank", "eight"), pgettext("rank", "nine"),
    pgettext("rank", "ten"), pgettext("rank", "jack"), pgettext("rank", "queen"),
    pgettext("rank", "king"), pgettext("rank", "joker"),
)
# Translators: at the start of a label.
TITLE = (
    pgettext("rank", "Ace"), pgettext("rank", "Two"), pgettext("rank", "Three"),
    pgettext("rank", "Four"), pgettext("rank", "Five"), pgettext("rank", "Six"),
    pgettext("rank", "Seven"), pgettext("rank", "Eight"), pgettext("rank", "Nine"),
    pgettext("rank", "Ten"), pgettext("rank", "Jack"), pgettext("rank", "Queen"),
    pgettext("rank", "King"), pgettext("rank", "Joker"),
)
# Translators: as in "Pair of sevens".
PLURAL = (
    pgettext("ranks", "aces"), pgettext("ranks", "twos"), pgettext("ranks", "threes"),
    pgettext("ranks", "fours"), pgettext("ranks", "fives"), pgettext("ranks", "sixes"),
    pgettext("ranks", "sevens"), pgettext("ranks", "eights"), pgettext("ranks", "nines"),
    pgettext("ranks", "tens"), pgettext("ranks", "jacks"), pgettext("ranks", "queens"),
    pgettext("ranks", "kings"), pgettext("ranks", "jokers"),
)
# Translators: as a label.
PLURAL_TITLE = (
    pgettext("ranks", "Aces"), pgettext("ranks", "Twos"), pgettext("ranks", "Threes"),
    pgettext("ranks", "Fours"), pgettext("ranks", "Fives"), pgettext("ranks", "Sixes"),
    pgettext("ranks", "Sevens"), pgettext("ranks", "Eights"), pgettext("ranks", "Nines"),
    pgettext("ranks", "Tens"), pgettext("ranks", "Jacks"), pgettext("ranks", "Queens"),
    pgettext("ranks", "Kings"), pgettext("ranks", "Jokers"),
)
# Translators: as a label.
RED = (
    pgettext("ranks", "Red aces"), pgettext("ranks", "Red twos"), pgettext("ranks", "Red threes"),
    pgettext("ranks", "Red fours"), pgettext("ranks", "Red fives"), pgettext("ranks", "Red sixes"),
    pgettext("ranks", "Red sevens"), pgettext("ranks", "Red eights"), pgettext("ranks", "Red nines"),
    pgettext("ranks", "Red tens"), pgettext("ranks", "Red jacks"), pgettext("ranks", "Red queens"),
    pgettext("ranks", "Red kings"),
)
# Translators: as a label.
BLACK = (
    pgettext("ranks", "Black aces"), pgettext("ranks", "Black twos"), pgettext("ranks", "Black threes"),
    pgettext("ranks", "Black fours"), pgettext("ranks", "Black fives"), pgettext("ranks", "Black sixes"),
    pgettext("ranks", "Black sevens"), pgettext("ranks", "Black eights"), pgettext("ranks", "Black nines"),
    pgettext("ranks", "Black tens"), pgettext("ranks", "Black jacks"), pgettext("ranks", "Black queens"),
    pgettext("ranks", "Black kings"),
)
# Translators: a direct object (accusative), as in "Ann drew a seven."
A = (
    pgettext("object", "an ace"), pgettext("object", "a two"), pgettext("object", "a three"),
    pgettext("object", "a four"), pgettext("object", "a five"), pgettext("object", "a six"),
    pgettext("object", "a seven"), pgettext("object", "an eight"), pgettext("object", "a nine"),
    pgettext("object", "a ten"), pgettext("object", "a jack"), pgettext("object", "a queen"),
    pgettext("object", "a king"), pgettext("object", "a joker"),
)
# Translators: a direct object (accusative), as in "Take the seven."
THE = (
    pgettext("object", "the ace"), pgettext("object", "the two"), pgettext("object", "the three"),
    pgettext("object", "the four"), pgettext("object", "the five"), pgettext("object", "the six"),
    pgettext("object", "the seven"), pgettext("object", "the eight"), pgettext("object", "the nine"),
    pgettext("object", "the ten"), pgettext("object", "the jack"), pgettext("object", "the queen"),
    pgettext("object", "the king"), pgettext("object", "the joker"),
)
# Translators: a direct object (accusative), as in "Replace your seven."
YOUR = (
    pgettext("object", "your ace"), pgettext("object", "your two"), pgettext("object", "your three"),
    pgettext("object", "your four"), pgettext("object", "your five"), pgettext("object", "your six"),
    pgettext("object", "your seven"), pgettext("object", "your eight"), pgettext("object", "your nine"),
    pgettext("object", "your ten"), pgettext("object", "your jack"), pgettext("object", "your queen"),
    pgettext("object", "your king"), pgettext("object", "your joker"),
)
# Translators: nominative, and never the first word, as in "Few cards are lower than the seven."
THE_AS_SUBJECT = (
    pgettext("subject", "the ace"), pgettext("subject", "the two"), pgettext("subject", "the three"),
    pgettext("subject", "the four"), pgettext("subject", "the five"), pgettext("subject", "the six"),
    pgettext("subject", "the seven"), pgettext("subject", "the eight"), pgettext("subject", "the nine"),
    pgettext("subject", "the ten"), pgettext("subject", "the jack"), pgettext("subject", "the queen"),
    pgettext("subject", "the king"), pgettext("subject", "the joker"),
)
# fmt: on

# The same parts for a numbered card.
# Translators: a card with a number on it, from −10 to 30, as a direct object: "Ann drew a 12."
A_NUMBER = pgettext("object", "a {number}")
# Translators: the same as "a {number}", for 8, 11 and 18, which take "an" in English.
AN_NUMBER = pgettext("object", "an {number}")
TAKE_AN = ("8", "11", "18")
# Translators: a card with a number on it, as a direct object: "Take the 12."
THE_NUMBER = pgettext("object", "the {number}")
# Translators: a card with a number on it, as a direct object: "Replace your 12."
YOUR_NUMBER = pgettext("object", "your {number}")
# Translators: a card with a number on it, in the nominative: "Few cards are lower than the 2."
THE_AS_SUBJECT_NUMBER = pgettext("subject", "the {number}")
# Translators: several cards with this number on them, as in "Three 12s".
PLURAL_NUMBER = pgettext("ranks", "{number}s")
