"""Sorts slips into habits. Each has a test of its own, and a slip that passes none has no habit."""

from golf.bots.coach import Advice
from golf.engine.fields import Fields
from golf.engine.moves import Move
from golf.engine.view import View
from golf.features.coach.effects import Effect, next_to_play

SMALL_GAIN = 4.0  # units: about what a draw can be expected to gain


class Habit(Fields):
    id: str
    title: str  # what the player did
    advice: str  # what to do instead, in one sentence
    skill: str  # the name of its practice


HASTE = Habit(
    id="haste",
    title="Going out too soon",
    advice="Before you go out, count everyone’s cards, and wait if yours can still get much lower.",
    skill="Know when to wait",
)
DELAY = Habit(
    id="delay",
    title="Waiting too long to go out",
    advice="When your hand is good, go out before the others can make theirs better.",
    skill="Know when to go out",
)
PAIRS = Habit(
    id="pairs",
    title="Missing chances to match",
    advice="Look for a match before you choose, and leave room for the matches that may come.",
    skill="Spot the match",
)
FEEDING = Habit(
    id="feeding",
    title="Helping the next player",
    advice="Before you throw a card, check whether the next player could use it.",
    skill="Give nothing away",
)
WASTE = Habit(
    id="waste",
    title="Letting a useful card go",
    advice="Keep a card that beats one of yours: even a middling one can be worth putting on a hidden card.",
    skill="Keep the good ones",
)
SETTLING = Habit(
    id="settling",
    title="Keeping a card that hardly helps",
    advice="If a card saves you little or nothing, let it go and wait for a better one.",
    skill="Wait for better",
)
HIDDEN = Habit(
    id="hidden",
    title="Fixing known cards first",
    advice="Put a good card on a hidden one first: you can often fix the known card later, and save twice.",
    skill="Cover hidden cards",
)
PLACING = Habit(
    id="placing",
    title="Replacing the wrong card",
    advice="Try the new card in every spot, and see where it saves the most points.",
    skill="Find the best spot",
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
