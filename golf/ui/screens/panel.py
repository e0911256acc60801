"""The panel that takes the place of the prompt while a replay or a review has the table."""

from golf.browser import dom
from golf.ui import dialogs
from golf.ui.app import App

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element


def open_panel(app: App, template: str) -> "Element":
    """Call before the guest visits, so that the last guest leaves first."""
    app.loop.visit(None)
    dialogs.close_all()
    panel = dom.clone(template)
    dom.find("#panel").replaceChildren(panel)
    dialogs.on(panel, ".leave", lambda: app.loop.visit(None))
    return panel
