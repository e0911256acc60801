"""All that the coach can say of a move. Each sentence comes from a claim, which a test can check by playing it."""

from golf.engine.errors import unreachable
from golf.engine.fields import Fields
from golf.engine.moves import NO_SLOT, Move
from golf.engine.view import View
from golf.text import formats, players, words
from golf.text.language import _, ngettext, pgettext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal, TypeAlias

    Kind: TypeAlias = Literal[
        "goes_out", "plays_on", "own_count", "rival_count", "nearer", "no_nearer", "for_the_win", "may_double",
        "match", "breaks_match", "saves", "lowers", "against_hidden", "at_most", "draw_odds", "best_use",
        "stays", "may_pair", "twins", "blocks", "leaves_room", "gives", "keeps_from",
        "new_column", "same_column", "shows", "no_change", "tie", "all_tie", "next_best",
    ]  # fmt: skip
    Use: TypeAlias = Literal["match", "saving", "low"]


class Claim(Fields):
    """A fact about `move`. A claim about taking the discard supposes that it then goes in `slot`."""

    kind: "Kind"
    move: Move
    slot: int = NO_SLOT
    card: str = ""
    seat: int = 0
    points: float = 0
    number: int = 0  # of cards, or 1 for yes
    use: "Use" = "low"  # what a rival can do with `card`


# Translators: the coach's reasons for a move. To go out is to finish one's hand, after which the hole ends.
_FIXED = {
    "goes_out": _("You go out, so this is your last turn."),
    "plays_on": _("You do not go out yet."),
    "nearer": _("You get one card closer to going out."),
    "no_nearer": _("You get no closer to going out."),
    "for_the_win": _("This hole can decide the game, so play to win, not just for a low score."),
    "lowers": _("That makes your score lower."),
    "twins": _("You get two of a kind in one column, and one more would make a triple."),
    "new_column": _("A new column gives you more chances to match."),
    "same_column": _("You already know a card in that column."),
    "shows": _("You see that card while there is time to swap it."),
    "no_change": _("Your score stays the same."),
    "all_tie": _("Any other choice is just as good."),
}
# Translators: a move as the subject that opens a sentence: "Drawing is just as good."
_DOING = {
    "draw": pgettext("subject", "Drawing"),
    "take": pgettext("subject", "Taking the discard"),
    "discard": pgettext("subject", "Discarding"),
    "pass": pgettext("subject", "Passing"),
    "knock": pgettext("subject", "Knocking"),
}


def paragraph(view: View, claims: list[Claim]) -> str:
    return " ".join([sentence(view, claim) for claim in claims])


def sentence(view: View, claim: Claim) -> str:
    kind, points = claim.kind, round(claim.points)
    if kind in _FIXED:
        return _FIXED[kind]
    if kind == "own_count":
        return _own_count(formats.number(points), claim.number)
    if kind == "rival_count":
        return _rival_count(players.short_name(view.seats, claim.seat), formats.number(points), claim.number)
    if kind == "may_double":
        if claim.number:
            return _("If you go out and someone scores the same or less, your points count double.")
        return _("If you go out and someone scores less, your points count double.")
    if kind == "match":
        return _("That makes a pair.") if claim.number == 2 else _("That makes a triple.")
    if kind == "breaks_match":
        return _("That breaks up a pair.") if claim.number == 2 else _("That breaks up a triple.")
    if kind == "saves":
        return _saves(points)
    if kind == "best_use":
        return _("The best you can do is swap it for {card}.", card=your_card(view, claim.slot))
    if kind == "gives" or kind == "keeps_from":
        return _of_the_next_player(claim, players.short_name(view.seats, claim.seat))
    if kind == "tie":
        return _("{move} is just as good.", move=_doing(view, claim.move))
    if kind == "next_best":
        return _("{move} is next best, but costs {price}.", move=_doing(view, claim.move), price=price(claim.points))
    return _of_a_card(claim)


def your_card(view: View, slot: int) -> str:
    return pgettext("object", "your {place} card", place=words.place(view.rules.layout, slot))


def price(cost: float) -> str:
    """What a move costs, on average.

    >>> price(0.7), price(1.2), price(5.9)
    ('less than a point', 'about 1 point', 'about 6 points')
    """
    # Translators: the object of "costs".
    return (
        _("less than a point") if cost < 1 else ngettext("about {count} point", "about {count} points", int(cost + 0.5))
    )


def _own_count(points: str, hidden: int) -> str:
    if not hidden:
        return _("Your cards would add up to {points}.", points=points)
    return ngettext(
        "Your cards would add up to {points}, plus {count} hidden card.",
        "Your cards would add up to {points}, plus {count} hidden cards.",
        hidden,
        points=points,
    )


def _rival_count(name: str, points: str, hidden: int) -> str:
    if not hidden:
        return _("{name} has {points}.", name=name, points=points)
    return ngettext(
        "{name} has {points}, plus {count} hidden card.",
        "{name} has {points}, plus {count} hidden cards.",
        hidden,
        name=name,
        points=points,
    )


def _saves(points: int) -> str:
    if points > 0:
        return ngettext("You save {count} point right away.", "You save {count} points right away.", points)
    if points < 0:
        return ngettext("You add {count} point right away.", "You add {count} points right away.", -points)
    return _("You save no points right away.")


def _of_a_card(claim: Claim) -> str:
    kind, points, card = claim.kind, round(claim.points), claim.card
    if kind == "against_hidden":
        return _against_hidden(words.the_rank_as_subject(card), points)
    if kind == "at_most":
        if not points:
            return _("You save nothing by putting {card} on a card you know.", card=words.the_rank(card))
        return ngettext(
            "You save at most {count} point by putting {card} on a card you know.",
            "You save at most {count} points by putting {card} on a card you know.",
            points,
            card=words.the_rank(card),
        )
    if kind == "draw_odds":
        return _draw_odds(words.the_rank_as_subject(card), claim.number)
    if kind == "stays":
        if claim.number:
            return _("You can still pair or swap {card} later.", card=words.your_rank(card))
        return _("You can still swap {card} later.", card=words.your_rank(card))
    if kind == "may_pair":
        return _("You might pair {card} later.", card=words.the_rank(card))
    if kind == "blocks":
        return _("To pair {card}, you would have to give up the new card.", card=words.your_rank(card))
    assert kind == "leaves_room"
    return _("That leaves room to pair {card}.", card=words.your_rank(card))


def _against_hidden(card: str, lower_by: int) -> str:
    if lower_by > 0:
        return ngettext(
            "On average, a hidden card is {count} point worse than {card}.",
            "On average, a hidden card is {count} points worse than {card}.",
            lower_by,
            card=card,
        )
    if lower_by < 0:
        return ngettext(
            "On average, a hidden card is {count} point better than {card}.",
            "On average, a hidden card is {count} points better than {card}.",
            -lower_by,
            card=card,
        )
    return _("On average, a hidden card is about as good as {card}.", card=card)


def _draw_odds(card: str, in_ten: int) -> str:
    if in_ten == 0:
        return _("You will hardly ever draw a lower card than {card}.", card=card)
    if in_ten == 10:
        return _("You will nearly always draw a lower card than {card}.", card=card)
    return ngettext(
        "About {count} time in 10, you draw a lower card than {card}.",
        "About {count} times in 10, you draw a lower card than {card}.",
        in_ten,
        card=card,
    )


def _of_the_next_player(claim: Claim, name: str) -> str:
    card = words.the_rank(claim.card)
    # Translators: "it" is the card just named, of either gender, so say "that card".
    if claim.use == "match" and claim.number == 2:
        use = _("{name} could make a pair with it.", name=name)
    elif claim.use == "match":
        use = _("{name} could make a triple with it.", name=name)
    elif claim.use == "saving":
        saved = round(claim.points)
        use = ngettext(
            "{name} could save {count} point with it.", "{name} could save {count} points with it.", saved, name=name
        )
    elif claim.use == "low":
        use = _("{name} could put it on a hidden card.", name=name)
    else:
        unreachable(claim.use)
    fate = _("You leave {card} on the pile.", card=card) if claim.kind == "gives" else _("You keep {card}.", card=card)
    return f"{fate} {use}"


def _doing(view: View, move: Move) -> str:
    kind = move.kind
    if kind == "swap":
        return pgettext("subject", "Swapping {card}", card=your_card(view, move.slot))
    if kind == "flip":
        return pgettext("subject", "Turning up {card}", card=your_card(view, move.slot))
    if kind == "peek":
        return pgettext("subject", "Peeking at {card}", card=your_card(view, move.slot))
    return _DOING[kind]
