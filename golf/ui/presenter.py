"""Shows a driver's updates one after another, and passes it what the viewer does."""

from golf.browser import dom, first_paint, tasks
from golf.engine.view import View
from golf.play.drivers.driver import Driver, Update
from golf.ui.input.focus import Focus
from golf.ui.motion.animator import Animator
from golf.ui.table.commentary import Commentary
from golf.ui.table.table import Table
from golf.ui.table.tips import Tips

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from golf.play.drivers.driver import Action

    class EarlyChoices(Protocol):
        """Keeps what the viewer chooses before the table is ready for it."""

        def forget(self) -> None: ...

        def follow(self, update: Update) -> None: ...

        def play_due(self, invitation: Update) -> None: ...


class Presenter:
    view: View  # that of the update being shown

    def __init__(self, table: Table, animator: Animator, tips: Tips, focus: Focus) -> None:
        self._table, self._animator, self._tips, self._focus = table, animator, tips, focus
        self._commentary = Commentary()
        self._following = tasks.OneAtATime()
        self.is_at_rest = False
        self.driver = Driver()
        self.invitation: Update | None = None  # the update on the table, while the viewer may act on it
        self.early_choices: EarlyChoices | None = None
        self.on_rest: Callable[[], object] = lambda: None  # but not while a move of the viewer's is on its way
        self.on_ending: Callable[[Update | None], object] = lambda _: None  # None once the table has moved on

    def present(self, driver: Driver) -> None:
        """Give the table to a driver. Whatever was moving is dropped."""
        self.driver.stop()
        self.driver = driver
        self._animator.reset()
        self.on_ending(None)
        self._withdraw()
        self._tips.hide()
        self._commentary.clear()
        if self.early_choices:
            self.early_choices.forget()
        dom.find("#panel").replaceChildren()
        first = driver.start(self._withdraw)
        self.view, self.is_at_rest = first.view, False
        self._table.lay(first.view, driver)
        if not driver.has_panel:
            first_paint.keep_table(is_for_reload_only=driver.occasion == "live")
        if not first.events:
            self._rest(first)
        self._following.start(self._follow(driver, first))

    def show_status(self) -> None:
        """What can change with no move: who is here, and who is being waited for."""
        self._table.show_presence(self.driver.presence())
        if self.is_at_rest:
            self._table.say(self.driver.prompt(self.view))
            self._table.name_next(self.view)

    def speak(self, text: str) -> None:
        self._commentary.speak(text)

    def submit(self, action: "Action") -> None:
        if self.invitation:
            self.driver.submit(self.invitation.view.seat, action)

    async def _follow(self, driver: Driver, first: Update) -> None:
        if first.events:
            await self._show(first)
        while True:
            await self._show(await driver.next_update())

    async def _show(self, update: Update) -> None:
        self.view, self.is_at_rest = update.view, False
        if not update.view.over:
            self.on_ending(None)
        self._table.lay(update.view, self.driver)
        self._tips.follow(update.view)
        if self.early_choices:
            self.early_choices.follow(update)
        if update.events:
            self._commentary.tell(update.events, update.view)
            await self._animator.animate(update.events, update.view)
            self._commentary.show_move(update.events, update.view)
        self._rest(update)

    def _withdraw(self) -> None:
        self.invitation = None
        self._table.withdraw()

    def _rest(self, update: Update) -> None:
        view = update.view
        self._table.render(view)
        self.is_at_rest = True
        self.show_status()
        if view.over:
            self.on_ending(update)
        if update.sent:
            self._table.mark_sent(view.seat, update.sent)
        if update.invites and self.driver.is_shown():
            self._invite(update)
        elif view.turn is None and self.driver.occasion == "live":
            self._table.offer_looking_back(view)
        if not update.sent and (self.driver.is_shown() or not view.held):
            self.on_rest()

    def _invite(self, update: Update) -> None:
        view, self.invitation = update.view, update
        if update.covered:
            self._tips.hide()
            self._commentary.hush()
            self._commentary.speak(self._table.cover(view))
            self._focus.keep()
            return
        self._table.invite(view)
        if self.driver.has_panel:
            return
        self._animator.call_on_viewer(update.events, view)
        if self.early_choices:
            self.early_choices.play_due(update)
        if self.invitation:
            self._tips.offer(view)
            self._commentary.speak(self.driver.prompt(view))
            self._focus.keep()
