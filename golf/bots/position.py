"""The value of a position after a move. It is the final *margin* to expect: the rivals' mean score, less mine."""

from golf.bots.bonuses import bonus, has_bonuses
from golf.bots.ending import Ending
from golf.bots.memory import remembered
from golf.bots.odds import Odds
from golf.bots.pack import SWEPT, UNSEEN, IndexedPack
from golf.bots.reading import NO_CEILING, ceilings, unread
from golf.bots.rivals import ReadRival, Rival
from golf.bots.skills import Skill
from golf.engine.view import View


class Position:
    """What `by_columns` and `by_loose_cards` share.

    `hand` is the kind that I know in each of my slots, `slots` are those still on the table, and `face_down` those
    that lie so. `rivals` are in the order of play.
    """

    def __init__(self, view: View, skill: Skill) -> None:
        self._view, self._skill, self._someone_is_out = view, skill, view.knocker is not None
        pack, known, seats = IndexedPack.of(view.rules), remembered(view, skill.forgets), len(view.hands)
        self._ceilings = ceilings(view, pack) if skill.reads_rivals else unread(view)
        self.odds = Odds(view, known, self._ceilings, skill.counts_cards)
        self._hands = [[pack.kind[card] for card in hand] for hand in known]
        self.hand = self._hands[view.seat]
        self.slots = [slot for slot, kind in enumerate(self.hand) if kind != SWEPT]
        self.like = {slot: slot for slot in self.slots}  # the first slot that no move can tell from each
        self.face_down = view.face_down(view.seat)
        self.down = len(self.face_down)
        self.turned_by_swap = [] if view.rules.swap_face_down else self.face_down
        self._order = [(view.seat + step) % seats for step in range(1, seats)]
        self._has_bonuses = has_bonuses(view.rules)

    def _read_rival(self, seat: int, sees_all: bool = False) -> ReadRival:
        hand, read = self._hands[seat], self._ceilings[seat]
        if sees_all:
            read = {slot: read.get(slot, NO_CEILING) for slot, kind in enumerate(hand) if kind == UNSEEN}
        return ReadRival(seat, hand, self._view.hands[seat].count(None), self.odds, read)

    def _face(self, rivals: list[Rival]) -> None:
        view = self._view
        self.rivals = self.last_turns = rivals
        if view.rules.open_last_turn and not self._someone_is_out:
            self.last_turns = [self._read_rival(seat, sees_all=True) for seat in self._order]
        self.rivals_score = sum([rival.score for rival in rivals]) / len(rivals)
        self.ending = Ending(view, self.odds, self.last_turns, self._skill.plays_to_win)

    def _weigh_game(self, score: float) -> None:
        self.ending.weigh_game(self._with_bonuses(self.hand, score, False), self.hand.count(UNSEEN))

    def _with_bonuses(self, hand: list[int], score: float, hole_ends: bool, hopes: bool = True) -> float:
        return score + bonus(hand, self.odds, score, hole_ends, hopes) if self._has_bonuses else score

    def _seen_of(self, score: float, value: float) -> float:
        """Foresight is the share that a level sees of what is still to come."""
        margin_now = self.rivals_score - score
        return margin_now + self._skill.foresight * (value - margin_now)

    def left_on_top(self, slot: int, kind: int) -> int:
        """The kind that the next seat finds on the pile, once this one is put in a slot."""
        rules, rank = self._view.rules, self.odds.pack.rank
        if rules.sweep_on_top:
            partners = [rank[partner] for partner in self.partners(slot)]
            column = rules.layout.columns[slot % rules.layout.width]
            # A match that I know of is swept only when all of it lies face up.
            if partners.count(rank[kind]) == len(column) - 1 and not any(
                each in self.face_down and (each != slot or rules.swap_face_down) for each in column
            ):
                return kind
        return self.hand[slot]

    def partners(self, slot: int) -> list[int]:
        """The kinds that I know, and that a card in this slot could match."""
        raise NotImplementedError

    def gain(self, slot: int, kind: int) -> float:
        """What putting a kind in a slot takes off my expected score, here and now."""
        raise NotImplementedError

    def after_swap(self, slot: int, kind: int, imagined: bool = False) -> float:
        """The value with a kind put in a slot. An `imagined` card is one that the odds still count as unseen."""
        raise NotImplementedError

    def unchanged(self, discard: int, going_out: bool = False, turned: int = 0) -> float:
        """The value with this kind on the discard pile, and my hand as it is but for so many known cards turned up."""
        raise NotImplementedError
