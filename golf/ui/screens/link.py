"""Opens a replay, a challenge, a set of rules or the daily round from the address. None harms the game in progress.

A link stays in the address, for a reload to find, until its replay is left or its challenge is accepted.
"""

from golf.browser import guard, page, tasks
from golf.engine.errors import GolfError
from golf.play.keeping import challenges, links
from golf.play.keeping.saves import Save
from golf.play.session import Session
from golf.play.setup.options import from_script
from golf.ui.notes import note
from golf.ui.screens import challenge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

_OF_RULES = ("preset", "holes", "rules", "rules_name")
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
        if fragment.lower().startswith("daily") and session.address.offers_daily:
            tasks.spawn(daily())
        elif fragment.lower().startswith("setup="):
            _deal(session, fragment.partition("=")[2])
    except GolfError as error:
        note(f"The link could not be opened. {error}.")
    forget()


def _deal(session: Session, query: str) -> None:
    """Rules that were shared from an embedded game, with this page's seats."""
    if session.address.is_locked:
        raise GolfError("This page plays only by its own rules")
    seats = {name: value for name, value in session.address.of_game.items() if name not in _OF_RULES}
    shared = {name: text for name, text in page.read_query(query) if name in _OF_RULES}
    session.deal(from_script(dict(seats, **shared), guard.parse_json).record(page.random_text()))
