"""The results card. It lies over the finished table and holds the table's own buttons, until it is put aside."""

from golf.browser import dom, guard, listeners, page, tasks
from golf.engine.cards import GONE
from golf.engine.view import View
from golf.features.coach import honours
from golf.features.coach.claims import price
from golf.features.coach.lesson import Lesson, lesson
from golf.features.results.best_moment import BestMoment
from golf.features.results.screens import standings as drawing
from golf.features.results.screens.ceremony import Ceremony
from golf.features.results.standings import Standings
from golf.features.results.verdict import Verdict, verdict_on
from golf.session.options import Options
from golf.session.session import Session
from golf.table import timing
from golf.table.drawing.place import picture
from golf.table.drawing.table import Table
from golf.table.drivers.driver import Update
from golf.table.motion.animator import Animator
from golf.table.motion.timeline import Timeline
from golf.text import words
from golf.widgets import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.browser.web import DomEvent, Element
    from golf.table.drivers.sources import HasWeights

_BORROWED = ("#prompt", "#review", "#share", "#next")


class ResultsCard:
    def __init__(
        self,
        update: Update,
        session: Session,
        address: Options,
        has_route: "Callable[[str], bool]",
        table: Table,
        animator: Animator,
        timeline: Timeline,
        has_weights: "HasWeights",
    ) -> None:
        self._view, self._session, self._table, self._has_weights = update.view, session, table, has_weights
        self._standings = Standings.of(update.view, session.play.is_remote)
        self._moment, verdict = (
            BestMoment(self._standings),
            verdict_on(self._standings, session.play, address.is_locked),
        )
        self._element, self._way_back = dom.clone("results"), dom.clone("to-results")
        self._ending = drawing.draw(self._standings, verdict.headline, verdict.detail, verdict.is_win, verdict.honoured)
        self._ending.querySelector(".afterwords").append(dom.clone("lesson-note"), dom.clone("next-step"))
        if address.title:
            title = dom.untranslated(dom.make("p", "site-title", address.title))
            self._ending.querySelector(".podium > div").prepend(title)
        self._element.querySelector(".results-card").prepend(self._ending)
        self._borrowed: list[tuple[Element, Element]] = []  # each with the marker that keeps its place
        dialogs.on(self._element, ".to-cards", self._put_aside)
        dom.listen(self._element, "keydown", self._on_key)
        dom.listen(self._way_back, "click", lambda _: self._bring_back())
        table.element.append(self._element)
        dom.find("#desk").append(self._way_back)
        self._cover_table(True)
        self._offer(verdict, has_route)
        if update.events:  # a game that is opened again has had its ceremony
            Ceremony(timeline, self._ending).hold(self._element, verdict.is_win)
            if not verdict.is_win:
                animator.mark_loss()
            elif not has_route(session.play.mode.result_route):
                animator.celebrate_win(self._element)
        self._quiet_for = timing.RACE * timeline.scale if update.events else 0
        self._filling = tasks.OneAtATime()
        self._filling.start(self._fill())

    def remove(self) -> None:
        self._filling.cancel()
        self._cover_table(False)
        for element in (self._element, self._way_back):
            element.remove()
            listeners.release(element)

    def _on_key(self, event: "DomEvent") -> None:
        if event.key == "Escape":
            self._put_aside()

    def _put_aside(self) -> None:
        self._cover_table(False)
        dom.focus(self._way_back)

    def _bring_back(self) -> None:
        self._cover_table(True)
        dom.focus(self._element.querySelector(".to-cards"))

    def _cover_table(self, covers: bool) -> None:
        focused = dom.focused()
        self._element.hidden, self._way_back.hidden = not covers, covers
        while self._borrowed:
            element, marker = self._borrowed.pop()
            guard.call_on(marker, "replaceWith", element)
        for selector in _BORROWED if covers else ():
            element, marker = dom.find(selector), dom.make("template")
            guard.call_on(element, "replaceWith", marker)
            self._element.querySelector(".results-foot").append(element)
            self._borrowed.append((element, marker))
        for part in dom.root.querySelectorAll("#table > :not(#results)"):
            dom.mark(part, "inert", covers)
        if focused:
            dom.focus(focused)

    async def _fill(self) -> None:
        """What takes time to work out. A live game's record may lack its last hole for a moment."""
        if self._moment.hole == self._view.hole:
            self._show_moment(self._view)
        save = await self._session.shown()
        if not save or save.view().scores != self._view.scores:
            self._ending.querySelector(".lesson-note").remove()
            return
        record, own = save.record(), self._standings.own
        if self._moment.hole != self._view.hole:
            self._show_moment(await tasks.sliced(self._moment.view_of_hole(record)))
        if own is not None and await self._has_weights():
            await tasks.sleep(self._quiet_for)
            found = await tasks.sliced(lesson(record, own))
            self._show_lesson(found, (await tasks.sliced(honours.of_game(save)))[1])
        else:
            self._ending.querySelector(".lesson-note").remove()

    def _show_lesson(self, found: Lesson | None, earned: str) -> None:
        note = self._ending.querySelector(".lesson-note")
        praise = f"You made {honours.in_words(earned)}." if honours.in_words(earned) else ""
        dom.fill(note, praise=praise)
        if found:
            cost = f"{found.title} gave away {price(found.points)}."
            dom.fill(note, habit=cost, text=found.advice)
        else:
            dom.fill(note, text="No habit cost you anything. Well played.")

    def _offer(self, verdict: Verdict, has_route: "Callable[[str], bool]") -> None:
        step, save = verdict.step, self._session.save
        note = dom.fill(self._ending.querySelector(".next-step"), text=step.text, go=step.label)

        def change_level() -> None:
            self._session.deal(dict(save.same_table(page.random_text()), seats=save.seats_at(verdict.level)))

        if verdict.level:
            dialogs.on(note, ".go", change_level)
        elif has_route(step.route):
            dom.mark(note.querySelector(".go"), "data-screen", step.route)
        else:
            note.remove()

    def _show_moment(self, view: View) -> None:
        cards = dom.fill(self._ending, best_moment=self._moment.text(view)).querySelector(".best-hand")
        dom.set_variables(cards, columns=view.rules.layout.width)
        hand = view.hands[self._moment.seat]
        cards.append(*[picture(card) for card in hand])
        dom.mark(cards, "aria-label", words.listed([words.card_name(card) for card in hand if card and card != GONE]))
        cards.hidden = False
