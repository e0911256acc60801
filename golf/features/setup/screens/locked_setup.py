"""New game, on a page whose owner has locked the set-up."""

from golf.browser import dom, page
from golf.session.options import Options
from golf.session.session import Session
from golf.text import formats
from golf.text.language import _, ngettext
from golf.widgets import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.engine.rules import Json


def show(session: Session, address: Options, invite: "Callable[[Json], object]") -> None:
    rules, rivals = address.rules(), formats.all_of([seat.name for seat in address.seats()[1:]])
    if rules.target:
        terms = ngettext(
            "You play against {rivals} until somebody has {count} point.",
            "You play against {rivals} until somebody has {count} points.",
            rules.target,
            rivals=rivals,
        )
    else:
        terms = ngettext(
            "You play {count} hole against {rivals}.",
            "You play {count} holes against {rivals}.",
            rules.holes,
            rivals=rivals,
        )
    dialog = dom.fill(dialogs.show("locked-setup", _("New game")), terms=terms, if_replaced=session.if_replaced())

    def start(begin: "Callable[[Json], object]") -> None:
        dialogs.close_all()
        begin(address.record(page.random_text()))

    dialogs.on(dialog, "#deal", lambda: start(session.deal))
    dialogs.on(dialog, ".invite", lambda: start(invite))
