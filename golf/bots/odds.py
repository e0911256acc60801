"""Card counting, and what a column can be expected to score."""

from golf.bots.memory import recycled
from golf.bots.pack import UNSEEN, IndexedPack
from golf.engine.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


FITTINGS = 3  # rounds of sharing the unseen cards between the rivals' hands and the deck


class Guess:
    """A card that only its owner has seen. `at_most` has, for each of the pack's levels, the chance of no more."""

    def __init__(self, odds: "Odds", ceiling: float) -> None:
        pack = odds.pack
        chances = _shares([chance * kept for chance, kept in zip(odds.face_down, pack.likelihoods(ceiling))])
        self.mean = self.room = squares = so_far = 0.0  # `room` is what a draw in its place would gain
        self.at_most: list[float] = []
        for points, chance in zip(pack.levels, odds.by_level(chances)):
            self.mean += chance * points
            self.room += chance * odds.gains_over(points)[1]
            squares += chance * points * points
            so_far += chance
            self.at_most.append(so_far)
        self.variance = max(0.0, squares - self.mean**2)


class Odds:
    """`face_down` gives the chance of each kind for a card that nobody has seen, and `deck` for the top of the deck.

    `mean` and `variance` are of such a card's points. `unseen` counts such cards by kind, and `outs` by rank.
    `known` is the hands as the seat remembers them, and `ceilings` what it has read into the rivals' other cards.
    """

    def __init__(
        self, view: View, known: list[list[str | None]], ceilings: list[dict[int, float]], counts_cards: bool
    ) -> None:
        self.pack = pack = IndexedPack.of(view.rules)
        seen = known[view.seat] + [view.held]
        known_deck: list[str] = []
        if counts_cards:
            # After a reshuffle the deck is made of cards that everyone has seen.
            reshuffled = recycled(view)
            known_deck = reshuffled if view.deck_size else view.discards[:-1]
            seen = [card for hand in known for card in hand] + [view.held]
            seen += view.discards + reshuffled
        unseen: list[float] = [max(0, in_pack - in_sight) for in_pack, in_sight in zip(pack.counts, pack.count(seen))]
        if not any(unseen):  # then no chance matters, but each must still be a number
            unseen = list(pack.counts)
        self._unseen_count = sum(unseen)
        kept = sorted([ceiling for hand in ceilings for ceiling in hand.values()])
        if counts_cards and kept and not known_deck:
            unseen = self._not_kept(unseen, kept)
        self.unseen = unseen
        self.face_down = [count / self._unseen_count for count in unseen]
        self.deck = [count / len(known_deck) for count in pack.count(known_deck)] if known_deck else self.face_down
        self.mean = mean_of(pack.points, self.face_down)
        self.variance = mean_of([(points - self.mean) ** 2 for points in pack.points], self.face_down)
        self.outs = [0.0] * len(pack.ranks)
        for kind, count in enumerate(unseen):
            self.outs[pack.rank[kind]] += count
        self._guesses: dict[float, Guess] = {}  # by ceiling
        self._gains: dict[float, tuple[list[float], float]] = {}  # by the points replaced
        self.pair_saving = 0.0  # what two unseen cards can expect from matching anywhere
        for rank in range(len(pack.ranks)) if view.rules.layout.matches_anywhere else ():
            self.pair_saving += self.chance_of(rank, 2) * (2 * pack.points[rank] - pack.pair_score[rank])
        # A column that is all face down scores so many mean cards, less what each match that it may hold would save.
        height = view.rules.layout.height
        self._all_down_score = height * self.mean
        for rank in range(len(pack.ranks)) if view.rules.layout.matches_columns else ():
            saving = height * pack.points[rank] - pack.matched_score[rank]
            self._all_down_score -= self.chance_of(rank, height) * saving

    def _not_kept(self, unseen: list[float], ceilings: list[float]) -> list[float]:
        """Rivals keep low cards, so the rest run high. This is `unseen` in the proportions of the rest."""
        groups = [(self.pack.likelihoods(ceiling), ceilings.count(ceiling)) for ceiling in sorted(set(ceilings))]
        shares = _shares(unseen)
        for _ in range(FITTINGS):
            places = [max(1.0, self._unseen_count - len(ceilings))] * len(unseen)  # that each kind competes for
            for likelihoods, count in groups:
                scale = count / mean_of(likelihoods, shares)
                places = [so_far + scale * kept for so_far, kept in zip(places, likelihoods)]
            shares = _shares([count / room for count, room in zip(unseen, places)])
        return [share * self._unseen_count for share in shares]

    def by_level(self, chances: list[float]) -> list[float]:
        """Chances by kind, summed for each of the pack's levels."""
        sums = [0.0] * len(self.pack.levels)
        for level, chance in zip(self.pack.level, chances):
            sums[level] += chance
        return sums

    def guess(self, ceiling: float) -> Guess:
        if ceiling not in self._guesses:
            self._guesses[ceiling] = Guess(self, ceiling)
        return self._guesses[ceiling]

    def gains_over(self, points: float) -> tuple[list[float], float]:
        """What each kind would gain in place of a card of these points, matches aside, and the mean gain of a draw."""
        if points not in self._gains:
            gains = [points - other if points > other else 0.0 for other in self.pack.points]
            self._gains[points] = gains, mean_of(gains, self.deck)
        return self._gains[points]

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
        """The expected score of a column with these kinds known and so many cards unseen."""
        if not up:
            return self._all_down_score if down else 0.0  # or else it is swept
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


def _shares(amounts: list[float]) -> list[float]:
    whole = sum(amounts)
    return [amount / whole for amount in amounts]


def mean_of(amounts: "Sequence[float]", chances: list[float]) -> float:
    """The mean of an amount that depends on a card's kind, given the chance of each kind."""
    return sum([chance * amount for chance, amount in zip(chances, amounts)])


def up_and_down(hand: list[int], slots: "Sequence[int]", without: int | None = None) -> tuple[list[int], int]:
    """The known kinds in these slots, and the number unseen. `without` is a slot to leave out."""
    kinds = [hand[slot] for slot in slots if slot != without]
    return [kind for kind in kinds if kind > UNSEEN], kinds.count(UNSEEN)


def wanted_ranks(ranks: list[int], length: int) -> list[int]:
    """The ranks of which one more card would match a line of this length, which shows `ranks` and is not matched."""
    if length == 2:
        return ranks
    # A line of three wants the rank that it shows twice, which must be one of its first two.
    return [rank for rank in ranks[:2] if ranks.count(rank) == 2][:1]
