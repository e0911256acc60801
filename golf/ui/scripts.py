"""What scripts, and a page that embeds the game, can call and hear."""

from golf.browser import guard, host, page
from golf.engine.moves import Move
from golf.engine.view import View
from golf.play.drivers.game import RealPlay
from golf.play.outcome import outcome
from golf.play.session import Session
from golf.play.setup.options import Options, from_script
from golf.ui import dialogs
from golf.ui.notes import note
from golf.ui.preferences import Preferences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

    from golf.engine.rules import Json


class GameListener:
    def __init__(self, on_game_over: "Callable[[View], object]", between_holes: "Callable[[], object]") -> None:
        self._on_game_over, self._between_holes = on_game_over, between_holes

    def moved(self, seat: int, move: Move, hole: int) -> None:
        host.emit("move", {"seat": seat, "move": move.text, "hole": hole + 1})

    def finished_hole(self, view: View, play: RealPlay) -> None:
        host.emit("hole", {"hole": view.hole + 1, "scores": view.scores[-1], "totals": view.totals()})
        if view.over:
            self._on_game_over(view)
            host.emit("game", outcome(view, play))
        else:
            self._between_holes()

    def refused(self, reason: str) -> None:
        note(f"{reason}. Start a new game to play on.")


def publish(session: Session, preferences: Preferences, open_table: "Callable[[Json, str], Awaitable[str]]") -> None:
    """Make `window.golf`."""

    async def load(record: object) -> None:
        await session.load(guard.parse_json(record) if isinstance(record, str) else record)
        dialogs.close_all()

    def adopt(given: object) -> Options:
        options = from_script(given, guard.parse_json)
        options.override(preferences.settings)
        preferences.apply()
        return options

    async def new_game(given: object) -> None:
        session.deal(adopt(given).record(page.random_text()))
        dialogs.close_all()

    async def invite(given: object) -> str:
        options = adopt(given)
        return await open_table(options.record(page.random_text()), options.relays)

    host.publish(session.record, {"load": load, "newGame": new_game, "invite": invite})
