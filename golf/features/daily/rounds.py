"""The daily rounds that a player has played. The history is the truth, and the streak is counted from it."""

from golf.engine.game import Game
from golf.features.daily import daily
from golf.features.daily.streak import Days, Streak
from golf.session.session import Session
from golf.signals import Signal
from golf.store.counting import counts
from golf.store.keeper import Keeper
from golf.store.saves import About, Save
from golf.store.summaries import Summary
from golf.text.dates import is_date
from golf.text.rivals import PRO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.device import Device
    from golf.table.drivers.runner import HasWeights


class Rounds:
    """For each date, the attempt that counts, and the days in a row."""

    def __init__(self, days: Days) -> None:
        self.by_date: dict[str, Summary] = {}
        self.days = days

    def add(self, game: Summary) -> None:
        if is_date(game.daily):
            # A second go on another device scores nothing, but it was played that day.
            self.days.add(game.daily, game.over, game.finished)
            other = self.by_date.get(game.daily)
            if not other or (not counts(game), game.started, game.id) < (not counts(other), other.started, other.id):
                self.by_date[game.daily] = game

    def finished(self) -> list[str]:
        return [date for date, game in self.by_date.items() if game.over]

    def result(self, date: str) -> Summary | None:
        attempt = self.by_date.get(date)
        return attempt if attempt and attempt.over else None


class RoundKeeper:
    def __init__(
        self, session: Session, keeper: Keeper, streak: Streak, device: "Device", has_weights: "HasWeights"
    ) -> None:
        self._session, self._keeper, self._streak = session, keeper, streak
        self._device, self._has_weights = device, has_weights
        self.recounted: Signal[[]] = Signal()

    async def recount(self) -> Rounds:
        """Raises OSError if the history cannot be read."""
        rounds = Rounds(Days([], []))
        await self._keeper.each_summary(rounds.add)
        self._streak.write(rounds.days)
        self._streak.add(self._session.save)
        self.recounted.send()
        return rounds

    def unfiled(self) -> Rounds:
        """For when it cannot: this visit's rounds, on top of the days that were last counted."""
        rounds = Rounds(self._streak.days())
        for game in self._keeper.unfiled():
            rounds.add(game)
        return rounds

    async def play(self, rounds: Rounds, date: str) -> None:
        """Start a date's round, or go on with it. One that was missed or seen is for practice. Raises OSError."""
        attempt = rounds.by_date.get(date)
        save = await self._keeper.fetch(attempt.id) if attempt and not attempt.over else None
        if save:
            self._session.open(save)
        else:
            is_practice = attempt or date < self._device.today() or await self.was_begun(date)
            self._session.deal(daily.record(date), About(practice=True) if is_practice else About(daily=date))

    async def was_begun(self, date: str) -> bool:
        """Even if that game has been deleted."""
        return (await self._keeper.attempts_at(Save(Game(daily.record(date)), About()))).any_on("daily")

    async def add_pro_to_table(self) -> None:
        """Kept with the round, so that it stands whatever Pro learns later."""
        about = self._session.save.about
        if await self._has_weights():
            scores = await self._device.run(daily.pros_scores(about.daily))
            if self._session.save.about is about:
                about.pro = scores
                self._session.note_about()

    async def add_pro(self, game: Summary) -> None:
        """To a finished round that was kept without Pro's score."""
        if is_date(game.daily) and not game.rival_scores and await self._has_weights():
            game.rival, game.rival_scores = PRO, await self._device.run(daily.pros_scores(game.daily))
            await self._keeper.note_result(game)
