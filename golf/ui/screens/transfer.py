"""Imports games from files, picked or dropped."""

import json

from golf.browser import dom, guard, page, sharing, tasks
from golf.engine import GolfError
from golf.play import exports, words
from golf.play.history import History, summarise
from golf.play.saves import Save
from golf.ui import dialogs
from golf.ui.app import App
from golf.ui.screens import archive

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


async def show(app: App, files: "list[Any]") -> None:
    history = await archive.everything(app)
    known = {game.fingerprint for game in await history.summaries()}
    dialogs.show("transfer", "Importing")
    reports = []
    for file in files:
        try:
            reports.append(f"{file.name}: {await _import(history, known, await _records(file))}.")
        except GolfError as error:
            reports.append(f"{file.name} was not imported. {error}.")
    await app.screen("history", " ".join(reports + [archive.NOT_KEPT] * history.refused))


async def _records(file: "Any") -> "list[Any]":
    """A file's records, still as JavaScript values."""
    exports.check_size(int(guard.call_on(file, "size.toString")))
    try:
        data = await sharing.read_json(file)
    except guard.BrowserError as error:
        raise GolfError(f"It is not valid JSON in UTF-8: {error}") from None
    name = guard.read("format", data) if data is not None else None
    if not exports.holds_many(name):
        if not isinstance(name, str) or not name.startswith("golf/"):
            raise GolfError("It is not a Golf game or history")
        return [data]
    if not guard.call("Array.isArray", guard.read("games", data)):
        raise GolfError('"games" must be a list')
    return list(guard.read("games", data))


async def _import(history: History, known: set[str], records: "list[Any]") -> str:
    added, problems = 0, []
    for number, record in enumerate(records):
        progress = dom.root.querySelector("#transfer-dialog progress")
        if progress:
            progress.value = str(number / len(records))
        text = ""
        try:
            text = guard.to_json(record)
            save = await tasks.sliced(Save.opening(json.loads(text)))
        except GolfError as error:
            problems.append(f"game {number + 1}: {error}")
            if text:
                await history.set_aside(text, str(error))
            continue
        save.about.setdefault("id", page.random_text())
        save.about.setdefault("started", page.timestamp())
        fingerprint = summarise(save).fingerprint
        if fingerprint not in known:
            known.add(fingerprint)
            await history.file(save)
            added += 1
        await tasks.breathe()
    report = f"{words.plural(added, 'game')} imported"
    if len(records) > added + len(problems):
        report += f", {len(records) - added - len(problems)} already here"
    return report + (f", {len(problems)} could not be opened ({problems[0]})" if problems else "")
