"""What the first deal does not need, and what the player is told while it is missing."""

from golf.browser import guard, tasks
from golf.browser.late_file import LateFile, add_script, add_styles, inflated
from golf.text.language import _
from golf.widgets.notes import note, withdraw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.late_file import FileSystem

QUIET_WAIT_MS = 1500  # a longer wait is explained
COMPUTERS_WAIT_MS, GAME_WAITS_MS = 4000, 2000
LOADING = _("That part of Golf is still loading…")
NOT_LOADED = _("That part of Golf could not be loaded. Check your connection and try again.")
LINK_WAITS = _("Your link will open as soon as the rest of Golf has loaded.")
NO_WEIGHTS = _("The computer players have not finished loading, so for now they play more simply.")
WEIGHTS_ARRIVED = _("The computer players have loaded, and are back at their level.")


class Downloads:
    def __init__(self, archives: "FileSystem") -> None:
        self._archives = archives
        self._bots = LateFile("bots.tar.gz", self._add_archive)
        self._weights = LateFile("weights.tar.gz", self._add_after_bots)
        self._features = LateFile("screens.tar.gz", self._add_features)
        self.features_arrived = self._features.arrived
        self._courts = LateFile("courts.css.gz", _add_inflated_styles)
        self._libraries: dict[str, LateFile] = {}
        self._has_waited_for_weights = self._plays_simply = False

    async def _add_archive(self, response: object) -> None:
        self._archives.add(await inflated(response))

    async def _add_after_bots(self, response: object) -> None:
        """Neither the weights nor the features are of use without the computers' code."""
        await self._bots.fetch().wait()
        if not self._bots.arrived.is_set():
            raise guard.BrowserError("bots.tar.gz has not arrived")
        await self._add_archive(response)

    async def _add_features(self, response: object) -> None:
        await self._add_after_bots(response)
        guard.call("golfAddHtml", self._archives.text("screens.html"))
        await add_styles(self._archives.text("screens.css"))

    async def fetch_all(self) -> None:
        """Side by side, until each has been tried once."""
        for attempt in [file.fetch() for file in (self._bots, self._weights, self._features, self._courts)]:
            await attempt.wait()

    async def ask_for_features(self, with_weights: bool = False) -> bool:
        return (not with_weights or await _asked_for(self._weights)) and await _asked_for(self._features)

    async def hurry_features(self) -> None:
        """Until they have been tried, or for as long as a player will wait for a game."""
        self._bots.fetch()
        await tasks.wait_for(self._features.fetch(), GAME_WAITS_MS)

    async def until_links_can_open(self) -> None:
        await tasks.wait_for(self._features.fetch(), QUIET_WAIT_MS)
        if not self.features_arrived.is_set():
            note(LINK_WAITS)
            await self.features_arrived.wait()
            withdraw(LINK_WAITS)

    async def ask_for_library(self, name: str) -> bool:
        """A script that few players need."""
        return await _asked_for(self._library(name))

    async def library(self, name: str) -> bool:
        """The same, for work that nobody is waiting for."""
        file = self._library(name)
        await file.fetch().wait()
        return file.arrived.is_set()

    def _library(self, name: str) -> LateFile:
        if name not in self._libraries:
            self._libraries[name] = LateFile(name, add_script)
        return self._libraries[name]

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


async def _add_inflated_styles(response: object) -> None:
    await add_styles(await inflated(response))


async def _asked_for(file: LateFile) -> bool:
    """Whether a file that the player is waiting for is here. If not, the player has been told."""
    if not file.arrived.is_set():
        attempt = file.fetch()
        withdraw(NOT_LOADED)
        timer = tasks.later(QUIET_WAIT_MS, lambda: note(LOADING))
        try:
            await attempt.wait()
        finally:  # the screen that asked may have been closed
            tasks.cancel(timer)
            withdraw(LOADING)
    if file.arrived.is_set():
        withdraw(NOT_LOADED)
        return True
    note(NOT_LOADED)
    return False
