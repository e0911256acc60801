"""A real hand, as it is tapped in. A card is its rank alone, unless the rules give its suit a value."""

from golf.engine.cards import DECK, GONE, JOKER, RANKS
from golf.engine.rules import Rules
from golf.engine.scoring import Line, hand_lines

EMPTY = "?"  # a slot whose card is still to come
_PLAYING_CARDS = set(DECK + list(RANKS) + [JOKER, GONE, EMPTY])


def needs_suit(rules: Rules, card: str) -> bool:
    return card in rules.cards.ranks and len({rules.points[each] for each in rules.cards.of_rank(card)}) > 1


def points(rules: Rules, card: str) -> int:
    """Of a card that needs no suit, or has one."""
    return rules.points[in_full(rules, card)]


def in_full(rules: Rules, card: str) -> str:
    return rules.cards.of_rank(card)[0] if card in rules.cards.ranks else card


def problem(rules: Rules, cards: list[str]) -> str:
    """Why these cannot be a hand under these rules, or ""."""
    if len(cards) != rules.layout.size:
        return f"has {len(cards)} cards, where a hand has {rules.layout.size}"
    allowed = set(rules.cards.ranks + [GONE, EMPTY]) if rules.cards.is_numbered else _PLAYING_CARDS
    if any(card not in allowed for card in cards):
        return "holds something that is not a card"
    if any(needs_suit(rules, card) for card in cards):
        return "lacks a suit that the rules need"
    swept = [column for column in rules.layout.columns if rules.sweep and all(cards[slot] == GONE for slot in column)]
    return "" if cards.count(GONE) == len(swept) * rules.layout.height else "has a gap that is not a swept column"


def lines(rules: Rules, seat: int, cards: list[str]) -> list[Line]:
    """What the cards so far count."""
    return hand_lines(rules, seat, [None if card == EMPTY else in_full(rules, card) for card in cards])


class Tapping:
    """A hand being tapped in, along its rows. `slot` takes the next card, and is None once the hand is full."""

    def __init__(self, rules: Rules, written: int | str | None = None) -> None:
        self._rules = rules
        self._score = None if isinstance(written, str) and EMPTY in written else written
        self.cards = (written.split() if isinstance(written, str) else []) or [EMPTY] * rules.layout.size
        self.rank = ""  # one that waits for its suit
        self._typed = ("", 0)  # the start of a number, and its slot
        self._move_on(0)

    def entry(self) -> int | str | None:
        """What to write down. A score that was there stands until a whole hand takes its place."""
        if self._score is not None and EMPTY in self.cards:
            return self._score
        return " ".join(self.cards) if any(card != EMPTY for card in self.cards) else None

    def choose(self, slot: int) -> None:
        self.slot: int | None = slot
        self.rank, self._typed = "", ("", 0)

    def tap(self, card: str) -> None:
        """A rank, a joker, or `GONE` for a swept column."""
        self._typed = ("", 0)
        if self.slot is None:
            return
        if needs_suit(self._rules, card):
            self.rank = card
        else:
            self._put(self.slot, card)
            self._move_on(self.slot)

    def type_number(self, key: str) -> None:
        """A digit or a minus carries on the last number if the pack has such a card. Any other key ends it."""
        ranks, (begun, slot) = self._rules.cards.ranks, self._typed
        if begun and any(rank.startswith(begun + key) for rank in ranks):
            key, self.slot = begun + key, slot
        typed = ("", 0) if self.slot is None else (key, self.slot)
        if key in ranks:
            self.tap(key)
        self._typed = typed

    def tap_suit(self, suit: str) -> None:
        if self.rank:
            self.tap(self.rank + suit)

    def rub_out(self) -> None:
        """Take back the waiting rank, or else the chosen card, or else the one before it."""
        last = len(self.cards) - 1 if self.slot is None else self.slot
        filled = [slot for slot in range(last + 1) if self.cards[slot] != EMPTY]
        if filled and not self.rank:
            self._put(filled[-1], EMPTY)
            self.slot = filled[-1]
        self.rank, self._typed = "", ("", 0)

    def _put(self, slot: int, card: str) -> None:
        if GONE in (card, self.cards[slot]):
            for other in self._rules.layout.columns[self._rules.layout.position(slot)[1]]:
                self.cards[other] = GONE if card == GONE else EMPTY
        self.cards[slot] = card

    def _move_on(self, start: int) -> None:
        slots = list(range(start, len(self.cards))) + list(range(start))
        self.slot, self.rank = next((slot for slot in slots if self.cards[slot] == EMPTY), None), ""
