from golf.browser import page, tasks
from golf.features.scorepad import OPEN_PAD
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
                    parts.settings,
                    parts.tab_store,
                    parts.device,
                    parts.animator,
                    parts.timeline,
                )
            )
        await made[0].show(pad_id)

    open_pad = parts.tab_store.get(OPEN_PAD)
    if open_pad and page.was_reloaded() and not page.fragment():
        tasks.spawn(show(open_pad))
    return {"scorepad": show}
