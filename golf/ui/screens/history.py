"""The list of games, with the player's figures above it."""

from golf.browser import dom, page, sharing
from golf.play import words
from golf.play.history import History, Summary
from golf.play.saves import Save
from golf.ui import dialogs
from golf.ui.app import App
from golf.ui.screens import archive, figures

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element

PAGE = 20


async def show(app: App, news: str = "") -> None:
    history = await archive.everything(app)
    games, damaged = await history.summaries(), await history.damaged()
    dialog = dom.fill(dialogs.show("history", "History"), news=news or archive.NOT_KEPT * history.refused)
    rows, shown = dialog.querySelector(".games"), 0

    def more() -> None:
        nonlocal shown
        rows.append(*[_row(app, history, game) for game in games[shown : shown + PAGE]])
        shown += PAGE
        dialog.querySelector(".more").hidden = shown >= len(games)

    async def export() -> None:
        sharing.download(f"golf-history-{page.today()}.json", await history.export())

    picker = dialog.querySelector("[type=file]")
    dom.listen(picker, "change", lambda _: app.screen("transfer", list(picker.files)))
    dialogs.on(dialog, ".import", lambda: picker.click())
    dialogs.on(dialog, ".export", export)
    dialogs.on(dialog, ".more", more)
    rows.append(*[_damaged_row(history, *entry) for entry in damaged])
    more()
    await figures.fill(app, dialog, games)


def _row(app: App, history: History, game: Summary) -> "Element":
    points = words.number(sum(game.scores))
    state = f"{'Won' if game.won else 'Lost'} with {points}" if game.over else f"At hole {len(game.scores) + 1}"
    kind = "Daily round" if game.daily else f"{game.rules}, {words.plural(game.holes, 'hole')}"
    about = f"{page.local_date(game.started)} · {kind} · {words.capital(game.level)}"
    row = dom.fill(dom.clone("game"), state=state, who=", ".join(game.names), about=about)
    row.classList.toggle("won", game.won)
    deleted: list[Save] = []

    async def act(action: str) -> None:
        save = await archive.fetch(app, game.id)
        if not save:
            await show(app)
        elif action == "resume":
            archive.resume(app, save)
        elif action == "share":
            await app.screen("share", save)
        elif action == "delete":
            if save is app.loop.save:
                app.discard_game()
            app.journal.remove(game.id)
            await history.delete(game.id)
            deleted.append(save)
            row.classList.add("deleted")
            dom.focus(row.querySelector(".undo"))
        else:
            await app.screen(action, save.game)

    async def undo() -> None:
        await history.file(deleted.pop())
        row.classList.remove("deleted")
        dom.focus(row.querySelector("[data-action=delete]"))

    for button in row.querySelectorAll("[data-action]"):
        dom.listen(button, "click", lambda event: act(event.target.getAttribute("data-action") or ""))
    dialogs.on(row, ".undo", undo)
    row.querySelector("[data-action=resume]").hidden = game.over
    row.querySelector("[data-action=review]").hidden = not game.scores or game.level == "watched"
    return row


def _damaged_row(history: History, game_id: str, reason: str, text: str) -> "Element":
    row = dom.fill(dom.clone("damaged"), about=reason + ".")

    async def delete() -> None:
        await history.delete(game_id)
        row.remove()

    dialogs.on(row, ".download", lambda: sharing.download("golf-damaged.json", text))
    dialogs.on(row, ".delete", delete)
    return row
