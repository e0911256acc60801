"""Keeping a player's attention on a game that is shared with others: the tab's title, and the screen's sleep."""

from pyscript import document

from golf.browser import dom
from golf.browser.guard import BrowserError, call, call_on, settled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Attention:
    def __init__(self) -> None:
        self._title, self._mark = str(document.title), ""
        self._lock: Any = None
        self._wants_lock = self._is_asking = False

    def mark_title(self, mark: str) -> None:
        if mark != self._mark:
            self._mark = mark
            document.title = f"{mark} · {self._title}" if mark else self._title

    async def keep_awake(self, is_wanted: bool) -> None:
        """The browser lets go when the tab is hidden, so call this again when it is shown."""
        self._wants_lock = is_wanted
        if is_wanted and not self._is_asking and not dom.is_hidden() and (not self._lock or self._lock.released):
            self._is_asking = True
            try:
                self._lock = await settled(call("navigator.wakeLock.request", "screen"))
            except BrowserError:
                self._lock = None
            self._is_asking = False
        if self._lock and not self._wants_lock:
            call_on(self._lock, "release")
            self._lock = None
