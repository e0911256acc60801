"""A position on the table, and a panel that asks for the best move. Retries and practice both use it."""

from golf.bots.coach import SLIP, Advice
from golf.browser import dom
from golf.engine.moves import DISCARD, KNOCK, PASS, Move
from golf.engine.view import View
from golf.features.coach.advice import hint
from golf.features.coach.claims import price
from golf.features.coach.habits import habit_of
from golf.features.coach.retry import RetryDriver
from golf.features.coach.screens.comparison import comparison
from golf.session.session import Session
from golf.shell.panels import open_panel
from golf.table.drawing.table import Table
from golf.text.language import _
from golf.widgets import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class QuestionPanel:
    """`judge` hears each move that is tried. Whoever asks gives the panel's Next button its work."""

    def __init__(
        self,
        view: View,
        advice: Advice,
        judge: "Callable[[Move], object]",
        session: Session,
        table: Table,
        rules_name: str,
    ) -> None:
        self._view, self._advice, self._table = view, advice, table
        self._worse = advice.best
        self.panel = panel = open_panel("question", RetryDriver(view, judge, rules_name), session)
        dialogs.on(panel, ".retry-discard", lambda: judge(DISCARD)).hidden = DISCARD not in view.moves()
        dialogs.on(panel, ".retry-pass", lambda: judge(PASS)).hidden = PASS not in view.moves()
        dialogs.on(panel, ".retry-knock", lambda: judge(KNOCK)).hidden = KNOCK not in view.moves()
        dialogs.on(panel, ".explain", self.explain)
        self.following = panel.querySelector(".following")

    def say(self, text: str) -> None:
        dom.fill(self.panel, text=text)

    def reveal(self, lead: str, played: Move) -> None:
        """Mark the best move, and beside it the player's if that was worse."""
        view, is_worse = self._view, self._advice.cost(played) >= SLIP
        self._table.mark_best(view.seat, self._advice.best)
        if is_worse:
            self._worse = played
            self._table.mark_worse(view.seat, played)
        self.say(f"{lead} {hint(view, self._advice, looking_back=True)}".strip())
        self.panel.querySelector(".explain").hidden = not is_worse
        for spent in (".answer", ".retry-discard", ".retry-pass", ".retry-knock"):
            self.panel.querySelector(spent).hidden = True
        self.following.className, self.following.hidden = "following primary", False
        dom.focus(self.panel.querySelector(".text") if self.following.disabled else self.following)

    def explain(self, title: str = "") -> None:
        dialog, habit = dialogs.show("why", title or _("Why?")), habit_of(self._view, self._advice, self._worse)
        caption = _("On average, your move costs you {price}.", price=price(self._advice.cost(self._worse)))
        dialog.querySelector(".instance").append(comparison(self._view, self._advice, self._worse, caption))
        dom.fill(dialog, advice=habit.advice if habit else "")
        dialogs.on(dialog, ".following", self._go_on).hidden = self.following.disabled

    def _go_on(self) -> None:
        dialogs.close_all()
        self.following.click()
