"""The viewer's own look at a card. It is the only one they get, so no speed, tap or resize cuts it short."""

import asyncio

from golf.browser import tasks
from golf.browser.anime import Motion
from golf.engine.events import Event
from golf.table import timing
from golf.table.drawing.seat import SeatView
from golf.table.drawing.table import Table
from golf.table.motion.timeline import EASE_OUT, Timeline


def _tilted(lift: int, angle: int, size: float) -> str:
    return f"perspective(30em) translateY({-lift}%) rotateX({angle}deg) scale({size})"


# The near edge comes up, and the card goes over until its face is towards the player.
_BACK = [_tilted(0, 0, 1), _tilted(8, 90, 1.06), _tilted(6, 166, 1.08)]
_FACE = [_tilted(0, -180, 1), _tilted(8, -90, 1.06), _tilted(6, -14, 1.08)]


class Peeks:
    def __init__(self, table: Table, timeline: Timeline) -> None:
        self._table, self._timeline = table, timeline
        self._showing: list[_Peek] = []

    def show(self, event: Event) -> None:
        moves = bool(self._timeline.scale) and not self._timeline.still
        self._showing.append(_Peek(self._table.seats[event.seat], event.slots[0], event.card, moves))

    async def until_over(self) -> None:
        for peek in list(self._showing):
            await peek.is_over.wait()

    def end(self) -> None:
        """Play has moved on."""
        while self._showing:
            self._showing.pop().end()


class _Peek:
    def __init__(self, seat: SeatView, slot: int, card: str, moves: bool) -> None:
        self._seat, self._slot, self._moves = seat, slot, moves
        self._motions: list[Motion] = []
        self.is_over = asyncio.Event()
        seat.peek(slot, card)
        self._turn(_BACK, _FACE)
        self._timer = tasks.later(timing.PEEK - timing.PEEK_TURN, self._lay_down)

    def _turn(self, back: list[str], face: list[str]) -> None:
        if self._moves:
            card, timed = self._seat.places[self._slot].card, {"duration": timing.PEEK_TURN, "ease": EASE_OUT}
            self._motions.append(Motion(card.firstElementChild, dict(timed, transform=face)))
            self._motions.append(Motion(card.lastElementChild, dict(timed, transform=back, opacity=[1, 1])))

    def _lay_down(self) -> None:
        self._turn(_BACK[::-1], _FACE[::-1])
        self._timer = tasks.later(timing.PEEK_TURN, self.end)

    def end(self) -> None:
        if not self.is_over.is_set():
            self.is_over.set()
            tasks.cancel(self._timer)
            for motion in self._motions:
                motion.drop()
            self._seat.peek(self._slot, None)
