from golf.browser import guard, tasks
from golf.features.replay.link import read_replay
from golf.features.replay.screens.panel import ReplayPanel
from golf.session import links
from golf.shell.parts import Parts
from golf.shell.router import FollowedLink, Router, Routes
from golf.shell.shown_game import about_a_game
from golf.store.saves import Save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def wire(parts: Parts, router: Router) -> Routes:
    def show(save: Save, forget_link: "Callable[[], None] | None" = None) -> None:
        ReplayPanel(save, parts.session, parts.device, parts.timeline, parts.downloads.weights, forget_link)

    async def follow(link: FollowedLink) -> None:
        sent = links.unpack(link.data, guard.parse_json)
        save = await tasks.sliced(read_replay(sent.data, sent.turns))
        if link.is_in_address():
            show(save, link.forget)

    return {"replay": about_a_game(parts.session, show), "#replay": follow}
