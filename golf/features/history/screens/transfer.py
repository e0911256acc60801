"""Moves the history to and from files."""

from golf.browser import page, sharing, tasks
from golf.browser.files import JsonPart, read_json, size
from golf.engine.errors import GolfError
from golf.features.history import exports
from golf.features.history.imports import Import
from golf.features.history.kept import KeptRecords
from golf.store.branching import BranchingStore
from golf.store.history import History
from golf.store.settings import Settings
from golf.text.errors import say
from golf.text.language import _, ngettext
from golf.widgets import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from golf.browser.web import Element

_STORAGE_FAILS = _("This browser’s storage is blocked or full.")


class Transfer:
    """Each public method says what came of it."""

    def __init__(
        self, kept: KeptRecords, history: History, settings: Settings, apply_settings: "Callable[[], None]"
    ) -> None:
        self._kept, self._history, self._settings, self._apply_settings = kept, history, settings, apply_settings

    async def export(self) -> str:
        await self._kept.sync()
        files = sharing.Files()
        written = exports.Export(self._kept.stores, self._settings, files)
        try:
            await written.write(self._history)
        except OSError:
            return await self._export_unfiled()
        count = files.download(f"golf-history-{page.today()}")
        several = ngettext("That took {count} file. Keep it safe.", "That took {count} files. Keep them all.", count)
        return " ".join([written.report()] + [several] * (count > 1))

    async def _export_unfiled(self) -> str:
        files = sharing.Files()
        written = exports.Export(self._kept.stores, self._settings, files)
        await written.write(None)
        if written.counts:
            files.download(f"golf-history-{page.today()}-incomplete")
            said = [written.report(), _("Golf could not read your older games, so the file has only this visit’s.")]
        else:
            said = [_("Golf could not read your games, so nothing was exported.")]
        advice = _("Reload the page to try again.") if self._kept.can_reload() else _STORAGE_FAILS
        return " ".join(said + [advice])

    async def import_files(self, files: "list[Any]") -> str:
        """Closing the dialog stops it after the record in hand."""
        dialog, said = dialogs.show("transfer", _("Importing")), []
        for file in files:
            taken = Import(self._kept.stores, self._history, self._settings)
            try:
                is_whole = await self._take(await _read(file), taken, dialog)
            except GolfError as error:
                said += [_("{file} was not imported.", file=file.name), say(error)]
            except OSError:
                said += [_("{file} was stopped part way.", file=file.name), _STORAGE_FAILS, taken.report()]
            else:
                stopped = _("You stopped {file} part way.", file=file.name)
                said += [_("Opened {file}.", file=file.name) if is_whole else stopped, taken.report()]
        self._apply_settings()
        await self._kept.sync()
        return " ".join(said)

    async def _take(self, data: JsonPart, taken: Import, dialog: "Element") -> bool:
        name, stores = data.part("format").value(), self._kept.stores
        if not exports.holds_many(name):
            for store in stores:
                if isinstance(name, str) and name.startswith(store.kind.file_format):
                    return await _take_each(data.in_a_list(), store, taken, dialog)
            raise GolfError(_("It is not a Golf game or history."))
        lists = [data.part(store.kind.export_list) for store in stores]
        if lists[0].is_missing or not all(entries.is_missing or entries.is_list() for entries in lists):
            raise GolfError(_("Its list of games is missing or damaged."))
        taken.add_settings(data.part("settings").value())
        damaged = data.part("damaged")
        for number in range(damaged.count()):
            await taken.add_damaged(damaged.part(number).value())
        for store, entries in zip(stores, lists):
            if not await _take_each(entries, store, taken, dialog):
                return False
        return True


async def _read(file: object) -> JsonPart:
    exports.check_size(size(file))
    if not size(file):
        raise GolfError(_("It is empty."))
    try:
        return await read_json(file)
    except GolfError as error:
        if error.code == "not_json":
            raise GolfError(_("It is not a Golf game or history, or its end is missing.")) from None
        raise GolfError(_("It is not text in UTF-8. If it is a Golf file, save it again as UTF-8.")) from None


async def _take_each(entries: JsonPart, store: "BranchingStore[Any]", taken: Import, dialog: "Element") -> bool:
    count, progress = entries.count(), dialog.querySelector("progress")
    for number in range(count):
        if not dialog.open:
            return False
        progress.value = str(number / count)
        try:
            text = entries.part(number).text()
        except GolfError as error:
            taken.refuse(error, number)
            await tasks.sleep(0)
        else:
            await taken.add(store, text, number)
    return True
