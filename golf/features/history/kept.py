"""All that a player has kept, of every kind, as History and its files need it."""

from golf.session.session import Session
from golf.store.branching import BranchingStore
from golf.store.keeper import Keeper
from golf.store.summaries import Summary

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class KeptRecords:
    """What reads the history raises OSError if that fails."""

    def __init__(self, session: Session, keeper: Keeper, others: "list[BranchingStore[Any]]") -> None:
        self._session, self._keeper, self._others = session, keeper, others
        self.stores: list[BranchingStore[Any]] = [keeper] + others

    async def sync(self) -> None:
        await self._session.sync()
        for store in self._others:
            await store.file_everything()

    def can_reload(self) -> bool:
        return self._keeper.can_reload()

    def store_of(self, summary: Summary) -> "BranchingStore[Any] | None":
        """None if the feature that kept it is not in this build."""
        others = [store for store in self._others if store.kind.name == summary.level]
        return self._keeper if summary.is_game else others[0] if others else None

    def unfiled(self) -> list[Summary]:
        return [summary for store in self.stores[::-1] for summary in store.unfiled()]

    async def newest(self, count: int, before: Summary | None = None) -> list[Summary]:
        return await self._keeper.newest(count, before)
