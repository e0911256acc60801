"""The coach's words. Each reason is a fact about the position, checked before it is said."""

from golf.bots.coach import SLIP, Advice
from golf.engine import View
from golf.engine.moves import parse
from golf.engine.scoring import matched_rank
from golf.play import words


def move_name(view: View, move: str) -> str:
    """A move as a thing one does: "taking the seven"."""
    if move[0] in "sf":
        slot = int(move[1])
        card, place = view.hands[view.seat][slot], view.rules.layout.place(slot)
        if move[0] == "f":
            return f"flipping {place}"
        held = words.rank_name(view.held or "X")
        if card and [other[0] for other in view.hands[view.seat] if other].count(card[0]) == 1:
            return f"replacing your {words.rank_name(card)} with the {held}"
        return f"putting the {held} {place}"
    if move in "tx":
        return f"{'taking' if move == 't' else 'discarding'} the {words.rank_name(view.held or view.discards[-1])}"
    return {"d": "drawing", "p": "passing", "k": "knocking"}[move]


def hint(view: View, advice: Advice, names: list[str]) -> str:
    """The best move, why, and what the next best would cost."""
    target = f" for {view.rules.layout.place(advice.then.slot)}" if advice.then else ""
    text = f"{words.capital(move_name(view, advice.best.text))}{target} {_reason(view, advice, names)}."
    others = [move for move in advice.moves if advice.cost(move) > 0.005]
    if not others:
        return text
    cost = advice.cost(others[0])
    price = "under 0.1" if cost < 0.1 else words.decimal(cost)
    return f"{text} Next best, {_briefly(view, others[0].text)}, costs {price} points."


def _briefly(view: View, move: str) -> str:
    return view.rules.layout.place(int(move[1])) if move[0] in "sf" else move_name(view, move).split()[0]


def verdict(view: View, advice: Advice, move: str) -> str:
    cost = advice.cost(parse(move))
    if cost < SLIP:
        return "The best move." if cost < 0.005 else "As good as any."
    return f"That gave away {words.decimal(cost)}: {move_name(view, advice.best.text)} was best."


def _reason(view: View, advice: Advice, names: list[str]) -> str:
    move, position = advice.best.text, advice.position
    kind = position.odds.pack.kind[view.held or view.discards[-1]]
    gains = [position.gain(slot, kind) for slot in range(len(position.hand))]
    if view.phase == "opening":
        return "opens a new column, for more chances to match"
    if advice.for_the_win:
        return "gives the best chance to win the game"
    if move == "d":
        return "is better, on average, than the discard" if max(gains) > 0 else "is best: the discard lowers nothing"
    if move == "x":
        return "keeps better chances than any swap" if max(gains) > 0 else "is best: no swap lowers your hand"
    if move == "p":
        return "keeps the hole open" if position.down == 1 and view.knocker is None else "loses nothing"
    last_card = move[0] in "sf" and view.face_down(view.seat) == [int(move[1])]
    if view.knocker is None and (move == "k" or last_card):
        leads = advice.points[advice.best] > 0
        return "goes out while you expect to lead" if leads else "goes out before things get worse"
    if move[0] == "f":
        return "shows you what to replace or match"
    return _reason_to_swap(view, advice, gains, names)


def _reason_to_swap(view: View, advice: Advice, gains: list[float], names: list[str]) -> str:
    slot, hand = (advice.then or advice.best).slot, view.hands[view.seat]
    if _matches(view, slot):
        return "makes a pair" if view.rules.layout.height == 2 else "makes a triple"
    following = advice.position.rivals[0]
    following.study()

    def is_wanted(card: str) -> bool:
        return following.seat != view.knocker and following.edges[advice.position.odds.pack.kind[card]] > 1

    rival = words.short(names[following.seat])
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
