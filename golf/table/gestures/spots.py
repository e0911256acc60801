"""What a gesture is aimed at. A spot is plain text, and means nothing until it is set against an update."""

from golf.engine import moves
from golf.engine.view import View
from golf.table.drivers.driver import NEXT_HOLE, PUT_BACK, UNCOVER, Update

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.table.drivers.driver import Action

# Each is the id of its element, but for TAKE, which only a key can choose, and FELT, which is anywhere else.
DECK, PILE, HELD, TAKE, FELT = "deck", "discard", "held", "take", ""
DISCARD, BACK, PASS, KNOCK, NEXT, COVER = "discard-held", "put-back", "pass", "knock", "next", "cover"
PUT_DOWN = "put-down"

_ACTIONS: "dict[str, tuple[Action, ...]]" = {
    DECK: (moves.DRAW,),
    PILE: (moves.TAKE, moves.DISCARD, PUT_BACK),
    HELD: (),
    PUT_DOWN: (),
    TAKE: (moves.TAKE,),
    DISCARD: (moves.DISCARD,),
    BACK: (PUT_BACK,),
    PASS: (moves.PASS,),
    KNOCK: (moves.KNOCK,),
    NEXT: (NEXT_HOLE,),
    COVER: (UNCOVER,),
}


def named(element_id: str) -> str:
    return element_id if element_id in _ACTIONS else FELT


def card(seat: int, slot: int) -> str:
    return f"{seat}/{slot}"


def seat_and_slot(spot: str) -> tuple[int, int]:
    """Both are -1 unless the spot is a card."""
    seat, _, slot = spot.partition("/")
    return (int(seat), int(slot)) if slot else (-1, -1)


def is_own_card(spot: str, view: View) -> bool:
    return seat_and_slot(spot)[0] == view.seat


def meaning(spot: str, invitation: Update) -> "Action | None":
    """What choosing a spot does, if anything."""
    view = invitation.view
    if is_own_card(spot, view):
        slot = seat_and_slot(spot)[1]
        meant: tuple[Action, ...] = (moves.swap(slot), moves.flip(slot), moves.peek(slot))
    else:
        meant = _ACTIONS.get(spot, ())
    return next((action for action in _allowed(invitation) if action in meant), None)


def _allowed(invitation: Update) -> "list[Action]":
    view = invitation.view
    if invitation.covered:
        return [UNCOVER]
    if view.turn is None:
        return [NEXT_HOLE]
    allowed: list[Action] = list(view.moves())
    return allowed + [PUT_BACK] if view.taken else allowed


def dropped(source: str, over: str, view: View, is_seen: bool) -> str:
    """The spot chosen by letting go of a card that was dragged from `source`. FELT leaves it in hand.

    A card from the deck stays in hand until its face has been seen, however fast the drag was.
    """
    if source == DECK and not is_seen:
        return FELT
    if over == PILE:
        return BACK if source == PILE or view.taken else DISCARD
    return over if over in (DISCARD, BACK) or seat_and_slot(over)[0] >= 0 else FELT
