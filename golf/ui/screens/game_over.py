"""What follows the last hole: the game is filed, and a daily round or a challenge shows its result."""

import asyncio

from golf.ui import dialogs, timing
from golf.ui.app import App
from golf.ui.screens import archive


async def show(app: App) -> None:
    save = app.loop.save
    await archive.everything(app)
    await asyncio.sleep(timing.CONFETTI * app.stage.scale / 2000)
    if save is not app.loop.save or app.loop.guest or dialogs.is_open():
        return
    if "daily" in save.about:
        await app.screen("daily", save.about["daily"])
    elif "challenge" in save.about:
        await app.screen("challenge", save)
