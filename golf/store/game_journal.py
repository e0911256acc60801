"""The journal of games: all of keeping that play needs. `Keeper`, which arrives later, takes them to the history."""

from golf.engine.errors import GolfError
from golf.engine.steps import finish
from golf.store.courses import Course
from golf.store.journal import Journal, read_version
from golf.store.saves import Save
from golf.text.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.device import Device
    from golf.store.stores import Store, Version

    _JournalOfGames = Journal[Save]
else:
    _JournalOfGames = Journal

ON_TABLE, GAME = "table", "game:"
NEWS = "news"  # other tabs catch up when this key changes
_UNANNOUNCED = "unannounced:"
_OPENED_AT_ONCE = 50_000  # characters. Nothing moves yet, so only a game that strains memory is worth the pauses
CANNOT_SAVE = _(
    "Golf cannot save here: storage is blocked or full. You can play on, but a reload would lose this game."
)


class GameJournal(_JournalOfGames):
    def __init__(
        self,
        local: "Store",
        tab: "Store",
        device: "Device",
        file_soon: "Callable[[], object]",
        cannot_save: "Callable[[], object]",
    ) -> None:
        """`cannot_save` is called once, until the trouble has passed."""
        super().__init__(ON_TABLE, GAME, Course, local, tab)
        self._device, self._file_soon, self._cannot_save = device, file_soon, cannot_save
        self._unannounced: set[str] = set()  # games whose end could not be noted in the store
        self.works = True

    async def reopen(self, game_id: str) -> Save | None:
        """None if it is not here, or is damaged."""
        text = self.read(game_id) or ""
        try:
            opening = Save.opening(self._device.parse_json(text))
            save = finish(opening) if len(text) < _OPENED_AT_ONCE else await self._device.run(opening)
        except GolfError:
            return None
        save.id, self._last, self._last_text = game_id, save, text
        return save

    async def further_on(self, save: Save) -> Save | None:
        """The same game, if another tab has taken it further."""
        found = furthest_copy(save, list(self.branches(save.id).items()))
        return await self.reopen(found[0]) if found else None

    def write(self, record: Save) -> bool:
        """A game goes to the history when it ends or leaves the table."""
        if record.over or (self.in_hand and self.in_hand is not record):
            self._file_soon()
        worked, self.works = self.works, super().write(record)
        if worked and not self.works:
            self._cannot_save()
        if record.game.turn is None:
            self.tell_other_tabs()
        return self.works

    def is_worth_keeping(self, record: Save) -> bool:
        return record.is_worth_keeping()

    def tell_other_tabs(self) -> None:
        self._local.set(NEWS, self._device.random_text())

    def note_unannounced(self, game_id: str) -> None:
        """A game has ended, and scripts are yet to hear of it. That outlasts a reload."""
        if not self._local.set(_UNANNOUNCED + game_id, "true"):
            self._unannounced.add(game_id)

    def is_unannounced(self, game_id: str) -> bool:
        return game_id in self._unannounced or bool(self._local.get(_UNANNOUNCED + game_id))

    def note_announced(self, game_id: str) -> None:
        self._unannounced.discard(game_id)
        self._local.remove(_UNANNOUNCED + game_id)


def furthest_copy(save: Save, copies: list[tuple[str, str]]) -> tuple[str, str] | None:
    """Of ids with their texts. None if none has gone further than the game."""
    furthest: Version = save.course()
    found = None
    for copy in copies:
        course = read_version(Course, copy[1])
        if course and course.is_ahead_of(furthest):
            furthest, found = course, copy
    return found
