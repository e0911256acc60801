"""Shows a driver's updates one after another, and passes it what the viewer does."""

from golf.browser import dom, first_paint, tasks
from golf.engine.view import View
from golf.signals import Signal
from golf.table.drawing.commentary import Commentary
from golf.table.drawing.focus import Focus
from golf.table.drawing.table import Table
from golf.table.drawing.tips import Tips
from golf.table.drivers.driver import Driver, Update
from golf.table.motion.animator import Animator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.table.drivers.driver import Action


class Presenter:
    update: Update  # the one being shown

    def __init__(self, table: Table, animator: Animator, tips: Tips, focus: Focus) -> None:
        self._table, self._animator, self._tips, self._focus = table, animator, tips, focus
        self._commentary = Commentary()
        self._following = tasks.OneAtATime()
        self.is_at_rest = False
        self.driver = Driver()
        self.invitation: Update | None = None  # the update on the table, while the viewer may act on it
        self.presented: Signal[[]] = Signal()  # another driver has the table
        self.showing: Signal[[Update]] = Signal()  # before an update's events are animated
        self.rendered: Signal[[Update]] = Signal()  # after them
        self.invited: Signal[[Update]] = Signal()  # the viewer may act
        self.settled: Signal[[]] = Signal()  # at rest, with no move of the viewer's on its way

    @property
    def view(self) -> View:
        return self.update.view

    @property
    def is_tallying(self) -> bool:
        return not self.is_at_rest and self.view.turn is None

    def present(self, driver: Driver) -> None:
        """Give the table to a driver. Whatever was moving is dropped."""
        self.driver.stop()
        self.driver = driver
        self._animator.reset()
        self._withdraw()
        self._tips.hide()
        self._commentary.clear()
        dom.find("#panel").replaceChildren()
        first = driver.start(self._withdraw)
        self.update, self.is_at_rest = first, False
        self.presented.send()
        self._table.lay(first, driver)
        if not driver.has_panel:
            first_paint.keep_table(is_for_reload_only=driver.is_remote)
        if not first.events:
            self._rest(first)
        self._following.start(self._follow(driver, first))

    def show_status(self) -> None:
        """What can change with no move: who is here, who is being waited for, and what the game is called."""
        self._table.name_game(self.view)
        self._table.show_presence(self.driver.presence())
        if self.is_at_rest:
            self._table.prompt(self.view, self.driver.prompt(self.view))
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
        self.update, self.is_at_rest = update, False
        self.showing.send(update)
        self._table.lay(update, self.driver)
        self._tips.follow(update)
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
        self.rendered.send(update)
        if update.sent:
            self._table.mark_sent(view.seat, update.sent)
        if update.invites and self.driver.is_shown():
            self._invite(update)
        elif view.turn is None and self.driver.is_remote:
            self._table.offer_looking_back(view)
        if not update.sent and (self.driver.is_shown() or not view.held):
            self.settled.send()

    def _invite(self, update: Update) -> None:
        view, self.invitation = update.view, update
        self._focus.scroll_home()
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
        self.invited.send(update)
        if self.invitation:
            self._tips.offer(view)
            self._commentary.speak(self.driver.prompt(view))
            self._focus.keep()
