"""The list of games, with the player's figures above it."""

from golf.browser import dom, page, sharing, tasks
from golf.engine.fields import Fields
from golf.play.keeping import accounts, results
from golf.play.keeping.counting import counts
from golf.play.keeping.saves import Save
from golf.play.keeping.summaries import SCOREPAD, Summary
from golf.play.scorepad import shelf
from golf.play.session import Session
from golf.play.streak import Streak
from golf.ui import dialogs
from golf.ui.preferences import Preferences
from golf.ui.screens import challenge, statistics, transfer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable
    from typing import Any, TypeVar

    from golf.browser.web import Element
    from golf.play.drivers.sources import HasWeights

    T = TypeVar("T")

PAGE = 20
UNREADABLE = "Your history could not be read, so games may be missing here. Nothing was deleted. Reload to try again."
UNKEPT = "Storage is blocked or full here, so only this visit’s games are shown. Export them before you leave."
UNSTORED = "The history cannot be stored here: storage is blocked or full. Export it before you leave."


class GameScreens(Fields):
    """The screens that a row can open for its game."""

    replay: "Callable[[Save], Awaitable[None]]"
    review: "Callable[[Save], Awaitable[None]]"
    share: "Callable[[Save], Awaitable[None]]"
    daily: "Callable[[str], Awaitable[None]]"
    come_back: "Callable[[str], Awaitable[None]]"  # to a live table
    scorepad: "Callable[[str], Awaitable[None]]"


class HistoryScreen:
    def __init__(
        self,
        session: Session,
        preferences: Preferences,
        streak: Streak,
        has_weights: "HasWeights",
        screens: GameScreens,
    ) -> None:
        self._session, self._keeper, self._preferences = session, session.keeper, preferences
        self._streak, self._has_weights, self._screens = streak, has_weights, screens
        self._shelf = shelf.Shelf(self._keeper, preferences.settings)

    async def show(self, files: "list[Any]") -> None:
        """After importing any files."""
        await self._session.sync()
        news = await transfer.import_files(files, self._session, self._preferences) if files else ""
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
        if files:
            self._recount_streak()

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
            await results.complete(game, self._session, self._has_weights)
            self._incomplete.pop(0)
            _describe(row, game)
        self._count()

    def _recount_streak(self) -> None:
        tasks.spawn(self._reading(self._streak.recount(self._keeper)))

    def _count(self) -> None:
        self._counting.start(self._reading(statistics.fill(self._dialog, self._session, self._has_weights)))

    async def _export(self) -> None:
        await self._session.sync()
        dom.fill(self._dialog, news="Exporting…")
        dom.fill(self._dialog, news=await transfer.export(self._keeper, self._preferences.settings))

    def _row(self, game: Summary) -> "Element":
        row = dom.clone("game")
        _describe(row, game)
        if results.lacks_result(game):
            self._incomplete.append((row, game))
        if game.level == SCOREPAD:
            self._wire_pad(row, game)
        else:
            self._wire_game(row, game)
        return row

    def _wire_pad(self, row: "Element", game: Summary) -> None:
        pad_id = shelf.id_of(game)
        self._offer(row, "resume", lambda: self._screens.scorepad(pad_id), not game.over)
        self._offer(row, "open", lambda: self._screens.scorepad(pad_id), game.over)
        self._offer_delete(row, lambda: self._shelf.delete(pad_id), self._shelf.undelete)

    def _wire_game(self, row: "Element", game: Summary) -> None:
        async def open_with(act: "Callable[[Save], Awaitable[None]]") -> None:
            save = await self._keeper.fetch(game.id)
            await (act(save) if save else self.show([]))

        async def show_result(save: Save) -> None:
            if game.daily:
                await self._screens.daily(game.daily)
            else:
                challenge.show(save)

        async def offer_resume_if_allowed() -> None:
            save = await self._keeper.fetch(game.id)
            row.querySelector("[data-action=resume]").hidden = not (save and self._session.allows(save))

        is_locked = self._session.address.is_locked
        has_result = game.over and (
            game.occasion == "challenge" or (bool(game.daily) and counts(game) and self._session.address.offers_daily)
        )
        self._offer(row, "result", lambda: open_with(show_result), has_result)
        self._offer(row, "resume", lambda: open_with(self._resume), not game.over and not is_locked)
        if is_locked and not game.over:
            dialogs.run(self._dialog, self._reading(offer_resume_if_allowed()))
        self._offer(row, "replay", lambda: open_with(self._screens.replay))
        self._offer(row, "review", lambda: open_with(self._screens.review), game.can_be_reviewed)
        self._offer(row, "share", lambda: open_with(self._screens.share))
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
        if row.getAttribute("data-kind") == "daily":
            self._recount_streak()

    async def _resume(self, save: Save) -> None:
        dialogs.close_all()
        if save.about.live:
            await self._screens.come_back(save.about.live)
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


def _describe(row: "Element", game: Summary) -> None:
    account, is_win = accounts.account(game), game.is_win and counts(game)
    about = f"{page.local_date(game.started)} · {accounts.terms(game)}"
    about = f"{about}. {accounts.left_out(game)}" if accounts.left_out(game) else about
    dom.fill(
        row, state=account.start, rest=account.rest, kind=accounts.label(game), who=", ".join(game.names), about=about
    )
    dom.mark(row, "data-kind", accounts.kind(game))
    row.classList.toggle("won", is_win)
    dom.set_icon(row.querySelector("svg"), "icon-cup" if is_win else "icon-flag" if game.over else "icon-play")
