"""Carries out what a tap, a drag or a key chose."""

from golf.browser import dom
from golf.engine.moves import KNOCK
from golf.play import narration
from golf.play.drivers.driver import NEXT_HOLE
from golf.play.session import Session
from golf.ui import dialogs
from golf.ui.presenter import Presenter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.play.drivers.driver import Action


class Actions:
    def __init__(self, presenter: Presenter, session: Session) -> None:
        self._presenter, self._session = presenter, session

    def take(self, action: "Action") -> None:
        if action is KNOCK and not self._presenter.driver.has_panel:
            self._confirm_knock()
        elif action is NEXT_HOLE and self._presenter.view.over:
            self._session.play_again()
        else:
            self._presenter.submit(action)

    def _confirm_knock(self) -> None:
        asked = self._presenter.invitation

        def knock() -> None:
            if self._presenter.invitation is asked:
                self._presenter.submit(KNOCK)

        dialog = dialogs.show("confirm-knock", "Knock and go out?")
        dom.fill(dialog, consequence=narration.knock_warning(self._presenter.view))
        dialogs.on(dialog, ".primary", knock)
