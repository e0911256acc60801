"""Keeps a player's games: the branching store, with what only games need."""

from golf.engine.errors import GolfError
from golf.store.branching import BranchingStore, FeatureStores
from golf.store.counting import Attempts
from golf.store.courses import Course
from golf.store.game_journal import GAME, ON_TABLE, GameJournal, furthest_copy
from golf.store.history import History
from golf.store.kinds import Kind
from golf.store.printed import PrintedCard
from golf.store.saves import Save
from golf.store.summaries import Summary, summarise
from golf.text.errors import say
from golf.text.language import ngettext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from golf.device import Device

    class Warnings(Protocol):
        """What the player must be told. Each trouble is told once, until it has passed."""

        def cannot_store_history(self) -> None: ...
        def cannot_read_history(self) -> None: ...
        def set_aside(self, reason: str, text: str) -> None: ...

    _StoreOfGames = BranchingStore[Save]
else:
    _StoreOfGames = BranchingStore


def _printed(save: Save) -> PrintedCard:
    game = save.game
    names = [seat.name for seat in game.seats]
    return PrintedCard(names=names, scores=game.scores(), totals=game.totals(), over=game.over, winners=game.winners())


GAMES = Kind(
    name=ON_TABLE,
    prefix=GAME,
    export_list="games",
    file_format="golf/",
    opening=Save.opening,
    version=Course,
    summarise=summarise,
    imported=lambda count: ngettext("{count} game imported.", "{count} games imported.", count),
    exported=lambda count: ngettext("{count} game exported.", "{count} games exported.", count),
    printed=_printed,
)


class Keeper(_StoreOfGames):
    def __init__(
        self,
        journal: GameJournal,
        history: History,
        device: "Device",
        warnings: "Warnings",
        others: FeatureStores,
    ) -> None:
        super().__init__(GAMES, journal, history, device)
        self.journal = journal
        self._warnings, self._others = warnings, others
        self._history_works = True

    async def restore(self) -> Save | None:
        """The game that was last on this tab's table, or else on any tab's, from wherever it is kept."""
        for game_id in self.in_use():
            try:
                text = self._journal.read(game_id) or await self._history.text(GAMES, game_id)
            except OSError:
                self._warnings.cannot_read_history()
                continue
            if text:
                return await self._open(game_id, text)
        return None

    def can_reload(self) -> bool:
        """Whether a reload would lose nothing, of any kind."""
        return self.journal.works and super().can_reload() and self._others.can_reload()

    async def further_on(self, save: Save) -> Save | None:
        """The same game, if some copy of it has gone further."""
        copies = list(self._journal.branches(save.id).items())
        try:
            copies += list((await self._history.branches(GAMES, save.id)).items())
        except OSError:
            pass  # the journal's copies are still worth having, and whatever reads the history next will say so
        found = furthest_copy(save, copies)
        return await self._open(*found) if found else None

    async def file_everything(self) -> None:
        await super().file_everything()
        if self.waiting and self._history_works and self.journal.works:
            self._warnings.cannot_store_history()
        self._history_works = not self.waiting

    async def _file(self, record: Save) -> bool:
        is_news = await super()._file(record)
        if is_news and record.over and record.id in self.in_use():
            self.journal.tell_other_tabs()  # one may be playing the same deals
        return is_news

    async def _is_known(self, record: Save) -> bool:
        return await self._history.holds(record.course())

    async def add(self, record: Save) -> bool:
        # A bare record is known by its deals, so that it meets its own earlier and later selves.
        record.id = record.id or record.course().start_fingerprint()
        is_in_play = bool(self._journal.branches(record.id))
        is_news = await super().add(record)
        if is_news and is_in_play:
            self.journal.tell_other_tabs()
        return is_news

    async def _set_aside(self, record_id: str, text: str, error: GolfError) -> None:
        self._warnings.set_aside(say(error), text)
        await super()._set_aside(record_id, text, error)

    async def note_result(self, game: Summary) -> None:
        """Keep what has been worked out about a game since it was filed, unless it has been played on."""
        await self._history.note_result(game)

    async def finished_before(self, save: Save) -> int:
        """How many other games have been finished here on these deals and rules, deleted ones too."""
        course = save.course()
        ids = {other.id for other in self.waiting if other.over and other.course().deals() == course.deals()}
        ids.update((await self.attempts_at(save)).finished())
        return len(ids - {save.id})

    async def attempts_at(self, save: Save) -> Attempts:
        """Every game that was begun here on these deals and rules. None, if the history cannot be read."""
        try:
            return await self._history.attempts(save.course())
        except OSError:
            return Attempts(None)

    async def newest(self, count: int, before: Summary | None = None) -> list[Summary]:
        """A page of summaries, less the earlier selves of the games that are `unfiled`."""
        unfiled = [save.id for save in self.waiting]
        found = await self._history.newest(count + len(unfiled), before)
        return [game for game in found if game.id not in unfiled][:count]

    async def each_summary(self, visit: "Callable[[Summary], object]") -> None:
        """Every game once, filed or not, in no particular order."""
        unfiled = {game.id: game for game in self.unfiled()}
        for game in unfiled.values():
            visit(game)
        await self._history.each_summary(lambda game: game.id in unfiled or visit(game))
