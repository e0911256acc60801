"""The value of each legal move: that of the position it leads to, plus the player's leanings."""

from golf.bots.by_columns import ByColumns, suits_columns
from golf.bots.by_loose_cards import ByLooseCards
from golf.bots.cast import Character
from golf.bots.dominance import SURE_SHARE, Dominance, lower_is_better
from golf.bots.last_turn import LastTurn
from golf.bots.pack import UNSEEN
from golf.bots.position import Position
from golf.bots.skills import Skill
from golf.engine.errors import unreachable
from golf.engine.moves import DISCARD, DRAW, TAKE, Move, swap
from golf.engine.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    from golf.engine.steps import Steps

    Values: TypeAlias = list[tuple[Move, float]]

SAME_COLUMN = 0.8  # what opening twice in one column costs, in units
BARGAIN = 3.5  # a gain, in units, that even a beginner sees
PILE_BARGAIN = 2 * BARGAIN  # more, because a draw would gain something too
MIDDLING = 3.0  # a card that is so many units worse than an unseen one is no longer worth settling for
HEAD_TO_HEAD = 0.55  # times `Skill.settles`, since at two seats haste is a costlier fault
PAIR_MADE, PAIR_SPOILT = 2.0, -1.0  # times a character's leaning for pairs
FLIP_EDGE = 1e-4  # puts a flip a hair above a pass, since turning a card can only inform
KNOCK_HASTE = 0.6  # where cards stay face down, a knock is as tempting as turning up so many
PRECISION = 1e5  # values closer than one part in this of a point are equal

PATIENCE = 2  # rounds for each card of the hand, before a player tires of a stand-off
TIRING = 10  # the square of the rounds after that in which impatience grows to one unit


def impatience(turns_played: int, seats: int, hand_size: int) -> float:
    """Units for turning up a card. Two careful players could wait for ever, so this grows until someone goes out."""
    overtime = max(0, turns_played // seats - PATIENCE * hand_size)
    return overtime**2 / TIRING


class MoveValues:
    """One decision. The coach judges without impatience, and so does not `tire`."""

    def __init__(
        self, view: View, skill: Skill, character: Character, tires: bool = True, position: Position | None = None
    ) -> None:
        self._view, self._skill, self._character = view, skill, character
        self.position = position = position or (ByColumns if suits_columns(view.rules) else ByLooseCards)(view, skill)
        self._pack = pack = position.odds.pack
        self._slots = position.slots
        self._swaps = [swap(slot) for slot in self._slots]
        self._after_discard = view.rules.after_discard(view.hands, view.seat)
        self._dominance = Dominance(position, self._after_discard) if lower_is_better(view.rules) else None
        self._last_turn: LastTurn | None = None  # where it can, it values a move in place of `position`
        self._imagined: dict[int, list[float]] = {}  # by kind: the value with it swapped into each of my slots
        self._flip_changes: dict[int, float] = {}  # by slot: what turning it up adds to the value
        # Whether a later turn will use what a flip shows, and this level looks so far.
        self._weighs_flips = position.down > 1 and view.knocker is None and skill.foresight > 0

        self._lean = 0.0  # points for each of the character's leanings
        self._haste = 0.0  # points for each card turned up
        self._keeps_bargains = skill.keeps_bargains
        if view.knocker is None:  # on a last turn there is only the score to think of
            tired = impatience(view.turns_played, len(view.hands), len(position.hand)) if tires else 0.0
            self._lean = skill.style * pack.unit
            self._haste = character.haste * self._lean + (skill.haste + tired) * pack.unit
            # In the end, ending the hole comes before any bargain.
            self._keeps_bargains = skill.keeps_bargains and tired < BARGAIN

    def values(self) -> "Steps[Values]":
        """Each legal move with its value, less any that this level knows for a blunder."""
        view, position = self._view, self.position
        if view.phase == "opening" or view.phase == "peek":
            return [(move, self._opening_value(move.slot)) for move in view.moves()]
        yield from self._prepare()
        in_play = self._pack.kind[view.held or view.discards[-1]]
        values: Values = []
        for move in view.moves():
            if move.kind == "swap" or move.kind == "discard":
                # With a card in hand these are the only moves, and they are weighed together.
                return self._placings(in_play, self._swap_values(in_play), may_discard=not view.taken)
            if move.kind == "draw":
                value = yield from self._draw_value()
            elif move.kind == "take":
                value = self._take_value(in_play, dict(values)[DRAW])
            elif move.kind == "peek":
                value = self._opening_value(move.slot)
            elif move.kind == "flip":
                value = self._flip_value(move.slot, in_play)
            elif move.kind == "pass":
                value = self._unchanged(in_play)
            elif move.kind == "knock":
                turned = KNOCK_HASTE if view.rules.swap_face_down else position.down
                value = position.unchanged(in_play, going_out=True) + self._haste * turned
            else:
                unreachable(move.kind)
            values.append((move, value))
        if self._keeps_bargains and view.phase == "draw" and max(self._gains(in_play)) > PILE_BARGAIN:
            return [(move, value) for move, value in values if move is TAKE]
        return values

    def uses_of_discard(self) -> "Values":
        """The swaps that could follow taking the discard."""
        top = self._pack.kind[self._view.discards[-1]]
        return self._placings(top, self._swap_values(top), may_discard=False)

    def _take_value(self, top: int, draw_value: float) -> float:
        uses = self.uses_of_discard()
        value = _best(uses)
        if self._dominance and self._dominance.draw_beats(ranked(uses)[0], top):
            value = min(value, draw_value - SURE_SHARE)
        return value + self._character.pile * self._lean + self._settling(top)

    def _settling(self, kind: int) -> float:
        """The pull of a discard that is of some use. With private cards, forgetting them is fault enough."""
        if not self._skill.settles or self._view.knocker is not None or self._view.rules.has_private_cards:
            return 0.0
        gains = zip(self._slots, self._gains(kind))
        has_use = any(gain > (-MIDDLING if self.position.hand[slot] == UNSEEN else 0.0) for slot, gain in gains)
        share = HEAD_TO_HEAD if len(self._view.hands) == 2 else 1.0
        return self._skill.settles * share * self._pack.unit * has_use

    def _opening_value(self, slot: int) -> float:
        cost = SAME_COLUMN * self._pack.unit * self._view.rules.layout.matches_columns
        return -cost * len(self.position.partners(slot))

    def _prepare(self) -> "Steps[None]":
        """Do the slow work in steps, so that none of it holds up a frame."""
        view, position, odds = self._view, self.position, self.position.odds
        yield
        if view.knocker is not None or position.down <= max(1, view.rules.knock_early):
            # This turn may end the hole, and an ending needs every rival's last turn.
            for rival in position.last_turns:
                rival.study()
                yield
        may_draw = view.phase == "draw"
        if view.knocker is not None and self._skill.counts_out_last_turn:
            last_turn = LastTurn(view, position, self._skill.plays_to_win)
            if (yield from last_turn.prepare()):
                self._last_turn, self._dominance = last_turn, None
                for kind, chance in enumerate(odds.deck):
                    if chance and may_draw:
                        self._imagined[kind] = [last_turn.after_swap(slot, kind, True) for slot in self._slots]
                return
        if may_draw or (self._weighs_flips and "flip" in self._after_discard and not view.taken):
            # Imagine every card that might turn up, in every slot that it might: for a flip, only the unseen ones.
            like = [position.like[slot] for slot in self._slots]
            slots = [slot for slot in set(like) if may_draw or position.hand[slot] == UNSEEN]
            for kind, chance in enumerate(odds.face_down):
                if chance or (may_draw and odds.deck[kind]):
                    values = {slot: position.after_swap(slot, kind, True) for slot in slots}
                    self._imagined[kind] = [values.get(slot, 0.0) for slot in like]
                    yield

    def _swap_values(self, kind: int) -> list[float]:
        return [(self._last_turn or self.position).after_swap(slot, kind) for slot in self._slots]

    def _unchanged(self, discard: int, imagined: bool = False) -> float:
        return self._last_turn.unchanged(discard, imagined) if self._last_turn else self.position.unchanged(discard)

    def _draw_value(self) -> "Steps[float]":
        """The mean, over every card that it might be, of the best placing."""
        value = 0.0
        for kind, chance in enumerate(self.position.odds.deck):
            if chance:
                value += chance * _best(self._placings(kind, self._imagined[kind], True))
                yield
        return value

    def _placings(self, kind: int, swap_values: list[float], may_discard: bool) -> "Values":
        """What can be done with a card in hand. To discard it is worth the best move that may follow."""
        position = self.position
        values = []
        if may_discard:
            # On a last turn, a flip changes nothing.
            may_stand = "pass" in self._after_discard or self._last_turn
            following = [self._unchanged(kind, self._view.phase == "draw")] if may_stand else []
            if "flip" in self._after_discard and not self._last_turn:
                following += [self._flip_value(s, kind) for s in position.face_down if position.like[s] == s]
            values.append((DISCARD, max(following)))
        for move, value in zip(self._swaps, swap_values):
            slot = move.slot
            if slot in position.turned_by_swap:
                value += self._haste
            if self._character.pairs:
                value += self._character.pairs * self._lean * self._pairing(slot, kind)
            values.append((move, value))
        if self._dominance:
            values = self._dominance.in_order(values, kind)
        return self._without_blunders(values, kind) if self._keeps_bargains else values

    def _pairing(self, slot: int, kind: int) -> float:
        """A pair hunter loves to make a pair, and hates to fill the place where one might come."""
        rank, partners, leaving = self._pack.rank, self.position.partners(slot), self.position.hand[slot]
        if not partners or (leaving != UNSEEN and rank[leaving] == rank[kind]):
            return 0.0
        anywhere = self._view.rules.layout.matches_anywhere
        if [rank[partner] for partner in (partners if anywhere else partners[:1])].count(rank[kind]) % 2:
            return PAIR_MADE
        return PAIR_SPOILT if leaving == UNSEEN and not anywhere else 0.0

    def _flip_value(self, slot: int, discard: int) -> float:
        position = self.position
        if self._last_turn:
            return self._unchanged(discard) + FLIP_EDGE
        if not self._weighs_flips:
            return position.unchanged(discard, going_out=position.down == 1) + self._haste + FLIP_EDGE
        if position.hand[slot] != UNSEEN:
            return position.unchanged(discard, turned=1) + self._haste
        if slot not in self._flip_changes:
            # A flip is like a swap for an unseen card, but throws nothing: so take that swap's unseen discard away.
            chances, index = enumerate(position.odds.face_down), self._slots.index(slot)
            swapped = sum([chance * self._imagined[kind][index] for kind, chance in chances if chance])
            self._flip_changes[slot] = swapped - position.unchanged(UNSEEN)
        return self._flip_changes[slot] + position.unchanged(discard) + self._haste

    def _gains(self, kind: int) -> list[float]:
        """For each of my slots, in units."""
        return [self.position.gain(slot, kind) / self._pack.unit for slot in self._slots]

    def _without_blunders(self, placings: "Values", kind: int) -> "Values":
        """Weak play is not absurd play: drop whatever gains a whole bargain less than the obvious move."""
        by_slot = dict(zip(self._slots, self._gains(kind)))
        gains = [by_slot[move.slot] if move.kind == "swap" else 0.0 for move, _ in placings]
        floor = max(gains) - BARGAIN
        return [placing for placing, gain in zip(placings, gains) if gain > floor]


def _best(values: "Values") -> float:
    return max([value for _, value in values])


def ranked(values: "Values") -> list[Move]:
    """Best first. Rounding and the index keep the order the same on every interpreter."""
    order = sorted([(-round(value * PRECISION), index) for index, (_, value) in enumerate(values)])
    return [values[index][0] for _, index in order]
