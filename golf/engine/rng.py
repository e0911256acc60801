"""Chance from a seed: SHA-256 in counter mode, the same on every interpreter and in every release."""

import hashlib
import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    T = TypeVar("T")

SPAN = 1 << 16


class Chance:
    """An endless stream of fair choices, fixed by its seed.

    >>> Chance("demo").shuffled([1, 2, 3]) == Chance("demo").shuffled([1, 2, 3])
    True
    """

    def __init__(self, seed: str) -> None:
        self._seed = seed.encode()
        self._blocks = 0
        self._words: list[int] = []

    def below(self, bound: int) -> int:
        # Words past the last whole multiple of the bound would favour small results.
        fair = SPAN - SPAN % bound
        while True:
            if not self._words:
                # A seed may be long, and formatting it into each block's text would cost more than hashing it.
                block = hashlib.sha256(f"{self._blocks}:".encode())
                block.update(self._seed)
                self._words = list(struct.unpack(">16H", block.digest()))
                self._blocks += 1
            word = self._words.pop(0)
            if word < fair:
                return word % bound

    def shuffled(self, items: "list[T]") -> "list[T]":
        items = list(items)
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
        return items


def shuffle(cards: list[str], seed: str, hole: int, number: int) -> list[str]:
    """Shuffle `number` of a hole, both counted from 0. Shuffle 0 is the deal."""
    return Chance(f"{hole}:{number}:" + seed).shuffled(cards)
