"""The value of each legal move, in points of final margin."""

from golf.bots.cast import Character
from golf.bots.odds import DOWN
from golf.bots.position import Position
from golf.bots.skills import Skill
from golf.engine.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.steps import Steps

SAME_COLUMN = 0.8  # what opening twice in one column costs, in units
BARGAIN = 3.5  # a plain gain, in units, that even a beginner sees
PATIENCE = 2  # rounds for each card of the hand, before a player tires of a stand-off


class Moves:
    def __init__(self, view: View, skill: Skill, style: Character, tires: bool = True) -> None:
        self._view, self._skill, self._style = view, skill, style
        self.position = position = Position(view, skill)
        self._pack = pack = position.odds.pack
        self._slots = range(len(position.hand))
        self._after_discard = view.rules.after_discard(view.hands, view.seat)
        # On a last turn there is only the score to think of.
        self._lean = skill.style * pack.unit if view.knocker is None else 0.0
        self._haste, self._keeps_bargains = 0.0, skill.keeps_bargains
        if view.knocker is None:
            # Two careful players could each wait for the other for ever. This grows until someone goes out.
            overtime = max(0, view.turns_played // len(view.hands) - PATIENCE * len(self._slots)) if tires else 0
            self._haste = style.haste * self._lean + (skill.haste + overtime**2 / 10) * pack.unit
            self._keeps_bargains = skill.keeps_bargains and overtime**2 / 10 < BARGAIN
        self._imagined: dict[int, list[float]] = {}
        self._flips: dict[int, float] = {}

    def values(self) -> "Steps[list[tuple[str, float]]]":
        view, position, kind_of = self._view, self.position, self._pack.kind
        if view.phase == "opening":
            crowding = [len(position.partners(int(move[1]))[0]) for move in view.legal_moves]
            return [(move, -SAME_COLUMN * self._pack.unit * count) for move, count in zip(view.legal_moves, crowding)]
        yield
        if view.knocker is not None or position.down <= max(1, view.rules.knock_early):
            for rival in position.rivals:
                rival.study()
                yield
        if view.phase == "draw" or "flip" in self._after_discard:
            yield from self._imagine()
        if view.held:
            held = kind_of[view.held]
            return self._placings(held, self._swaps(held, False), not view.taken)
        top = kind_of[view.discards[-1]]
        values = []
        for move in view.legal_moves:
            if move == "d":
                value = 0.0
                for kind, chance in enumerate(position.odds.drawn):
                    if chance:
                        value += chance * _best(self._placings(kind, self._imagined[kind], True))
                        yield
            elif move == "t":
                value = _best(self.uses_of_discard()) + self._style.pile * self._lean
            elif move == "k":
                value = position.unchanged(top, going_out=True) + self._haste * position.down
            else:
                value = position.unchanged(top) if move == "p" else self._flip(int(move[1]), top)
            values.append((move, value))
        return self._keep_discard_bargain(values, top)

    def uses_of_discard(self) -> list[tuple[str, float]]:
        top = self._pack.kind[self._view.discards[-1]]
        return self._placings(top, self._swaps(top, False), False)

    def _imagine(self) -> "Steps[None]":
        """Value every card that might turn up, in every slot that it might."""
        odds, drawing = self.position.odds, self._view.phase == "draw"
        for kind, chance in enumerate(odds.hidden):
            if chance or (drawing and odds.drawn[kind]):
                self._imagined[kind] = self._swaps(kind, True, blind_only=not drawing)
                yield

    def _swaps(self, kind: int, unseen: bool, blind_only: bool = False) -> list[float]:
        position = self.position
        return [
            0.0 if blind_only and position.hand[slot] != DOWN else position.swapped(slot, kind, unseen)
            for slot in self._slots
        ]

    def _placings(self, kind: int, swaps: list[float], may_discard: bool) -> list[tuple[str, float]]:
        position = self.position
        values = []
        if may_discard:
            options = [position.unchanged(kind)] if "pass" in self._after_discard else []
            if "flip" in self._after_discard:
                options += [self._flip(slot, kind) for slot in self._slots if position.hand[slot] == DOWN]
            values.append(("x", max(options)))
        for slot, value in enumerate(swaps):
            if position.hand[slot] == DOWN:
                value += self._haste
            if self._style.pairs:
                value += self._style.pairs * self._lean * self._pairing(slot, kind)
            values.append((_SWAPS[slot], value))
        return self._without_blunders(values, kind) if self._keeps_bargains else values

    def _pairing(self, slot: int, kind: int) -> float:
        """A pair hunter loves to make a pair, and hates to fill the place where one might come."""
        rank, (up, _) = self._pack.rank, self.position.partners(slot)
        leaving = self.position.hand[slot]
        if not up or (leaving != DOWN and rank[leaving] == rank[kind]):
            return 0.0
        return 2.0 if rank[up[0]] == rank[kind] else -1.0 if leaving == DOWN else 0.0

    def _flip(self, slot: int, discard: int) -> float:
        position = self.position
        if position.down == 1 or self._view.knocker is not None or not self._skill.foresight:
            # A hair more than passing, since turning a card can only inform.
            return position.unchanged(discard, going_out=position.down == 1) + self._haste + 1e-4
        if slot not in self._flips:
            hidden = position.odds.hidden
            turned = sum([chance * self._imagined[kind][slot] for kind, chance in enumerate(hidden) if chance])
            self._flips[slot] = turned - position.unchanged(DOWN)
        return self._flips[slot] + position.unchanged(discard) + self._haste

    def _gains(self, kind: int) -> list[float]:
        return [self.position.gain(slot, kind) / self._pack.unit for slot in self._slots]

    def _without_blunders(self, values: list[tuple[str, float]], kind: int) -> list[tuple[str, float]]:
        """Weak play is not absurd play: drop what is plainly far worse than the obvious move."""
        gains = self._gains(kind)
        plain = [0.0 if move == "x" else gains[int(move[1])] for move, _ in values]
        floor = max(plain) - BARGAIN
        return [entry for entry, gain in zip(values, plain) if gain > floor]

    def _keep_discard_bargain(self, values: list[tuple[str, float]], top: int) -> list[tuple[str, float]]:
        if self._keeps_bargains and self._view.phase == "draw" and max(self._gains(top)) > 2 * BARGAIN:
            return [entry for entry in values if entry[0] == "t"]
        return values


_SWAPS = [f"s{slot}" for slot in range(10)]


def _best(values: list[tuple[str, float]]) -> float:
    return max([value for _, value in values])


def ranked(values: list[tuple[str, float]]) -> list[tuple[str, float]]:
    """Best first. Rounding and the index keep the order the same on every interpreter."""
    order = sorted([(-round(value * 1e5), index) for index, (_, value) in enumerate(values)])
    return [values[index] for _, index in order]
