"""Carries out what a tap, a drag or a key chose."""

from golf.browser import dom, tasks
from golf.engine.moves import KNOCK
from golf.play import narration
from golf.play.drivers.driver import NEXT_HOLE, Update
from golf.play.gestures import spots
from golf.play.gestures.choices import Choices, Outcome
from golf.play.session import Session
from golf.ui import dialogs
from golf.ui.input.elements import element_at
from golf.ui.motion.animator import Animator
from golf.ui.motion.shake import shake
from golf.ui.presenter import Presenter
from golf.ui.table.table import Table
from golf.ui.table.tips import Tips

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element
    from golf.play.drivers.driver import Action


class Actions:
    def __init__(self, presenter: Presenter, session: Session, table: Table, animator: Animator, tips: Tips) -> None:
        self._presenter, self._session, self._table = presenter, session, table
        self._animator, self._tips = animator, tips
        self._choices = Choices()
        self._marked: list[Element] = []
        presenter.early_choices = self

    def choose(self, spot: str, at: float, may_hurry: bool = True) -> None:
        """`at` is when the gesture was made, however late a busy page hears of it."""
        presenter = self._presenter
        if presenter.invitation:
            self._carry_out(self._choices.when_invited(spot, at, presenter.invitation))
        elif presenter.driver.has_panel:
            self._carry_out(Outcome(hurries=True), may_hurry)
        else:
            self._carry_out(self._choices.when_not_invited(spot, at, presenter.view, presenter.is_at_rest), may_hurry)

    def open_with(self, slots: list[int]) -> None:
        """The viewer's cards that were tapped before there was a game."""
        view = self._presenter.view
        for slot in slots:
            self._choices.keep_for_opening(spots.card(view.seat, slot), tasks.now(), view)
        self._mark_waiting()
        if self._presenter.invitation:
            self.play_due(self._presenter.invitation)

    def forget(self) -> None:
        self._choices = Choices()
        self._mark_waiting()

    def follow(self, update: Update) -> None:
        self._choices.follow(update)
        self._mark_waiting()

    def play_due(self, invitation: Update) -> None:
        self._carry_out(self._choices.due(invitation, tasks.now()))

    def _carry_out(self, outcome: Outcome, may_hurry: bool = True) -> None:
        self._mark_waiting()
        if outcome.action:
            self._take(outcome.action)
        elif outcome.refusal:
            self._tips.answer(outcome.refusal)
            element = element_at(self._table, outcome.spot)
            if element:
                shake(element)
        elif outcome.hurries and may_hurry:
            self._animator.hurry()

    def _mark_waiting(self) -> None:
        while self._marked:
            self._marked.pop().removeAttribute("data-chosen")
        for spot in self._choices.waiting():
            element = element_at(self._table, spot)
            if element:
                dom.mark(element, "data-chosen", True)
                self._marked.append(element)

    def _take(self, action: "Action") -> None:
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
