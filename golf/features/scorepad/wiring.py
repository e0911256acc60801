from golf.browser import page, tasks
from golf.features.scorepad import SCOREPAD
from golf.shell.parts import Parts
from golf.shell.router import Router

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.features.scorepad.screens.scorepad import Scorepad
    from golf.shell.router import Routes


def wire(parts: Parts, router: Router) -> "Routes":
    made: list[Scorepad] = []

    async def show(pad_id: str = "") -> None:
        from golf.features.scorepad.screens.scorepad import Scorepad

        if not made:
            made.append(
                Scorepad(
                    parts.session,
                    parts.keeper,
                    parts.stores,
                    parts.settings,
                    parts.tab_store,
                    parts.device,
                    parts.animator,
                    parts.timeline,
                )
            )
        await made[0].show(pad_id)

    if parts.tab_store.get(SCOREPAD) and page.was_reloaded() and not page.fragment():
        tasks.spawn(show())
    return {"scorepad": show}
