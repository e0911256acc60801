"""The coach's review of a hole or a game."""

from golf.bots.coach import advise
from golf.browser import dom, tasks
from golf.play import players, words
from golf.play.coaching.advice import move_name
from golf.play.coaching.review import Decision, Review, review
from golf.play.keeping.saves import Save
from golf.play.session import Session
from golf.ui import dialogs
from golf.ui.screens import forms
from golf.ui.screens.retry import RetryPanel
from golf.ui.table.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element


def _luck(source: str, points: float) -> str:
    return f"Luck: the {source} {'saved' if points > 0 else 'cost'} you"


class ReviewScreen:
    def __init__(self, save: Save, session: Session, table: Table) -> None:
        self._rules_name = save.rules_name
        self._session, self._table, self._record = session, table, save.record()
        view = save.view()
        self._people = [(str(number), view.seats[number].name) for number in players.people(view.seats)]
        self._finished = len(view.scores)
        self._asked = (str(view.seat), "all" if view.over else str(self._finished - 1))
        self._reviews: dict[tuple[str, str], Review] = {}

    def show(self) -> None:
        dialog = dialogs.show("review", "Review")
        who = forms.add_options(dialog.querySelector("[name=who]"), self._people)
        holes = [(str(hole), f"Hole {hole + 1}") for hole in range(self._finished)]
        which = forms.add_options(dialog.querySelector("[name=which]"), [("all", "Every hole")] + holes)
        who.value, which.value = self._asked
        who.hidden = len(self._people) < 2
        filling = dialogs.jobs(dialog)
        dom.listen(dialog, "change", lambda _: filling.start(self._fill(dialog, (who.value, which.value))))
        filling.start(self._fill(dialog, self._asked))

    async def _fill(self, dialog: "Element", asked: tuple[str, str]) -> None:
        self._asked = seat, which = asked
        dom.fill(dialog, slips="", sound="", skill="…", deal="…", draws="…")
        dom.fill(dialog, verdict="The coach is going through your moves…")
        if asked not in self._reviews:
            holes = range(self._finished) if which == "all" else range(int(which), int(which) + 1)
            self._reviews[asked] = await tasks.sliced(review(self._record, int(seat), holes))
        result = self._reviews[asked]
        ordered = result.costliest_first()
        sound = sum([not decision.cost for decision in ordered])
        dom.fill(
            dialog,
            verdict=f"{sound} of your {len(ordered)} decisions were as good as Pro's, on what you could see then.",
            skill=words.decimal(result.given_away()),
            deal=words.decimal(abs(result.deal_luck)),
            deal_luck=_luck("deal", result.deal_luck),
            draws=words.decimal(abs(result.draw_luck)),
            draws_luck=_luck("draws", result.draw_luck),
        )
        rows = [self._row(ordered, index) for index in range(len(ordered))]
        dialog.querySelector(".slips").replaceChildren(*rows[: len(rows) - sound])
        dialog.querySelector(".sound").replaceChildren(*rows[len(rows) - sound :])

    def _row(self, ordered: list[Decision], index: int) -> "Element":
        decision = ordered[index]
        row = dom.fill(
            dom.clone("decision"),
            where=f"Hole {decision.view.hole + 1}",
            what=words.capital(move_name(decision.view, decision.move)),
            cost=words.decimal(decision.cost, "+") if decision.cost else "Best",
        )
        dialogs.on(row, "button", lambda: self._retry(ordered, index))
        return row

    async def _retry(self, ordered: list[Decision], index: int) -> None:
        advice = await tasks.sliced(advise(ordered[index].view))
        panel = RetryPanel(ordered[index], advice, self._session, self._table, self._rules_name).element
        dialogs.on(panel, ".list", self._back_to_list)
        dialogs.on(panel, ".following", lambda: self._retry(ordered, index + 1)).disabled = index + 1 == len(ordered)

    def _back_to_list(self) -> None:
        self._session.take_back()
        self.show()
