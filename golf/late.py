"""How the parts of the first deal reach a part whose code arrives after it."""

import asyncio

from golf.generics import Generic, TypeVar

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

T = TypeVar("T")
U = TypeVar("U")


class Late(Generic[T]):
    """It is made once, when it is first asked for. `hurry` fetches its code at once, and waits only a little."""

    def __init__(
        self, arrived: asyncio.Event, hurry: "Callable[[], Awaitable[object]]", make: "Callable[[], T]"
    ) -> None:
        self._arrived, self._hurry, self._make = arrived, hurry, make
        self._made: T | None = None

    @property
    def is_here(self) -> bool:
        return self._arrived.is_set()

    async def hurry(self) -> bool:
        """For a player who is waiting for a game. Says whether it is here."""
        await self._hurry()
        return self.is_here

    async def get(self) -> "T":
        """However long that takes."""
        await self._arrived.wait()
        return self.now()

    def now(self) -> "T":
        """Only once it is here."""
        if self._made is None:
            self._made = self._make()
        return self._made

    def part(self, of: "Callable[[T], U]") -> "Late[U]":
        return Late(self._arrived, self._hurry, lambda: of(self.now()))
