"""The files that a player exports: one record, or a whole history with its scorepads and settings."""

import json

from golf.engine.errors import GolfError, quote
from golf.features.scorepad.pad import Pad
from golf.features.scorepad.shelf import Shelf
from golf.store.courses import course_of
from golf.store.keeper import Keeper
from golf.store.settings import Settings
from golf.text import words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Destination(Protocol):
        """Where an export goes, piece by piece, so that it is never in memory whole."""

        def write(self, text: str) -> None: ...
        def end_file(self) -> None: ...


FORMAT = "golf-history/1"
MAX_BYTES = 50_000_000


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise GolfError("A file is limited to 50 MB")


def holds_many(name: object) -> bool:
    """Whether a file of this "format" lists its records under "games"."""
    if name != FORMAT and isinstance(name, str) and name.startswith("golf-history/"):
        raise GolfError(f"The format {quote(name)} is newer than this version of Golf, which reads {FORMAT}")
    return name == FORMAT


class Export:
    """Writes as many files as it takes for each to be within the limit of an import."""

    def __init__(self, keeper: Keeper, settings: Settings, files: "Destination", limit: int = MAX_BYTES) -> None:
        self._keeper, self._files, self._limit = keeper, files, limit
        chosen = {setting.name: setting.reread() for setting in settings.portable() if setting.is_chosen()}
        self._opening = f'{{"format":"{FORMAT}","settings":{json.dumps(chosen)},"games":['
        self._list = ""  # the list that is open in the current file, if one is begun
        self._is_first_entry, self._size = True, 0
        self._shelf = Shelf(keeper, settings)
        self.games = self.pads = 0

    async def everything(self) -> None:
        """Raises OSError if the history cannot be read. What was written by then is not a whole file."""
        unfiled = [save.course() for save in self._keeper.waiting]

        def add_filed(text: str) -> None:
            course = course_of(text) if unfiled else None
            if not (course and any(later.includes(course) for later in unfiled)):
                self._add("games", text)

        pads = await self._shelf.file_everything()
        self._add_unfiled()
        await self._keeper.history.each_text(add_filed)
        self._add_pads(pads)
        await self._shelf.each_text(lambda text: self._add("scorepads", text), pads)
        await self._keeper.history.each_damaged(lambda text: self._add("damaged", text))
        self._end()

    async def unfiled_only(self) -> None:
        """All that can be saved while the history cannot be read."""
        pads = await self._shelf.file_everything()
        self._add_unfiled()
        self._add_pads(pads)
        self._end()

    def _add_pads(self, pads: list[Pad]) -> None:
        for pad in pads:
            self._add("scorepads", pad.text())

    def contents(self) -> str:
        games = words.plural(self.games, "game")
        pads = words.plural(self.pads, "scorepad")
        return f"{games} and {pads}" if self.games and self.pads else pads if self.pads else games

    def _add_unfiled(self) -> None:
        self._begin()
        for save in self._keeper.waiting:
            self._add("games", save.text())

    def _begin(self) -> None:
        self._list, self._is_first_entry, self._size = "games", True, 0
        self._write(self._opening)

    def _add(self, name: str, text: str) -> None:
        if self._size + len(text.encode()) + len('],"scorepads":[,\n\n]}\n') > self._limit:
            self._end()
            self._begin()
        if name != self._list:
            self._list, self._is_first_entry = name, True
            self._write(f'],"{name}":[')
        self._write(("\n" if self._is_first_entry else ",\n") + text)
        self._is_first_entry = False
        self.games += name == "games"
        self.pads += name == "scorepads"

    def _end(self) -> None:
        self._write("\n]}\n")
        self._files.end_file()

    def _write(self, text: str) -> None:
        self._size += len(text.encode())
        self._files.write(text)
