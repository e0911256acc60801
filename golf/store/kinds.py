"""All that the store needs to know about a kind of record. A feature that declares one has it kept and exported."""

from golf.engine import jsontext
from golf.generics import Generic, TypeVar
from golf.store.summaries import Summary

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol, Self

    from golf.engine.rules import Json
    from golf.engine.steps import Steps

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


R = TypeVar("R", bound="Kept")

GAME = "game:"
UNREADABLE = (ValueError, KeyError, IndexError, TypeError, AttributeError)  # what unchecked data can raise


class Kind(Generic[R]):
    def __init__(
        self,
        *,
        name: str,  # the key that holds the id of the one in use, and the route that opens one from History
        prefix: str,  # of its keys in both stores. It ends in a colon
        export_list: str,
        file_format: str,  # how the "format" of a file that holds just one begins
        opening: "Callable[[object], Steps[R]]",  # checks data from anywhere, and raises GolfError
        version: "Callable[[Json], Version]",  # of stored data, and quickly
        summarise: "Callable[[R], Summary] | None",  # for its row in History. Without this it has none
        imported: "Callable[[int], str]",  # what to tell the player, given how many
        exported: "Callable[[int], str]",
    ) -> None:
        self.name, self.prefix, self.export_list, self.file_format = name, prefix, export_list, file_format
        self.opening, self._version, self.summarise = opening, version, summarise
        self.imported, self.exported = imported, exported

    def version_in(self, text: str | None) -> "Version | None":
        """None if it cannot be read."""
        try:
            return self._version(jsontext.loads(text or ""))
        except UNREADABLE:
            return None

    def summary_id(self, record_id: str) -> str:
        """All kinds share one list of summaries, in which only a game goes by its bare id."""
        return record_id if self.prefix == GAME else self.prefix + record_id

    def record_id(self, summary: Summary) -> str:
        return summary.id[len(self.summary_id("")) :]

    def summary_of(self, record: "R") -> Summary | None:
        summary = self.summarise(record) if self.summarise else None
        if summary:
            summary.id = self.summary_id(record.id)
        return summary
