"""What scripts, and a page that embeds the game, can call and hear."""

from golf.browser import guard, host, page
from golf.engine.errors import GolfError
from golf.engine.moves import Move
from golf.engine.view import View
from golf.session.feature import Features
from golf.session.options import from_script
from golf.session.outcome import outcome
from golf.session.session import Session
from golf.shell.downloads import NOT_LOADED, Downloads
from golf.shell.preferences import Preferences
from golf.shell.router import Router
from golf.signals import Signal
from golf.table.drivers.game import RealPlay
from golf.text.language import _
from golf.widgets import dialogs
from golf.widgets.notes import note

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable


_METHOD = "golf."


class GameListener:
    def __init__(self) -> None:
        self.hole_finished: Signal[[View]] = Signal()  # once its tally has been shown

    def moved(self, seat: int, move: Move, hole: int) -> None:
        host.emit("move", {"seat": seat, "move": move.text, "hole": hole + 1})

    def finished_hole(self, view: View, play: RealPlay) -> None:
        host.emit("hole", {"hole": view.hole + 1, "scores": view.scores[-1], "totals": view.totals()})
        self.hole_finished.send(view)
        if view.over:
            host.emit("game", outcome(view, play))

    def refused(self, reason: str) -> None:
        note(" ".join([reason, _("Start a new game to play on.")]))


def publish(
    session: Session, preferences: Preferences, features: Features, downloads: Downloads, router: Router
) -> None:
    """Make `window.golf`."""

    async def load(record: object) -> None:
        await session.load(guard.parse_json(record) if isinstance(record, str) else record)
        dialogs.close_all()

    async def new_game(given: object) -> None:
        options = from_script(given, guard.parse_json)
        preferences.adopt(options)
        session.deal(options.record(page.random_text()))
        dialogs.close_all()

    def feature_method(route: str) -> "Callable[[object], Awaitable[object]]":
        async def method(given: object) -> object:
            if not await downloads.ask_for_features():
                raise GolfError(NOT_LOADED)
            return await router.call(route, given)

        return method

    routes = [route for feature in features.offered for route in feature.routes if route.startswith(_METHOD)]
    methods = {route[len(_METHOD) :]: feature_method(route) for route in routes}
    host.publish(lambda: session.play.record(), dict(methods, load=load, newGame=new_game))
