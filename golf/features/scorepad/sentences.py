"""A scorepad in words."""

from golf.engine.cards import GONE
from golf.engine.rules import Rules
from golf.engine.scoring import Line
from golf.features.scorepad.hands import EMPTY, Tapping
from golf.features.scorepad.holes import PadHole
from golf.features.scorepad.pad import Pad
from golf.text import formats, narration, words
from golf.text.language import _, ngettext, pgettext
from golf.text.names import distinct_names, short_names


def about(pad: Pad) -> str:
    return words.rules_and_length(pad.rules, pad.rules_name)


def standing(pad: Pad) -> str:
    names, points = short_names(pad.names), pad.totals()
    totals = [points[seat] for seat in pad.contenders()]
    ahead, low = [names[seat] for seat in pad.leaders()], min(totals)
    if pad.over:
        return narration.win(ahead, low)
    if not pad.scores():
        return _("The first hole has begun.") if pad.holes else _("Ready for the first hole.")
    if len(ahead) == 1:
        return _("{name} is ahead by {points}.", name=ahead[0], points=sorted(totals)[1] - low)
    tied = formats.number(low)
    if len(ahead) == 2:
        return _("{one} and {other} are tied on {points}.", one=ahead[0], other=ahead[1], points=tied)
    return ngettext(
        "{count} player is tied on {points}.", "{count} players are tied on {points}.", len(ahead), points=tied
    )


def left_out(pad: Pad) -> str:
    """Why something that is written down is not on the card, or ""."""
    counted = len(pad.scores())
    if counted == len(pad.holes):
        return ""
    if pad.over:
        return _("The game ended at hole {hole}. Later scores are kept, but do not count.", hole=counted)
    later = [_("Later holes count once it is finished.")] if len(pad.holes) > counted + 1 else []
    return " ".join([still_needs(pad, counted)] + later)


def still_needs(pad: Pad, number: int) -> str:
    missing, hole = [short_names(pad.names)[seat] for seat in pad.hole(number).missing()], number + 1
    if not missing:
        return _("Say who went out in hole {hole}.", hole=hole)
    if len(missing) <= 3:
        return _("Hole {hole} needs a score for {names}.", hole=hole, names=formats.all_of(missing))
    return ngettext(
        "Hole {hole} needs {count} more score.", "Hole {hole} needs {count} more scores.", len(missing), hole=hole
    )


def comings_and_goings(pad: Pad) -> str:
    """Who missed which holes, and what that means for them."""
    names, scores, said = distinct_names(pad.names), pad.scores(), []
    played = len(scores) if pad.over else pad.rules.most_holes
    for absence in [absence for absence in pad.away if absence.start < played]:
        name, start, until = names[absence.seat], absence.start, absence.until
        if until is None:
            said.append(_("{name} went home before hole {hole}, and so cannot win.", name=name, hole=start + 1))
        elif until >= played:
            said.append(_("{name} missed the last hole, and so cannot win.", name=name))
        else:
            said.append(_missed(name, start, until))
            if until <= len(scores):
                points = sum([hole[absence.seat] for hole in scores[start:until]])
                said.append(ngettext("That is {count} point.", "That is {count} points.", points))
    return " ".join(said)


def _missed(name: str, start: int, until: int) -> str:
    if not start:
        return _(
            "{name} joined at hole {hole}, with the same score as whoever was in last place.", name=name, hole=until + 1
        )
    if until == start + 1:
        return _("{name} missed hole {hole}, and gets the worst score that anyone made on it.", name=name, hole=until)
    return _(
        "{name} missed holes {first} to {last}, and gets the worst score that anyone made over them.",
        name=name,
        first=start + 1,
        last=until,
    )


def on_card(pad: Pad, hole: int, seat: int, points: int) -> str:
    """A hole's score. Points that were given for a missed hole go in brackets."""
    for absence in pad.away:
        if absence.seat == seat and absence.covers(hole):
            return "–" if absence.until is None else f"({formats.number(points)})"
    return formats.number(points)


def entry_note(hole: PadHole, seat: int, rules: Rules) -> str:
    """A tapped hand's cards, and what the rules added."""
    entry = hole.entries[seat]
    if not isinstance(entry, str):
        return ""
    cards = " ".join([words.index(card) if card != GONE else "–" for card in entry.split()])
    return " · ".join([cards] + [words.bonus_text(line, rules) for line in hole.sheets()[seat] if line.is_bonus])


def slot_name(card: str) -> str:
    return (
        pgettext("place for a card", "empty")
        if card == EMPTY
        else _("cleared away")
        if card == GONE
        else words.card_name(card)
    )


def workings(tapping: Tapping, lines: list[Line], rules: Rules) -> str:
    """How a hand comes to its score, or else what to tap."""
    if tapping.rank:
        return _("Which suit is it? That changes what it counts.")
    if not lines:
        return _("Tap each card in the hand, one row at a time.")
    parts = [_("Cards {points}", points=formats.number(sum([line.points for line in lines if line.reason == "card"])))]
    for line in lines:
        if line.reason == "match":
            parts.append(f"{words.match_title(line)} {words.signed(line.points)}")
        elif line.is_bonus:
            parts.append(words.bonus_text(line, rules))
    return " · ".join(parts)
