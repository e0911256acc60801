"""Games in play, in a store that is written before a move is shown. The history takes them from here."""

from golf.store.courses import BRANCH, Course, course_of, trunk
from golf.store.saves import Save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.store.stores import Store

NEWS = "news"  # other tabs catch up when this key changes
_GAME, _TABLE, _UNANNOUNCED = "game:", "table", "unannounced:"


class Journal:
    def __init__(self, device: "Store", tab: "Store") -> None:
        self._device, self._tab = device, tab
        self._last_written: tuple[Save, str] | None = None  # saves comparing courses at every move

    def on_table(self) -> list[str]:
        """The ids of this tab's game and of the last one played in any tab."""
        return [game_id for game_id in (self._tab.get(_TABLE), self._device.get(_TABLE)) if game_id]

    def ids(self) -> list[str]:
        return [key[len(_GAME) :] for key in self._device.keys(_GAME)]

    def branches(self, game_id: str) -> dict[str, str]:
        """The text of each branch of a game, by id."""
        return {other: self.read(other) or "" for other in self.ids() if trunk(other) == trunk(game_id)}

    def read(self, game_id: str) -> str | None:
        return self._device.get(_GAME + game_id)

    def write(self, save: Save) -> bool:
        """Keep the game on this tab's table."""
        if not self.keep(save):
            return False
        self._tab.set(_TABLE, save.about.id)
        return self._device.set(_TABLE, save.about.id)

    def keep(self, save: Save) -> bool:
        """Never loses another tab's moves: where they differ from ours, our game goes on as a new branch."""
        stored = self.read(save.about.id)
        if stored is not None and self._last_written != (save, stored):
            ours, theirs = save.course(), course_of(stored)
            if theirs and theirs.is_ahead_of(ours):
                return True
            if not theirs or not ours.includes(theirs):
                save.about.id += BRANCH
                return self.keep(save)
        text = save.text()
        self._last_written = (save, text)
        return self._device.set(_GAME + save.about.id, text)

    def note_unannounced(self, game_id: str) -> bool:
        return self._device.set(_UNANNOUNCED + game_id, "true")

    def is_unannounced(self, game_id: str) -> bool:
        return bool(self._device.get(_UNANNOUNCED + game_id))

    def note_announced(self, game_id: str) -> None:
        self._device.remove(_UNANNOUNCED + game_id)

    def tell_other_tabs(self, news: str) -> None:
        self._device.set(NEWS, news)

    def release(self, game_id: str, course: Course, keeping: list[str]) -> None:
        """Remove each copy of a game that adds nothing to this course. Those in `keeping` go only if behind it."""
        for other, text in self.branches(game_id).items():
            theirs = course_of(text)
            if theirs and (course.is_ahead_of(theirs) if other in keeping else course.includes(theirs)):
                self.remove(other)

    def remove(self, game_id: str) -> None:
        self._device.remove(_GAME + game_id)
