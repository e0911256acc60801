"""Decides which game a page opens with, and opens those that scripts ask for."""

import json

from golf.browser import guard, page, tasks
from golf.engine import GolfError
from golf.engine.errors import quote
from golf.play.options import Options
from golf.play.saves import Save
from golf.ui.app import App
from golf.ui.notes import note

# Nothing is on screen to hold up yet, and each pause would delay the table.
FIRST_SLICE_MS = 100


async def first_game(app: App) -> None:
    options = app.options
    for problem in options.problems:
        note(f"Ignored in the address: {problem}.")
    app.settings.override(options.settings)
    app.apply_settings()
    app.save = saved = await _saved_game(app)
    # After "New game" the address still describes the old one, and a reload must not bring that back.
    same_address = saved and saved.about.get("query") == options.game and (page.FRAMED or page.was_reloaded())
    if saved and (same_address or options.describe(saved.game)):
        app.open(saved)
    else:
        app.deal(options.record(page.random_text()))


async def _saved_game(app: App) -> Save | None:
    for game_id in app.journal.on_table():
        text = app.journal.take(game_id) or await _from_history(app, game_id)
        if text:
            try:
                save = await tasks.sliced(Save.opening(guard.parse_json(text)), FIRST_SLICE_MS)
            except GolfError:
                tasks.spawn(app.screen("archive", game_id))
                return None
            save.about["id"] = game_id
            return save
    return None


async def _from_history(app: App, game_id: str) -> str | None:
    """Another tab has put this tab's game away."""
    await app.screen("archive", quietly=True)
    return await app.history.text(game_id) if app.history else None


async def load(app: App, record: object) -> None:
    save = await tasks.sliced(Save.opening(guard.parse_json(record) if isinstance(record, str) else record))
    app.open(Save(save.game, {}))


async def new_game(app: App, given: object) -> None:
    if given is not None and not isinstance(given, dict):
        raise GolfError(f"The options must be an object, not {quote(given)}")
    pairs = [(name, _as_text(value)) for name, value in (given or {}).items() if value is not None]
    options = Options(pairs, guard.parse_json)
    if options.problems:
        raise GolfError("; ".join(options.problems))
    app.settings.override(options.settings)
    app.apply_settings()
    app.deal(options.record(page.random_text()))


def _as_text(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return value if isinstance(value, str) else json.dumps(value)
