"""Sorts slips into habits. Each has a test of its own, and a slip that passes none has no habit."""

from golf.bots.coach import Advice
from golf.engine.fields import Fields
from golf.engine.moves import Move
from golf.engine.view import View
from golf.features.coach.effects import Effect, next_to_play
from golf.text.language import _

SMALL_GAIN = 4.0  # units: about what a draw can be expected to gain


class Habit(Fields):
    id: str
    title: str  # what the player did
    advice: str  # what to do instead
    skill: str  # the name of its practice


HASTE = Habit(
    id="haste",
    title=_("Going out too soon"),
    advice=_("Add up everyone’s cards before you go out. If yours can still get much lower, wait."),
    skill=_("Know when to wait"),
)
DELAY = Habit(
    id="delay",
    title=_("Waiting too long to go out"),
    advice=_("When your hand is good, go out before the others can make theirs better."),
    skill=_("Know when to go out"),
)
PAIRS = Habit(
    id="pairs",
    title=_("Missing chances to match"),
    advice=_("Look for a match before you choose, and leave room for the matches that may come."),
    skill=_("Spot the match"),
)
FEEDING = Habit(
    id="feeding",
    title=_("Throwing away a card that the next player wants"),
    advice=_("Before you throw a card away, check whether the next player could use it."),
    skill=_("Give nothing away"),
)
WASTE = Habit(
    id="waste",
    title=_("Letting a useful card go"),
    advice=_("Keep a card that is lower than one of yours. Even a so-so card can be better than a hidden one."),
    skill=_("Keep the good ones"),
)
SETTLING = Habit(
    id="settling",
    title=_("Keeping a card that hardly helps"),
    advice=_("If a card saves you little or nothing, let it go and wait for a better one."),
    skill=_("Wait for better"),
)
HIDDEN = Habit(
    id="hidden",
    title=_("Leaving hidden cards for too long"),
    advice=_("Put a good card on a hidden one first. You can often swap your bad card later."),
    skill=_("Swap hidden cards"),
)
PLACING = Habit(
    id="placing",
    title=_("Swapping the wrong card"),
    advice=_("Try the new card in every spot, and see where it saves the most points."),
    skill=_("Find the best spot"),
)
HABITS = [HASTE, DELAY, PAIRS, FEEDING, WASTE, SETTLING, HIDDEN, PLACING]


def habit_of(view: View, advice: Advice, move: Move) -> Habit | None:
    """The habit that a move shows, given that it is worse than the best."""
    if view.phase == "opening" or view.phase == "peek":
        return None
    mine, best = Effect(view, advice, move), Effect(view, advice, advice.best)
    if mine.goes_out != best.goes_out:
        return HASTE if mine.goes_out else DELAY
    gain, best_gain = mine.gain, best.gain
    if best.matched and not mine.matched and best_gain > gain:
        return PAIRS
    if _feeds(view, advice, mine, best):
        return FEEDING
    # While the hole goes on, a card that is known is worth more than its points say: it can be matched or replaced.
    uncovers = best.covers and view.knocker is None
    if mine.declines and best.keeps:
        return WASTE if best_gain > 0 or uncovers else None
    if mine.keeps and best.declines:
        return SETTLING if gain < SMALL_GAIN * advice.unit else None
    if mine.replaced and uncovers:
        return HIDDEN
    if mine.blocked and uncovers and not best.blocked:
        return PAIRS
    if mine.keeps and best.keeps and best_gain - gain > advice.cost(move) / 2:
        return PLACING
    return None


def _feeds(view: View, advice: Advice, mine: Effect, best: Effect) -> bool:
    """Whether the card left for the next seat accounts for half of the cost or more."""
    if not mine.left or next_to_play(view, mine) is None:
        return False
    more = advice.gift(mine.left) - advice.gift(best.left)
    return more / (len(view.hands) - 1) > advice.cost(mine.move) / 2
