"""What code without a DOM needs of the device that it runs on. The browser supplies this, and tests a stand-in."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable
    from typing import Any, Protocol, TypeVar

    from golf.engine.steps import Steps

    T = TypeVar("T")

    class Device(Protocol):
        def random_text(self) -> str:
            """128 bits that nobody can guess."""

        def now(self) -> float:
            """In milliseconds, from any start. Setting the clock does not move it."""

        def timestamp(self) -> str: ...

        def today(self) -> str:
            """The date on the player's own calendar."""

        def parse_json(self, text: str) -> Any:
            """Strictly, and no more than a record's worth. Raises BadRecord."""

        def spawn(self, work: Awaitable[object]) -> object:
            """Let work go on in the background."""

        async def run(self, steps: Steps[T]) -> T:
            """Do long work without holding up a frame."""

        async def sleep(self, ms: float) -> None: ...

        def is_hidden(self) -> bool: ...

        async def until_visible(self) -> None: ...
