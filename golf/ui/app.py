"""The parts of the page, and the things that the whole of it can do."""

from golf.browser import dom, guard, page, tasks
from golf.browser.storage import WebStore
from golf.engine import Game
from golf.play.options import Options, same_table
from golf.play.saves import Journal, Save
from golf.play.settings import Settings
from golf.ui import dialogs
from golf.ui.director import Director
from golf.ui.late import Late
from golf.ui.loop import Loop
from golf.ui.notes import note
from golf.ui.sounds import Sounds
from golf.ui.stage import Stage
from golf.ui.table import Table
from golf.ui.tips import Tips

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.rules import Json
    from golf.play.history import History

NO_SCREENS = "That part of Golf could not be loaded. Check your connection and try again."


class App:
    def __init__(self) -> None:
        self.scope = page.scope()
        device = WebStore("localStorage", self.scope)
        self.settings = Settings(device, guard.parse_json)
        self.journal = Journal(device, WebStore("sessionStorage", self.scope), page.random_text)
        self.table, self.stage, self.sounds = Table(), Stage(self.settings), Sounds(self.settings)
        self.director = Director(self.table, self.stage, self.sounds, self.settings)
        self.tips, self.late = Tips(self.settings), Late()
        self.loop = Loop(self.table, self.stage, self.director, self.sounds, self.tips, self.journal, self.late)
        self.options = Options(page.parameters(), guard.parse_json)  # of this page's address
        self.save: Save | None = None
        self.set_aside: list[Save] = []  # off the table, and not yet in the history
        self.history: History | None = None

    def deal(self, record: "Json", **about: object) -> None:
        self.open(Save(Game(record), about), deal=True)

    def play_again(self) -> None:
        self.deal(same_table(self.loop.game, page.random_text()))

    def discard_game(self) -> None:
        """Deal afresh, without keeping the game that was on the table."""
        self._lay(Save(Game(same_table(self.loop.save.game, page.random_text())), {}), deal=False)

    def open(self, save: Save, deal: bool = False) -> None:
        """Put a game on the table. The one that was there goes to the history."""
        if self.save and self.save.id != save.about.get("id"):
            self.set_aside.append(self.save)
            tasks.spawn(self.screen("archive", quietly=True))
        dialogs.close_all()
        self._lay(save, deal)

    def _lay(self, save: Save, deal: bool) -> None:
        save.about.setdefault("id", page.random_text())
        save.about.setdefault("started", page.timestamp())
        save.about["query"] = self.options.game
        self.save = save
        self.loop.open(save, deal)

    async def screen(self, name: str, *arguments: object, quietly: bool = False) -> None:
        """Run `show` of a module in `screens`, which arrive after the table is up."""
        if await self.late.screens():
            await __import__("golf.ui.screens." + name, None, None, ["show"]).show(self, *arguments)
        elif not quietly:
            note(NO_SCREENS)

    def choose(self, name: str, value: object) -> None:
        """The player changes a setting."""
        self.settings[name] = value
        page.forget(name)
        self.apply_settings()
        self.sounds.wake()
        if not self.stage.scale:
            self.stage.skip()

    def apply_settings(self) -> None:
        dom.mark(dom.root, "data-theme", self.settings["theme"])
        dom.mark(dom.root, "data-four-colour", self.settings["four_colour"])
        dom.mark(dom.find("#mute"), "aria-pressed", "false" if self.settings["sound"] else "true")
        dom.set_icon(dom.find("#mute svg"), "icon-sound" if self.settings["sound"] else "icon-muted")
