"""Which game is on the table, and which driver is running it."""

from golf.engine.game import Game
from golf.late import Late
from golf.session.modes import GameMode, UnaidedMode, usual_mode
from golf.session.options import Options
from golf.session.portraits import give_portrait
from golf.store.game_journal import GameJournal
from golf.store.journal import are_same
from golf.store.on_table import GameOnTable
from golf.store.saves import About, Save
from golf.store.settings import Settings
from golf.table.drivers.driver import NEXT_HOLE, Driver
from golf.table.drivers.game import GameDriver, RealPlay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.device import Device
    from golf.engine.rules import Json
    from golf.session.feature import Features
    from golf.store.keeper import Keeper
    from golf.table.drivers.game import Listener
    from golf.table.drivers.runner import HasWeights


class Session:
    """`present` puts a driver on the table. `address` holds this page's parameters."""

    _game: GameDriver
    _on_table: GameOnTable

    def __init__(
        self,
        journal: GameJournal,
        keeper: "Late[Keeper]",
        device: "Device",
        address: Options,
        settings: Settings,
        features: "Late[Features]",
        present: "Callable[[Driver], object]",
        has_weights: "HasWeights",
        listener: "Listener",
    ) -> None:
        self._keeper, self._device, self._address, self._features = keeper, device, address, features
        self._present, self._has_weights, self._listener = present, has_weights, listener
        self._journal, self._settings = journal, settings
        self._remote: RealPlay | None = None  # while it has the table, this device's own game waits
        self._holds_back = False
        self.is_lent = False  # a replay or a retry has the table, and the game waits untouched

    @property
    def save(self) -> Save:
        """This device's own game."""
        return self._on_table.save

    def note_hint(self) -> None:
        self._on_table.note_hint()

    def note_about(self) -> None:
        """Save a change to the game's `about`, which no move has brought."""
        self._on_table.keep()

    @property
    def play(self) -> RealPlay:
        """The game that the player is in."""
        return self._remote or self._game

    async def shown(self) -> Save | None:
        """What Review, Replay and Share are about. A remote game has nothing for them until a hole is finished."""
        while self.play.is_filing:
            await self._device.sleep(20)
        return self.play.save

    def if_replaced(self) -> str:
        return self.play.if_replaced()

    async def begin(
        self, is_same_visit: bool, holds_back: bool = False, spares: "Callable[[Save], bool]" = lambda _: False
    ) -> bool:
        """Reopen the last game, unless the address describes another. Held back, it waits for `take_back`.

        `spares` hears of a game that is about to make way, and may keep it on the table.
        Returns whether a new game is on the table. The page has begun to deal it already.
        """
        self._holds_back = holds_back
        save = await self._restore()
        if save and save.over and self._journal.is_unannounced(save.about.id):
            self._device.spawn(self._announce_missed_end(save))
        # After "New game" the address still describes the old one, and a reload must not bring that back.
        is_reload = save and is_same_visit and save.about.query == self._address.of_game
        resumed = save if save and (is_reload or self._address.describe(save) or spares(save)) else None
        opened = resumed or Save(Game(self._address.record(self._device.random_text())), About())
        if not resumed:
            give_portrait(opened.game.seats, self._settings)
        if usual_mode(opened) is UnaidedMode and not await self._features.hurry():
            self._device.spawn(self._adopt_mode(opened))
        self.open(opened)
        self._holds_back = False
        return not resumed and not holds_back

    async def _restore(self) -> Save | None:
        """What the journal cannot give may be in the history, if that can be had in time."""
        for game_id in self._journal.in_use():
            save = await self._journal.reopen(game_id)
            if save:
                return save
            if await self._keeper.hurry():
                return await self._keeper.now().restore()
        return None

    async def _adopt_mode(self, save: Save) -> None:
        """For a feature's game that had to be laid before the features arrived."""
        await self._features.get()
        if save is self.save and not self.is_lent:
            self._lay(save)
        else:
            self.mode_of(save).note_progress()

    def deal(self, record: "Json", about: About | None = None) -> None:
        self.open(Save(Game(record), about or About()), deal=True)

    def play_again(self) -> None:
        if self._remote:
            self._remote.submit(self._remote.near_seat, NEXT_HOLE)
        else:
            seed = self._device.random_text()
            self.deal(self._address.record(seed) if self._address.is_locked else self.save.same_table(seed))

    async def load(self, record: object) -> None:
        """Open a script's record. It is a new game, unless it carries on the one in progress."""
        save = Save((await self._device.run(Save.opening(record))).game, About())
        if save.course().includes(self.save.course()) and self.save.is_begun():
            save.about = self.save.about.copy()
        elif save.over:
            save.about.id = save.course().fingerprint()  # so that loading it twice keeps it once
        self.open(save)

    def open(self, save: Save, deal: bool = False) -> None:
        """Put a game on the table. The one that was there goes to the history."""
        if self._remote:
            self._remote.give_way()
        if deal:
            give_portrait(save.game.seats, self._settings)
        self._lay(save, deal)

    def _lay(self, save: Save, deal: bool = False) -> None:
        save.about.query = self._address.of_game
        self._on_table = GameOnTable(save, self._journal, self._device)
        self._on_table.keep()
        self._game = self._driver_of(self._on_table, deal)
        self._game.mode.note_progress()
        if not self._remote and not self._holds_back:
            self.take_back()
        self._device.spawn(self._game.count_attempt())

    def _driver_of(self, on_table: GameOnTable, deal: bool) -> GameDriver:
        mode = self.mode_of(on_table.save)
        return GameDriver(
            on_table, mode, self._journal, self._finished_before, self._device, self._has_weights, self._listener, deal
        )

    def mode_of(self, save: Save) -> GameMode:
        own = self._features.now().mode_of(save) if self._features.is_here else None
        return own or usual_mode(save)(save, self._settings, self._device, is_offered=False)

    async def _finished_before(self, save: Save) -> int:
        return await (await self._keeper.get()).finished_before(save)

    async def _announce_missed_end(self, save: Save) -> None:
        ended = self._driver_of(GameOnTable(save, self._journal, self._device), deal=False)
        await ended.count_attempt()
        ended.announce_if_missed(save.view())
        ended.stop()

    def allows(self, save: Save) -> bool:
        """Whether a game may be played here. A locked page has its own, and any that its owner has let in."""
        return not self._address.is_locked or self._address.describe(save) or self.mode_of(save).passes_lock()

    def sit_at(self, remote: RealPlay) -> None:
        self._remote = remote
        self.take_back()

    def leave(self, remote: RealPlay) -> None:
        if remote is self._remote:
            self._remote = None
            self.take_back()

    def lend(self, driver: Driver) -> None:
        self.is_lent = True
        self._present(driver)

    def take_back(self) -> None:
        self.is_lent = False
        self._present(self.play)

    async def catch_up(self) -> None:
        """If the game in progress has gone further in another tab or on another device, go on from there."""
        behind, copies = self.save, self._keeper.now() if self._keeper.is_here else self._journal
        ahead = await copies.further_on(behind)
        if ahead and behind is self.save and ahead.course().includes(behind.course()):
            self._lay(ahead)
        elif self._keeper.is_here:
            await self._game.count_attempt()

    async def sync(self) -> None:
        """Make the table, the journal and the history agree. Call this before reading the history."""
        await self.catch_up()
        await (await self._keeper.get()).file_everything()

    async def delete(self, game_id: str) -> Save | None:
        """Delete a game, and return it for Undo. If it is in progress, a fresh deal takes its place."""
        keeper = await self._keeper.get()
        save = await keeper.fetch(game_id)
        if save:
            if are_same(save, self.save):
                self._lay(Save(Game(save.same_table(self._device.random_text())), About()))
            await keeper.delete(save)
        return save
