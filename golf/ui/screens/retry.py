"""Another try at a decision of a review."""

from golf.bots.coach import SLIP, Advice
from golf.browser import dom
from golf.engine.moves import KNOCK, PASS, Move
from golf.play import words
from golf.play.coaching.advice import hint, move_name
from golf.play.coaching.review import Decision
from golf.play.drivers.retry import RetryDriver
from golf.play.session import Session
from golf.ui import dialogs
from golf.ui.screens.panels import open_panel
from golf.ui.table.table import Table


class RetryPanel:
    """The review gives its List and Next buttons their work."""

    def __init__(self, decision: Decision, advice: Advice, session: Session, table: Table, rules_name: str) -> None:
        self._view, self._advice, self._table = decision.view, advice, table
        self.element = panel = open_panel("retry", RetryDriver(decision.view, self._judge, rules_name), session)
        moves = decision.view.moves()
        dialogs.on(panel, ".retry-pass", lambda: self._judge(PASS)).hidden = PASS not in moves
        dialogs.on(panel, ".retry-knock", lambda: self._judge(KNOCK)).hidden = KNOCK not in moves
        dom.focus(dialogs.on(panel, ".answer", lambda: self._reveal("")))
        played, cost = move_name(decision.view, decision.move), words.decimal(decision.cost)
        if decision.cost:
            dom.fill(panel, text=f"Your move: {played}. It gave away {cost}. Can you do better?")
        else:
            self._reveal(f"Your move: {played}. Well played. ")

    def _judge(self, move: Move) -> None:
        cost = self._advice.cost(move)
        if cost < SLIP:
            self._reveal("Yes. ")
        else:
            name = words.capital(move_name(self._view, move))
            dom.fill(self.element, text=f"{name} gives away {words.decimal(cost)}. Try again.")

    def _reveal(self, lead: str) -> None:
        self._table.mark_best(self._view.seat, self._advice.best)
        dom.fill(self.element, text=lead + hint(self._view, self._advice, looking_back=True))
        self.element.querySelector(".answer").className = "answer plain"
        self.element.querySelector(".following").className = "following primary"
