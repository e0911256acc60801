"""The results card. It lies over the finished table and holds the table's own buttons, until it is put aside."""

from golf.browser import dom, guard, listeners, tasks
from golf.engine.cards import GONE
from golf.engine.view import View
from golf.play import words
from golf.play.coaching.claims import price
from golf.play.coaching.lesson import Lesson, lesson
from golf.play.drivers.driver import Update
from golf.play.ending.best_moment import BestMoment
from golf.play.ending.standings import Standings
from golf.play.ending.verdict import Step, verdict_on
from golf.play.progress import honours
from golf.play.session import Session
from golf.ui import dialogs
from golf.ui.motion import timing
from golf.ui.motion.animator import Animator
from golf.ui.motion.ceremony import Ceremony
from golf.ui.screens import standings as drawing
from golf.ui.table.place import picture
from golf.ui.table.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import DomEvent, Element
    from golf.play.drivers.sources import HasWeights

_BORROWED = ("#prompt", "#review", "#share", "#next")


class ResultsCard:
    def __init__(
        self, update: Update, session: Session, table: Table, animator: Animator, has_weights: "HasWeights"
    ) -> None:
        self._view, self._session, self._table, self._has_weights = update.view, session, table, has_weights
        self._standings = Standings.of(update.view, is_live=bool(session.live))
        self._moment, verdict = BestMoment(self._standings), verdict_on(self._standings, session)
        self._element, self._way_back = dom.clone("results"), dom.clone("to-results")
        self._ending = drawing.draw(self._standings, verdict.headline, verdict.detail, verdict.is_win, verdict.honoured)
        self._ending.querySelector(".afterwords").append(dom.clone("lesson-note"), dom.clone("next-step"))
        if session.address.title:
            title = dom.untranslated(dom.make("p", "site-title", session.address.title))
            self._ending.querySelector(".podium > div").prepend(title)
        self._element.querySelector(".results-card").prepend(self._ending)
        self._borrowed: list[tuple[Element, Element]] = []  # each with the marker that keeps its place
        dialogs.on(self._element, ".to-cards", self._put_aside)
        dom.listen(self._element, "keydown", self._on_key)
        dom.listen(self._way_back, "click", lambda _: self._bring_back())
        table.element.append(self._element)
        dom.find("#desk").append(self._way_back)
        self._cover_table(True)
        self._offer(verdict.step)
        if update.events:  # a game that is opened again has had its ceremony
            Ceremony(animator.timeline, self._ending).hold(self._element, verdict.is_win)
            if not verdict.is_win:
                animator.mark_loss()
            elif not verdict.has_own_dialog:
                animator.celebrate_win(self._element)
        self._quiet_for = timing.RACE * animator.timeline.scale if update.events else 0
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
        await self._session.until_filed()
        save = self._session.shown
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

    def _offer(self, step: Step) -> None:
        note = dom.fill(self._ending.querySelector(".next-step"), text=step.text, go=step.label)
        dom.mark(note.querySelector(".go"), "data-screen", step.screen or None)
        if step.act:
            dialogs.on(note, ".go", step.act)

    def _show_moment(self, view: View) -> None:
        cards = dom.fill(self._ending, best_moment=self._moment.text(view)).querySelector(".best-hand")
        dom.set_variables(cards, columns=view.rules.layout.width)
        hand = view.hands[self._moment.seat]
        cards.append(*[picture(card) for card in hand])
        dom.mark(cards, "aria-label", words.listed([words.card_name(card) for card in hand if card and card != GONE]))
        cards.hidden = False
