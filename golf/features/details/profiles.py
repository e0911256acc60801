"""One seat in words: how it plays, how it stands, and how its hand was scored."""

from golf.engine.seats import Seat
from golf.engine.view import View
from golf.text import words
from golf.text.players import character_of

LEVELS = {
    "beginner": "Looks only at its own hand, and goes out too soon.",
    "casual": "Looks a little ahead, but forgets what its discards give away.",
    "club": "Minds its discards and reads its rivals, but counts no cards.",
    "pro": "Counts cards, weighs every rule, and plays to win the game.",
}


def style(seat: Seat) -> str:
    says = character_of(seat).says if seat.bot else ""
    return words.capital(says) + "." if says else ""


def standing(view: View, seat: int) -> str:
    if not view.scores:
        return "No hole has been scored yet."
    totals = view.totals()
    own, best_other = totals[seat], min(totals[:seat] + totals[seat + 1 :])
    gap = f"{abs(own - best_other)} {'behind' if own > best_other else 'ahead'}" if own != best_other else "level"
    return f"{words.plural(own, 'point')} after {words.plural(len(view.scores), 'hole')}: {gap}."


def workings(view: View, seat: int) -> list[tuple[str, str]]:
    """What each line of the hand's score is for, and its points. The cards make one line."""
    lines, hand = view.lines(seat), view.hands[seat]
    counts = [line.points for line in lines if line.reason == "card"]
    terms = " ".join([f"{'−' if points < 0 else '+'} {abs(points)}" for points in counts[1:]])
    rows = [(f"Cards: {words.number(counts[0])} {terms}" if counts else "Cards", words.number(sum(counts)))]
    for line in lines:
        if line.reason == "match":
            name = f"{words.capital(words.match_name(line))} of {words.ranks(hand[line.slots[0]] or '')}"
            rows.append((name, words.signed(line.points)))
        elif line.is_bonus:
            rows.append((words.bonus_name(line, view.rules), words.signed(line.points)))
    return rows
