from golf.browser import dom, page, sharing, tasks
from golf.features.history.screens import file_text
from golf.shell.parts import Parts
from golf.shell.router import Router, Routes
from golf.table import timing
from golf.widgets import dialogs, forms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from golf.features.history.kept import KeptRecords
    from golf.features.history.screens.transfer import Transfer

RESULT_OPENS_MS = 500  # by then, even with no confetti


def wire(parts: Parts, router: Router) -> Routes:
    session, keeper, settings, persistence = parts.session, parts.keeper, parts.settings, parts.persistence

    def kept_and_transfer() -> "tuple[KeptRecords, Transfer]":
        from golf.features.history.kept import KeptRecords
        from golf.features.history.screens.transfer import Transfer

        kept = KeptRecords(session, keeper, [parts.stores.of(kind) for kind in parts.features.kinds()])
        return kept, Transfer(kept, parts.history, settings, parts.preferences.apply)

    async def show(files: "list[Any] | None" = None) -> None:
        """After importing any files."""
        from golf.features.history.screens.history import HistoryScreen
        from golf.features.history.screens.rows import Rows
        from golf.features.history.screens.statistics import StatisticsPane

        kept, transfer = kept_and_transfer()
        rows = Rows(session, keeper, parts.features, router, parts.address.is_locked)
        statistics = StatisticsPane(keeper, parts.device, parts.downloads.weights)
        await HistoryScreen(kept, parts.history, rows, statistics, transfer).show(files or [])
        await router.call("live-tables", dom.find("#history-dialog"))

    def show_safekeeping() -> None:
        from golf.features.history.screens import safekeeping

        is_from_history = bool(dom.find("#history-dialog"))
        safekeeping.show(kept_and_transfer()[1], persistence)
        if is_from_history:
            forms.way_back(dom.find("#safekeeping-dialog"), show)

    async def warn_of_erasure() -> None:
        if persistence.erases_after_a_week() and not settings.warned_of_erasure.value:
            from golf.features.history.screens import safekeeping

            await safekeeping.warn_once(session, keeper, settings, show_safekeeping)

    async def offer_safekeeping() -> None:
        """At the end of a game of any kind."""
        if not page.FRAMED and not persistence.asks_the_player():
            tasks.spawn(persistence.persist())
        await tasks.sleep(RESULT_OPENS_MS + timing.CONFETTI * parts.timeline.scale)
        await warn_of_erasure()

    parts.listener.hole_finished.listen(lambda view: tasks.spawn(offer_safekeeping()) if view.over else None)
    if page.FRAMED:
        sharing.downloaded.listen(lambda name, blob: tasks.spawn(file_text.show(name, blob)))
    elif not page.fragment() and not session.play.is_remote and not dialogs.is_open():  # else they came for that
        tasks.spawn(warn_of_erasure())
    return {"history": show, "import": show, "safekeeping": show_safekeeping, "offer-safekeeping": offer_safekeeping}
