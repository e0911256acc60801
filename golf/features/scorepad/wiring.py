from golf.browser import page, tasks
from golf.features.scorepad import SCOREPAD
from golf.shell.parts import Parts
from golf.shell.router import Router, Routes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.features.scorepad.screens.scorepad import Scorepad


def wire(parts: Parts, router: Router) -> Routes:
    made: list[Scorepad] = []

    def offer_safekeeping() -> None:
        tasks.spawn(router.call("offer-safekeeping"))

    async def show(pad_id: str = "") -> None:
        from golf.features.scorepad.kind import PADS
        from golf.features.scorepad.screens.scorepad import Scorepad, TableSide

        if not made:
            table = TableSide(
                parts.session, parts.settings, parts.animator, parts.timeline, parts.address.title, offer_safekeeping
            )
            made.append(Scorepad(parts.stores.of(PADS), parts.keeper, parts.tab_store, parts.device, table))
        await made[0].show(pad_id)

    if parts.tab_store.get(SCOREPAD) and page.was_reloaded() and not page.fragment():
        tasks.spawn(show())
    return {"scorepad": show}
