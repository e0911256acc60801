"""The player that moves while the others are still on their way to the page. It is small enough to come first."""

from golf.engine.moves import DISCARD, DRAW, KNOCK, TAKE, Move
from golf.engine.scoring import hand_lines, total
from golf.engine.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.steps import Steps

WORTH_TAKING = 2  # points that the discard must save
LEAST_GAIN = 0.5  # for a swap to be better than a discard
LAST_ROUND = 8  # after which it knocks, if it may


class SimplePlayer:
    def think(self, view: View) -> "Steps[str]":
        yield
        moves = view.moves()
        if KNOCK in moves and _round(view) > LAST_ROUND:
            return KNOCK.text
        if DRAW in moves:
            slots = range(len(view.hands[view.seat]))
            is_worth_it = TAKE in moves and max([_gain(view, view.discards[-1], s) for s in slots]) > WORTH_TAKING
            return (TAKE if is_worth_it else DRAW).text
        return max(moves, key=lambda move: _worth(view, move)).text


def _round(view: View) -> float:
    return view.turns_played / len(view.seats)


def _worth(view: View, move: Move) -> float:
    if move.kind != "swap" or not view.held:
        return LEAST_GAIN if move is DISCARD or move.kind == "flip" else -1
    # Ever keener to turn cards up, so that every hole ends.
    is_progress = not view.hands[view.seat][move.slot] and not view.rules.swap_face_down
    return _gain(view, view.held, move.slot) + is_progress * _round(view) ** 2 / 10


def _gain(view: View, card: str, slot: int) -> float:
    """The points that a card saves in that slot, counting one that has not been seen as average."""
    rules, hand = view.rules, view.known[view.seat]
    after = hand[:slot] + [card] + hand[slot + 1 :]
    unseen = 0 if hand[slot] else sum([rules.points[each] for each in rules.pack]) / len(rules.pack)
    return unseen + total(hand_lines(rules, view.seat, hand)) - total(hand_lines(rules, view.seat, after))
