"""Why a hand got a bonus or a penalty."""

from golf.engine.scoring import Line, total
from golf.engine.view import View
from golf.text import formats
from golf.text.language import _

# Those that come once every hand has been compared with the knocker's.
_AFTER_THE_KNOCK = ("knock_zero", "failed_knock", "knock_penalty", "knock_bonus", "low_bonus", "tie_penalty")
_REASONS = {
    "four_of_a_kind": _("Two whole columns have the same kind of card."),
    "six_of_a_kind": _("Three whole columns have the same kind of card."),
    "wolfpack": _("At least two whole columns are jacks."),
    "blackjack": _("This hand came to exactly 21, so those points are wiped out."),
    "knock_zero": _("This hand went out and nobody beat it, so its points are wiped out."),
    "knock_bonus": _("This hand went out first."),
    "low_bonus": _("Nobody had a lower score."),
}
_FATES = {
    "double": _("So its score is doubled."),
    "highest": _("So it gets the same score as the worst hand."),
    "both": _("So the lowest score is added to it."),
}


def reason_for(line: Line, view: View) -> str:
    if line.reason == "tie_penalty":
        score = formats.number(total(view.lines(line.seat)) - line.points)
        return _("Another hand scored {points} too.", points=score)
    if line.reason == "failed_knock":
        return _how_beaten(line.seat, view) + " " + _FATES[view.rules.failed_knock]
    if line.reason != "knock_penalty":
        return _REASONS[line.reason]
    if line.points == view.rules.knock_penalty:
        return _how_beaten(line.seat, view)
    each = formats.number(view.rules.knock_penalty, signed=True)
    return _how_beaten(line.seat, view) + " " + _("It gets {points} for each hand that beat it.", points=each)


def _how_beaten(knocker: int, view: View) -> str:
    scores = [
        total([line for line in view.lines(seat) if line.reason not in _AFTER_THE_KNOCK])
        for seat in range(len(view.seats))
    ]
    own = scores.pop(knocker)
    if min(scores) == own:
        return _("This hand went out with {points}, but another hand had the same.", points=formats.number(own))
    return _(
        "This hand went out with {points}, but another hand had only {lowest}.",
        points=formats.number(own),
        lowest=formats.number(min(scores)),
    )
