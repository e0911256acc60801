"""Moves the history to and from files."""

from golf.browser import guard, page, sharing, tasks
from golf.engine.errors import GolfError
from golf.play.keeping import exports
from golf.play.keeping.imports import Import
from golf.play.keeping.keeper import Keeper
from golf.play.keeping.settings import Settings
from golf.play.scorepad.reading import is_scorepad
from golf.play.session import Session
from golf.ui import dialogs
from golf.ui.preferences import Preferences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable
    from typing import Any

    from golf.browser.web import Element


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


async def import_files(files: "list[Any]", session: Session, preferences: Preferences) -> str:
    """Say what came of each. Closing the dialog stops it after the game in hand."""
    dialog, reports = dialogs.show("transfer", "Importing"), []
    for file in files:
        taken = Import(session.keeper, preferences.settings, session.device)
        try:
            data = await _read(file)
            await session.keeper.history.index()
            is_whole = await _take(data, taken, dialog)
        except GolfError as error:
            reports.append(f"{file.name} was not imported. {error}.")
        except OSError:
            reports.append(f"{file.name}: storage is blocked or full, so it stopped with {taken.report()}.")
        else:
            reports.append(f"{file.name}: {'' if is_whole else 'you stopped it with '}{taken.report()}.")
    preferences.apply()
    await session.sync()
    return " ".join(reports)


async def _read(file: "Any") -> "Any":
    """A file's JSON, still as a JavaScript value."""
    size = int(guard.call_on(file, "size.toString"))
    exports.check_size(size)
    if not size:
        raise GolfError("It is empty")
    try:
        data = await sharing.read_json(file)
    except guard.BrowserError as error:
        if str(error).startswith("SyntaxError"):
            raise GolfError("It is not a Golf game or history: it is not valid JSON, or was cut off") from None
        raise GolfError("It is not text in UTF-8. If it is a Golf file, save it again as UTF-8") from None
    name = guard.read("format", data) if data is not None else None
    if not (exports.holds_many(name) or is_scorepad(name) or (isinstance(name, str) and name.startswith("golf/"))):
        raise GolfError("It is not a Golf game or history")
    for key in ("games", "scorepads") if exports.holds_many(name) else ():
        entries = guard.read(key, data)
        if (key == "games" or entries is not None) and not guard.call("Array.isArray", entries):
            raise GolfError(f'"{key}" must be a list')
    return data


async def _take(data: "Any", taken: Import, dialog: "Element") -> bool:
    name = guard.read("format", data)
    if exports.holds_many(name):
        taken.add_settings(guard.to_python(guard.read("settings", data)))
        for number in range(guard.read("damaged.length", data) or 0):
            await taken.add_damaged(guard.to_python(guard.read(f"damaged.{number}", data)))
        games, pads = guard.read("games", data), guard.read("scorepads", data)
    elif is_scorepad(name):
        games, pads = guard.call("Array.of"), guard.call("Array.of", data)
    else:
        games, pads = guard.call("Array.of", data), None
    if not await _take_each(games, "game", taken.add_game, taken, dialog):
        return False
    return pads is None or await _take_each(pads, "scorepad", taken.add_pad, taken, dialog)


async def _take_each(
    entries: "Any", kind: str, add: "Callable[[str], Awaitable[None]]", taken: Import, dialog: "Element"
) -> bool:
    count, progress = guard.read("length", entries), dialog.querySelector("progress")
    for number in range(count):
        if not dialog.open:
            return False
        progress.value = str(number / count)
        try:
            text = guard.to_json(guard.read(str(number), entries))
        except GolfError as error:
            taken.refuse(error, kind)
            await tasks.sleep(0)
        else:
            await add(text)
    return True
