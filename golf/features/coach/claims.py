"""All that the coach can say of a move. Each sentence comes from a claim, which a test can check by playing it."""

from golf.engine.errors import unreachable
from golf.engine.fields import Fields
from golf.engine.moves import NO_SLOT, Move
from golf.engine.view import View
from golf.text import players, words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal, TypeAlias

    Kind: TypeAlias = Literal[
        "goes_out", "plays_on", "own_count", "rival_count", "nearer", "no_nearer", "for_the_win",
        "match", "breaks_match", "saves", "lowers", "against_hidden", "at_most", "draw_odds", "best_use",
        "stays", "may_pair", "blocks", "leaves_room", "gives", "keeps_from",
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
    number: int = 0  # of cards
    use: "Use" = "low"  # what a rival can do with `card`


_FIXED = {
    "goes_out": "That goes out.",
    "plays_on": "That does not go out yet.",
    "nearer": "That brings you a card nearer to going out.",
    "no_nearer": "That gets you no nearer to going out.",
    "for_the_win": "This hole can decide the game, so that plays for the win, not for points.",
    "lowers": "That lowers what your cards count.",
    "new_column": "That opens a new column, for more chances to match.",
    "same_column": "You already know a card in that column.",
    "shows": "You see that card while there is time to replace it.",
    "no_change": "That does not change your score.",
    "all_tie": "Any other choice is just as good.",
}
DOING = {
    "draw": "drawing", "take": "taking the discard", "swap": "replacing", "flip": "turning up", "peek": "looking at",
    "discard": "discarding", "pass": "passing", "knock": "knocking",
}  # fmt: skip


def paragraph(view: View, claims: list[Claim]) -> str:
    sentences = [sentence(view, claim) for claim in claims]
    again = [text.startswith("That ") and last.startswith("That ") for last, text in zip([""] + sentences, sentences)]
    return " ".join(["It" + text[4:] if repeats else text for text, repeats in zip(sentences, again)])


def sentence(view: View, claim: Claim) -> str:
    kind, points = claim.kind, round(claim.points)
    if kind in _FIXED:
        return _FIXED[kind]
    card, rival = words.rank_name(claim.card) if claim.card else "", players.short_name(view.seats, claim.seat)
    if kind == "own_count":
        return f"Your cards would count {words.number(points)}{_plus(claim.number)}."
    if kind == "rival_count":
        return f"{rival} shows {words.number(points)}{_plus(claim.number)}."
    if kind == "match":
        return f"That makes a {words.match_of(claim.number)}."
    if kind == "breaks_match":
        return f"That breaks up a {words.match_of(claim.number)}."
    if kind == "saves":
        if not points:
            return "That saves no points right away."
        return f"That {'saves' if points > 0 else 'adds'} {words.plural(abs(points), 'point')} right away."
    if kind == "against_hidden":
        gap = f"{words.plural(abs(points), 'point')} {'lower' if points > 0 else 'higher'} than"
        return f"The {card} is about {gap if points else 'the same as'} the average hidden card."
    if kind == "at_most":
        most = "at most " + words.plural(points, "point") if points else "nothing"
        return f"The {card} saves {most} on the cards you know."
    if kind == "draw_odds":
        share = {0: "Few or none", 10: "All or nearly all"}.get(claim.number, f"About {claim.number} in 10")
        return f"{share} of the unseen cards are lower than the {card}."
    if kind == "best_use":
        return f"Its best use is to replace {your_card(view, claim.slot)}."
    if kind == "stays":
        return f"Your {card} can still be {'paired or ' if claim.number else ''}replaced later."
    if kind == "may_pair":
        return f"Another {card} could pair it later."
    if kind == "blocks":
        return f"To pair your {card}, you would have to give up the new card."
    if kind == "leaves_room":
        return f"That leaves room to pair your {card}."
    if kind == "gives":
        return f"That leaves the {card} for {rival}, who can {_use(claim)}."
    if kind == "keeps_from":
        return f"That keeps the {card} from {rival}, who could {_use(claim)}."
    if kind == "tie":
        return f"{words.capital(_briefly(view, claim.move))} is just as good."
    assert kind == "next_best"
    return f"Next best, {_briefly(view, claim.move)}, is {price(claim.points)} worse."


def your_card(view: View, slot: int) -> str:
    return f"your {view.rules.layout.place(slot)} card"


def price(cost: float) -> str:
    amount = words.decimal(cost)
    return "1 point" if amount == "1.0" else f"{amount} points"


def _briefly(view: View, move: Move) -> str:
    return DOING[move.kind] + ("" if move.slot == NO_SLOT else " " + your_card(view, move.slot))


def _plus(hidden: int) -> str:
    return f", plus {words.plural(hidden, 'hidden card')}" if hidden else ""


def _use(claim: Claim) -> str:
    if claim.use == "match":
        return f"make a {words.match_of(claim.number)} with it"
    if claim.use == "saving":
        return f"save {words.plural(round(claim.points), 'point')} with it"
    if claim.use == "low":
        return "put that low card on a hidden one"
    unreachable(claim.use)
