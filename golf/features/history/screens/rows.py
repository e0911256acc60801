"""A row of History: how a game went, and what can be done with it."""

from golf.browser import dom
from golf.features.history import descriptions, old_summaries
from golf.session.feature import Features
from golf.session.session import Session
from golf.shell.router import Router
from golf.store.branching import BranchingStore
from golf.store.counting import counts
from golf.store.keeper import Keeper
from golf.store.saves import Save
from golf.store.summaries import Summary
from golf.text import formats
from golf.widgets import dialogs, forms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable
    from typing import Any, Protocol

    from golf.browser.web import Element

    class RowList(Protocol):
        """The screen that a row is on. It tells the player if work cannot read the history."""

        async def show(self, files: list[Any]) -> None: ...
        async def reading(self, work: Awaitable[object]) -> None: ...
        def run(self, work: Awaitable[object]) -> None: ...
        def recount(self) -> None: ...


class Rows:
    """An occasion may have the routes NAME-result, NAME-resumable, NAME-resume, and NAME-complete for its summary."""

    def __init__(self, session: Session, keeper: Keeper, features: Features, router: Router, is_locked: bool) -> None:
        self._session, self._keeper, self._features = session, keeper, features
        self._router, self._is_locked = router, is_locked

    def make(self, game: Summary, store: "BranchingStore[Any] | None", screen: "RowList") -> "Element":
        row = dom.clone("game")
        self._describe(row, game)
        if game.is_game:
            self._offer_game(row, game, screen)
            _offer_delete(row, screen, lambda: self._session.delete(game.id), self._keeper)
        elif store:
            route, record_id = store.kind.name, store.kind.record_id(game)
            if self._router.has(route):
                _offer(row, screen, "open" if game.over else "resume", lambda: self._open_page(route, record_id))
            _offer_delete(row, screen, lambda: _delete(store, record_id), store)
        return row

    def is_incomplete(self, game: Summary) -> bool:
        lacks_rival = not game.rival_scores and self._router.has(game.occasion + "-complete")
        return old_summaries.is_incomplete(game) or (game.over and lacks_rival)

    async def complete(self, screen: "RowList", row: "Element", game: Summary) -> None:
        occasion = game.occasion
        await old_summaries.complete(game, self._keeper)
        if game.over:
            await self._router.call(game.occasion + "-complete", game)
            if game.occasion != occasion:
                self._offer_route(row, game, screen, "result", game.occasion + "-result")
        self._describe(row, game)

    async def _open_page(self, route: str, *arguments: object) -> None:
        """A dialog that takes History's place leads back to it."""
        await self._router.open(route, *arguments)
        dialog = dom.find("dialog.sheet[open]:not(#history-dialog)")
        if dialog and not dialog.querySelector(".step-back"):
            forms.way_back(dialog, lambda: self._router.open("history"))

    def _describe(self, row: "Element", game: Summary) -> None:
        description, is_win = descriptions.describe(game), game.is_win and counts(game)
        dom.fill(
            row,
            state=description.heading,
            detail=description.detail,
            kind=self._features.label_of(game) or descriptions.label(game),
            who=", ".join(descriptions.names(game)),
            about=" · ".join([part for part in [formats.date(game.started)] + descriptions.terms(game) if part]),
            left_out=descriptions.left_out(game),
        )
        dom.mark(row, "data-kind", descriptions.kind(game))
        row.classList.toggle("won", is_win)
        dom.set_icon(row.querySelector("svg"), "icon-cup" if is_win else "icon-flag" if game.over else "icon-play")

    async def _open_with(self, game: Summary, screen: "RowList", act: "Callable[[Save], Awaitable[None]]") -> None:
        save = await self._keeper.fetch(game.id)
        await (act(save) if save else screen.show([]))

    def _offer_route(self, row: "Element", game: Summary, screen: "RowList", action: str, route: str) -> None:
        if self._router.has(route):
            _offer(
                row, screen, action, lambda: self._open_with(game, screen, lambda save: self._open_page(route, save))
            )

    def _offer_game(self, row: "Element", game: Summary, screen: "RowList") -> None:
        def offer_route(action: str, route: str) -> None:
            self._offer_route(row, game, screen, action, route)

        def offer_resume() -> None:
            _offer(row, screen, "resume", lambda: self._open_with(game, screen, self._resume))

        async def offer_resume_if_allowed() -> None:
            save = await self._keeper.fetch(game.id)
            if save and self._session.allows(save):
                offer_resume()

        async def offer_resume_if_possible() -> None:
            if await self._router.call(game.occasion + "-resumable", game):
                offer_resume()

        if not game.over and self._router.has(game.occasion + "-resumable"):
            screen.run(offer_resume_if_possible())
        elif not game.over and self._is_locked:
            screen.run(offer_resume_if_allowed())
        elif not game.over:
            offer_resume()
        elif not (game.daily and game.is_repeat):
            offer_route("result", game.occasion + "-result")
        if game.can_be_reviewed:
            offer_route("review", "review")
        offer_route("replay", "replay")
        offer_route("share", "share")

    async def _resume(self, save: Save) -> None:
        dialogs.close_all()
        if self._router.has(save.about.occasion + "-resume"):
            await self._router.open(save.about.occasion + "-resume", save)
            return
        self._session.open(save)
        await self._session.catch_up()


def _offer(row: "Element", screen: "RowList", action: str, act: "Callable[[], Awaitable[None]]") -> None:
    dialogs.on(row, f"[data-action={action}]", lambda: screen.reading(act())).hidden = False


async def _delete(store: "BranchingStore[Any]", record_id: str) -> object:
    await store.file_everything()
    record = await store.fetch(record_id)
    if record:
        await store.delete(record)
    return record


def _offer_delete(
    row: "Element", screen: "RowList", remove: "Callable[[], Awaitable[object]]", store: "BranchingStore[Any]"
) -> None:
    deleted: list[object] = []

    def mark() -> None:
        row.classList.toggle("deleted", bool(deleted))
        dom.focus(row.querySelector(".undo" if deleted else "[data-action=delete]"))
        screen.recount()

    async def delete() -> None:
        removed = await remove()
        if removed:
            deleted.append(removed)
            mark()
        elif not deleted:
            await screen.show([])

    async def undo() -> None:
        if deleted:
            await store.keep(deleted.pop())
            mark()

    _offer(row, screen, "delete", delete)
    dialogs.on(row, ".undo", undo)
