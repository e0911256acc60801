"""The results card. It lies over the finished table and holds the table's own buttons, until it is put aside."""

from golf.browser import dom, guard, listeners, page, tasks
from golf.engine.cards import GONE
from golf.engine.view import View
from golf.features.coach import honours
from golf.features.coach.costliest_habit import CostlyHabit, costliest_habit
from golf.features.results.best_moment import best_moment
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
from golf.text import formats, words
from golf.text.language import _, ngettext
from golf.widgets import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.browser.web import DomEvent, Element
    from golf.table.drivers.runner import HasWeights

_BORROWED = ("#prompt", "#review", "#share", "#next")
# Where the card would have to scroll, these wait behind a button instead, the least important first.
_FOLDED = (".plot", ".race", ".moment", ".coach-note", ".next-step")
WORTH_A_TIP = 1.0  # points that a habit must have cost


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
        self._view, self._session, self._has_weights = update.view, session, has_weights
        self._standings = Standings.of(update.view, session.play.is_remote)
        self._moment = best_moment(self._standings)
        verdict = verdict_on(self._standings, session.play, address.is_locked)
        self._element, self._way_back = dom.clone("results"), dom.clone("to-results")
        self._ending = drawing.draw(self._standings, verdict.headline, verdict.detail, verdict.is_win, verdict.honoured)
        if verdict.rival and self._standings.own is not None:
            drawing.add_duel(self._ending, self._standings, self._standings.own, verdict.rival)
        self._coach_note = dom.clone("coach-note")
        if self._standings.own is not None:
            self._ending.querySelector(".afterwords").append(self._coach_note)
        self._offer(verdict, has_route)
        self._more, self._is_unfolded = dom.clone("more-results"), False
        self._ending.querySelector(".ending-more").append(self._more)
        dom.listen(self._more, "click", lambda _event: self._unfold())
        if address.title:
            title = dom.untranslated(dom.make("p", "site-title", address.title))
            self._ending.querySelector(".podium > div").prepend(title)
        self._element.querySelector(".results-card").prepend(self._ending)
        self._borrowed: list[tuple[Element, Element]] = []  # each with the marker that keeps its place
        dialogs.on(self._element, ".to-cards", self._put_aside)
        dom.listen(self._element, "keydown", self._on_key)
        dom.listen(self._way_back, "click", lambda _event: self._bring_back())
        table.element.append(self._element)
        dom.find("#desk").append(self._way_back)
        self._cover_table(True)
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

    def fit(self) -> None:
        """No line is cut through by the card's edge: whatever lacks room is folded away."""
        parts = [part for part in [self._ending.querySelector(selector) for selector in _FOLDED] if part]
        self._more.hidden = True
        for part in parts:
            part.hidden = False
        for part in [] if self._is_unfolded else parts:
            if not any(_overflows(pane) for pane in (self._ending, self._more.parentElement)):
                break
            part.hidden, self._more.hidden = True, False

    def _unfold(self) -> None:
        self._is_unfolded, pane = True, self._more.parentElement
        self.fit()
        dom.focus(pane)
        guard.call_on(pane, "scrollIntoView")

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
        self.fit()
        if focused:
            dom.focus(focused)

    async def _fill(self) -> None:
        """What takes time to work out. A live game's record may lack its last hole for a moment."""
        moment, own = self._moment, self._standings.own
        if moment and moment.hole == self._view.hole:
            self._show_hand(self._view, moment.seat)
        save = await self._session.shown()
        is_whole = save and save.view().scores == self._view.scores
        if save and is_whole and moment and moment.hole != self._view.hole:
            self._show_hand(await tasks.sliced(moment.view_of_hole(save.record())), moment.seat)
        if save and is_whole and own is not None and await self._has_weights():
            await tasks.sleep(self._quiet_for)
            found = await tasks.sliced(costliest_habit(save.record(), own))
            self._show_advice(found, (await tasks.sliced(honours.of_game(save)))[1])
        else:
            self._coach_note.remove()
        self.fit()

    def _show_advice(self, found: CostlyHabit | None, earned: str) -> None:
        well_played = len(earned.replace(honours.NONE, "")) if len(earned) > 1 else 0
        praise = ngettext("You played {count} hole very well.", "You played {count} holes very well.", well_played)
        advice = found.advice if found and found.points >= WORTH_A_TIP else _("I spotted no bad habits.")
        dom.fill(self._coach_note, praise=praise if well_played else "", advice=advice).removeAttribute("aria-busy")

    def _offer(self, verdict: Verdict, has_route: "Callable[[str], bool]") -> None:
        step, save = verdict.step, self._session.save
        if not step or not (verdict.level or has_route(step.route)):
            return
        note = dom.fill(dom.clone("next-step"), text=step.text, go=step.label)
        self._ending.querySelector(".afterwords").append(note)

        def change_level() -> None:
            self._session.deal(dict(save.same_table(page.random_text()), seats=save.seats_at(verdict.level)))

        if verdict.level:
            dialogs.on(note, ".go", change_level)
        else:
            dom.mark(note.querySelector(".go"), "data-screen", step.route)

    def _show_hand(self, view: View, seat: int) -> None:
        cards, hand = self._ending.querySelector(".best-hand"), view.hands[seat]
        dom.set_variables(cards, columns=view.rules.layout.width)
        cards.append(*[picture(card) for card in hand])
        dom.mark(cards, "aria-label", formats.all_of([words.card_name(card) for card in hand if card and card != GONE]))
        cards.hidden = False
        self.fit()


def _overflows(pane: "Element") -> bool:
    return bool(guard.read("scrollHeight", pane) > guard.read("clientHeight", pane) + 1)
