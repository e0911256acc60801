"""The files that a player exports: one record, or all the records of every kind with the settings."""

import json

from golf.engine.errors import GolfError
from golf.store.branching import BranchingStore
from golf.store.history import DAMAGED, History
from golf.store.settings import Settings
from golf.text.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol

    class Destination(Protocol):
        """Where an export goes, piece by piece, so that it is never in memory whole."""

        def write(self, text: str) -> None: ...
        def end_file(self) -> None: ...


FORMAT = "golf-history/1"
MAX_BYTES = 50_000_000


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise GolfError(_("It is too big. Golf can open files up to 50 MB."))


def holds_many(name: object) -> bool:
    """Whether a file of this "format" lists its records under "games"."""
    if name != FORMAT and isinstance(name, str) and name.startswith("golf-history/"):
        raise GolfError(_("It comes from a newer version of Golf. Reload the page and try again."))
    return name == FORMAT


class Export:
    """Writes as many files as it takes for each to be within the limit of an import. The first store is the games'."""

    def __init__(
        self, stores: "list[BranchingStore[Any]]", settings: Settings, files: "Destination", limit: int = MAX_BYTES
    ) -> None:
        self._stores, self._files, self._limit = stores, files, limit
        chosen = {setting.name: setting.reread() for setting in settings.portable() if setting.is_chosen()}
        self._opening = f'{{"format":"{FORMAT}","settings":{json.dumps(chosen)},"games":['
        self.counts: dict[str, int] = {}  # by list

    async def write(self, history: History | None) -> None:
        """Raises OSError if the history cannot be read. Without it, this is all that was never filed."""
        self._begin()
        for store in self._stores:
            await self._add_store(store, bool(history))
        if history:
            await history.each_text(DAMAGED, lambda text: self._add("damaged", text))
        self._end()

    async def _add_store(self, store: "BranchingStore[Any]", with_filed: bool) -> None:
        for record in store.waiting:
            self._add(store.kind.export_list, record.text())
        if with_filed:
            await store.each_filed(lambda text: self._add(store.kind.export_list, text))

    def report(self) -> str:
        kinds = [store.kind for store in self._stores]
        said = [kind.exported(self.counts[kind.export_list]) for kind in kinds if kind.export_list in self.counts]
        return " ".join(said) or kinds[0].exported(0)

    def _begin(self) -> None:
        self._list, self._is_first_entry, self._size = "games", True, 0
        self._write(self._opening)

    def _add(self, name: str, text: str) -> None:
        if self._size + len(text.encode()) + len(name) + len('],"":[,\n\n]}\n') > self._limit:
            self._end()
            self._begin()
        if name != self._list:
            self._list, self._is_first_entry = name, True
            self._write(f'],"{name}":[')
        self._write(("\n" if self._is_first_entry else ",\n") + text)
        self._is_first_entry = False
        self.counts[name] = self.counts.get(name, 0) + 1

    def _end(self) -> None:
        self._write("\n]}\n")
        self._files.end_file()

    def _write(self, text: str) -> None:
        self._size += len(text.encode())
        self._files.write(text)
