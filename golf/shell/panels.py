"""The panel that takes the place of the prompt while a replay or a retry has the table."""

from golf.browser import dom
from golf.session.session import Session
from golf.table.drivers.driver import Driver
from golf.widgets import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element


def open_panel(template: str, driver: Driver, session: Session) -> "Element":
    """It goes when the table is given to any other driver."""
    dialogs.close_all()
    session.lend(driver)
    panel = dom.clone(template)
    dom.find("#panel").append(panel)
    dialogs.on(panel, ".leave", session.take_back)
    return panel
