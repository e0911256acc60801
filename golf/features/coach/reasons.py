"""Chooses the claims that explain a move. Where no fact fits, it says nothing."""

from golf.bots.coach import Advice
from golf.engine.cards import GONE
from golf.engine.cards import count as tally
from golf.engine.moves import DRAW, NO_SLOT, TAKE, Move
from golf.engine.scoring import hand_lines
from golf.engine.view import View
from golf.features.coach.claims import Claim
from golf.features.coach.effects import Effect, count, matched, next_to_play, partner, same_rank, slots_of, with_card
from golf.features.coach.habits import FEEDING, habit_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.features.coach.claims import Kind
    from golf.features.coach.effects import Hand

TIE = 0.05  # points: a smaller cost is no cost
WANTED = 1.0  # units more than a draw that a card must be worth to the next seat, to be a reason for keeping it


class Reasons:
    """Unless it `recalls`, no claim gives away a face-down card that the player has to remember."""

    def __init__(self, view: View, advice: Advice, recalls: bool) -> None:
        self._view, self._advice, self._rules = view, advice, view.rules
        self._best = Effect(view, advice, advice.best)
        self._may_tell = [recalls or known == showing for known, showing in zip(view.known, view.hands)]
        self._tells_own = self._may_tell[view.seat]
        self._unseen = _unseen(view)

    def for_the_best(self) -> list[Claim]:
        """Why the best move is good, in few enough words for a hint."""
        best, view = self._best, self._view
        if view.phase == "opening" or view.phase == "peek":
            others = [move for move in view.moves() if self._column(Effect(view, self._advice, move), "same_column")]
            return self._column(best, "new_column") if others else []
        if best.goes_out:
            return self._going_out(best)
        if self._advice.gains_chances_over(self._advice.best_for_points):
            return [_claim("for_the_win", best)]
        if best.keeps:
            return self._for_keeping(best)
        if best.declines:
            return self._against_the_card(best)
        if view.knocker is not None:
            return [_claim("no_change", best)]
        if not best.turns_up:
            return [_claim("plays_on", best)] if len(view.face_down(view.seat)) == 1 else []
        return [_claim("shows", best)] if not best.before[best.slot] and self._plays_again(best) else self._nearer(best)

    def runner_up(self) -> list[Claim]:
        advice = self._advice
        others = sorted([(advice.cost(move), index) for index, move in enumerate(advice.moves) if index])
        if not others or advice.gains_chances_over(advice.best_for_points):
            return []
        cost, move = others[0][0], advice.moves[others[0][1]]
        if len(others) > 1 and others[-1][0] < TIE:
            return [Claim(kind="all_tie", move=advice.best)]
        return [Claim(kind="tie" if cost < TIE else "next_best", move=move, points=cost)]

    def contrast(self, move: Move) -> tuple[list[Claim], list[Claim]]:
        """What a worse move does, and what the best one does instead."""
        view, best = self._view, self._best
        mine = Effect(view, self._advice, move)
        if view.phase == "opening" or view.phase == "peek":
            return self._column(mine, "same_column"), self._column(best, "new_column")
        yours = ([_claim("best_use", mine)] if move is TAKE else []) + self._worth(mine)
        better = self._against_the_card(best) if best.declines and not mine.goes_out else self._worth(best)
        feeds = habit_of(view, self._advice, move) is FEEDING
        if mine.goes_out and not best.goes_out:
            yours = [claim for claim in yours if claim.kind == "best_use"] + self._going_out(mine)
            yours += self._may_double(mine)
            better += [_claim("plays_on", best)] + self._stays(best, self._highest_loose(best))
        elif best.goes_out:
            yours += [] if mine.goes_out else [_claim("plays_on", mine)]
            better += self._going_out(best)
        elif not feeds:
            self._add_prospects(mine, yours, better)
        if feeds:
            yours += self._rivals_use("gives", mine, mine.left)
            better += self._keeps_from(best, mine.left)
        if move is DRAW and best.move is TAKE:
            yours += self._draw_odds(mine)
        if self._advice.gains_chances_over(move):
            better.append(_claim("for_the_win", best))
        return yours, better or self.for_the_best()

    def _add_prospects(self, mine: Effect, yours: list[Claim], better: list[Claim]) -> None:
        """How the two moves differ in what they leave for later turns."""
        best = self._best
        if best.keeps and mine.replaced and mine.slot != best.slot:
            better += self._stays(best, mine.slot)
        if mine.blocked and not best.blocked and self._may_come(mine.blocked) and self._plays_again(best):
            yours.append(_claim("blocks", mine, card=mine.blocked))
            if best.keeps and best.slot != partner(self._rules, mine.slot):
                better.append(_claim("leaves_room", best, card=mine.blocked))
        if not mine.twins:
            better += self._twins(best)
        if best.keeps and mine.declines:
            better += self._may_pair(best)
        may_flip = mine.declines and "flip" in self._rules.after_discard(self._view.hands, self._view.seat)
        if self._nearer(best) and not mine.turns_up and not may_flip and mine.move is not DRAW:
            yours.append(_claim("no_nearer", mine))
            better += self._nearer(best)

    def _for_keeping(self, best: Effect) -> list[Claim]:
        worth = self._worth(best)
        if best.matched and best.gain > 0:
            return worth[:1]
        if self._twins(best):
            return self._twins(best)
        if best.gain < 0.5:
            denies = self._keeps_from(best, best.card) if self._view.held and not self._view.taken else []
            return self._holds_back(best) or denies or (self._may_pair(best) + self._nearer(best))[:1]
        # Where another swap gains more at once, say why that one can wait.
        most, obvious = max([(self._advice.gain(slot, best.card), slot) for slot in slots_of(best.before)])
        if most > best.gain + 1 and (self._tells_own or self._view.hands[self._view.seat][obvious]):
            return worth[-1:] + (self._keeps_from(best, best.before[obvious]) or self._stays(best, obvious))
        return worth[-1:]

    def _against_the_card(self, effect: Effect) -> list[Claim]:
        hand = effect.before
        most = _most_saved(self._view, hand, effect.card)
        says_most = any(card and card != GONE for card in hand) and (self._tells_own or not most)
        claims = [_claim("at_most", effect, card=effect.card, points=most)] if says_most else []
        odds = self._draw_odds(effect) if effect.move is DRAW else []
        hidden = self._against_hidden(effect) if None in hand else []
        return claims + (odds or [claim for claim in hidden if claim.points < 0])

    def _worth(self, effect: Effect) -> list[Claim]:
        """What putting the card in does to the score."""
        if not effect.keeps:
            return []
        showing, card = self._view.hands[self._view.seat], effect.card
        is_in_sight = self._tells_own or matched(self._rules, showing, with_card(showing, effect.slot, card))
        claims = [_claim("match", effect, number=effect.matched)] if effect.matched and is_in_sight else []
        if effect.covers:
            return claims if effect.matched else self._against_hidden(effect)
        saved = count(self._rules, effect.before) - count(self._rules, effect.after)
        if not self._tells_own:
            return claims + ([_claim("lowers", effect)] if saved > 0 else [])
        broken = matched(self._rules, effect.after, effect.before)
        if broken:
            claims.append(_claim("breaks_match", effect, number=broken))
        return claims + [_claim("saves", effect, points=saved)]

    def _against_hidden(self, effect: Effect) -> list[Claim]:
        if not self._unseen:
            return []
        return [_claim("against_hidden", effect, card=effect.card, points=self._below_average(effect.card))]

    def _below_average(self, card: str) -> float:
        points = self._rules.points
        return sum([points[other] for other in self._unseen]) / len(self._unseen) - points[card]

    def _draw_odds(self, effect: Effect) -> list[Claim]:
        if not self._unseen or not self._view.deck_size or _was_reshuffled(self._view):
            return []  # the deck is then made of cards that have been seen
        points = self._rules.points
        lower = len([card for card in self._unseen if points[card] < points[effect.card]])
        return [_claim("draw_odds", effect, card=effect.card, number=int(10 * lower / len(self._unseen) + 0.5))]

    def _going_out(self, effect: Effect) -> list[Claim]:
        view, rules, claims = self._view, self._rules, [_claim("goes_out", effect)]
        if self._tells_own and any(effect.after):
            hidden = effect.after.count(None)
            claims.append(_claim("own_count", effect, points=count(rules, effect.after), number=hidden))
        # The one to beat is the rival who looks lowest.
        mean = sum([rules.points[card] for card in rules.pack]) / len(rules.pack)
        looks = [(count(rules, hand) + mean * hand.count(None), seat) for seat, hand in enumerate(view.hands)]
        seat = min([look for look in looks if look[1] != view.seat])[1]
        hand = view.hands[seat]
        if any(hand):
            claims.append(_claim("rival_count", effect, seat=seat, points=count(rules, hand), number=hand.count(None)))
        return claims

    def _may_double(self, effect: Effect) -> list[Claim]:
        rules = self._rules
        return [_claim("may_double", effect, number=int(rules.knock_ties))] if rules.failed_knock == "double" else []

    def _holds_back(self, effect: Effect) -> list[Claim]:
        """Why a move that gains nothing is made with one card to go."""
        view = self._view
        is_at_risk = view.knocker is None and len(view.face_down(view.seat)) == 1 and self._may_double(effect)
        return [_claim("plays_on", effect)] + self._may_double(effect) if is_at_risk else []

    def _twins(self, effect: Effect) -> list[Claim]:
        can = effect.twins and self._tells_own and self._plays_again(effect) and self._may_come(effect.card)
        return [_claim("twins", effect, card=effect.card)] if can else []

    def _nearer(self, effect: Effect) -> list[Claim]:
        view = self._view
        cannot_knock = len(view.face_down(view.seat)) > self._rules.knock_early
        return [_claim("nearer", effect)] if effect.turns_up and cannot_knock and view.knocker is None else []

    def _plays_again(self, effect: Effect) -> bool:
        """Whether the seat is sure of another turn."""
        view, rules = self._view, self._rules
        if view.knocker is not None or effect.goes_out or effect.may_go_out:
            return False
        down = [hand.count(None) for seat, hand in enumerate(view.hands) if seat != view.seat]
        return rules.last_turn or min(down) > max(1, rules.knock_early)

    def _may_come(self, card: str) -> bool:
        """Whether there is still a card to match this one, and points to be saved by it."""
        return self._rules.points[card] > 0 and any(same_rank(self._rules, card, other) for other in self._unseen)

    def _loose(self, hand: "Hand") -> list[int]:
        """The slots of the known cards that are in no match."""
        in_match = [slot for line in hand_lines(self._rules, 0, hand) if line.reason == "match" for slot in line.slots]
        return [slot for slot in slots_of(hand) if hand[slot] and slot not in in_match]

    def _can_pair(self, hand: "Hand", slot: int) -> bool:
        pairs = self._rules.layout.matches_anywhere or partner(self._rules, slot) != NO_SLOT
        return pairs and slot in self._loose(hand) and self._may_come(hand[slot] or "")

    def _highest_loose(self, effect: Effect) -> int:
        """The slot of the highest loose card that the move leaves, if it is above average."""
        slots = [slot for slot in self._loose(effect.after) if slot != effect.slot and self._unseen]
        gap, slot = min([(self._below_average(effect.after[slot] or ""), slot) for slot in slots] + [(0.0, NO_SLOT)])
        return slot if gap < 0 else NO_SLOT

    def _stays(self, effect: Effect, slot: int) -> list[Claim]:
        if slot not in self._loose(effect.after) or not self._plays_again(effect):
            return []
        pairs = self._tells_own and self._can_pair(effect.after, slot)
        return [_claim("stays", effect, card=effect.after[slot], number=int(pairs))]

    def _may_pair(self, effect: Effect) -> list[Claim]:
        can = self._tells_own and self._plays_again(effect) and self._can_pair(effect.after, effect.slot)
        return [_claim("may_pair", effect, card=effect.card)] if can else []

    def _keeps_from(self, effect: Effect, card: str | None) -> list[Claim]:
        if not card or card not in effect.after or self._throws(effect, card):
            return []
        is_wanted = self._advice.gift(card) > WANTED * self._advice.unit
        return self._rivals_use("keeps_from", effect, card) if is_wanted else []

    def _throws(self, effect: Effect, card: str) -> bool:
        return same_rank(self._rules, card, effect.left) or same_rank(self._rules, card, effect.replaced)

    def _rivals_use(self, kind: "Kind", effect: Effect, card: str | None) -> list[Claim]:
        seat = next_to_play(self._view, effect)
        if not card or seat is None or not self._may_tell[seat]:
            return []
        hand, claim = self._view.known[seat], _claim(kind, effect, card=card, seat=seat)
        claim.number = max([matched(self._rules, hand, with_card(hand, slot, card)) for slot in slots_of(hand)] + [0])
        claim.points = _most_saved(self._view, hand, card)
        on_hidden = self._below_average(card) if None in hand and self._unseen else 0.0
        if claim.number and self._rules.points[card] > 0:
            claim.use = "match"
        elif claim.points > 0 and claim.points >= on_hidden:
            claim.use = "saving"
        elif on_hidden < 1:
            return []
        return [claim]

    def _column(self, effect: Effect, kind: "Kind") -> list[Claim]:
        layout = self._rules.layout
        is_new = not any(effect.before[slot] for slot in layout.columns[effect.slot % layout.width])
        return [_claim(kind, effect)] if layout.matches_columns and is_new == (kind == "new_column") else []


def _claim(kind: "Kind", effect: Effect, **facts: object) -> Claim:
    claim = Claim(kind=kind, move=effect.move, slot=effect.slot)
    for name, value in facts.items():
        setattr(claim, name, value)
    return claim


def _most_saved(view: View, hand: "Hand", card: str) -> int:
    """By putting a card in place of a known one."""
    after = [count(view.rules, with_card(hand, slot, card)) for slot in slots_of(hand) if hand[slot]]
    return max([count(view.rules, hand) - points for points in after] + [0])


def _was_reshuffled(view: View) -> bool:
    return any(event.kind == "reshuffled" for event in view.log)


def _unseen(view: View) -> list[str]:
    """The cards that the seat has never seen. None if a reshuffle has mixed them with others, out of its sight."""
    if view.rules.swap_face_down and _was_reshuffled(view):
        return []
    seen = tally([card for pile in view.known + [[view.held]] for card in pile if card] + view.discards + view.recycled)
    return [card for card, copies in tally(view.rules.pack).items() for _ in range(copies - seen.get(card, 0))]
