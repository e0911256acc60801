"""Carries out what a tap, a drag or a key chose."""

from golf.browser import dom, tasks
from golf.engine.moves import KNOCK
from golf.table.drawing.table import Table
from golf.table.drawing.tips import Tips
from golf.table.drivers.driver import NEXT_HOLE, Update
from golf.table.gestures import spots
from golf.table.gestures.choices import Choices, Outcome
from golf.table.input.elements import element_at
from golf.table.motion.animator import Animator
from golf.table.motion.shake import shake
from golf.table.presenter import Presenter
from golf.text import narration
from golf.text.language import _
from golf.widgets import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.browser.web import Element
    from golf.table.drivers.driver import Action


class Actions:
    def __init__(
        self, presenter: Presenter, table: Table, animator: Animator, tips: Tips, play_on: "Callable[[], object]"
    ) -> None:
        """`play_on` is the button's work once a game is over."""
        self._presenter, self._table, self._play_on = presenter, table, play_on
        self._animator, self._tips = animator, tips
        self._choices = Choices()
        self._marked: list[Element] = []
        presenter.presented.listen(self._forget)
        presenter.showing.listen(self._follow)
        presenter.invited.listen(self._play_due)

    def choose(self, spot: str, at: float, may_hurry: bool = True) -> None:
        """`at` is when the gesture was made, however late a busy page hears of it."""
        presenter = self._presenter
        if self._animator.peeks.are_at(spot):
            self._carry_out(self._choices.when_peeking(spot, at, presenter.invitation))
        elif presenter.invitation:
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
            self._play_due(self._presenter.invitation)

    def _forget(self) -> None:
        self._choices = Choices()
        self._mark_waiting()

    def _follow(self, update: Update) -> None:
        self._choices.follow(update)
        self._mark_waiting()

    def _play_due(self, invitation: Update) -> None:
        self._carry_out(self._choices.due(invitation, tasks.now()))

    def _carry_out(self, outcome: Outcome, may_hurry: bool = True) -> None:
        self._mark_waiting()
        if outcome.action:
            self._take(outcome.action)
        elif outcome.puts_down:
            self._animator.peeks.put_down(outcome.spot)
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
            self._play_on()
        else:
            self._presenter.submit(action)

    def _confirm_knock(self) -> None:
        asked = self._presenter.invitation

        def knock() -> None:
            if self._presenter.invitation is asked:
                self._presenter.submit(KNOCK)

        dialog = dialogs.show("confirm-knock", _("Knock now?"))
        dom.fill(dialog, consequence=narration.knock_warning(self._presenter.view))
        dialogs.on(dialog, ".primary", knock)
