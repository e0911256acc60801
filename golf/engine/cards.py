"""A playing card is its rank and suit, such as "KH". A joker is "XX". A numbered card is its number: see `pack`."""

from golf.engine.errors import BadRecord

RANKS = "A23456789TJQK"
SUITS = "SHDC"
JOKER = "XX"
GONE = "--"  # in place of a card, where a slot has left the table
DECK = [rank + suit for suit in SUITS for rank in RANKS]
POINTS = dict(zip(RANKS + "X", (1, -2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 0, -2)))


def pack(decks: int, jokers: int) -> list[str]:
    """Every card in play. Seeded deals start from this order, so it never changes."""
    return DECK * decks + [JOKER] * jokers


def count(cards: list[str]) -> dict[str, int]:
    counts: dict[str, int] = {}
    for card in cards:
        counts[card] = counts.get(card, 0) + 1
    return counts


def mismatch(cards: list[str], expected: list[str], claim: str, **where: object) -> BadRecord | None:
    """How `cards` differs from `expected`, order aside, if it does. The refusal begins with `claim`."""
    different = set(cards)
    if len(different) == len(cards) == len(expected) and different == set(expected):
        return None  # one of each, which is much quicker to see than to count
    have, want = count(cards), count(expected)
    if have == want:
        return None
    card = next(card for card in cards + expected if have.get(card) != want.get(card))
    found, wanted = have.get(card, 0), want.get(card, 0)
    says = f"{claim}: it has {found} of {card} where there should be {wanted}"
    return BadRecord(says, "wrong_cards", card=card, found=found, wanted=wanted, **where)
