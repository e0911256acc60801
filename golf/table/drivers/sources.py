"""Where each seat's moves come from."""

from golf.bots import bot
from golf.bots.simple import SimplePlayer
from golf.engine.moves import Move, parse
from golf.engine.seats import Seat
from golf.engine.view import View
from golf.text.players import character_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable
    from typing import TypeAlias

    from golf.bots.player import Player
    from golf.device import Device

    HasWeights: TypeAlias = Callable[[], Awaitable[bool]]
    Source: TypeAlias = "Person | Computer"


def player_for(seat: Seat, has_weights: bool, stand_in_level: str = "") -> "Player | SimplePlayer":
    """A computer that stands in for a person has no character."""
    if not has_weights:
        return SimplePlayer()
    return bot(seat.bot or stand_in_level, character=character_of(seat).id if seat.bot else "")


class Person:
    """Someone at this device, whose moves arrive through the driver's `submit`."""


class Computer:
    def __init__(self, seat: Seat, device: "Device", has_weights: "HasWeights") -> None:
        self._seat, self._device, self._has_weights = seat, device, has_weights

    async def choose(self, view: View) -> Move:
        """It holds still while nobody is looking."""
        player = player_for(self._seat, await self._has_weights())
        await self._device.sleep(0)  # lets the last move reach the screen
        move = parse(await self._device.run(player.think(view)))
        await self._device.until_visible()
        return move


def sources_for(seats: list[Seat], device: "Device", has_weights: "HasWeights") -> "list[Source]":
    return [Computer(seat, device, has_weights) if seat.bot else Person() for seat in seats]
