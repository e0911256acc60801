"""Opens a replay, a challenge or its answer, a set of rules or the daily round. None harms the game in progress.

A link stays in the address, for a reload to find, until its replay or its dialog is left, or its challenge is accepted.
"""

from golf.browser import guard, page, tasks
from golf.engine.errors import GolfError
from golf.play.keeping import challenges, fragments, links, rule_links
from golf.play.keeping.saves import Save
from golf.play.session import Session
from golf.ui.notes import note
from golf.ui.screens import challenge, shared_rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

LOCKED = "This page plays only by its own rules"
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

    kind, data = fragments.read(fragment)
    try:
        if kind == "replay":
            link = links.unpack(fragment)
            save = await tasks.sliced(links.read_replay(_parsed(link), link.turns))
            if is_in_address():
                await replay(save, forget)
            return
        if kind == "challenge":
            await _open_challenge(_parsed(links.unpack(fragment)), session, forget)
            return
        if kind == "setup":
            if session.address.is_locked:
                raise GolfError(LOCKED)
            shared = rule_links.read(data, session.address, page.read_query, guard.parse_json)
            shared_rules.show(shared, session, forget)
            return
        if kind == "daily" and session.address.offers_daily:
            tasks.spawn(daily())
    except GolfError as error:
        note(f"The link could not be opened. {error}.")
    forget()


def _parsed(link: links.Link) -> object:
    try:
        return guard.parse_json(link.json)
    except GolfError:
        raise GolfError(links.DAMAGED) from None


async def _open_challenge(data: object, session: Session, forget: "Callable[[], None]") -> None:
    if challenges.is_answer(data):
        challenge.show_answer(challenges.read_answer(data), forget)
        return
    save = challenges.read_challenge(data)
    if not challenges.suits(session.address, save):
        raise GolfError(f"{LOCKED}, and that challenge is a different game")
    await challenge.invite(save, session, forget)
