"""Which game is on the table, and which driver is running it."""

from golf.engine.game import Game
from golf.play.drivers.driver import Driver
from golf.play.drivers.game import GameDriver
from golf.play.drivers.sources import sources_for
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


class Session:
    """`present` puts a driver on the table. `address` holds this page's parameters."""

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
        self.device, self._present, self._has_weights, self._listener = device, present, has_weights, listener
        self._game = Driver()
        self.is_lent = False  # a replay or a retry has the table, and the game waits untouched

    @property
    def save(self) -> Save:
        """The game in progress."""
        return self.keeper.table

    async def begin(self, is_same_visit: bool) -> None:
        """Reopen the last game, unless the address describes another."""
        save = await self.keeper.restore()
        # After "New game" the address still describes the old one, and a reload must not bring that back.
        is_reload = save and is_same_visit and save.about.query == self.address.game
        if save and (is_reload or self.address.describe(save)):
            self.open(save)
        else:
            self.deal(self.address.record(self.device.random_text()))

    def deal(self, record: "Json", about: About | None = None) -> None:
        self.open(Save(Game(record), about or About()), deal=True)

    def play_again(self) -> None:
        self.deal(self.save.same_table(self.device.random_text()))

    async def load(self, record: object) -> None:
        """Open a script's record. It is a new game, unless it carries on the one in progress."""
        save = Save((await self.device.run(Save.opening(record))).game, About())
        if save.course().includes(self.save.course()) and self.save.is_begun():
            save.about = self.save.about.copy()
        elif save.game.over:
            save.about.id = save.course().fingerprint()  # so that loading it twice keeps it once
        self.open(save)

    def open(self, save: Save, deal: bool = False) -> None:
        """Put a game on the table. The one that was there goes to the history."""
        save.about.query = self.address.game
        self.keeper.put_on_table(save)
        sources = sources_for(save.game.seats, self.device, self._has_weights)
        self._game = GameDriver(save, self.keeper.write, sources, self._listener, deal)
        self.take_back()

    def lend(self, driver: Driver) -> None:
        self.is_lent = True
        self._present(driver)

    def take_back(self) -> None:
        self.is_lent = False
        self._present(self._game)

    async def catch_up(self) -> None:
        """If the game in progress has gone further in another tab or on another device, go on from there."""
        behind = self.save
        ahead = await self.keeper.further_on()
        if ahead and behind is self.save and ahead.course().includes(behind.course()):
            self.open(ahead)

    async def sync(self) -> None:
        """Make the table, the journal and the history agree. Call this before reading the history."""
        await self.catch_up()
        await self.keeper.file_everything()

    async def delete(self, game_id: str) -> Save | None:
        """Delete a game, and return it for Undo. If it is in progress, a fresh deal takes its place."""
        save = await self.keeper.fetch(game_id)
        if save:
            if save.is_same_game(self.save):
                self.open(Save(Game(save.same_table(self.device.random_text())), About()))
            await self.keeper.delete(save)
        return save
