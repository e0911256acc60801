"""A file dropped on the page is imported. Left to the browser, it would replace the game."""

from golf.browser import dom
from golf.shell.waiting_router import WaitingRouter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import DomEvent


def accept(router: WaitingRouter) -> None:
    def on_drop(event: "DomEvent") -> object:
        files = list(event.dataTransfer.files)
        if not files:
            return None
        event.preventDefault()
        return router.open("import", files)

    dom.listen_to_window("dragover", lambda event: event.preventDefault())
    dom.listen_to_window("drop", on_drop)
