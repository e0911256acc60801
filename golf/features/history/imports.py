"""Takes in the games, scorepads and settings of an exported file, one entry at a time."""

from golf.engine.errors import GolfError
from golf.features.scorepad.reading import read_pad
from golf.features.scorepad.shelf import Shelf
from golf.store import rule_sets
from golf.store.keeper import Keeper
from golf.store.saves import Save
from golf.store.settings import Settings
from golf.text import words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.device import Device


class Import:
    """One file. Its methods raise OSError if the history cannot be stored; what was imported by then stays."""

    def __init__(self, keeper: Keeper, settings: Settings, device: "Device") -> None:
        self._keeper, self._settings, self._device = keeper, settings, device
        self._added = self._known = self._unreadable = self._rule_sets = self._tour_wins = self._pads = 0
        self._shelf = Shelf(keeper, settings)
        self._seen = {"game": 0, "scorepad": 0}
        self._first_problem = ""

    async def add_game(self, text: str) -> None:
        await self._keeper.history.upgrade()
        try:
            save = await self._device.run(Save.opening(self._device.parse_json(text)))
        except GolfError as error:
            await self._keeper.history.set_aside(text, str(error))
            self.refuse(error)
            return
        self._seen["game"] += 1
        if not await self._keeper.history.holds(save.course()) and await self._keeper.add(save):
            self._added += 1
        else:
            self._known += 1

    async def add_pad(self, text: str) -> None:
        try:
            pad = read_pad(self._device.parse_json(text))
        except GolfError as error:
            await self._keeper.history.set_aside(text, str(error))
            self.refuse(error, "scorepad")
            return
        self._seen["scorepad"] += 1
        pad.started = pad.started or self._device.timestamp()
        if await self._shelf.add(pad):
            self._pads += 1
        else:
            self._known += 1

    def refuse(self, error: GolfError, kind: str = "game") -> None:
        """Count a game or a scorepad that could not be opened."""
        self._unreadable += 1
        self._seen[kind] += 1
        self._first_problem = self._first_problem or f"{kind} {self._seen[kind]}: {error}"

    async def add_damaged(self, entry: object) -> None:
        """A save that was set aside where the file was made stays set aside here."""
        if isinstance(entry, list) and [type(part) for part in entry] == [str, str, str]:
            await self._keeper.history.set_aside(entry[2], entry[1])

    def add_settings(self, chosen: object) -> None:
        """Rule sets and wins on the tour are added to those here. Any other choice made on this device stands."""
        if not isinstance(chosen, dict):
            return
        for setting in self._settings.portable():
            value = chosen.get(setting.name)
            if not setting.accepts(value):
                continue
            if setting is self._settings.rule_sets:
                self._rule_sets = rule_sets.merge(self._settings, chosen[setting.name])
            elif setting is self._settings.tour_wins:
                self._tour_wins = self._settings.tour_wins.add(chosen[setting.name])
            elif not setting.is_chosen():
                setting.choose(value)

    def report(self) -> str:
        has_pads = bool(self._seen["scorepad"])
        parts = [f"{words.plural(self._added, 'game')} imported"] if self._seen["game"] or not has_pads else []
        if has_pads:
            parts.append(f"{words.plural(self._pads, 'scorepad')} imported")
        if self._rule_sets:
            parts.append(f"{words.plural(self._rule_sets, 'rule set')} added")
        if self._tour_wins:
            parts.append(f"{words.plural(self._tour_wins, 'tour win')} added")
        if self._known:
            parts.append(f"{self._known} already here")
        if self._unreadable:
            parts.append(f"{self._unreadable} could not be opened ({self._first_problem})")
        return ", ".join(parts)
