"""The cards that a game is played with. Ask the pack about a card, and never read the card's text."""

from golf.engine import cards

LOWEST_NUMBER, HIGHEST_NUMBER = -10, 30
FEWEST_NUMBERS, MOST_NUMBERS = 2, 20  # different ones
MOST_COPIES, MOST_CARDS = 40, 216
NUMBERS = [str(number) for number in range(LOWEST_NUMBER, HIGHEST_NUMBER + 1)]  # every numbered card, rising

_PLAYING_RANK = {card: card[0] for card in cards.pack(1, 1)}
_PLAYING_LABELS = {"T": "10", "X": "★"}


def is_number(card: str) -> bool:
    """For a card of any pack. This and the two below serve to draw or name a card, where no rules are at hand."""
    return card in NUMBERS


def rank_of(card: str) -> str:
    """A number, or a rank, is its own."""
    return _PLAYING_RANK.get(card, card)


def suit_of(card: str) -> str:
    """One of `cards.SUITS`, or "" for a joker, a numbered card or a rank."""
    return card[1] if card in _PLAYING_RANK and card != cards.JOKER else ""


class Pack:
    """Playing cards or numbered ones, as `rules.cards`. It is shared, so nothing in it is ever changed.

    >>> pack = Pack.of_numbers({"10": 1, "-2": 2})
    >>> pack.in_order, pack.ranks, pack.rank["10"], pack.points["-2"], pack.label("10"), pack.suit("10")
    (['-2', '-2', '10'], ['-2', '10'], '10', -2, '10', '')
    >>> pack = Pack.of_playing_cards(2, 0, {"T": 1})
    >>> pack.rank["TH"], pack.points["TH"], pack.label("TH"), pack.suit("TH"), pack.counts()["TH"], pack.of_rank("T")
    ('T', 1, '10', 'H', 2, ['TS', 'TH', 'TD', 'TC'])
    """

    def __init__(self, in_order: list[str], ranks: list[str], rank: dict[str, str], points: dict[str, int]) -> None:
        self.in_order = in_order  # every copy of every card, as they lie before a shuffle
        self.ranks = ranks  # those in the pack: ace to king and then any joker, or rising numbers
        # By card. With playing cards these know the joker, even if the pack has none.
        self.rank, self.points = rank, points
        self.is_numbered = cards.JOKER not in rank

    @classmethod
    def of_playing_cards(cls, decks: int, jokers: int, values: dict[str, int]) -> "Pack":
        usual = cards.POINTS
        points = {card: values.get(card, values.get(rank, usual[rank])) for card, rank in _PLAYING_RANK.items()}
        return cls(cards.pack(decks, jokers), list(cards.RANKS + ("X" if jokers else "")), _PLAYING_RANK, points)

    @classmethod
    def of_numbers(cls, counts: dict[str, int]) -> "Pack":
        ranks = [card for card in NUMBERS if card in counts]
        in_order = [card for card in ranks for _ in range(counts[card])]
        return cls(in_order, ranks, {card: card for card in ranks}, {card: int(card) for card in ranks})

    def counts(self) -> dict[str, int]:
        """How many there are of each card."""
        return cards.count(self.in_order)

    def of_rank(self, rank: str) -> list[str]:
        """The different cards that match as this rank."""
        return [rank] if self.is_numbered else [card for card in cards.pack(1, 1) if self.rank[card] == rank]

    def suit(self, card: str) -> str:
        """One of `cards.SUITS`, or "" for a joker or a numbered card."""
        return suit_of(card)

    def label(self, card: str) -> str:
        """What is printed on a card, or on any card of a rank, less its suit."""
        rank = self.rank.get(card, card)
        return rank.replace("-", "−") if self.is_numbered else _PLAYING_LABELS.get(rank, rank)
