"""New game, on a page whose owner has locked the set-up."""

from golf.browser import dom, page
from golf.session.options import Options
from golf.session.session import Session
from golf.text import words
from golf.widgets import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.engine.rules import Json


def show(session: Session, address: Options, invite: "Callable[[Json], object]") -> None:
    rivals = words.listed([seat.name for seat in address.seats()[1:]])
    rules = address.rules()
    terms = f"{words.capital(words.length(rules.holes, rules.target))}, against {rivals}."
    dialog = dom.fill(dialogs.show("locked-setup", "New game"), terms=terms, if_replaced=session.if_replaced())

    def start(begin: "Callable[[Json], object]") -> None:
        dialogs.close_all()
        begin(address.record(page.random_text()))

    dialogs.on(dialog, "#deal", lambda: start(session.deal))
    dialogs.on(dialog, ".invite", lambda: start(invite))
