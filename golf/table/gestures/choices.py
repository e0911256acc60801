"""What choosing a spot comes to, whenever it is chosen.

A choice made while the viewer's own move is being shown does what it would have done had the table been
ready. Nothing is kept through another seat's turn, which changes what the choice was about.
"""

from golf.engine.fields import Fields
from golf.engine.view import View
from golf.table.drivers.driver import Update
from golf.table.gestures import spots
from golf.table.gestures.presses import REPEAT
from golf.table.gestures.refusals import refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.table.drivers.driver import Action

KEPT_FOR = 5000  # ms. After that the player has stopped expecting it


class Outcome(Fields):
    spot: str = spots.FELT
    action: "Action | None" = None
    refusal: str = ""
    hurries: bool = False
    puts_down: bool = False  # a card that is being peeked at


class Choices:
    def __init__(self) -> None:
        self._early: list[tuple[str, int, float]] = []  # a spot, the seat that it was chosen for, and when
        self._last = (spots.FELT, 0.0)  # the spot of the last move, and when it was chosen
        self._mover: int | None = None  # the seat that last moved from this device, in this hole
        self._is_mid_turn = False  # the turn has stayed with that seat since

    def waiting(self) -> list[str]:
        """The spots that were chosen early, in order."""
        return [spot for spot, _, _ in self._early]

    def follow(self, update: Update) -> None:
        """Call this as each update starts to be shown."""
        view = update.view
        if update.events and update.events[0].kind == "dealt":
            self._mover = None
        self._is_mid_turn = self._is_mid_turn and view.turn == self._mover
        if not (self._is_mid_turn or self._is_next_to_open(view)):
            self._early = []

    def when_peeking(self, spot: str, at: float, invitation: Update | None) -> Outcome:
        """The spot is a card that its owner is looking at. The double of the tap that lifted it leaves it up."""
        if invitation and spots.meaning(spot, invitation):
            return self.when_invited(spot, at, invitation)
        if self._repeats(spot, at):
            return Outcome()
        self._last = (spot, at)
        return Outcome(spot=spot, puts_down=True)

    def when_invited(self, spot: str, at: float, invitation: Update) -> Outcome:
        if self._repeats(spot, at):
            return Outcome()
        view, action = invitation.view, spots.meaning(spot, invitation)
        if not action:
            return Outcome(spot=spot, refusal="" if invitation.covered else refusal(spot, view))
        self._last, self._is_mid_turn = (spot, at), view.turn is not None
        self._mover = view.turn
        return Outcome(spot=spot, action=action)

    def when_not_invited(self, spot: str, at: float, view: View, is_at_rest: bool) -> Outcome:
        """`view` is the one being shown. It may be at rest while a computer thinks or another device is awaited."""
        if self._repeats(spot, at) or spot in self.waiting():
            return Outcome()
        is_playable = spots.is_own_card(spot, view) or spot == spots.named(spot)
        if (
            self._is_mid_turn
            and is_playable
            and spot not in (self._last[0], spots.FELT, spots.HELD, spots.NEXT, spots.PUT_DOWN)
        ):
            self._early.append((spot, view.seat, at))
            return Outcome()
        if not self.keep_for_opening(spot, at, view) and is_at_rest and _waits_for_a_friend(view):
            return Outcome(spot=spot, refusal=refusal(spot, view))
        return Outcome(hurries=True)

    def keep_for_opening(self, spot: str, at: float, view: View) -> bool:
        """Keep a choice of one's own card through the deal. It is made blind, so nothing can outdate it.

        This is also the way in for a tap made before there was a game: it never draws or swaps.
        """
        is_kept = spots.is_own_card(spot, view) and self._is_next_to_open(view)
        if is_kept and spot not in self.waiting():
            self._early.append((spot, view.seat, at))
        return is_kept

    def due(self, invitation: Update, now: float) -> Outcome:
        """The first early choice, now that the table is ready for it. If it fails, those after it go too."""
        seat = invitation.view.seat
        self._early = [early for early in self._early if early[1] == seat and now - early[2] < KEPT_FOR]
        if not self._early:
            return Outcome()
        spot, _, at = self._early.pop(0)
        outcome = self.when_invited(spot, at, invitation)
        if not outcome.action:
            self._early = []
        return outcome

    def _repeats(self, spot: str, at: float) -> bool:
        return spot != spots.FELT and spot == self._last[0] and at - self._last[1] < REPEAT

    def _is_next_to_open(self, view: View) -> bool:
        """Whether only computers open before the viewer, who has not just been handed the device."""
        if view.turn is None or view.phase not in ("opening", "peek") or self._mover not in (None, view.seat):
            return False
        seat = view.turn
        while seat != view.seat:
            if not view.seats[seat].bot or seat == view.dealer:  # who opens last
                return False
            seat = (seat + 1) % len(view.seats)
        return True


def _waits_for_a_friend(view: View) -> bool:
    return view.turn is not None and view.turn != view.seat and not view.seats[view.turn].bot
