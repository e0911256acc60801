"""Opens a replay, a challenge or the daily round from the address. None harms the game in progress.

A link stays in the address, for a reload to find, until its replay is left or its challenge is accepted.
"""

from golf.browser import guard, page, tasks
from golf.engine.errors import GolfError
from golf.play.keeping import challenges, links
from golf.play.keeping.saves import Save
from golf.play.session import Session
from golf.ui.notes import note
from golf.ui.screens import challenge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

_latest = object()  # stands for the last link followed


async def follow(
    session: Session,
    replay: "Callable[[Save, Callable[[], None]], Awaitable[None]]",
    daily: "Callable[[], Awaitable[None]]",
) -> None:
    global _latest
    _latest = this = object()
    fragment = page.fragment()

    def is_in_address() -> bool:
        return _latest is this and page.fragment() == fragment

    def forget() -> None:
        if is_in_address():
            page.set_fragment("")

    try:
        link = links.unpack(fragment)
        if link.kind == "replay":
            save = await tasks.sliced(links.read_replay(guard.parse_json(link.json), link.turns))
            if is_in_address():
                await replay(save, forget)
            return
        if link.kind == "challenge":
            await challenge.invite(challenges.read_challenge(guard.parse_json(link.json)), session, forget)
            return
        if fragment.lower().startswith("daily") and not page.FRAMED:
            tasks.spawn(daily())
    except GolfError as error:
        note(f"The link could not be opened. {error}.")
    forget()
