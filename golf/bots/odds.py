"""Card counting, and what a column can be expected to score."""

from golf.bots.pack import RANKS, UNSEEN, Pack
from golf.engine.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class Odds:
    """`face_down` gives the chance of each kind for a face-down card, and `deck` for the top of the deck.

    `mean` and `variance` are of a face-down card's points. `outs` counts the unseen cards of each rank.
    """

    def __init__(self, view: View, counts_cards: bool) -> None:
        self.pack = pack = Pack.of(view.rules)
        seen = view.hands[view.seat] + [view.held]
        known_deck: list[str] = []
        if counts_cards:
            # After a reshuffle the deck is made of cards that everyone has seen.
            known_deck = view.recycled if view.deck_size else view.discards[:-1]
            seen = [card for hand in view.hands for card in hand] + [view.held]
            seen += view.discards + view.recycled
        unseen = [in_pack - in_sight for in_pack, in_sight in zip(pack.counts, pack.count(seen))]
        self._unseen_count = sum(unseen)
        self.face_down = [count / self._unseen_count for count in unseen]
        self.deck = [count / len(known_deck) for count in pack.count(known_deck)] if known_deck else self.face_down
        self.mean = mean_of(pack.points, self.face_down)
        self.variance = mean_of([(points - self.mean) ** 2 for points in pack.points], self.face_down)
        self.outs = [0] * len(RANKS)
        for kind, count in enumerate(unseen):
            self.outs[pack.rank[kind]] += count
        # A column that is all face down scores so many mean cards, less what each match that it may hold would save.
        height = view.rules.layout.height
        self._all_down_score = height * self.mean
        for rank in range(len(RANKS)):
            saving = height * pack.points[rank] - pack.matched_score[rank]
            self._all_down_score -= self.chance_of(rank, height) * saving

    def chance_of(self, rank: int, needed: int, imagined_rank: int | None = None) -> float:
        """That so many unseen cards are all of this rank.

        `imagined_rank` is that of a card which is supposed to have turned up, and so is no longer to be had.
        """
        outs = self.outs[rank] - (rank == imagined_rank)
        unseen_count = self._unseen_count - (imagined_rank is not None)
        chance = 1.0
        for taken in range(needed):
            if outs <= taken:
                return 0.0
            chance *= (outs - taken) / max(1, unseen_count - taken)
        return chance

    def column_score(self, up: list[int], down: int, imagined_rank: int | None = None) -> float:
        """The expected score of a column with these kinds face up and so many cards face down."""
        if not up:
            return self._all_down_score
        points, rank = self.pack.points, self.pack.rank
        first, showing, alike = up[0], 0, True
        for kind in up:
            showing += points[kind]
            alike = alike and rank[kind] == rank[first]
        if not alike:
            return showing + down * self.mean
        # The column matches if every face-down card is of this rank too, and then saves its cards' points.
        saving = showing + down * points[rank[first]] - self.pack.matched_score[first]
        chance = self.chance_of(rank[first], down, imagined_rank) if down else 1
        return showing + down * self.mean - chance * saving


def mean_of(amounts: "Sequence[float]", chances: list[float]) -> float:
    """The mean of an amount that depends on a card's kind, given the chance of each kind."""
    return sum([chance * amount for chance, amount in zip(chances, amounts)])


def up_and_down(hand: list[int], slots: "Sequence[int]", without: int | None = None) -> tuple[list[int], int]:
    """The face-up kinds in these slots, and the number face down. `without` is a slot to leave out."""
    kinds = [hand[slot] for slot in slots if slot != without]
    up = [kind for kind in kinds if kind != UNSEEN]
    return up, len(kinds) - len(up)


def wanted_ranks(ranks: list[int], length: int) -> list[int]:
    """The ranks of which one more card would match a line of this length, which shows `ranks` and is not matched."""
    if length == 2:
        return ranks
    # A line of three wants the rank that it shows twice, which must be one of its first two.
    return [rank for rank in ranks[:2] if ranks.count(rank) == 2][:1]
