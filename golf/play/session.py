"""Which game is on the table, and which driver is running it."""

from golf.engine.game import Game
from golf.play.drivers.driver import Driver
from golf.play.drivers.game import GameDriver
from golf.play.drivers.sources import sources_for
from golf.play.keeping import tour_wins
from golf.play.keeping.courses import trunk
from golf.play.keeping.keeper import Keeper
from golf.play.keeping.saves import About, Save
from golf.play.setup.options import Options

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.engine.rules import Json
    from golf.play.device import Device
    from golf.play.drivers.game import Listener
    from golf.play.drivers.sources import HasWeights
    from golf.play.live.driver import LiveDriver


class Session:
    """`present` puts a driver on the table. `address` holds this page's parameters."""

    _game: GameDriver

    def __init__(
        self,
        keeper: Keeper,
        device: "Device",
        address: Options,
        present: "Callable[[Driver], object]",
        has_weights: "HasWeights",
        listener: "Listener",
    ) -> None:
        self.keeper, self.address = keeper, address
        self.device, self._present, self._has_weights, self.listener = device, present, has_weights, listener

        self.live: LiveDriver | None = None  # while it has the table, the game in progress waits
        self._stand_up: Callable[[], object] = lambda: None
        self.on_present: Callable[[], object] = lambda: None  # follows each change of driver
        self._holds_back = False
        self.go_on_tour: Callable[[], object] = lambda: None  # after a match is won. The list of them arrives late
        self.is_lent = False  # a replay or a retry has the table, and the game waits untouched

    @property
    def save(self) -> Save:
        """The game in progress."""
        return self.keeper.table

    @property
    def shown(self) -> Save | None:
        """What Review, Replay and Share are about. A live game has nothing for them until a hole is finished."""
        return self.live.save if self.live else self.save

    async def until_filed(self) -> None:
        """Until `shown` has every hole that has finished."""
        while self.live and self.live.is_filing:
            await self.device.sleep(20)

    def record(self) -> "Json":
        return (self.live or self.save).record()

    def if_replaced(self) -> str:
        """What becomes of the game on the table, for a player who is about to start another."""
        if self.live:
            return self.live.if_left()
        return "The game on the table is kept in History." if self.save.is_begun() else ""

    async def begin(
        self, is_same_visit: bool, holds_back: bool = False, spares: "Callable[[Save], bool]" = lambda _: False
    ) -> bool:
        """Reopen the last game, unless the address describes another. Held back, it waits for `take_back`.

        `spares` hears of a game that is about to make way, and may keep it on the table.
        Returns whether a new game is on the table. The page has begun to deal it already.
        """
        self._holds_back = holds_back
        save = await self.keeper.restore()
        if save and save.over and self.keeper.is_unannounced(save.about.id):
            self.device.spawn(self._announce_missed_end(save))
        # After "New game" the address still describes the old one, and a reload must not bring that back.
        is_reload = save and is_same_visit and save.about.query == self.address.of_game
        resumed = save if save and (is_reload or self.address.describe(save) or spares(save)) else None
        self.open(resumed or Save(Game(self.address.record(self.device.random_text())), About()))
        self._holds_back = False
        return not resumed and not holds_back

    def deal(self, record: "Json", about: About | None = None) -> None:
        self.open(Save(Game(record), about or About()), deal=True)

    def play_again(self) -> None:
        if self.live:
            self.live.play_again()
        elif self._game.sequel.act:
            self._game.sequel.act()
        elif self.address.is_locked:
            self.deal(self.address.record(self.device.random_text()))
        elif tour_wins.is_win(self.save):
            self.go_on_tour()
        else:
            self.deal(self.save.same_table(self.device.random_text()), About(tour=self.save.about.tour))

    async def load(self, record: object) -> None:
        """Open a script's record. It is a new game, unless it carries on the one in progress."""
        save = Save((await self.device.run(Save.opening(record))).game, About())
        if save.course().includes(self.save.course()) and self.save.is_begun():
            save.about = self.save.about.copy()
        elif save.over:
            save.about.id = save.course().fingerprint()  # so that loading it twice keeps it once
        self.open(save)

    def open(self, save: Save, deal: bool = False) -> None:
        """Put a game on the table. The one that was there goes to the history."""
        self._stand_up()
        self._lay(save, deal)

    def _lay(self, save: Save, deal: bool = False) -> None:
        save.about.query = self.address.of_game
        self.keeper.put_on_table(save)
        sources = sources_for(save.game.seats, self.device, self._has_weights)
        self._game = GameDriver(save, self.keeper, sources, self.listener, deal)
        self._game.offers_hints = self._game.offers_hints and self.address.offers_hints
        if not self.live and not self._holds_back:
            self.take_back()
        self.device.spawn(self._count_attempt())

    async def _count_attempt(self) -> None:
        """Ahead of the game's end, so that scripts hear of that at once."""
        game = self._game
        game.attempt = 1 + await self.keeper.finished_before(self.save)

    async def _announce_missed_end(self, save: Save) -> None:
        ended = GameDriver(save, self.keeper, [], self.listener, deal=False)
        ended.attempt = 1 + await self.keeper.finished_before(save)
        ended.announce_if_missed(save.view())
        ended.stop()

    async def is_first_attempt(self) -> bool:
        """Whether no other game was begun on the deals that are on the table, before this one."""
        try:
            order = (await self.keeper.history.attempts(self.save.course())).in_order()
        except OSError:
            return True
        return not order or trunk(order[0]) == trunk(self.save.about.id)

    def allows(self, save: Save) -> bool:
        """Whether a game may be played here. A locked page has only its own, and perhaps the daily round."""
        address = self.address
        return not address.is_locked or address.describe(save) or bool(save.about.daily and address.offers_daily)

    def sit_at(self, live: "LiveDriver", stand_up: "Callable[[], object]") -> None:
        """`stand_up` is called if the player opens another game, and must lead to `leave_live`."""
        self.live, self._stand_up = live, stand_up
        self.take_back()

    def leave_live(self, live: "LiveDriver") -> None:
        if live is self.live:
            self.live, self._stand_up = None, lambda: None
            self.take_back()

    def lend(self, driver: Driver) -> None:
        self.is_lent = True
        self._present(driver)
        self.on_present()

    def take_back(self) -> None:
        self.is_lent = False
        self._present(self.live or self._game)
        self.on_present()

    async def catch_up(self) -> None:
        """If the game in progress has gone further in another tab or on another device, go on from there."""
        behind = self.save
        ahead = await self.keeper.further_on()
        if ahead and behind is self.save and ahead.course().includes(behind.course()):
            self._lay(ahead)
        else:
            await self._count_attempt()

    async def sync(self) -> None:
        """Make the table, the journal and the history agree. Call this before reading the history."""
        await self.catch_up()
        await self.keeper.file_everything()

    async def delete(self, game_id: str) -> Save | None:
        """Delete a game, and return it for Undo. If it is in progress, a fresh deal takes its place."""
        save = await self.keeper.fetch(game_id)
        if save:
            if save.is_same_game(self.save):
                self._lay(Save(Game(save.same_table(self.device.random_text())), About()))
            await self.keeper.delete(save)
        return save
