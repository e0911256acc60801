"""This tab's game. It is saved at every move, with the times at which it began and ended."""

from golf.store.game_journal import GameJournal
from golf.store.saves import Save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.device import Device


class GameOnTable:
    def __init__(self, save: Save, journal: GameJournal, device: "Device") -> None:
        self.save, self._journal, self._device = save, journal, device
        self._is_begun = save.is_begun()
        save.id, save.started = save.id or device.random_text(), save.started or device.timestamp()

    def keep_move(self) -> None:
        if not self._is_begun and self.save.is_begun():  # a deal may lie untouched for days
            self._is_begun, self.save.started = True, self._device.timestamp()
        if self.save.over:
            self.save.about.finished = self._device.today()
        self.keep()

    def note_hint(self) -> None:
        """Mark the game for good."""
        if not self.save.about.hinted:
            self.save.about.hinted = True
            self.keep()

    def keep(self) -> None:
        self._journal.write(self.save)
