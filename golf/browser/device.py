"""The browser, as the device that `golf/device.py` describes."""

import asyncio

from golf.browser import dom, guard, page, tasks


class BrowserDevice:
    random_text = staticmethod(page.random_text)
    now = staticmethod(tasks.now)
    is_hidden = staticmethod(dom.is_hidden)
    timestamp = staticmethod(page.timestamp)
    today = staticmethod(page.today)
    parse_json = staticmethod(guard.parse_json)
    spawn = staticmethod(tasks.spawn)
    run = staticmethod(tasks.sliced)
    sleep = staticmethod(tasks.sleep)

    def __init__(self) -> None:
        self._visibility_changed = asyncio.Event()
        dom.listen_to_window("visibilitychange", lambda _: self._visibility_changed.set(), capture=True)

    async def until_visible(self) -> None:
        while dom.is_hidden():
            self._visibility_changed.clear()
            await self._visibility_changed.wait()
