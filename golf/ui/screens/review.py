"""The coach's review of a hole or a game, and another try at any decision in it."""

from golf.bots.coach import SLIP, advise
from golf.browser import dom, tasks
from golf.engine import Game
from golf.engine.moves import parse
from golf.play import words
from golf.play.advice import move_name
from golf.play.replay import game_at
from golf.play.review import Decision, Review, review
from golf.ui import dialogs
from golf.ui.app import App
from golf.ui.loop import Guest
from golf.ui.screens import forms
from golf.ui.screens.hint import coach_is_in, point_out
from golf.ui.screens.panel import open_panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element


async def show(app: App, game: Game | None = None) -> None:
    if await coach_is_in(app):
        await Reviewer(app, game or app.loop.save.game).show()


def _luck(source: str, points: float) -> str:
    return f"Luck: the {source} {'saved' if points > 0 else 'cost'} you"


class Reviewer:
    def __init__(self, app: App, game: Game) -> None:
        self._app, self._game, self._record = app, game, game.record()
        self._people = [(str(number), seat.name) for number, seat in enumerate(game.seats) if not seat.bot]
        self._finished = len(game.scores())
        self._asked = (self._people[0][0], "all" if game.over else str(self._finished - 1))
        self._reviews: dict[tuple[str, str], Review] = {}

    async def show(self) -> None:
        dialog = dialogs.show("review", "Review")
        who = forms.add_options(dialog.querySelector("[name=who]"), self._people)
        holes = [(str(hole), f"Hole {hole + 1}") for hole in range(self._finished)]
        which = forms.add_options(dialog.querySelector("[name=which]"), [("all", "Every hole")] + holes)
        who.value, which.value = self._asked
        who.hidden = len(self._people) < 2
        dom.listen(dialog, "change", lambda _: self._fill(dialog, (who.value, which.value)))
        await self._fill(dialog, self._asked)

    async def _fill(self, dialog: "Element", asked: tuple[str, str]) -> None:
        self._asked = seat, which = asked
        dom.fill(dialog, slips="", sound="", skill="…", deal="…", draws="…")
        dom.fill(dialog, verdict="The coach is going through your moves…")
        if asked not in self._reviews:
            holes = range(self._finished) if which == "all" else range(int(which), int(which) + 1)
            self._reviews[asked] = await tasks.sliced(review(self._record, int(seat), holes))
        if asked != self._asked:
            return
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
        app, decision = self._app, ordered[index]
        view = decision.view
        game = await tasks.sliced(game_at(self._record, view.hole, decision.number))
        advice = await tasks.sliced(advise(view))
        panel = open_panel(app, "retry")

        def reveal(first: str = "") -> None:
            dom.fill(panel, text=first + point_out(app, view, advice))
            panel.querySelector(".answer").className = "answer plain"
            panel.querySelector(".following").className = "following primary"

        def judge(move: str) -> None:
            if move not in view.legal_moves:
                return
            if advice.cost(parse(move)) < SLIP:
                reveal("Yes. ")
            else:
                cost = words.decimal(advice.cost(parse(move)))
                dom.fill(panel, text=f"{words.capital(move_name(view, move))} gives away {cost}. Try again.")

        async def back_to_list() -> None:
            app.loop.visit(None)
            await self.show()

        played = f"Your move: {move_name(view, decision.move)}"
        if decision.cost:
            dom.fill(panel, text=f"{played}. It gave away {words.decimal(decision.cost)}. Can you do better?")
        for selector, move in ((".retry-pass", "p"), (".retry-knock", "k")):
            button = panel.querySelector(selector)
            button.hidden = move not in view.legal_moves
            dom.mark(button, "data-legal", move)
        dialogs.on(panel, ".answer", reveal)
        dialogs.on(panel, ".list", back_to_list)
        dialogs.on(panel, ".following", lambda: self._retry(ordered, index + 1)).disabled = index + 1 == len(ordered)
        app.loop.visit(Guest(game=game, on_move=judge, on_rest=lambda: None, on_leave=lambda: panel.remove()))
        if not decision.cost:
            reveal(played + ". Well played. ")
        dom.focus(panel.querySelector(".answer"))
