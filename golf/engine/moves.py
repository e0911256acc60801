"""A move is text in a record, and one of these values everywhere else."""

from golf.engine.errors import IllegalMove, brief, quote

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal, TypeAlias

    Kind: TypeAlias = Literal["draw", "take", "swap", "flip", "peek", "discard", "pass", "knock"]

MOST_SLOTS = 12
NO_SLOT = -1


class Move:
    """There is one object for each move, so moves compare with `is` and serve as keys.

    >>> parse("s3"), parse("s3").kind, parse("s3").slot, parse("d") is DRAW
    (Move('s3'), 'swap', 3, True)
    """

    def __init__(self, text: str, kind: "Kind", slot: int = NO_SLOT) -> None:
        self.text, self.kind, self.slot = text, kind, slot

    def __repr__(self) -> str:
        return f"Move({self.text!r})"


DRAW, TAKE = Move("d", "draw"), Move("t", "take")
DISCARD, PASS, KNOCK = Move("x", "discard"), Move("p", "pass"), Move("k", "knock")
_SWAPS = [Move(f"s{slot}", "swap", slot) for slot in range(MOST_SLOTS)]
_FLIPS = [Move(f"f{slot}", "flip", slot) for slot in range(MOST_SLOTS)]
_PEEKS = [Move(f"l{slot}", "peek", slot) for slot in range(MOST_SLOTS)]
_BY_TEXT = {move.text: move for move in [DRAW, TAKE, DISCARD, PASS, KNOCK] + _SWAPS + _FLIPS + _PEEKS}


def swap(slot: int) -> Move:
    return _SWAPS[slot]


def flip(slot: int) -> Move:
    return _FLIPS[slot]


def peek(slot: int) -> Move:
    return _PEEKS[slot]


def every_move(slots: int) -> list[Move]:
    """For a hand of this size, in the order that legal moves are listed."""
    return [DRAW, TAKE] + _SWAPS[:slots] + _FLIPS[:slots] + _PEEKS[:slots] + [DISCARD, PASS, KNOCK]


def find(text: object) -> Move | None:
    return _BY_TEXT.get(text) if isinstance(text, str) else None


def parse(text: object) -> Move:
    move = find(text)
    if not move:
        raise IllegalMove(f"{quote(text)} is not a move", "not_a_move", given=brief(text))
    return move
