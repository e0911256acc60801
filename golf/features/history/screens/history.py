"""The History dialog: the list of games a page at a time, the player's figures above it, and files below."""

from golf.browser import dom, page, sharing
from golf.features.history.kept import KeptRecords
from golf.features.history.screens.rows import Rows
from golf.features.history.screens.statistics import StatisticsPane
from golf.features.history.screens.transfer import Transfer
from golf.store.history import History
from golf.store.summaries import Summary
from golf.text.language import _
from golf.widgets import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable
    from typing import Any

    from golf.browser.web import Element

PAGE = 20
UNREADABLE = _("Golf could not read your games, so some may be missing here. Nothing was deleted. Reload to try again.")
UNKEPT = _("This browser’s storage is blocked or full, so only this visit’s games are here. Export them before you go.")
UNSTORED = _("Some games cannot be kept, because this browser’s storage is blocked or full. Export them before you go.")


class HistoryScreen:
    def __init__(
        self, kept: KeptRecords, history: History, rows: Rows, statistics: StatisticsPane, transfer: Transfer
    ) -> None:
        self._kept, self._history, self._rows = kept, history, rows
        self._statistics, self._transfer = statistics, transfer

    async def show(self, files: "list[Any]") -> None:
        """After importing any files."""
        await self._kept.sync()
        news = await self._transfer.import_files(files) if files else ""
        self._dialog = dialog = dom.fill(dialogs.show("history", _("History")), news=news)
        self._list, self._unfiled = dialog.querySelector(".games"), self._kept.unfiled()
        self._counting, self._completing = dialogs.jobs(dialog), dialogs.jobs(dialog)
        self._oldest: Summary | None = None
        self._incomplete: list[tuple[Element, Summary]] = []
        picker = dialogs.on(dialog, "[type=file]", lambda: self.show(list(picker.files)), "change")
        dialog.querySelector(".safekeeping").hidden = page.FRAMED
        dialogs.on(dialog, ".import", lambda: picker.click())
        dialogs.on(dialog, ".export", self._export)
        dialogs.on(dialog, ".more", lambda: self.reading(self._show_more()))
        dom.fill(dialog, problem=UNSTORED if any(store.waiting for store in self._kept.stores) else "")
        self._add_rows(self._unfiled)
        self.run(self._fill())

    async def reading(self, work: "Awaitable[object]") -> None:
        try:
            await work
        except OSError:
            dom.fill(self._dialog, problem=UNREADABLE if self._kept.can_reload() else UNKEPT)

    def run(self, work: "Awaitable[object]") -> None:
        dialogs.run(self._dialog, self.reading(work))

    def recount(self) -> None:
        self._counting.start(self.reading(self._statistics.fill(self._dialog)))

    async def _fill(self) -> None:
        try:
            damaged, games = await self._history.damaged(PAGE), await self._kept.newest(PAGE + 1)
        finally:
            self._list.removeAttribute("aria-busy")
        self._statistics.make_room(self._dialog, self._unfiled + games)
        self._list.prepend(*[self._damaged_row(*entry) for entry in damaged])
        self._add_page(games)
        self.recount()

    async def _show_more(self) -> None:
        self._add_page(await self._kept.newest(PAGE + 1, self._oldest))

    def _add_page(self, games: list[Summary]) -> None:
        """One more than a page, if there are more to come."""
        unfiled = [game.id for game in self._unfiled]
        self._add_rows([game for game in games[:PAGE] if game.id not in unfiled])
        self._dialog.querySelector(".more").hidden = len(games) <= PAGE
        self._dialog.querySelector(".empty").hidden = bool(self._list.firstElementChild)
        if games:
            self._oldest = games[:PAGE][-1]
        if self._incomplete:
            self._completing.start(self.reading(self._complete()))

    def _add_rows(self, games: list[Summary]) -> None:
        rows = [(self._rows.make(game, self._kept.store_of(game), self), game) for game in games]
        self._list.append(*[row for row, _game in rows])
        self._incomplete += [(row, game) for row, game in rows if self._rows.is_incomplete(game)]

    async def _complete(self) -> None:
        while self._incomplete:
            await self._rows.complete(self, *self._incomplete[0])
            self._incomplete.pop(0)
        self.recount()

    async def _export(self) -> None:
        dom.fill(self._dialog, news=_("Exporting…"))
        dom.fill(self._dialog, news=await self._transfer.export())

    def _damaged_row(self, name: str, reason: str, text: str) -> "Element":
        row = dom.fill(dom.clone("damaged"), about=reason)

        async def delete() -> None:
            await self._history.delete_damaged(name)
            row.remove()

        dialogs.on(row, ".download", lambda: sharing.download_damaged(text))
        dialogs.on(row, ".delete", lambda: self.reading(delete()))
        return row
