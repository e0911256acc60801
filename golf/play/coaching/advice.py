"""The coach's words. Each reason is a fact about the position, checked before it is said."""

from golf.bots.coach import SLIP, Advice
from golf.engine.errors import unreachable
from golf.engine.moves import NO_SLOT, Move
from golf.engine.scoring import matched_rank
from golf.engine.view import View
from golf.play import words

_PLAIN_NAMES = {"draw": "drawing", "take": "taking", "discard": "discarding", "pass": "passing", "knock": "knocking"}


def move_name(view: View, move: Move) -> str:
    """A move as a thing one does: "taking the seven"."""
    kind, in_play = move.kind, words.rank_name(view.held or view.discards[-1])
    if kind == "swap":
        hand = view.hands[view.seat]
        card = hand[move.slot]
        if card and [other[0] for other in hand if other].count(card[0]) == 1:
            return f"replacing the {words.rank_name(card)} with the {in_play}"
        return f"putting the {in_play} {view.rules.layout.place(move.slot)}"
    if kind == "flip":
        return f"flipping {view.rules.layout.place(move.slot)}"
    if kind == "peek":
        return f"looking {view.rules.layout.place(move.slot)}"
    if kind == "take" or kind == "discard":
        return f"{_PLAIN_NAMES[kind]} the {in_play}"
    if kind == "draw" or kind == "pass" or kind == "knock":
        return _PLAIN_NAMES[kind]
    unreachable(kind)


def hint(view: View, advice: Advice) -> str:
    """The best move, why, and what the next best would cost."""
    target = f" for {view.rules.layout.place(advice.then.slot)}" if advice.then else ""
    text = f"{words.capital(move_name(view, advice.best))}{target} {_reason(view, advice)}."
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


def _reason(view: View, advice: Advice) -> str:
    move, position = advice.best, advice.position
    in_play = position.odds.pack.kind[view.held or view.discards[-1]]
    gains = [position.gain(slot, in_play) for slot in range(len(position.hand))]
    if view.phase == "opening":
        return "opens a new column, for more chances to match"
    if advice.for_the_win:
        return "gives the best chance to win the game"
    kind, down = move.kind, view.face_down(view.seat)
    if kind == "knock" or (view.knocker is None and down == [move.slot]):
        return "goes out while you expect to lead" if advice.points[move] > 0 else "goes out before things get worse"
    if kind == "draw":
        return "is better, on average, than the discard" if max(gains) > 0 else "is best: the discard lowers nothing"
    if kind == "discard":
        return "keeps better chances than any swap" if max(gains) > 0 else "is best: no swap lowers your hand"
    if kind == "pass":
        return "keeps the hole open" if len(down) == 1 and view.knocker is None else "loses nothing"
    if kind == "flip" or kind == "peek":
        return "shows you what to replace or match"
    if kind == "swap" or kind == "take":
        return _reason_to_swap(view, advice, gains)
    unreachable(kind)


def _reason_to_swap(view: View, advice: Advice, gains: list[float]) -> str:
    slot, hand = (advice.then or advice.best).slot, view.hands[view.seat]
    if _matches(view, slot):
        return "makes a pair" if view.rules.layout.height == 2 else "makes a triple"
    following = advice.position.rivals[0]
    following.study()

    def is_wanted(card: str) -> bool:
        return following.seat != view.knocker and following.edges[advice.position.odds.pack.kind[card]] > 1

    rival = words.short(view.seats[following.seat].name)
    if gains[slot] < 0.5 and view.held and not view.taken and is_wanted(view.held):
        return f"keeps it from {rival}, who can use it"
    # Where another swap gains more at once, say why that one can wait.
    obvious = hand[gains.index(max(gains))]
    if obvious and max(gains) > max(0, gains[slot]) + 1:
        if is_wanted(obvious):
            return f"keeps your {words.rank_name(obvious)} from {rival}, who can use it"
        if view.knocker is None:
            return f"leaves your {words.rank_name(obvious)} to match or replace later"
    if gains[slot] >= 0.5:
        return f"takes {words.decimal(gains[slot])} off your expected score"
    if view.knocker is None:
        return "gives a fresh chance to match" if hand[slot] else "brings you a card nearer to going out"
    return "leaves the best chances from here"


def _matches(view: View, slot: int) -> bool:
    before = view.hands[view.seat]
    after = before[:slot] + [view.held or view.discards[-1]] + before[slot + 1 :]
    return any(matched_rank(after, line) and not matched_rank(before, line) for line in view.rules.layout.lines)
