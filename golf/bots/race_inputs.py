"""The inputs of `race`'s network, each as the row of weights that it has. The trainer uses the same.

Amounts are in units, scaled to about 1. The weights were trained in this order: to change it is to train again.
"""

# The table. A *gain* is what a draw is expected to take off a score. *Room* is that, summed over the loose cards.
BIAS = 0
SHARE_OF_MARGIN = 1  # that one rival has
RIVALS = 2
ROUNDS = 3
RIVALS_GAIN = 4  # their mean, as for each input that starts so
RIVALS_STALE_GAIN = 5  # counting only those whose last turn changed nothing
LEAST_GAIN = 6
PREVIOUS_SEAT_GAIN = 7
RIVALS_ROOM = 8
LEAST_ROOM = 9
RIVALS_UNSEEN = 10  # cards that their owner has not seen
RIVALS_STALE = 11
MOST_READY = 12  # the chance that a rival has no high card, if its last turn changed its hand
TOTAL_READY = 13
NEXT_SEAT_CONTENT = 14  # the same chance, whatever its last turn did
DECK_EXCESS = 15  # of an unseen card's mean over the whole pack's
RIVAL_NEARNESS = 16  # to having every card face up
RIVAL_MAY_KNOCK = 17

# The rules.
SWAPS_FACE_DOWN = 18
NO_LAST_TURN = 19
FLIPPING = 20
KNOCK_RISK = 21
KNOCK_BONUS = 22

# What the card that I leave on the pile is to the next seat.
GIFT_EDGE = 23
GIFT = 24

# My hand, by its loose cards from the highest down.
OWN_GAIN = 25  # on the highest, or by a match
SECOND_GAIN = 26
OTHER_GAINS = 27
LATER_GAIN = 28  # on the highest, in four draws
SECOND_LATER_GAIN = 29
OTHER_LATER_GAINS = 30
HOPE = 31  # the part of OWN_GAIN that is from matches
OWN_UNSEEN = 32
LEAD = 33  # over the best rival
STAKE = 34  # what the rules that compare hands would add to my margin, were I to go out
OWN_NEARNESS = 35
OWN_DOWN = 36
MAY_NOT_KNOCK = 37

GOING_OUT = 38  # stands in for all of my hand's inputs, if I go out
ROWS = GOING_OUT + 1
MOST_AMOUNT = 8.0  # wild rules must not take the network far from what it has met
