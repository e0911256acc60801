"""The levels. Weaker ones err as people do: they look less far, forget cards and go out too soon."""

from golf.engine.fields import Fields


class Skill(Fields):
    foresight: float = 1.0  # 0 sees only its own score after this move; 1 trusts the network
    minds_discard: bool = True  # weighs what its discard gives the next seat
    counts_cards: bool = True  # remembers the discards and the rivals' cards, as well as its own
    reads_rivals: bool = True  # guesses their private cards from what they kept and threw
    forgets: float = 0.0  # the chance, in each round, that a face-down card slips its mind
    haste: float = 0.0  # units that it imagines it gains by turning up a card
    settles: float = 0.0  # units by which it prefers a middling discard to a draw
    counts_out_last_turn: bool = False  # goes through the cards that its last turn may show, and does not estimate
    plays_to_win: bool = False  # on the last hole of a game
    style: float = 1.0  # how far it follows its character's leanings
    keeps_bargains: bool = True  # will not pass up a large gain that is there to see


SKILLS = {
    "beginner": Skill(
        foresight=0.0, minds_discard=False, counts_cards=False, reads_rivals=False, forgets=0.2, haste=3.2, settles=5.0
    ),
    "casual": Skill(
        foresight=0.35, minds_discard=False, counts_cards=False, reads_rivals=False, forgets=0.1, haste=0.2
    ),
    "club": Skill(foresight=0.65, counts_cards=False, forgets=0.04, style=0.7),
    "pro": Skill(counts_out_last_turn=True, plays_to_win=True, style=0.15, keeps_bargains=False),
    # No seat has this level. It is the baseline of the arena, and stands in if the weights are missing.
    "one-move": Skill(foresight=0.0, minds_discard=False, reads_rivals=False, style=0.0),
}
FOR_POINTS = Skill(counts_out_last_turn=True, keeps_bargains=False)  # Pro, playing even the last hole for points
