"""The coach's answers: a hint, a verdict, and two moves compared."""

from golf.bots.coach import SLIP, Advice
from golf.engine.errors import unreachable
from golf.engine.fields import Fields
from golf.engine.moves import Move
from golf.engine.view import View
from golf.features.coach.claims import DOING, Claim, paragraph, price, your_card
from golf.features.coach.reasons import TIE, Reasons
from golf.text import words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.features.coach.effects import Hand


class Explained(Fields):
    move: Move
    slot: int  # that the move is about, or that a taken discard is for
    name: str
    why: str
    rivals: list[int]  # the seats whose cards that speaks of


def move_name(view: View, move: Move) -> str:
    """A move as a thing one does, looking back: "taking the seven". It may name any card that the seat had seen."""
    _, space, rest = _command(view, move, view.known[view.seat]).partition(" ")
    return DOING[move.kind].split()[0] + space + rest


def _command(view: View, move: Move, hand: "Hand") -> str:
    kind, in_play = move.kind, words.rank_name(view.held or view.discards[-1])
    if kind == "swap":
        replaced = _card_name(view, move.slot, hand)
        newcomer = f"new {in_play}" if replaced == f"your {in_play}" else in_play
        return f"replace {replaced} with the {newcomer}"
    if kind == "flip":
        return f"turn up {your_card(view, move.slot)}"
    if kind == "peek":
        return f"look at {your_card(view, move.slot)}"
    if kind == "take" or kind == "discard":
        return f"{kind} the {in_play}"
    if kind == "draw":
        return "draw from the deck"
    if kind == "pass" or kind == "knock":
        return kind
    unreachable(kind)


def _card_name(view: View, slot: int, hand: "Hand") -> str:
    """By its rank, if no other card could be meant."""
    card = hand[slot]
    if card and [other[0] for other in view.known[view.seat] if other].count(card[0]) == 1:
        return f"your {words.rank_name(card)}"
    return your_card(view, slot)


def _best_command(view: View, advice: Advice, hand: "Hand") -> str:
    purpose = f" to replace {_card_name(view, advice.then.slot, hand)}" if advice.then else ""
    return words.capital(_command(view, advice.best, hand)) + purpose


def hint_claims(view: View, advice: Advice, recalls: bool) -> list[Claim]:
    reasons = Reasons(view, advice, recalls)
    claims = reasons.for_the_best()
    return claims + (reasons.runner_up() if len(claims) < 2 else [])


def hint(view: View, advice: Advice, looking_back: bool = False) -> str:
    """The best move and why. In play it names no card that must be remembered."""
    recalls = looking_back or view.rules.look_again
    command = _best_command(view, advice, (view.known if recalls else view.hands)[view.seat])
    claims = Reasons(view, advice, recalls).for_the_best() if looking_back else hint_claims(view, advice, recalls)
    return f"{command}. {paragraph(view, claims)}".strip()


def compared(view: View, advice: Advice, move: Move) -> tuple[Explained, Explained]:
    """A worse move, and the best."""
    yours, better = Reasons(view, advice, recalls=True).contrast(move)
    hand, best = view.known[view.seat], advice.best

    def explained(move: Move, slot: int, name: str, claims: list[Claim]) -> Explained:
        rivals = [claim.seat for claim in claims if claim.kind in ("gives", "keeps_from", "rival_count")]
        return Explained(move=move, slot=slot, name=name, why=paragraph(view, claims), rivals=rivals)

    return (
        explained(move, move.slot, words.capital(_command(view, move, hand)), yours),
        explained(best, (advice.then or best).slot, _best_command(view, advice, hand), better),
    )


def verdict(view: View, advice: Advice, move: Move) -> str:
    cost = advice.cost(move)
    if cost >= SLIP:
        return f"That gave away {price(cost)}: {move_name(view, advice.best)} was best."
    return "The best move." if move is advice.best else "As good as the best." if cost < TIE else "Close to the best."
