"""What keeping needs: two kinds of storage, which the browser supplies, and a few things of each record."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol, Self, TypeAlias

    Span: TypeAlias = tuple[str, str]  # the keys from the first to the second, both included
    Writes: TypeAlias = list[tuple[str, str | None]]  # None deletes a key

    class Store(Protocol):
        """Small, and written at once. A store that is denied or full returns None and False."""

        def get(self, key: str) -> str | None: ...
        def set(self, key: str, text: str) -> bool: ...
        def remove(self, key: str) -> None: ...
        def keys(self, prefix: str) -> list[str]: ...

        def on_change(self, key: str, listener: Callable[[], object]) -> None:
            """Hear when another tab writes a key."""

    class Database(Protocol):
        """Large, and written later. It holds lines of JSON, and raises OSError when it is denied, full or lost."""

        async def read(self, spans: list[Span]) -> dict[str, str]: ...

        async def update(self, spans: list[Span], change: Callable[[dict[str, str]], Writes]) -> None:
            """Read the spans and make all of the writes or none, with no other tab's in between."""

        async def page(self, span: Span, count: int) -> tuple[list[str], str]:
            """The texts of a span's first keys, sorted as text, and the last of those keys if more may follow."""

    class Version(Protocol):
        """As much of a record as it takes to compare two copies. A small record can be its own."""

        def includes(self, other: Any) -> bool:
            """Whether nothing is lost if this takes the other's place."""

        def is_ahead_of(self, other: Any) -> bool:
            """Whether this is the other, taken further."""

    class Kept(Protocol):
        id: str
        started: str

        def text(self) -> str: ...
        def version(self) -> Version: ...

        def under(self, record_id: str) -> Self:
            """A copy with that id."""
