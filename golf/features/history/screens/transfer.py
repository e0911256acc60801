"""Moves the history to and from files."""

from golf.browser import page, sharing, tasks
from golf.browser.files import JsonPart, read_json, size
from golf.engine.errors import GolfError
from golf.features.history import exports
from golf.features.history.imports import Import
from golf.features.scorepad.reading import is_scorepad
from golf.store.keeper import Keeper
from golf.store.settings import Settings
from golf.widgets import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable
    from typing import Any

    from golf.browser.web import Element
    from golf.device import Device


async def export(keeper: Keeper, settings: Settings) -> str:
    """Download the history, and say what came of it."""
    files = sharing.Files()
    written = exports.Export(keeper, settings, files)
    try:
        await written.everything()
    except OSError:
        return await _export_unfiled(keeper, settings)
    count = files.download(f"golf-history-{page.today()}")
    games = written.contents()
    return f"Exported {games} in {count} files. Import them all." if count > 1 else f"Exported {games}."


async def _export_unfiled(keeper: Keeper, settings: Settings) -> str:
    files = sharing.Files()
    written = exports.Export(keeper, settings, files)
    await written.unfiled_only()
    if not written.games and not written.pads:
        advice = "Reload to try again." if keeper.can_reload() else "Storage is blocked or full here."
        return f"Nothing was exported, because your history could not be read. {advice}"
    files.download(f"golf-history-{page.today()}-incomplete")
    games = written.contents()
    if not keeper.can_reload():
        return f"Exported {games} from this visit. Storage is blocked or full here, so nothing earlier could be read."
    return f"Your history could not be read, so the file holds only {games} from this visit. Reload to try again."


async def import_files(files: "list[Any]", keeper: Keeper, settings: Settings, device: "Device") -> str:
    """Say what came of each. Closing the dialog stops it after the game in hand."""
    dialog, reports = dialogs.show("transfer", "Importing"), []
    for file in files:
        taken = Import(keeper, settings, device)
        try:
            data = await _read(file)
            is_whole = await _take(data, taken, dialog)
        except GolfError as error:
            reports.append(f"{file.name} was not imported. {error}.")
        except OSError:
            reports.append(f"{file.name}: storage is blocked or full, so it stopped with {taken.report()}.")
        else:
            reports.append(f"{file.name}: {'' if is_whole else 'you stopped it with '}{taken.report()}.")
    return " ".join(reports)


async def _read(file: object) -> JsonPart:
    exports.check_size(size(file))
    if not size(file):
        raise GolfError("It is empty")
    data = await read_json(file)
    name = data.part("format").value()
    if not (exports.holds_many(name) or is_scorepad(name) or (isinstance(name, str) and name.startswith("golf/"))):
        raise GolfError("It is not a Golf game or history")
    for key in ("games", "scorepads") if exports.holds_many(name) else ():
        entries = data.part(key)
        if (key == "games" or not entries.is_missing) and not entries.is_list():
            raise GolfError(f'"{key}" must be a list')
    return data


async def _take(data: JsonPart, taken: Import, dialog: "Element") -> bool:
    name = data.part("format").value()
    if is_scorepad(name):
        return await _take_each(data.in_a_list(), "scorepad", taken.add_pad, taken, dialog)
    if not exports.holds_many(name):
        return await _take_each(data.in_a_list(), "game", taken.add_game, taken, dialog)
    taken.add_settings(data.part("settings").value())
    damaged = data.part("damaged")
    for number in range(damaged.count()):
        await taken.add_damaged(damaged.part(number).value())
    if not await _take_each(data.part("games"), "game", taken.add_game, taken, dialog):
        return False
    return await _take_each(data.part("scorepads"), "scorepad", taken.add_pad, taken, dialog)


async def _take_each(
    entries: JsonPart, kind: str, add: "Callable[[str], Awaitable[None]]", taken: Import, dialog: "Element"
) -> bool:
    count, progress = entries.count(), dialog.querySelector("progress")
    for number in range(count):
        if not dialog.open:
            return False
        progress.value = str(number / count)
        try:
            text = entries.part(number).text()
        except GolfError as error:
            taken.refuse(error, kind)
            await tasks.sleep(0)
        else:
            await add(text)
    return True
