"""Routes that are about a game. A list names one, and a button means the game on the table."""

from golf.browser import tasks
from golf.session.session import Session
from golf.store.saves import Save
from golf.text.language import _
from golf.widgets import dialogs
from golf.widgets.notes import note, withdraw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

NOTHING_YET, NOTHING_YET_MS = _("There is nothing to look back on until a hole is finished."), 8000


def about_a_game(session: Session, show: "Callable[[Save], object]") -> "Callable[[Save | None], Awaitable[None]]":
    async def route(save: Save | None = None) -> None:
        save = save or await session.shown()
        if save:
            show(save)
        else:
            dialogs.close_all()
            note(NOTHING_YET)
            tasks.later(NOTHING_YET_MS, lambda: withdraw(NOTHING_YET))

    return route
