"""Opens a replay, a challenge or the daily round from the address. None harms the game in progress."""

from golf.browser import guard, page, tasks
from golf.engine.errors import GolfError
from golf.play.keeping import links
from golf.play.keeping.saves import Save
from golf.play.session import Session
from golf.ui.notes import note
from golf.ui.screens import challenge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable


async def follow(
    session: Session, replay: "Callable[[Save], Awaitable[None]]", daily: "Callable[[], Awaitable[None]]"
) -> None:
    try:
        kind, text = links.unpack(page.fragment())
        if kind == "replay":
            await replay(await tasks.sliced(Save.opening(guard.parse_json(text))))
        elif kind == "challenge":
            challenge.invite(links.read_challenge(guard.parse_json(text)), session)
        elif page.fragment().lower().startswith("daily") and not page.FRAMED:
            tasks.spawn(daily())
    except GolfError as error:
        note(f"The link could not be opened. {error}.")
    page.forget()
