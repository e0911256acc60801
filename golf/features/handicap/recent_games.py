"""A player's latest games, read from the history and gone through by the coach."""

from golf.features.coach import honours
from golf.features.handicap import handicap
from golf.features.handicap.handicap import Handicap
from golf.session.session import Session
from golf.store.keeper import Keeper
from golf.store.summaries import Summary

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.device import Device

A_PAGE, MOST_PAGES = 100, 5


class RecentGames:
    """Its coroutines raise OSError if the history cannot be read."""

    def __init__(self, session: Session, keeper: Keeper, device: "Device") -> None:
        self._session, self._keeper, self._device = session, keeper, device
        self.finished: list[Summary] = []  # newest first
        self.counted: list[Summary] = []

    async def read(self) -> None:
        await self._session.sync()
        keeper = self._keeper
        games, last = keeper.unfiled(), None
        for _ in range(MOST_PAGES):
            page = await keeper.newest(A_PAGE, last)
            games += page
            self.counted = handicap.counted(games)
            if len(page) < A_PAGE or sum([game.holes for game in self.counted]) >= handicap.REMEMBERED:
                break
            last = page[-1]
        self.finished = [game for game in games if game.over and game.can_be_reviewed]

    def unreviewed(self) -> list[Summary]:
        """Newest first, so that the handicap is known before its trend."""
        return [game for game in self.counted if game.honours is None]

    async def review(self, game: Summary) -> None:
        if not await honours.note(game, self._keeper, self._device) or handicap.why_left_out(game):
            self.counted = [other for other in self.counted if other is not game]

    def handicap(self) -> Handicap | None:
        """None while the coach is yet to see one of its games, or if there are none."""
        waiting = self.unreviewed()
        known = self.counted[: self.counted.index(waiting[0])] if waiting else self.counted
        found = Handicap(known) if known else None
        return found if found and (found.is_settled or not waiting) else None

    def left_out(self) -> str:
        """Why the latest game does not count, if it does not."""
        return handicap.why_left_out(self.finished[0]) if self.finished else ""
