"""A file of the release that is fetched after the first deal: whole and unchanged, and again until it arrives."""

import asyncio

from pyscript import document

from golf.browser import dom, tasks
from golf.browser.guard import BrowserError, call, construct, settled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable
    from typing import Protocol

    class FileSystem(Protocol):
        """The files that Python can import and open. `static/start.py` makes it."""

        def add(self, javascript_tar: object) -> None: ...
        def text(self, name: str) -> str: ...


# Each doubles when it runs out, so that a slow line gets there in the end and a broken host is not pestered.
FIRST_TIME_LIMIT_MS, LONGEST_TIME_LIMIT_MS = 8000, 128_000
FIRST_PAUSE_MS, LONGEST_PAUSE_MS = 1000, 32_000


class LateFile:
    """`use` is given the response, once."""

    def __init__(self, name: str, use: "Callable[[object], Awaitable[None]]") -> None:
        self._name, self._use = name, use
        self.arrived = asyncio.Event()
        self.tried = asyncio.Event()  # the first attempt is over
        self._attempt: asyncio.Event | None = None  # set when the one under way is over
        self._time_limit, self._pause, self._timer = FIRST_TIME_LIMIT_MS, FIRST_PAUSE_MS, 0

    def fetch(self) -> asyncio.Event:
        """Try now, unless it is here or on its way. The event is set when that attempt is over."""
        if not self._attempt:
            self._attempt = asyncio.Event()
            tasks.cancel(self._timer)
            tasks.spawn(self._try(self._attempt))
        return self._attempt

    async def _try(self, attempt: asyncio.Event) -> None:
        is_first = not self.tried.is_set()
        if is_first:
            dom.listen_to_window("online", lambda _: self.fetch())
        # The browser's cache may hold a bad answer, which "reload" replaces.
        if await self._download(("default", "reload") if is_first else ("reload",)):
            self.arrived.set()
        else:
            self._attempt = None
            self._timer = tasks.later(self._pause, self.fetch)
            self._pause = min(2 * self._pause, LONGEST_PAUSE_MS)
        self.tried.set()
        attempt.set()

    async def _download(self, cache_modes: tuple[str, ...]) -> bool:
        address = construct("URL", self._name, document.querySelector("#libraries").src)
        integrity, deadline = call("golfIntegrity", self._name), call("AbortSignal.timeout", self._time_limit)
        for mode in cache_modes:
            options = {"integrity": integrity, "cache": mode, "signal": deadline}
            try:
                await self._use(await settled(call("fetch", address, options)))
            except BrowserError:
                continue
            return True
        if deadline.aborted:
            self._time_limit = min(2 * self._time_limit, LONGEST_TIME_LIMIT_MS)
        return False


async def inflated(response: object) -> object:
    return await settled(call("golfInflate", response))


async def add_styles(text_or_bytes: object) -> None:
    await settled(call("golfAddStyles", text_or_bytes))


async def add_script(response: object) -> None:
    await settled(call("golfAddScript", response))
