"""Where each seat's moves come from."""

from golf.bots import bot
from golf.engine.moves import Move, parse
from golf.engine.seats import Seat
from golf.engine.view import View
from golf.play.players import character_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable
    from typing import TypeAlias

    from golf.play.device import Device

    HasWeights: TypeAlias = Callable[[], Awaitable[bool]]
    Source: TypeAlias = "Person | Computer"


class Person:
    """Someone at this device, whose moves arrive through the driver's `submit`."""


class Computer:
    def __init__(self, seat: Seat, device: "Device", has_weights: "HasWeights") -> None:
        self._seat, self._device, self._has_weights = seat, device, has_weights

    async def choose(self, view: View) -> Move:
        """It holds still while nobody is looking."""
        level = self._seat.bot if self._seat.bot and await self._has_weights() else "one-move"
        player = bot(level, character=character_of(self._seat).id)
        await self._device.sleep(0)  # lets the last move reach the screen
        move = parse(await self._device.run(player.think(view)))
        await self._device.until_visible()
        return move


def sources_for(seats: list[Seat], device: "Device", has_weights: "HasWeights") -> "list[Source]":
    return [Computer(seat, device, has_weights) if seat.bot else Person() for seat in seats]
