"""The list of games, with the player's figures above it."""

from golf.browser import dom, page, sharing
from golf.features.history import descriptions, old_summaries
from golf.features.history.screens import statistics, transfer
from golf.features.scorepad import shelf
from golf.session.feature import Features
from golf.session.session import Session
from golf.shell.preferences import Preferences
from golf.shell.router import Router
from golf.store.counting import counts
from golf.store.keeper import Keeper
from golf.store.saves import Save
from golf.store.settings import Settings
from golf.store.summaries import SCOREPAD, Summary
from golf.widgets import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable
    from typing import Any, TypeVar

    from golf.browser.web import Element
    from golf.device import Device
    from golf.table.drivers.sources import HasWeights

    T = TypeVar("T")

PAGE = 20
UNREADABLE = "Your history could not be read, so games may be missing here. Nothing was deleted. Reload to try again."
UNKEPT = "Storage is blocked or full here, so only this visit’s games are shown. Export them before you leave."
UNSTORED = "The history cannot be stored here: storage is blocked or full. Export it before you leave."


class HistoryScreen:
    """A kind of game may have the routes KIND-result, KIND-resume, and KIND-complete to fill in its summary."""

    def __init__(
        self,
        session: Session,
        keeper: Keeper,
        settings: Settings,
        preferences: Preferences,
        features: Features,
        router: Router,
        device: "Device",
        has_weights: "HasWeights",
        is_locked: bool,
    ) -> None:
        self._session, self._keeper, self._settings, self._preferences = session, keeper, settings, preferences
        self._features, self._router, self._device, self._has_weights = features, router, device, has_weights
        self._is_locked, self._shelf = is_locked, shelf.Shelf(keeper, settings)

    async def show(self, files: "list[Any]") -> None:
        """After importing any files."""
        await self._session.sync()
        news = await transfer.import_files(files, self._keeper, self._settings, self._device) if files else ""
        if files:
            self._preferences.apply()
            await self._session.sync()
        unfiled_pads = [shelf.summarise(pad) for pad in await self._shelf.file_everything()]
        self._unfiled_pads = [pad.id for pad in unfiled_pads]
        self._dialog = dialog = dom.fill(dialogs.show("history", "History"), news=news)
        self._rows, self._counting = dialog.querySelector(".games"), dialogs.jobs(dialog)
        self._oldest: Summary | None = None
        self._completing = dialogs.jobs(dialog)
        self._incomplete: list[tuple[Element, Summary]] = []
        picker = dialogs.on(dialog, "[type=file]", lambda: self.show(list(picker.files)), "change")
        dialog.querySelector(".safekeeping").hidden = page.FRAMED
        dialogs.on(dialog, ".import", lambda: picker.click())
        dialogs.on(dialog, ".export", self._export)
        dialogs.on(dialog, ".more", lambda: self._reading(self._show_more()))
        dom.fill(dialog, problem=UNSTORED if self._keeper.waiting or unfiled_pads else "")
        self._rows.append(*[self._row(game) for game in unfiled_pads + self._keeper.unfiled()])
        dialogs.run(dialog, self._reading(self._fill()))

    async def _reading(self, work: "Awaitable[object]") -> None:
        try:
            await work
        except OSError:
            dom.fill(self._dialog, problem=UNREADABLE if self._keeper.can_reload() else UNKEPT)

    async def _fill(self) -> None:
        try:
            damaged, games = await self._keeper.history.damaged(PAGE), await self._keeper.newest(PAGE + 1)
        finally:
            self._rows.removeAttribute("aria-busy")
        statistics.make_room(self._dialog, self._keeper.unfiled() + games)
        self._rows.prepend(*[self._damaged_row(*entry) for entry in damaged])
        self._list(games)
        self._count()

    async def _show_more(self) -> None:
        self._list(await self._keeper.newest(PAGE + 1, self._oldest))

    def _list(self, games: list[Summary]) -> None:
        """One more than a page, if there are more to come."""
        self._rows.append(*[self._row(game) for game in games[:PAGE] if game.id not in self._unfiled_pads])
        self._dialog.querySelector(".more").hidden = len(games) <= PAGE
        self._dialog.querySelector(".empty").hidden = bool(self._rows.firstElementChild)
        if games:
            self._oldest = games[:PAGE][-1]
        if self._incomplete:
            self._completing.start(self._reading(self._complete()))

    async def _complete(self) -> None:
        for row, game in self._incomplete[:]:
            await old_summaries.complete(game, self._keeper)
            await self._router.call(game.occasion + "-complete", game)
            self._incomplete.pop(0)
            _describe(row, game, self._features.label_of(game))
        self._count()

    def _count(self) -> None:
        self._counting.start(
            self._reading(statistics.fill(self._dialog, self._keeper, self._device, self._has_weights))
        )

    async def _export(self) -> None:
        await self._session.sync()
        dom.fill(self._dialog, news="Exporting…")
        dom.fill(self._dialog, news=await transfer.export(self._keeper, self._settings))

    def _row(self, game: Summary) -> "Element":
        row = dom.clone("game")
        _describe(row, game, self._features.label_of(game))
        lacks_rival = not game.rival_scores and self._router.has(game.occasion + "-complete")
        if old_summaries.lacks_result(game) or (game.over and lacks_rival):
            self._incomplete.append((row, game))
        if game.level == SCOREPAD:
            self._wire_pad(row, game)
        else:
            self._wire_game(row, game)
        return row

    def _wire_pad(self, row: "Element", game: Summary) -> None:
        pad_id = shelf.id_of(game)
        self._offer(row, "resume", lambda: self._router.open("scorepad", pad_id), not game.over)
        self._offer(row, "open", lambda: self._router.open("scorepad", pad_id), game.over)
        self._offer_delete(row, lambda: self._shelf.delete(pad_id), self._shelf.undelete)

    def _wire_game(self, row: "Element", game: Summary) -> None:
        async def open_with(act: "Callable[[Save], Awaitable[None]]") -> None:
            save = await self._keeper.fetch(game.id)
            await (act(save) if save else self.show([]))

        def offer_route(action: str, route: str, is_offered: bool = True) -> None:
            is_offered = is_offered and self._router.has(route)
            self._offer(row, action, lambda: open_with(lambda save: self._router.open(route, save)), is_offered)

        async def offer_resume_if_allowed() -> None:
            save = await self._keeper.fetch(game.id)
            row.querySelector("[data-action=resume]").hidden = not (save and self._session.allows(save))

        offer_route("result", game.occasion + "-result", game.over and not (game.daily and game.is_repeat))
        self._offer(row, "resume", lambda: open_with(self._resume), not game.over and not self._is_locked)
        if self._is_locked and not game.over:
            dialogs.run(self._dialog, self._reading(offer_resume_if_allowed()))
        offer_route("replay", "replay")
        offer_route("review", "review", game.can_be_reviewed)
        offer_route("share", "share")
        self._offer_delete(row, lambda: self._session.delete(game.id), self._keeper.keep)

    def _offer(
        self, row: "Element", action: str, act: "Callable[[], Awaitable[None]]", is_offered: bool = True
    ) -> None:
        dialogs.on(row, f"[data-action={action}]", lambda: self._reading(act())).hidden = not is_offered

    def _offer_delete(
        self, row: "Element", remove: "Callable[[], Awaitable[T | None]]", restore: "Callable[[T], Awaitable[None]]"
    ) -> None:
        deleted: list[T] = []

        async def delete() -> None:
            removed = await remove()
            if removed:
                deleted.append(removed)
                self._mark_deleted(row, True)
            elif not deleted:
                await self.show([])

        async def undo() -> None:
            if deleted:
                await restore(deleted.pop())
                self._mark_deleted(row, False)

        self._offer(row, "delete", delete)
        dialogs.on(row, ".undo", undo)

    def _mark_deleted(self, row: "Element", is_deleted: bool) -> None:
        row.classList.toggle("deleted", is_deleted)
        dom.focus(row.querySelector(".undo" if is_deleted else "[data-action=delete]"))
        self._count()

    async def _resume(self, save: Save) -> None:
        dialogs.close_all()
        if self._router.has(save.about.occasion + "-resume"):
            await self._router.open(save.about.occasion + "-resume", save)
            return
        self._session.open(save)
        await self._session.catch_up()

    def _damaged_row(self, name: str, reason: str, text: str) -> "Element":
        row = dom.fill(dom.clone("damaged"), about=reason + ".")

        async def delete() -> None:
            await self._keeper.history.delete_damaged(name)
            row.remove()

        dialogs.on(row, ".download", lambda: sharing.download_damaged(text))
        dialogs.on(row, ".delete", lambda: self._reading(delete()))
        return row


def _describe(row: "Element", game: Summary, label: str) -> None:
    account, is_win = descriptions.describe(game), game.is_win and counts(game)
    about = f"{page.local_date(game.started)} · {descriptions.terms(game)}"
    about = f"{about}. {descriptions.left_out(game)}" if descriptions.left_out(game) else about
    dom.fill(
        row,
        state=account.start,
        rest=account.rest,
        kind=label or descriptions.label(game),
        who=", ".join(game.names),
        about=about,
    )
    dom.mark(row, "data-kind", descriptions.kind(game))
    row.classList.toggle("won", is_win)
    dom.set_icon(row.querySelector("svg"), "icon-cup" if is_win else "icon-flag" if game.over else "icon-play")
