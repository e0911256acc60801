"""The coach's review of a hole or a game: the costliest habit, and then every decision."""

from golf.bots.coach import advise
from golf.browser import dom, tasks
from golf.engine.moves import DRAW, KNOCK, PASS
from golf.engine.steps import finish
from golf.features.coach.advice import move_name
from golf.features.coach.claims import price
from golf.features.coach.costliest_habit import CostlyHabit, costliest_in
from golf.features.coach.practice import habits_under
from golf.features.coach.review import Decision, Review, review
from golf.features.coach.screens.comparison import comparison
from golf.session.session import Session
from golf.store.saves import Save
from golf.table.drawing.place import picture
from golf.table.drawing.table import Table
from golf.text import formats, players
from golf.text.language import _, ngettext
from golf.widgets import dialogs, forms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element

PATIENCE = 400  # ms, after which the costliest habit so far is shown while the other holes are reviewed


class ReviewScreen:
    def __init__(self, save: Save, session: Session, table: Table) -> None:
        self._rules_name = save.rules_name
        self._session, self._table, self._record = session, table, save.record()
        view = save.view()
        self._rules = view.rules
        self._people = [(str(number), players.full_names(view.seats)[number]) for number in players.people(view.seats)]
        self._finished = len(view.scores)
        self._asked = (str(view.seat), "all" if view.over else str(self._finished - 1))
        self._costliest: CostlyHabit | None = None
        self._ordered: list[Decision] = []

    def show(self) -> None:
        dialog = dialogs.show("review", _("Review"))
        who = forms.add_options(dialog.querySelector("[name=who]"), self._people)
        holes = [(str(hole), _("Hole {hole}", hole=hole + 1)) for hole in range(self._finished)]
        which = forms.add_options(dialog.querySelector("[name=which]"), [("all", _("Every hole"))] + holes)
        who.value, which.value = self._asked
        who.hidden = len(self._people) < 2
        filling, practising = dialogs.jobs(dialog), dialogs.jobs(dialog)
        dom.listen(dialog, "change", lambda _event: filling.start(self._fill(dialog, (who.value, which.value))))
        dialogs.on(dialog, ".practise", lambda: practising.start(self._practise(dialog)))
        dialogs.on(dialog, "details", lambda: self._list_sound(dialog), "toggle")
        filling.start(self._fill(dialog, self._asked))

    async def _fill(self, dialog: "Element", asked: tuple[str, str]) -> None:
        self._asked = seat, which = asked
        findings, began = dialog.querySelector(".findings"), tasks.now()
        findings.hidden = dialog.querySelector(".costliest").hidden = True
        dialog.querySelector("details").open = False
        dom.fill(dialog, slips="", sound="", kicker=_("The coach is going through your moves…"))
        self._costliest = None

        holes = range(self._finished) if which == "all" else range(int(which), int(which) + 1)

        def look_at(hole: int) -> None:
            dom.fill(dialog, kicker=_("Looking at hole {hole} of {holes}…", hole=hole + 1, holes=len(holes)))

        def on_hole(so_far: Review, hole: int) -> None:
            if hole != holes[-1]:
                look_at(hole + 1)
                if not self._costliest and tasks.now() > began + PATIENCE:
                    self._teach(dialog, costliest_in(so_far))

        if len(holes) > 1:
            look_at(0)
        result = await tasks.sliced(review(self._record, int(seat), holes, on_hole))
        self._teach(dialog, costliest_in(result))
        dom.fill(dialog, kicker=_("One thing to work on") if self._costliest else "")
        await tasks.sleep(0)  # that is painted before the long list is made
        self._list(dialog, result)
        findings.hidden = False

    def _teach(self, dialog: "Element", costliest: CostlyHabit | None) -> None:
        self._costliest = costliest
        dialog.querySelector(".costliest").hidden = not costliest
        if costliest:
            worst = costliest.slips[0]
            dom.fill(dialog, habit=costliest.title, advice=costliest.advice)
            drawn = comparison(worst.view, finish(advise(worst.view)), worst.move, _caption(costliest))
            dialog.querySelector(".instance").replaceChildren(drawn)
            dialog.querySelector(".practise").hidden = costliest.habit not in habits_under(self._rules)

    def _list(self, dialog: "Element", result: Review) -> None:
        self._ordered = ordered = result.costliest_first()
        slips = sum([bool(decision.cost) for decision in ordered])
        dom.fill(
            dialog,
            verdict=_verdict(len(ordered) - slips, len(result.decisions)),
            given_away="<1" if 0 < result.given_away() < 1 else formats.number(result.given_away()),
            deal=formats.number(abs(result.deal_luck)),
            deal_luck=_("A lucky deal saved you") if result.deal_luck > 0 else _("An unlucky deal cost you"),
            draws=formats.number(abs(result.draw_luck)),
            draws_luck=_("Lucky draws saved you") if result.draw_luck > 0 else _("Unlucky draws cost you"),
        )
        dialog.querySelector(".costly").hidden = not slips
        dialog.querySelector(".slips").replaceChildren(*[self._row(index) for index in range(slips)])

    def _list_sound(self, dialog: "Element") -> None:
        """They are many, and seldom looked at."""
        rows = dialog.querySelector(".sound")
        if dialog.querySelector("details").open and not rows.firstElementChild:
            rows.append(*[self._row(index) for index, decision in enumerate(self._ordered) if not decision.cost])

    def _row(self, index: int) -> "Element":
        decision = self._ordered[index]
        where = [_("Hole {hole}", hole=decision.view.hole + 1)] + ([decision.habit.title] if decision.habit else [])
        row = dom.fill(
            dom.clone("decision"),
            what=move_name(decision.view, decision.move),
            where=" · ".join(where),
            cost=formats.number(decision.cost, signed=True) if decision.cost >= 1 else "<1" if decision.cost else "",
        )
        row.querySelector(".cards").append(*[picture(card) for card in _cards_of(decision)])
        dialogs.on(row, "button", lambda: self._retry(index))
        return row

    async def _practise(self, dialog: "Element") -> None:
        from golf.features.coach.screens.practice import Practice

        if self._costliest:
            practice = Practice(self._session, self._table, self._rules)
            await practice.start(self._costliest.habit, self._costliest.slips, dialog.querySelector(".practise"))

    async def _retry(self, index: int) -> None:
        from golf.features.coach.screens.retry import RetryPanel

        decision = self._ordered[index]
        advice = await tasks.sliced(advise(decision.view))
        panel = RetryPanel(decision, advice, self._session, self._table, self._rules_name).element
        dialogs.on(panel, ".list", self._back_to_list)
        dialogs.on(panel, ".following", lambda: self._retry(index + 1)).disabled = index + 1 == len(self._ordered)

    def _back_to_list(self) -> None:
        self._session.take_back()
        self.show()


def _caption(costliest: CostlyHabit) -> str:
    hole, times = costliest.slips[0].view.hole + 1, len(costliest.slips)
    if times == 1:
        return _("In hole {hole}, this move cost you {price}.", hole=hole, price=price(costliest.points))
    return ngettext(
        "{count} move like this cost you {price}. Here is the worst, from hole {hole}.",
        "{count} moves like this cost you {price}. Here is the worst, from hole {hole}.",
        times,
        price=price(costliest.points),
        hole=hole,
    )


def _verdict(good: int, moves: int) -> str:
    if good == moves:
        return _("Every move was a good one, judging by the cards that you could see.")
    return ngettext(
        "{count} of your {moves} moves was good, judging by the cards that you could see.",
        "{count} of your {moves} moves were good, judging by the cards that you could see.",
        good,
        moves=moves,
    )


def _cards_of(decision: Decision) -> list[str | None]:
    """The card that was moved, and any that it replaced. None is a card's back."""
    view, move = decision.view, decision.move
    if move is PASS or move is KNOCK:
        return []
    if move is DRAW or move.kind == "flip" or move.kind == "peek":
        return [None]
    return [view.held or view.discards[-1]] + ([view.known[view.seat][move.slot]] if move.kind == "swap" else [])
