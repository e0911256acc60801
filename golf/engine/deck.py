"""A hole's deck, and the shuffles that have filled it."""

from golf.engine import rng
from golf.engine.cards import mismatch


class Deck:
    """`shuffles` holds those that the record gives. Any that it lacks are made from the seed and added."""

    def __init__(self, pack: list[str], seed: str, hole: int, shuffles: list[list[str]]) -> None:
        self.shuffles = shuffles
        self.cards: list[str] = []  # the top card is first
        self.replaying = True  # a record's moves must agree with its shuffles; later moves need not
        self._seed, self._hole = seed, hole
        self.used = 0  # of the shuffles
        self.refill(pack)

    def copy(self) -> "Deck":
        deck = object.__new__(Deck)
        deck.shuffles, deck.cards, deck.replaying = self.shuffles.copy(), self.cards.copy(), self.replaying
        deck._seed, deck._hole, deck.used = self._seed, self._hole, self.used
        return deck

    @property
    def reshuffled(self) -> bool:
        return self.used > 1

    def deal(self, count: int) -> list[str]:
        dealt, self.cards = self.cards[:count], self.cards[count:]
        return dealt

    def refill(self, pile: list[str]) -> None:
        number = self.used
        if number < len(self.shuffles):
            claim = f"shuffle {number + 1} is not {'the discards' if number else 'the pack'}"
            problem = mismatch(self.shuffles[number], pile, claim, shuffle=number + 1)
            if problem and self.replaying:
                raise problem
            if problem:
                # Play has left the path that the record's remaining shuffles were made for.
                del self.shuffles[number:]
        if number == len(self.shuffles):
            self.shuffles.append(rng.shuffle(pile, self._seed, self._hole, number))
        self.used += 1
        self.cards = self.shuffles[number].copy()
