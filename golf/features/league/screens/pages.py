"""What the dialogs below the board share."""

from golf.browser import dom
from golf.engine.errors import GolfError
from golf.text.errors import say
from golf.text.language import _
from golf.widgets import dialogs, forms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

    from golf.browser.web import Element

NO_STORAGE = _("This browser will not let Golf store a league. Its storage is blocked or full.")


def show_page(template: str, title: str, go_back: "Callable[[], object]", depth: int = 1) -> "Element":
    dialog = dialogs.show(template, title)
    forms.way_back(dialog, go_back, depth)
    return dialog


async def succeeds(dialog: "Element", work: "Awaitable[object]") -> bool:
    """If not, the dialog says why."""
    try:
        await work
    except GolfError as error:
        dom.fill(dialog, problem=say(error))
    except OSError:
        dom.fill(dialog, problem=NO_STORAGE)
    else:
        return True
    return False


def on_submit(dialog: "Element", button: str, act: "Callable[[], object]") -> None:
    """Enter in a field presses the form's button."""
    dom.listen(dialog.querySelector("form"), "submit", lambda event: event.preventDefault())
    dialogs.on(dialog, button, act)


def confirm(
    title: str, text: str, label: str, act: "Callable[[], Awaitable[object]]", go_back: "Callable[[], object]"
) -> None:
    dialog = dom.fill(show_page("league-confirm", title, go_back, depth=2), asks=text, yes=label)
    dialogs.on(dialog, ".no", go_back)
    dialogs.on(dialog, ".yes", lambda: succeeds(dialog, act()))
