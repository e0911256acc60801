"""All that the store needs to know about a kind of record. A feature that declares one has it kept and exported."""

from golf.generics import Generic
from golf.store.game_journal import GAME
from golf.store.journal import R, read_version
from golf.store.summaries import Summary

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.engine.rules import Json
    from golf.engine.steps import Steps
    from golf.store.printed import PrintedCard
    from golf.store.stores import Version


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
        printed: "Callable[[R], PrintedCard] | None" = None,  # without this, `golf score` passes over it
    ) -> None:
        self.name, self.prefix, self.export_list, self.file_format = name, prefix, export_list, file_format
        self.opening, self.version, self.summarise = opening, version, summarise
        self.imported, self.exported, self.printed = imported, exported, printed

    def version_in(self, text: str | None) -> "Version | None":
        return read_version(self.version, text)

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
