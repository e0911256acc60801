"""Wires the page together and starts the game loop."""

from golf.browser import dom, guard, host, offline, page, tasks
from golf.ui import startup
from golf.ui.app import App
from golf.ui.controls import Controls
from golf.ui.holding import Holding
from golf.ui.keyboard import Keyboard
from golf.ui.notes import note

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import DomEvent

LATE_DELAY = 60  # lets the first deal reach the screen before anything else is fetched


async def main() -> None:
    app = App()
    await startup.first_game(app)

    controls = Controls(app)
    Holding(app, controls)
    app.loop.on_invite = Keyboard(app, controls).keep_focus
    app.loop.on_game_over = lambda: tasks.spawn(app.screen("game_over", quietly=True))
    dom.listen_to_window("resize", lambda _: app.stage.skip())
    dom.listen_to_window("visibilitychange", lambda _: app.loop.on_visibility(), capture=True)
    dom.listen_to_window("hashchange", lambda _: _follow_link(app))
    if not page.FRAMED:
        dom.listen_to_window("dragover", lambda event: event.preventDefault())
        dom.listen_to_window("drop", lambda event: _on_drop(app, event))

    host.publish(
        lambda: app.loop.save.game.record(),
        {"load": lambda record: startup.load(app, record), "newGame": lambda given: startup.new_game(app, given)},
    )
    tasks.spawn(app.loop.run())
    host.emit("ready", {})
    tasks.later(LATE_DELAY, lambda: _after_the_deal(app))


async def _after_the_deal(app: App) -> None:
    await app.late.load()
    await _follow_link(app)
    ready = "A new version of Golf is ready. It starts the next time you open the page."
    await offline.install(lambda: note(ready, "Reload now", lambda: guard.call("location.reload")))


async def _follow_link(app: App) -> None:
    if page.fragment():
        await app.screen("link")


def _on_drop(app: App, event: "DomEvent") -> None:
    files = list(event.dataTransfer.files)
    if files:
        event.preventDefault()
        tasks.spawn(app.screen("transfer", files))


tasks.spawn(main())
