"""A hole's moves as a link carries them: a letter for each turn."""

# Links that have been sent depend on this order, so only add to the end.
_TURNS = [f"{start}{slot}" for start in ("f", "d s", "t s", "d x f", "l") for slot in range(10)]
_TURNS += ["d x", "d x p", "k", "d", "t"]
_RUNS = [" ".join(["d x"] * count) for count in (2, 4)]  # the commonest turn, over and over
_TURNS += _RUNS
_LETTERS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
_LETTER_OF, _TURN_OF = dict(zip(_TURNS, _LETTERS)), dict(zip(_LETTERS, _TURNS))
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
    return " ".join([_TURN_OF[letter] for letter in letters])
