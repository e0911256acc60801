"""What scripts, and a page that embeds the game, can call and hear."""

from golf.browser import guard, host, page, tasks
from golf.engine.errors import GolfError
from golf.engine.moves import Move
from golf.engine.view import View
from golf.late import Late
from golf.session.options import from_script
from golf.session.outcome import outcome
from golf.session.session import Session
from golf.shell.preferences import Preferences
from golf.shell.waiting_router import WaitingRouter
from golf.signals import Signal
from golf.table.drivers.game import RealPlay
from golf.text.language import _
from golf.widgets import dialogs
from golf.widgets.notes import note

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable


class GameListener:
    def __init__(self, say: "Late[Callable[[GolfError], str]]") -> None:
        self._say = say
        self.hole_finished: Signal[[View]] = Signal()  # once its tally has been shown

    def moved(self, seat: int, move: Move, hole: int) -> None:
        host.emit("move", {"seat": seat, "move": move.text, "hole": hole + 1})

    def finished_hole(self, view: View, play: RealPlay) -> None:
        host.emit("hole", {"hole": view.hole + 1, "scores": view.scores[-1], "totals": view.totals()})
        self.hole_finished.send(view)
        if view.over:
            host.emit("game", outcome(view, play))

    def refused(self, error: GolfError) -> None:
        tasks.spawn(self._explain(error))

    async def _explain(self, error: GolfError) -> None:
        say = await self._say.get()
        note(" ".join([say(error), _("Start a new game to play on.")]))


def publish(session: Session, preferences: Preferences, router: WaitingRouter, of_features: list[str]) -> None:
    """Make `window.golf`, with the methods that are named too."""

    async def load(record: object) -> None:
        await session.load(guard.parse_json(record) if isinstance(record, str) else record)
        dialogs.close_all()

    async def new_game(given: object) -> None:
        options = from_script(given, guard.parse_json)
        preferences.adopt(options)
        session.deal(options.record(page.random_text()))
        dialogs.close_all()

    def feature_method(name: str) -> "Callable[[object], Awaitable[object]]":
        return lambda given: router.call_method(name, given)

    methods = {name: feature_method(name) for name in of_features}
    host.publish(lambda: session.play.record(), dict(methods, load=load, newGame=new_game))
