"""A scorepad in words."""

from golf.engine.cards import GONE
from golf.engine.rules import Rules
from golf.engine.scoring import Line
from golf.features.scorepad.hands import EMPTY, Tapping
from golf.features.scorepad.holes import PadHole
from golf.features.scorepad.pad import Pad
from golf.text import narration, words
from golf.text.names import distinct_names, short_names
from golf.text.words import listed


def about(pad: Pad) -> str:
    return words.rules_and_length(pad.rules, pad.rules_name)


def standing(pad: Pad) -> str:
    names, points = short_names(pad.names), pad.totals()
    totals = [points[seat] for seat in pad.contenders()]
    ahead, low = [names[seat] for seat in pad.leaders()], min(totals)
    if pad.over:
        return narration.win(ahead, low)
    if not pad.scores():
        return "Ready for the first hole."
    if len(ahead) == 1:
        return f"{ahead[0]} is ahead by {sorted(totals)[1] - low}."
    who = listed(ahead) if len(ahead) == 2 else f"{len(ahead)} players"
    return f"{who} are level on {words.number(low)}."


def left_out(pad: Pad) -> str:
    """Why something that is written down is not on the card, or ""."""
    counted = len(pad.scores())
    if counted == len(pad.holes):
        return ""
    if pad.over:
        return f"The game ended at hole {counted}. What is written for later holes is kept, but does not count."
    later = " Later holes count once it is finished." if len(pad.holes) > counted + 1 else ""
    return words.ended(f"Hole {counted + 1} {still_needs(pad.hole(counted), pad.names)}") + later


def comings_and_goings(pad: Pad) -> str:
    """Who missed which holes, and what that means for them."""
    names, scores, said = distinct_names(pad.names), pad.scores(), []
    played = len(scores) if pad.over else pad.rules.most_holes
    for absence in [absence for absence in pad.away if absence.start < played]:
        name, start, until = names[absence.seat], absence.start, absence.until
        if until is None:
            said.append(f"{name} went home before hole {start + 1}, and so is out of the running.")
        elif until >= played:
            said.append(f"{name} was not there for the last hole, and so is out of the running.")
        else:
            points = words.number(sum([hole[absence.seat] for hole in scores[start:until]]))
            figure = f" ({points})" if until <= len(scores) else ""
            missed = f"hole {until}" if until == start + 1 else f"holes {start + 1} to {until}"
            said.append(
                f"{name} missed {missed}, and takes the most that anyone scored meanwhile{figure}."
                if start
                else f"{name} joined at hole {until + 1}, level with whoever was last{figure}."
            )
    return " ".join(said)


def on_card(pad: Pad, hole: int, seat: int, points: int) -> str:
    """A hole's score. Points that were given for a missed hole go in brackets."""
    for absence in pad.away:
        if absence.seat == seat and absence.covers(hole):
            return "–" if absence.until is None else f"({words.number(points)})"
    return words.number(points)


def still_needs(hole: PadHole, names: list[str]) -> str:
    missing = [short_names(names)[seat] for seat in hole.missing()]
    if not missing:
        return "needs to know who went out"
    return f"needs a score for {listed(missing) if len(missing) <= 3 else words.plural(len(missing), 'player')}"


def entry_note(hole: PadHole, seat: int, rules: Rules) -> str:
    """A tapped hand's cards, and what the rules added."""
    entry = hole.entries[seat]
    if not isinstance(entry, str):
        return ""
    cards = " ".join([words.index(card) if card != GONE else "–" for card in entry.split()])
    return " · ".join([cards] + [words.bonus_text(line, rules) for line in hole.sheets()[seat] if line.is_bonus])


def slot_name(card: str) -> str:
    return "empty" if card == EMPTY else "swept" if card == GONE else words.card_name(card)


def workings(tapping: Tapping, lines: list[Line], rules: Rules) -> str:
    """How a hand comes to its score, or else what to tap."""
    if tapping.rank:
        return f"Which {words.rank_name(tapping.rank)}? Its suit matters."
    if not lines:
        return "Tap the cards as they lie, along each row."
    parts = [f"Cards {words.number(sum([line.points for line in lines if line.reason == 'card']))}"]
    for line in lines:
        if line.reason == "match":
            parts.append(f"{words.capital(words.match_name(line))} {words.signed(line.points)}")
        elif line.is_bonus:
            parts.append(words.bonus_text(line, rules))
    return " · ".join(parts)
