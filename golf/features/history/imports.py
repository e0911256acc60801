"""Takes in the records and settings of an exported file, one entry at a time."""

from golf.engine.errors import GolfError
from golf.store import rule_sets
from golf.store.branching import BranchingStore
from golf.store.history import History
from golf.store.settings import Settings
from golf.text.errors import say
from golf.text.language import _, ngettext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Import:
    """One file. Its methods raise OSError if the history cannot be stored; what was imported by then stays."""

    def __init__(self, stores: "list[BranchingStore[Any]]", history: History, settings: Settings) -> None:
        self._kinds, self._history, self._settings = [store.kind for store in stores], history, settings
        self._added: dict[str, int] = {}  # by the name of each kind that the file has
        self._known = self._unreadable = self._rule_sets = self._tour_wins = 0
        self._first_problem = ""

    async def add(self, store: "BranchingStore[Any]", text: str, number: int) -> None:
        """`number` is its place in its list, from 0."""
        self._added.setdefault(store.kind.name, 0)
        try:
            is_news = await store.take_in(text)
        except GolfError as error:
            self.refuse(error, number)
        else:
            self._added[store.kind.name] += is_news
            self._known += not is_news

    def refuse(self, error: GolfError, number: int) -> None:
        """Count a record that could not be opened."""
        if not self._unreadable:
            self._first_problem = _("Number {number} in the list: {why}", number=number + 1, why=say(error))
        self._unreadable += 1

    async def add_damaged(self, entry: object) -> None:
        """A save that was set aside where the file was made stays set aside here."""
        if isinstance(entry, list) and [type(part) for part in entry] == [str, str, str]:
            await self._history.set_aside(entry[2], entry[1])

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
        said = [kind.imported(self._added[kind.name]) for kind in self._kinds if kind.name in self._added]
        said = said or [self._kinds[0].imported(0)]
        if self._rule_sets:
            said.append(ngettext("{count} set of rules added.", "{count} sets of rules added.", self._rule_sets))
        if self._tour_wins:
            said.append(ngettext("{count} tour win added.", "{count} tour wins added.", self._tour_wins))
        if self._known:
            said.append(ngettext("{count} was already here.", "{count} were already here.", self._known))
        if self._unreadable:
            said.append(ngettext("{count} could not be opened.", "{count} could not be opened.", self._unreadable))
            said.append(self._first_problem)
        return " ".join(said)
