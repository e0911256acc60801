"""Another try at a decision of a review."""

from golf.bots.coach import SLIP, Advice
from golf.browser import dom
from golf.engine.moves import Move
from golf.features.coach.advice import move_name
from golf.features.coach.claims import price
from golf.features.coach.review import Decision
from golf.features.coach.screens.question import QuestionPanel
from golf.session.session import Session
from golf.table.drawing.table import Table
from golf.text.language import _
from golf.widgets import dialogs


class RetryPanel:
    """The review gives its List and Next buttons their work."""

    def __init__(self, decision: Decision, advice: Advice, session: Session, table: Table, rules_name: str) -> None:
        self._decision, self._advice = decision, advice
        self._question = question = QuestionPanel(decision.view, advice, self._judge, session, table, rules_name)
        self.element = question.panel
        self.element.querySelector(".list").hidden = False
        dom.focus(dialogs.on(self.element, ".answer", self._give_answer))
        played = _("Your move: {move}.", move=move_name(decision.view, decision.move))
        if decision.cost:
            table.mark_worse(decision.view.seat, decision.move)
            question.say(" ".join([played, _("It cost you {price}. Can you do better?", price=price(decision.cost))]))
        else:
            question.reveal(" ".join([played, _("Well played! Here is what the coach would do.")]), decision.move)

    def _judge(self, move: Move) -> None:
        cost = self._advice.cost(move)
        if cost < SLIP:
            self._question.reveal(
                _("Yes!") if move is self._advice.best else _("Yes! This move is about as good."), self._decision.move
            )
        else:
            name = move_name(self._decision.view, move)
            self._question.say(_("{move}? That costs you {price}. Try again.", move=name, price=price(cost)))

    def _give_answer(self) -> None:
        self._question.reveal("", self._decision.move)
        self._question.explain()
