"""The one service that keeps a player's games: on the table, in the journal and in the history."""

import asyncio

from golf.engine.errors import GolfError
from golf.signals import Signal
from golf.store.counting import Attempts
from golf.store.courses import course_of
from golf.store.history import History
from golf.store.journal import Journal
from golf.store.saves import Save
from golf.store.summaries import Summary, summarise

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from golf.device import Device

    class Warnings(Protocol):
        """What the player must be told. Each trouble is told once, until it has passed."""

        def cannot_save_moves(self) -> None: ...
        def cannot_store_history(self) -> None: ...
        def cannot_read_history(self) -> None: ...
        def set_aside(self, reason: str, text: str) -> None: ...


class Keeper:
    """Every move goes to the journal at once. A game goes to the history when it ends or leaves the table.

    What the history refuses waits in memory, and in the journal, for the next try.
    The methods that read the history raise OSError if it cannot be read.
    """

    table: Save

    def __init__(self, journal: Journal, history: History, device: "Device", warnings: "Warnings") -> None:
        self.history = history
        self.waiting: list[Save] = []  # to be filed
        self.unstored_pads: dict[str, str] = {}  # the text, by id, of scorepads that no store has taken
        self._journal, self._device, self.warnings = journal, device, warnings
        self.edited: Signal[[Save]] = Signal()  # a game has been imported, deleted or brought back
        self._has_table = self._is_begun = False
        self._unannounced: set[str] = set()  # games whose end the journal could not note
        self._queued = ""  # the course of the table's game when it last joined `waiting`
        self._filing = asyncio.Lock()
        self._journal_works = self._history_works = True

    async def restore(self) -> Save | None:
        """The game that was last on this tab's table, or else on any tab's."""
        for game_id in self._journal.on_table():
            try:
                text = self._journal.read(game_id) or await self.history.text(game_id)
            except OSError:
                self.warnings.cannot_read_history()
                continue
            if text:
                save = await self._open(game_id, text)
                if save:
                    self.table, self._has_table = save, True
                return save
        return None

    def put_on_table(self, save: Save) -> None:
        save.about.id = save.about.id or self._device.random_text()
        save.about.started = save.about.started or self._device.timestamp()
        leaving = self.table if self._has_table and self.table is not save else None
        if leaving:
            self._queue_table()
        self.table, self._has_table, self._queued, self._is_begun = save, True, "", save.is_begun()
        self.write()
        if leaving:
            self._device.spawn(self.file_everything())

    def keep_move(self) -> None:
        save = self.table
        if not self._is_begun and save.is_begun():  # a deal may lie untouched for days
            self._is_begun, save.about.started = True, self._device.timestamp()
        if save.over:
            save.about.finished = self._device.today()
        self.write()

    def write(self) -> None:
        """Save the game on the table, which has just changed."""
        save, worked = self.table, self._journal_works
        self._journal_works = self._journal.write(save)
        if worked and not self._journal_works:
            self.warnings.cannot_save_moves()
        if save.game.turn is None:
            self._journal.tell_other_tabs(self._device.random_text())
        if save.over:
            self._device.spawn(self.file_everything())

    def note_hint(self) -> None:
        """Mark the game on the table for good."""
        if not self.table.about.hinted:
            self.table.about.hinted = True
            self.note_about()

    def note_about(self) -> None:
        """Save a change to the table's `about`, which no move has brought."""
        self._queued = ""
        self.write()

    def note_unannounced(self, game_id: str) -> None:
        """A game has ended, and scripts are yet to hear of it. That outlasts a reload."""
        if not self._journal.note_unannounced(game_id):
            self._unannounced.add(game_id)

    def is_unannounced(self, game_id: str) -> bool:
        return game_id in self._unannounced or self._journal.is_unannounced(game_id)

    def note_announced(self, game_id: str) -> None:
        self._unannounced.discard(game_id)
        self._journal.note_announced(game_id)

    async def finished_before(self, save: Save) -> int:
        """How many other games have been finished here on these deals and rules, deleted ones too."""
        course = save.course()
        ids = {other.about.id for other in self.waiting if other.over and other.course().deals() == course.deals()}
        ids.update((await self.attempts_at(save)).finished())
        return len(ids - {save.about.id})

    async def attempts_at(self, save: Save) -> Attempts:
        """Every game that was begun here on these deals and rules. None, if the history cannot be read."""
        try:
            return await self.history.attempts(save.course())
        except OSError:
            return Attempts(None)

    def can_reload(self) -> bool:
        """Whether a reload would lose nothing."""
        is_held = all(self._journal.read(save.about.id) for save in self.waiting)
        return self._journal_works and is_held and not self.unstored_pads

    async def further_on(self) -> Save | None:
        """The game on the table, if some copy of it has gone further."""
        game_id = self.table.about.id
        copies = list(self._journal.branches(game_id).items())
        try:
            copies += list((await self.history.branches(game_id)).items())
        except OSError:
            pass  # the journal's copies are still worth having, and whatever reads the history next will say so
        furthest, found = self.table.course(), None
        for other, text in copies:
            course = course_of(text)
            if course and course.is_ahead_of(furthest):
                furthest, found = course, (other, text)
        return await self._open(*found) if found else None

    async def file_everything(self) -> None:
        """Bring the history up to date with this table and with every other tab's."""
        async with self._filing:
            self._queue_table()
            for game_id in self._journal.ids():
                await self._queue_from_journal(game_id)
            try:
                while self.waiting:
                    save = self.waiting[0]
                    await self._file(save)
                    self.waiting = [other for other in self.waiting if other is not save]
            except OSError:
                if self._history_works and self._journal_works:
                    self.warnings.cannot_store_history()
            self._history_works = not self.waiting

    def _queue_table(self) -> None:
        # Filing it again unchanged would bring it back after another tab had deleted it.
        course = self.table.course().text
        if course != self._queued:
            self._queued = course
            self._queue(Save(self.table.game.copy(), self.table.about.copy()))

    async def _queue_from_journal(self, game_id: str) -> None:
        text = self._journal.read(game_id)
        if not text or (game_id == self.table.about.id and text == self.table.text()):
            return
        save = await self._open(game_id, text)
        # Another tab may have played on, or deleted it, while it was being opened.
        if not save or text != self._journal.read(game_id):
            return
        if not self._queue(save) and game_id not in self._journal.on_table():
            self._journal.remove(game_id)

    def _queue(self, save: Save, even_if_untouched: bool = False) -> bool:
        """False for a deal that nobody has touched, which is not worth keeping."""
        if not (even_if_untouched or save.is_begun() or save.about.challenge):
            return False
        same = [other for other in self.waiting if other.is_same_game(save)]
        if not any(other.course().includes(save.course()) for other in same):
            self.waiting = [other for other in self.waiting if other not in same] + [save]
        return True

    async def _file(self, save: Save) -> bool:
        changed = await self.history.file(save)
        self._journal.release(save.about.id, save.course(), self._journal.on_table())
        if changed and save.over and save.about.id in self._journal.on_table():
            self._journal.tell_other_tabs(self._device.random_text())  # one may be playing the same deals
        return changed

    async def add(self, save: Save) -> bool:
        """File a game from elsewhere. False if the history had all of it already."""
        # A bare record is known by its deals, so that it meets its own earlier and later selves.
        save.about.id = save.about.id or save.course().start_fingerprint()
        save.about.started = save.about.started or self._device.timestamp()
        is_in_play = bool(self._journal.branches(save.about.id))
        async with self._filing:
            changed = await self._file(save)
        if changed:
            self.edited.send(save)
        if changed and is_in_play:
            self._journal.tell_other_tabs(self._device.random_text())
        return changed

    async def fetch(self, game_id: str) -> Save | None:
        """A kept game, as a copy that can be played on. None if it has gone or cannot be opened."""
        for save in self.waiting:
            if save.about.id == game_id:
                return Save(save.game.copy(), save.about.copy())
        text = await self.history.text(game_id)
        return await self._open(game_id, text) if text else None

    async def delete(self, save: Save) -> None:
        """Remove every copy of a game that `fetch` gave."""
        async with self._filing:
            was_waiting = any(other.is_same_game(save) for other in self.waiting)
            try:
                for game_id, text in (await self.history.branches(save.about.id)).items():
                    course = course_of(text)
                    if course and save.course().includes(course):
                        await self.history.delete(game_id, course)
            except OSError:
                if not was_waiting:
                    raise
            self.waiting = [other for other in self.waiting if not other.is_same_game(save)]
            self._journal.release(save.about.id, save.course(), [])
        self.edited.send(save)

    async def keep(self, save: Save) -> None:
        """File a game that is not on the table: one that was deleted, or a live game's finished holes."""
        self._journal.keep(save)
        self._queue(save, even_if_untouched=True)
        await self.file_everything()
        self.edited.send(save)

    def unfiled(self) -> list[Summary]:
        """The games that the history has refused, the newest first."""
        return [summarise(save) for save in self.waiting[::-1]]

    async def newest(self, count: int, before: Summary | None = None) -> list[Summary]:
        """A page of filed games, less the earlier selves of those that are `unfiled`."""
        await self.history.upgrade()
        unfiled = [save.about.id for save in self.waiting]
        found = await self.history.newest(count + len(unfiled), before)
        return [game for game in found if game.id not in unfiled][:count]

    async def each_summary(self, visit: "Callable[[Summary], object]") -> None:
        """Every game once, filed or not, in no particular order."""
        unfiled = {game.id: game for game in self.unfiled()}
        for game in unfiled.values():
            visit(game)
        await self.history.upgrade()
        await self.history.each_summary(lambda game: game.id in unfiled or visit(game))

    async def _open(self, game_id: str, text: str) -> Save | None:
        try:
            save = await self._device.run(Save.opening(self._device.parse_json(text)))
        except GolfError as error:
            self.warnings.set_aside(str(error), text)
            self._device.spawn(self._set_aside(game_id, text, str(error)))
            return None
        save.about.id, save.about.started = game_id, save.about.started or self._device.timestamp()
        return save

    async def _set_aside(self, game_id: str, text: str, reason: str) -> None:
        """Move a save that cannot be opened to where it can be downloaded. If that fails, it stays where it is."""
        try:
            await self.history.set_aside(text, reason)
            if text == await self.history.text(game_id):
                await self.history.delete(game_id, None)
        except OSError:
            return
        if text == self._journal.read(game_id):
            self._journal.remove(game_id)
