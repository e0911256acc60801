"""One seat in words: how it plays, how it stands, and how its hand was scored."""

from golf.engine.view import View
from golf.features.details.reasons import reason_for
from golf.text import formats, words
from golf.text.language import _, ngettext

LEVELS = {
    "beginner": _("Looks only at its own cards, and goes out too soon."),
    "casual": _("Thinks a little way ahead, but may throw you a good card."),
    "club": _("Is careful what it throws away, but forgets which cards have gone."),
    "pro": _("Remembers every card, knows every rule, and plays to win."),
}


def standing(view: View, seat: int) -> str:
    if not view.scores:
        return _("No score yet.")
    totals = view.totals()
    own, best_other = totals[seat], min(totals[:seat] + totals[seat + 1 :])
    so_far = ngettext("{count} point so far.", "{count} points so far.", own)
    if own == best_other:
        return so_far + " " + _("Tied for the lead.")
    if own < best_other:
        return so_far + " " + _("In the lead by {points}.", points=formats.number(best_other - own))
    return so_far + " " + _("That is {points} behind the leader.", points=formats.number(own - best_other))


def workings(view: View, seat: int) -> list[tuple[str, str, str]]:
    """Each line of the hand's score: what it is for, its points, and why it applies. The cards make one line."""
    lines, hand = view.lines(seat), view.hands[seat]
    counts = [line.points for line in lines if line.reason == "card"]
    terms = [formats.number(points) for points in counts[:1] or [0]]
    terms += [f"{'−' if points < 0 else '+'} {abs(points)}" for points in counts[1:]]
    rows = [(_("Cards"), formats.number(sum(counts)), " ".join(terms))]
    for line in lines:
        points = formats.number(line.points, signed=True)
        if line.reason == "match":
            rows.append((words.match_of_ranks(line, hand[line.slots[0]] or ""), points, ""))
        elif line.is_bonus:
            rows.append((words.bonus_name(line, view.rules), points, reason_for(line, view)))
    return rows
