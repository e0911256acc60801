"""Reads the rounds afresh at each use: the page may have been open all night, beside other tabs."""

from golf.browser import page
from golf.features.daily.rounds import RoundKeeper, Rounds
from golf.session.session import Session
from golf.shell.storage_warnings import remedy
from golf.store.keeper import Keeper
from golf.text.language import _
from golf.widgets.notes import note

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

UNREADABLE = _("Golf could not read your earlier rounds, so some of your days in a row may be missing.")


class RoundReader:
    def __init__(self, session: Session, keeper: Keeper, rounds: RoundKeeper) -> None:
        self._session, self._keeper, self._rounds = session, keeper, rounds

    async def read(self, warn: "Callable[[str], object]") -> Rounds:
        await self._session.sync()
        try:
            return await self._rounds.recount()
        except OSError:
            warn(UNREADABLE + " " + remedy(self._keeper))
            return self._rounds.unfiled()

    async def play(self, warn: "Callable[[str], object]" = note, date: str = "") -> bool:
        try:
            await self._rounds.play(await self.read(warn), date or page.today())
        except OSError:
            warn(UNREADABLE + " " + remedy(self._keeper))
            return False
        return True
