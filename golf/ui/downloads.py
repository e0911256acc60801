"""What the first deal does not need, and what the player is told while it is missing."""

from golf.browser import guard, tasks
from golf.browser.late_file import LateFile, add_script, add_styles, inflated
from golf.ui.notes import note, withdraw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.late_file import Archives

QUIET_WAIT_MS = 1500  # a longer wait is explained
COMPUTERS_WAIT_MS = 4000
LOADING = "That part of Golf is still loading…"
NOT_LOADED = "That part of Golf could not be loaded. Check your connection and try again."
LINK_WAITS = "Your link will open as soon as the rest of Golf has loaded."
NO_WEIGHTS = "The computer players’ training has not loaded, so they will play more simply until it does."
WEIGHTS_ARRIVED = "The computer players have their training, and are back at their level."


class Downloads:
    def __init__(self, archives: "Archives") -> None:
        self._weights = _archive("weights.tar.gz", archives)
        self._screens = _archive("screens.tar.gz", archives, "screens.html", "screens.css")
        self._courts = LateFile("courts.css", add_styles)
        self._live = [_archive("live.tar.gz", archives, "live.html"), LateFile("live.js", add_script)]
        self._has_waited_for_weights = self._plays_simply = False

    async def fetch_all(self) -> None:
        """Side by side, until each has been tried once."""
        for attempt in [file.fetch() for file in (self._weights, self._screens, self._courts)]:
            await attempt.wait()

    async def screens(self) -> bool:
        """For what the page opens by itself: a failure goes unmentioned."""
        await self._screens.fetch().wait()
        return self._screens.arrived.is_set()

    async def ask_for_screens(self) -> bool:
        return await _asked_for(self._screens)

    def has_screens(self) -> bool:
        return self._screens.arrived.is_set()

    async def until_screens(self) -> None:
        await self._screens.arrived.wait()

    async def ask_for_coach(self) -> bool:
        return await _asked_for(self._weights) and await self.ask_for_screens()

    def fetch_live_play(self) -> None:
        for file in [self._screens] + self._live:
            file.fetch()

    async def ask_for_live_play(self) -> bool:
        for file in [self._screens] + self._live:
            if not await _asked_for(file):
                return False
        return True

    async def until_links_can_open(self) -> None:
        await tasks.wait_for(self._screens.fetch(), QUIET_WAIT_MS)
        if not self._screens.arrived.is_set():
            note(LINK_WAITS)
            await self._screens.arrived.wait()
            withdraw(LINK_WAITS)

    async def weights(self) -> bool:
        """For work that can go on without them. It is held up only once."""
        if not self._has_waited_for_weights:
            await tasks.wait_for(self._weights.fetch(), COMPUTERS_WAIT_MS)
            self._has_waited_for_weights = True
        return self._weights.arrived.is_set()

    async def weights_for_a_move(self) -> bool:
        """A computer that has to move without them says so."""
        if await self.weights():
            return True
        self._weights.fetch()
        if not self._plays_simply:
            self._plays_simply = True
            tasks.spawn(self._explain_simple_play())
        return False

    async def _explain_simple_play(self) -> None:
        note(NO_WEIGHTS)
        await self._weights.arrived.wait()
        withdraw(NO_WEIGHTS)
        note(WEIGHTS_ARRIVED)


async def _asked_for(file: LateFile) -> bool:
    """Whether a file that the player is waiting for is here. If not, the player has been told."""
    if not file.arrived.is_set():
        attempt = file.fetch()
        withdraw(NOT_LOADED)
        timer = tasks.later(QUIET_WAIT_MS, lambda: note(LOADING))
        await attempt.wait()
        tasks.cancel(timer)
        withdraw(LOADING)
    if file.arrived.is_set():
        withdraw(NOT_LOADED)
        return True
    note(NOT_LOADED)
    return False


def _archive(name: str, archives: "Archives", templates: str = "", styles: str = "") -> LateFile:
    async def add(response: object) -> None:
        archives.add(await inflated(response))
        if templates:
            guard.call("document.body.insertAdjacentHTML", "beforeend", archives.text(templates))
        if styles:
            await add_styles(guard.construct("Response", archives.text(styles)))

    return LateFile(name, add)
