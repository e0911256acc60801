"""The coach's words. Each reason is a fact about the position, checked before it is said."""

from golf.bots.coach import SLIP, Advice
from golf.engine.errors import unreachable
from golf.engine.moves import NO_SLOT, Move
from golf.engine.scoring import hand_lines, new_matches
from golf.engine.view import View
from golf.play import words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    Hand: TypeAlias = list[str | None]  # the seat's own cards that may be named

_PLAIN_NAMES = {"draw": "drawing", "take": "taking", "discard": "discarding", "pass": "passing", "knock": "knocking"}


def move_name(view: View, move: Move) -> str:
    """A move as a thing one does, looking back: "taking the seven". It may name any card that the seat had seen."""
    return _move_name(view, move, view.known[view.seat])


def _move_name(view: View, move: Move, hand: "Hand") -> str:
    kind, in_play = move.kind, words.rank_name(view.held or view.discards[-1])
    if kind == "swap":
        card = hand[move.slot]
        if card and [other[0] for other in hand if other].count(card[0]) == 1:
            return f"replacing the {words.rank_name(card)} with the {in_play}"
        return f"putting the {in_play} {view.rules.layout.place(move.slot)}"
    if kind == "flip":
        return f"flipping {view.rules.layout.place(move.slot)}"
    if kind == "peek":
        return f"looking at {view.rules.layout.place(move.slot)}"
    if kind == "take" or kind == "discard":
        return f"{_PLAIN_NAMES[kind]} the {in_play}"
    if kind == "draw" or kind == "pass" or kind == "knock":
        return _PLAIN_NAMES[kind]
    unreachable(kind)


def hint(view: View, advice: Advice, looking_back: bool = False) -> str:
    """The best move, why, and what the next best would cost. In play it names no card that must be remembered."""
    hand = (view.known if looking_back or view.rules.look_again else view.hands)[view.seat]
    target = f" for {view.rules.layout.place(advice.then.slot)}" if advice.then else ""
    text = f"{words.capital(_move_name(view, advice.best, hand))}{target} {_reason(view, advice, hand)}."
    others = [move for move in advice.moves if advice.cost(move) > 0.005]
    if not others:
        return text
    cost = advice.cost(others[0])
    price = "under 0.1" if cost < 0.1 else words.decimal(cost)
    return f"{text} Next best, {_briefly(view, others[0])}, costs {price} points."


def _briefly(view: View, move: Move) -> str:
    return _PLAIN_NAMES[move.kind] if move.slot == NO_SLOT else view.rules.layout.place(move.slot)


def verdict(view: View, advice: Advice, move: Move) -> str:
    cost = advice.cost(move)
    if cost < SLIP:
        return "The best move." if cost < 0.005 else "As good as any."
    return f"That gave away {words.decimal(cost)}: {move_name(view, advice.best)} was best."


def _reason(view: View, advice: Advice, hand: "Hand") -> str:
    move, rules = advice.best, view.rules
    if view.phase == "opening" or view.phase == "peek":
        return _reason_to_open(view, move.slot)
    if advice.for_the_win:
        return "gives the best chance to win the game"
    kind, down = move.kind, view.face_down(view.seat)
    turns_up = kind == "flip" or not rules.swap_face_down
    if kind == "knock" or (view.knocker is None and down == [move.slot] and turns_up):
        return "goes out while you expect to lead" if advice.points[move] > 0 else "goes out before things get worse"
    helps = any(gain > 0 for _, gain in advice.gains(view.held or view.discards[-1]))
    if kind == "draw":
        return "is better, on average, than the discard" if helps else "is best: the discard lowers nothing"
    if kind == "discard":
        return "keeps better chances than any swap" if helps else "is best: no swap lowers your hand"
    if kind == "pass":
        return "keeps the hole open" if len(down) == 1 and view.knocker is None else "loses nothing"
    if kind == "flip" or kind == "peek":
        if view.known[view.seat][move.slot]:
            return "brings you a card nearer to going out" if view.knocker is None else "loses nothing"
        return "shows you what to replace or match" if rules.lines else "shows you whether to replace it"
    if kind == "swap" or kind == "take":
        return _reason_to_swap(view, advice, hand)
    unreachable(kind)


def _reason_to_open(view: View, slot: int) -> str:
    layout, known = view.rules.layout, view.known[view.seat]
    if layout.matches_columns and not any(known[other] for other in layout.columns[slot % layout.width]):
        return "opens a new column, for more chances to match"
    return "is as good as any other card" if len(view.legal_moves) > 1 else "is the only choice left"


def _reason_to_swap(view: View, advice: Advice, hand: "Hand") -> str:
    slot, rules, in_play = (advice.then or advice.best).slot, view.rules, view.held or view.discards[-1]
    matched = _matched(view, view.known[view.seat], slot)
    if matched and _matched(view, hand, slot):
        return "makes a pair" if matched == 2 else "makes a triple"

    def is_wanted(card: str) -> bool:
        return advice.next_seat != view.knocker and advice.gift(card) > 1

    gains = advice.gains(in_play)
    gain, most = dict(gains)[slot], max([gain for _, gain in gains])
    rival = words.short(view.seats[advice.next_seat].name)
    can_use = "who may want it" if view.seen[advice.next_seat] else "who can use it"
    if gain < 0.5 and view.held and not view.taken and is_wanted(view.held):
        return f"keeps it from {rival}, {can_use}"
    # Where another swap gains more at once, say why that one can wait.
    obvious = next(hand[other] for other, its_gain in gains if its_gain == most)
    if obvious and most > max(0, gain) + 1:
        if is_wanted(obvious):
            return f"keeps your {words.rank_name(obvious)} from {rival}, {can_use}"
        if view.knocker is None:
            return f"leaves your {words.rank_name(obvious)} to {'match or replace' if rules.lines else 'replace'} later"
    if gain >= 0.5:
        if hand != view.known[view.seat]:  # the amount would name a card
            return "lowers your expected score"
        return f"takes {words.decimal(gain)} off your expected score"
    if view.knocker is None and view.hands[view.seat][slot] is None and not rules.swap_face_down:
        return "brings you a card nearer to going out"
    if view.knocker is None and hand[slot] and rules.lines:
        return "gives a fresh chance to match"
    return "leaves the best chances from here"


def _matched(view: View, before: "Hand", slot: int) -> int:
    """The number of cards in the match that the card in play would make in this slot, or 0."""
    after = before[:slot] + [view.held or view.discards[-1]] + before[slot + 1 :]
    made = new_matches(view.rules, before, after, hand_lines(view.rules, view.seat, after))
    return len(made[0].slots) if made else 0
