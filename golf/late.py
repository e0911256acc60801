"""How the parts of the first deal reach a part whose code arrives after it."""

from golf.generics import Generic, TypeVar

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

T = TypeVar("T")
U = TypeVar("U")


class Late(Generic[T]):
    """It is made once, when it is first asked for."""

    def __init__(self, until_arrived: "Callable[[bool], Awaitable[object]]", make: "Callable[[], T]") -> None:
        self._until_arrived, self._make = until_arrived, make
        self._made: T | None = None

    async def get(self, is_urgent: bool = False) -> "T":
        """It is urgent if the player has no game until it comes."""
        await self._until_arrived(is_urgent)
        return self.now()

    def now(self) -> "T":
        """Only where its code is known to have arrived."""
        if self._made is None:
            self._made = self._make()
        return self._made

    def part(self, of: "Callable[[T], U]") -> "Late[U]":
        return Late(self._until_arrived, lambda: of(self.now()))
