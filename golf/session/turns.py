"""A hole's moves as a link carries them: a letter for each turn, or two for a turn on slot 10 or 11."""

# Links that have been sent depend on this order, so only add to the end.
_ON_A_SLOT = ("f", "d s", "t s", "d x f", "l")
_TURNS = [f"{start}{slot}" for start in _ON_A_SLOT for slot in range(10)]
_TURNS += ["d x", "d x p", "k", "d", "t"]
_RUNS = [" ".join(["d x"] * count) for count in (2, 4)]  # the commonest turn, over and over
_TURNS += _RUNS
_LETTERS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
_TEN_ON = "Z"  # the next letter's turn is played ten slots further on
_LETTER_OF = dict(zip(_TURNS, _LETTERS))
_LETTER_OF.update({f"{start}1{slot}": _TEN_ON + _LETTER_OF[start + slot] for start in _ON_A_SLOT for slot in "01"})
_TURN_OF = {letters: turn for turn, letters in _LETTER_OF.items()}
_MOST_MOVES_A_TURN = 3


def written(moves: str) -> str:
    """
    >>> written("f0 f1 d x t s2 d x f3"), read("01Omx")
    ('01Omx', 'f0 f1 d x t s2 d x f3')
    """
    left, at, letters = moves.split(), 0, []
    while at < len(left):
        count = _MOST_MOVES_A_TURN
        while count > 1 and " ".join(left[at : at + count]) not in _LETTER_OF:
            count -= 1
        letters.append(_LETTER_OF[" ".join(left[at : at + count])])
        at += count
    one, two, four = (_LETTER_OF[turn] for turn in ["d x"] + _RUNS)
    return "".join(letters).replace(one * 4, four).replace(one * 2, two)


def read(letters: str) -> str:
    """Raises KeyError at a letter that stands for no turn."""
    turns, begun = [], ""
    for letter in letters:
        if letter == _TEN_ON and not begun:
            begun = letter
        else:
            turns.append(_TURN_OF[begun + letter])
            begun = ""
    if begun:
        raise KeyError(begun)
    return " ".join(turns)
