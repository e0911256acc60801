"""The viewer's own look at a card. It is the only one they get, so it lasts until they move on or put it down."""

import asyncio

from golf.browser import tasks
from golf.browser.anime import Motion
from golf.engine.events import Event
from golf.table import timing
from golf.table.drawing.seat import SeatView
from golf.table.drawing.table import Table
from golf.table.gestures import spots
from golf.table.motion.timeline import EASE_OUT, Timeline
from golf.text.language import ngettext


def _tilted(lift: int, angle: int, size: float) -> str:
    return f"perspective(30em) translateY({-lift}%) rotateX({angle}deg) scale({size})"


# The near edge comes up, and the card goes over until its face is towards the player. private.css holds it there.
_BACK = [_tilted(0, 0, 1), _tilted(8, 90, 1.06), _tilted(3, 166, 1.02)]
_FACE = [_tilted(0, -180, 1), _tilted(8, -90, 1.06), _tilted(3, -14, 1.02)]


class Peeks:
    def __init__(self, table: Table, timeline: Timeline) -> None:
        self._table, self._timeline = table, timeline
        self._peeks: list[_Peek] = []

    def show(self, event: Event) -> None:
        moves = bool(self._timeline.scale) and not self._timeline.still
        self._peeks.append(_Peek(self._table.seats[event.seat], event.slots[0], event.card, moves))

    def are_at(self, spot: str) -> bool:
        return bool(self._held_at(spot))

    def put_down(self, spot: str) -> None:
        for peek in self._held_at(spot):
            peek.lay_down()

    async def until_put_down(self) -> None:
        """For a device that is about to change hands."""
        held = self._held_at(spots.PUT_DOWN)
        self._table.say(
            ngettext("Remember this card. Don’t show it!", "Remember these cards. Don’t show them!", len(held))
        )
        self._table.offer_putting_down()
        for peek in list(self._peeks):
            await peek.is_over.wait()
        self._table.withdraw()

    def end(self) -> None:
        """Play has moved on."""
        while self._peeks:
            self._peeks.pop().end()

    def _held_at(self, spot: str) -> "list[_Peek]":
        return [peek for peek in self._peeks if peek.is_held and spot in (peek.spot, spots.PUT_DOWN)]


class _Peek:
    def __init__(self, seat: SeatView, slot: int, card: str, moves: bool) -> None:
        self._seat, self._slot, self._moves = seat, slot, moves
        self._motions: list[Motion] = []
        self.spot, self.is_held, self.is_over = spots.card(seat.number, slot), True, asyncio.Event()
        seat.peek(slot, card)
        self._turn(_BACK, _FACE)
        self._timer = tasks.later(timing.PEEK_TURN, self._keep_still)

    def _turn(self, back: list[str], face: list[str]) -> None:
        if self._moves:
            card, timed = self._seat.places[self._slot].card, {"duration": timing.PEEK_TURN, "ease": EASE_OUT}
            self._motions.append(Motion(card.firstElementChild, dict(timed, transform=face)))
            self._motions.append(Motion(card.lastElementChild, dict(timed, transform=back, opacity=[1, 1])))

    def _keep_still(self) -> None:
        tasks.cancel(self._timer)
        while self._motions:
            self._motions.pop().drop()

    def lay_down(self) -> None:
        self.is_held = False
        self._keep_still()
        self._turn(_BACK[::-1], _FACE[::-1])
        self._timer = tasks.later(timing.PEEK_TURN if self._moves else 0, self.end)

    def end(self) -> None:
        if not self.is_over.is_set():
            self.is_held = False
            self.is_over.set()
            self._keep_still()
            self._seat.peek(self._slot, None)
