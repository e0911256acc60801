"""The ways into the daily round's dialog."""

from golf.features.daily.rounds import RoundKeeper
from golf.features.daily.screens.reader import RoundReader
from golf.features.daily.streak import Streak
from golf.shell.router import FollowedLink
from golf.store.keeper import Keeper
from golf.store.saves import Save
from golf.text.language import _
from golf.widgets import dialogs
from golf.widgets.notes import note

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.browser.web import Element


class DailyEntrances:
    def __init__(
        self,
        reader: RoundReader,
        rounds: RoundKeeper,
        streak: Streak,
        keeper: Keeper,
        celebrate: "Callable[[Element], object]",
    ) -> None:
        self._reader, self._rounds, self._streak = reader, rounds, streak
        self._keeper, self._celebrate = keeper, celebrate

    def show(self, date: str = "", has_just_ended: bool = False) -> None:
        from golf.features.daily.screens.daily import DailyScreen  # not sooner: this is wired at every visit

        DailyScreen(self._reader, self._rounds, self._streak, date, self._celebrate if has_just_ended else None)

    def follow(self, link: FollowedLink) -> None:
        link.forget()
        self.show()

    async def show_result(self, save: Save, has_just_ended: bool = False) -> None:
        if (await self._keeper.attempts_at(save)).is_first(save.about.id):
            self.show(save.about.daily, has_just_ended)
        else:
            dialogs.close_all()
            note(_("You had started this round before, so only that game counts."))
