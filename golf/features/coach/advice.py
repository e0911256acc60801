"""The coach's answers: a hint, a verdict, and two moves compared."""

from golf.bots.coach import SLIP, Advice
from golf.engine.errors import unreachable
from golf.engine.fields import Fields
from golf.engine.moves import Move
from golf.engine.view import View
from golf.features.coach.claims import Claim, paragraph, price, your_card
from golf.features.coach.effects import same_rank
from golf.features.coach.reasons import TIE, Reasons
from golf.text import words
from golf.text.language import _, pgettext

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
    """Looking back: "Take the seven". It may name any card that the seat had seen."""
    return _command(view, move, view.known[view.seat])


def _command(view: View, move: Move, hand: "Hand") -> str:
    kind, in_play = move.kind, view.held or view.discards[-1]
    # Translators: a move, as the coach tells a player to make it. Each is shown alone or with a full stop.
    if kind == "swap":
        old = _card_name(view, move.slot, hand)
        if old == words.your_rank(in_play):
            return _("Swap {old} for the new card", old=old)
        return _("Swap {old} for {new}", old=old, new=words.the_rank(in_play))
    if kind == "flip":
        return _("Turn up {card}", card=your_card(view, move.slot))
    if kind == "peek":
        return _("Peek at {card}", card=your_card(view, move.slot))
    if kind == "take":
        return _("Take {card}", card=words.the_rank(in_play))
    if kind == "discard":
        return _("Discard {card}", card=words.the_rank(in_play))
    if kind == "draw":
        return _("Draw from the deck")
    if kind == "pass":
        return pgettext("advice", "Pass")
    if kind == "knock":
        return pgettext("advice", "Knock")
    unreachable(kind)


def as_sentence(command: str) -> str:
    return _("{move}.", move=command)


def _card_name(view: View, slot: int, hand: "Hand") -> str:
    """By its rank, if no other card could be meant."""
    card = hand[slot]
    if card and sum([same_rank(view.rules, card, other) for other in view.known[view.seat]]) == 1:
        return words.your_rank(card)
    return your_card(view, slot)


def _best_command(view: View, advice: Advice, hand: "Hand") -> str:
    if not advice.then:
        return _command(view, advice.best, hand)
    old = _card_name(view, advice.then.slot, hand)
    return _("Take {new} and swap it for {old}", new=words.the_rank(view.discards[-1]), old=old)


def hint_claims(view: View, advice: Advice, recalls: bool) -> list[Claim]:
    reasons = Reasons(view, advice, recalls)
    claims = reasons.for_the_best()
    return claims + (reasons.runner_up() if len(claims) < 2 else [])


def hint(view: View, advice: Advice, looking_back: bool = False) -> str:
    """The best move and why. In play it names no card that must be remembered."""
    recalls = looking_back or view.rules.look_again
    command = _best_command(view, advice, (view.known if recalls else view.hands)[view.seat])
    claims = Reasons(view, advice, recalls).for_the_best() if looking_back else hint_claims(view, advice, recalls)
    return f"{as_sentence(command)} {paragraph(view, claims)}".strip()


def compared(view: View, advice: Advice, move: Move) -> tuple[Explained, Explained]:
    """A worse move, and the best."""
    yours, better = Reasons(view, advice, recalls=True).contrast(move)
    hand, best = view.known[view.seat], advice.best

    def explained(move: Move, slot: int, name: str, claims: list[Claim]) -> Explained:
        rivals = [claim.seat for claim in claims if claim.kind in ("gives", "keeps_from", "rival_count")]
        return Explained(move=move, slot=slot, name=name, why=paragraph(view, claims), rivals=rivals)

    return (
        explained(move, move.slot, _command(view, move, hand), yours),
        explained(best, (advice.then or best).slot, _best_command(view, advice, hand), better),
    )


def verdict(view: View, advice: Advice, move: Move) -> str:
    cost = advice.cost(move)
    if cost >= SLIP:
        return _("That cost {price}. Better: {move}.", price=price(cost), move=move_name(view, advice.best))
    if move is advice.best:
        return _("The best move.")
    return _("As good as the best.") if cost < TIE else _("Close to the best.")
