"""What the first deal does not need: the screens, the coach, the computers' weights and the court cards."""

import asyncio
import json
import os

from golf.browser import dom, guard, page, tasks
from golf.browser.guard import BrowserError
from golf.ui.notes import note

WEIGHTS_PATIENCE = 4000
NO_WEIGHTS = "The computer players could not load their training, so they will play more simply. Reload to try again."


class Downloads:
    def __init__(self) -> None:
        self._screens = False
        self._one_at_a_time = asyncio.Lock()
        self._weights_tried = asyncio.Event()
        self._has_weights = False

    async def fetch_all(self) -> None:
        courts = dom.make("link")
        courts.setAttribute("rel", "stylesheet")
        courts.setAttribute("href", page.release_file("courts.css"))
        dom.find("head").append(courts)
        self._has_weights = await _unpack("weights.json")
        self._weights_tried.set()
        if not self._has_weights:
            note(NO_WEIGHTS)
        await self.screens()

    async def screens(self) -> bool:
        """Whether the screens are here. After a failure, each call tries again."""
        async with self._one_at_a_time:
            if not self._screens and await _unpack("screens.json"):
                with open("screens.html") as file:
                    guard.call("document.body.insertAdjacentHTML", "beforeend", file.read())
                self._screens = True
        return self._screens

    async def weights(self) -> bool:
        if not self._weights_tried.is_set():
            await tasks.wait_for(self._weights_tried, WEIGHTS_PATIENCE)
            self._weights_tried.set()
        return self._has_weights


async def _unpack(bundle: str) -> bool:
    """Write a bundle's files where Python can import and open them."""
    try:
        files = json.loads(await page.fetch_text(bundle))
    except (BrowserError, ValueError):
        return False
    for path, text in files.items():
        folder = path.rpartition("/")[0]
        if folder and not os.path.exists(folder):
            os.mkdir(folder)
        with open(path, "w") as file:
            file.write(text)
    return True
