"""Moves games from the table and the journal into the history. It has no screen of its own."""

import asyncio

from golf.browser import guard, page, sharing, storage, tasks
from golf.engine import GolfError
from golf.play import daily
from golf.play.history import History
from golf.play.saves import Save
from golf.ui.app import App
from golf.ui.notes import note

ABANDONED_DAYS = 7  # after which a game in the journal is taken to be in no open tab
NOT_KEPT = "The history cannot be stored here: storage is blocked or full. Export it before you leave."
_one_at_a_time = asyncio.Lock()


def history(app: App) -> History:
    if not app.history:
        app.history = History(storage.IndexedStore(app.scope))
    return app.history


async def show(app: App, damaged_id: str = "") -> None:
    """File the games that this page has set aside, and one that it could not open."""
    kept = history(app)
    async with _one_at_a_time:
        while app.set_aside:
            save = app.set_aside.pop(0)
            if not await kept.file(save):
                app.loop.warn_of_storage(NOT_KEPT)
            elif save.id != app.loop.save.id:
                app.journal.release(save.id)
        if damaged_id:
            await _collect(app, damaged_id)


async def everything(app: App) -> History:
    """The history, brought up to date with this table and with other tabs'."""
    await show(app)
    async with _one_at_a_time:
        await history(app).file(app.loop.save)
        for game_id in app.journal.ids():
            if game_id != app.loop.save.id:
                await _collect(app, game_id)
    if not page.FRAMED:
        tasks.spawn(storage.ask_to_persist())
    return history(app)


async def _collect(app: App, game_id: str) -> None:
    text = app.journal.peek(game_id)
    if not text:
        return
    save, stored = await opened(app, game_id, text)
    if save:
        day = save.about["started"][:10]
        abandoned = daily.is_date(day) and daily.day_number(page.today()) - daily.day_number(day) > ABANDONED_DAYS
        stored = await history(app).file(save) and abandoned and game_id not in app.journal.on_table()
    if stored and text == app.journal.peek(game_id):
        app.journal.remove(game_id)


async def opened(app: App, game_id: str, text: str) -> tuple[Save | None, bool]:
    """The game in a stored text. If it cannot be opened: None, and whether the text was safely set aside."""
    try:
        save = await tasks.sliced(Save.opening(guard.parse_json(text)))
    except GolfError as error:
        message = f"A saved game could not be opened, and has been set aside. {error}."
        note(message, "Download it", lambda: sharing.download("golf-damaged.json", text))
        return None, await history(app).set_aside(text, str(error))
    save.about["id"] = game_id
    save.about.setdefault("started", page.timestamp())
    return save, False


async def fetch(app: App, game_id: str) -> Save | None:
    """A game of the history. The one on the table is itself."""
    if game_id == app.loop.save.id:
        return app.loop.save
    text = await history(app).text(game_id)
    save, set_aside = await opened(app, game_id, text) if text else (None, False)
    if set_aside:
        await history(app).delete(game_id)
    return save


def resume(app: App, save: Save) -> None:
    app.journal.take(save.id)
    app.open(save)
