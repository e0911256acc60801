"""One seat's cards: how each lies, and who knows it."""

# A set of seats is a number with a bit for each.
NOBODY, EVERYONE = 0, -1


def only(seat: int) -> int:
    return 1 << seat


class Hand:
    """A slot is face up, face down or gone. Apart from that, each seat knows its card or does not."""

    def __init__(self, cards: list[str]) -> None:
        self.cards = cards
        self.showing: list[str | None] = [None] * len(cards)  # the card if face up, None if face down, or GONE
        self._known_by = [NOBODY] * len(cards)

    def copy(self) -> "Hand":
        hand = Hand(self.cards.copy())
        hand.showing, hand._known_by = self.showing.copy(), self._known_by.copy()
        return hand

    def face_down(self) -> list[int]:
        return [slot for slot, card in enumerate(self.showing) if card is None]

    def known_to(self, seat: int) -> list[str | None]:
        bit = only(seat)
        return [card if seats & bit else None for card, seats in zip(self.cards, self._known_by)]

    def seen_face_down(self, seat: int) -> list[int]:
        return [slot for slot in self.face_down() if self._known_by[slot] & only(seat)]

    def turn_up(self, slots: list[int]) -> None:
        for slot in slots:
            self.showing[slot], self._known_by[slot] = self.cards[slot], EVERYONE

    def show_to(self, slot: int, seats: int) -> None:
        """These seats learn the card, which stays as it lies."""
        self._known_by[slot] |= seats

    def replace(self, slot: int, card: str, face_down: bool = False, known_by: int = EVERYONE) -> str:
        """Put a card in a slot, and return the one that was there. GONE takes the slot off the table."""
        left = self.cards[slot]
        self.cards[slot], self.showing[slot], self._known_by[slot] = card, None if face_down else card, known_by
        return left
