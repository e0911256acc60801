"""The league's board. It opens from the device's own copy, and follows the news for as long as it is open."""

import asyncio

from golf.browser import dom, page, sharing, tasks
from golf.engine.fields import Fields
from golf.engine.steps import finish
from golf.features.league import sentences
from golf.features.league.board import LeagueBoard
from golf.features.league.copy import LeagueCopy
from golf.features.league.facts import Fact
from golf.features.league.league import MOST_MEMBERS, Membership
from golf.features.league.periods import WEEK, shifted
from golf.features.league.screens import pages, standings
from golf.features.league.screens.day import draw_day
from golf.features.league.screens.faces import face, gallery
from golf.features.league.visits import Visits
from golf.store.counting import is_in_time
from golf.store.saves import Save
from golf.store.to_beat import own_scores
from golf.text.language import _
from golf.widgets import dialogs, forms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

    from golf.browser.web import DomEvent, Element

_LOOK_MS = 3000  # for midnight, and for what another tab has done
_BETWEEN_DRAWINGS_MS = 250
_FEW_PAGES = 20  # are read too quickly to need a bar


class BoardActions(Fields):
    """Where the board's buttons lead."""

    play: "Callable[[str], Awaitable[str]]"  # a date's round. It says why not, or ""
    is_begun: "Callable[[str], Awaitable[bool]]"
    result_text: "Callable[[LeagueBoard, str], Awaitable[str]]"
    show_round: "Callable[[LeagueBoard, str, str], object]"  # of a member and a date
    set_portrait: "Callable[[str], Awaitable[object]]"
    invite: "Callable[[], object]"
    show_nights: "Callable[[], object]"
    show_members: "Callable[[], object]"


class BoardScreen:
    def __init__(
        self,
        copy: LeagueCopy,
        board: LeagueBoard,
        visits: Visits,
        membership: Membership,
        actions: BoardActions,
        date: str,
        ahead: "Element | None",
    ) -> None:
        """`ahead` has the lower sections, if they have been drawn already."""
        self._membership, self._copy, self._board, self._visits = membership, copy, board, visits
        self._actions, self._own = actions, membership.member
        self._date, self._span, self._shows_all = date, WEEK, False
        self._news = asyncio.Event()
        self.dialog = dialog = dialogs.show("league", membership.league.title)
        dialog.classList.add("league-board")
        dom.untranslated(dialog.querySelector(".title"))
        dom.fill(dialog, which_round=sentences.which_round(membership.league))
        for selector in standings.SECTIONS:
            if ahead:
                empty = self._part(selector)
                empty.before(ahead.querySelector(selector).cloneNode(True))
                empty.remove()
        self._listen()
        self._draw_day()
        visits.watch(membership)
        dom.listen(dialog, "close", lambda _event: visits.stop_watching(membership.league))
        dialogs.run(dialog, self._keep_up(is_whole=bool(ahead)))

    def _part(self, selector: str) -> "Element":
        return self.dialog.querySelector(selector)

    def _listen(self) -> None:
        dialog, actions = self.dialog, self._actions
        dialogs.on(dialog, ".earlier", lambda: self._go_to(shifted(self._date, -1)))
        dialogs.on(dialog, ".later", lambda: self._go_to(shifted(self._date, 1)))
        dialogs.on(dialog, ".to-today", lambda: self._go_to(self._board.today))
        dialogs.on(dialog, ".play", lambda: self._play(self._date))
        dialogs.on(dialog, ".catch-up", lambda: self._play(shifted(self._board.today, -1)))
        dialogs.on(dialog, ".send-result", self._send)
        dialogs.on(dialog, ".all-winners", self._show_all_winners)
        dialogs.on(dialog, ".add-night", actions.show_nights)
        dialogs.on(dialog, ".members", actions.show_members)
        for selector in (".invite-more", ".first-invite"):
            dialogs.on(dialog, selector, actions.invite)
        dom.listen(self._part(".spans"), "change", lambda event: self._choose_span(event.target.value))
        dom.listen(self._part(".day-scores"), "click", self._on_score)
        dom.listen(self._part(".honours"), "click", self._on_honour)

    def hear_news(self) -> None:
        self._news.set()

    def report_end(self, save: Save) -> bool:
        """Of a round that has just been played. Says whether it has beaten everybody's."""
        rows = [row for row in self._board.day(self._date) if row.holes]
        own = [row.holes for row in rows if row.member == self._own]
        if self._own in self._board.roster.removed:
            return False  # as the board already says
        if own != [own_scores(save.view(), 0)]:
            is_late = not is_in_time(self._date, save.about.finished)
            too_late = _("That round was finished too late to count.")
            dom.fill(self.dialog, problem=too_late if is_late else _("Only your first go at a round counts."))
            return False
        return len(rows) > 1 and rows[0].member == self._own and rows[1].place > 1

    def report_arrival(self, entry: Fact, stands: Fact | None) -> None:
        """Of a round that came by link, and the one that is kept for its member and date."""
        if not stands or entry.member in self._board.roster.removed:
            said = _("The round in that link cannot count in this league.")
        elif entry.date > self._board.today:
            said = _("{name} is a day ahead of you. That round will show when your day comes.", name=entry.name)
        elif stands.rank() == entry.rank():
            said = _("{name}’s round is on the board.", name=entry.name)
        else:
            said = _("{name} had started that round before, and the first go counts.", name=entry.name)
        dom.fill(self.dialog, arrival=said)

    async def _keep_up(self, is_whole: bool) -> None:
        await tasks.sleep(0)  # today's scores are on the screen by now
        if not is_whole:
            self._draw_rest()
        await self._name_play_button()
        while True:
            await tasks.wait_for(self._news, _LOOK_MS)
            self._news.clear()
            try:
                await self._reread()
            except OSError:
                dom.fill(self.dialog, problem=_("This browser’s storage is blocked or full."))
            await tasks.sleep(_BETWEEN_DRAWINGS_MS)

    async def _reread(self) -> None:
        before, board = self._board, await self._copy.board()
        if not self._copy.is_current():
            self.dialog.close()
        elif board is before:
            self._draw_foot()
        else:
            self._board, self._date = board, board.today if self._date >= before.today else min(self._date, board.today)
            await self._draw()

    async def _draw(self) -> None:
        focused = dom.focused()
        value = focused.getAttribute("value") if focused and focused.matches("button") else None
        self._draw_day()
        self._draw_rest()
        for button in self.dialog.querySelectorAll("button[value]") if value else []:
            if button.value == value:  # it has been drawn anew
                dom.focus(button)
        await self._name_play_button()

    async def _go_to(self, date: str) -> None:
        self._date = max(self._board.first_date(), min(date, self._board.today))
        self._part(".sent-text").hidden = True
        dom.fill(self.dialog, problem="", outcome="", arrival="")
        await self._draw()

    def _draw_day(self) -> None:
        board, date, roster = self._board, self._date, self._board.roster
        draw_day(self._part(".league-day"), board, date)
        # Not `disabled`, which would drop the focus.
        dom.mark(self._part(".earlier"), "aria-disabled", "true" if date <= self._board.first_date() else None)
        dom.mark(self._part(".later"), "aria-disabled", "true" if date == board.today else None)
        self._part(".alone").hidden = len(roster.members) > 1 or not self._membership.has_founders_name
        dom.fill(self.dialog, notice=self._notice())
        honour, banner = sentences.week_news(board), self._part(".week-won")
        banner.hidden = not honour
        if honour:
            is_decided = board.is_decided(WEEK, honour.last_day)
            dom.mark(banner, "data-decided", is_decided)
            dom.fill(banner, won=sentences.week_won(board, honour)).querySelector(".so-far").hidden = is_decided
            self._part(".winners-faces").replaceChildren(*[face(roster, member) for member in honour.winners[:3]])
        self._offer_faces()
        self._draw_foot()

    def _notice(self) -> str:
        roster, founder = self._board.roster, self._membership.league.founder
        if self._own in roster.removed:
            return _("{name} has taken you out of this league, so your rounds do not count here.", name=founder)
        if roster.has_moved:
            return _("This league has moved. Ask {name} for the new link, and open it here.", name=founder)
        if self._copy.is_full(roster):
            return _("This league is full. Only {most} people fit on the board.", most=MOST_MEMBERS)
        return ""

    def _offer_faces(self) -> None:
        """Until one is chosen."""
        section, roster = self._part(".pick-face"), self._board.roster
        section.hidden = self._own in roster.portraits or self._own in roster.removed
        if not section.hidden and section.childElementCount == 1:
            section.append(
                gallery(roster, self._own, lambda face: pages.succeeds(self.dialog, self._actions.set_portrait(face)))
            )

    def _draw_rest(self) -> None:
        finish(standings.draw_all(self.dialog, self._board, self._span, self._date, self._shows_all))

    def _draw_foot(self) -> None:
        board, date, league = self._board, self._date, self._membership.league
        has_played, can_count = board.has_played(self._own, date), date >= shifted(board.today, -1)
        self._part(".play").hidden = not board.can_play(date)
        self._part(".send-result").hidden = not has_played or not can_count
        self._part(".to-today").hidden = can_count
        has_gone = has_played and board.has_sent(self._own, date)
        dom.fill(self.dialog, send_result=_("Share your result") if has_gone else _("Send to the league"))
        said, is_old_news = self._part(".sending"), has_gone and not can_count
        status = "" if is_old_news else sentences.sending(has_played, has_gone, self._visits.state(league))
        done, heard = self._visits.share_done(league)
        is_filling = heard > _FEW_PAGES and done < heard
        status = _("Fetching earlier rounds…") if is_filling and not status else status
        if said.getAttribute("data-text") != status:  # or a screen reader would say it again
            said.textContent = status
            dom.mark(said, "data-text", status)
        dom.mark(said, "data-sent", str(has_gone).lower() if has_played else None)
        bar = self._part("progress")
        bar.hidden, bar.value = not is_filling, str(done / max(1, heard))

    async def _name_play_button(self) -> None:
        if not self._part(".play").hidden:
            is_today = self._date == self._board.today
            label = _("Play today’s round") if is_today else _("Play yesterday’s round")
            dom.fill(self.dialog, play=_("Carry on") if await self._actions.is_begun(self._date) else label)

    async def _play(self, date: str) -> None:
        is_stale = self._board.today != page.today()
        problem = await self._actions.play(page.today() if is_stale else date)
        if problem:
            dom.fill(self.dialog, problem=problem)
            self._part(".body").scrollTop = 0
        else:
            dialogs.close_all()

    async def _send(self) -> None:
        text, field = await self._actions.result_text(self._board, self._date), self._part(".sent-text")
        if text:
            field.value, field.hidden = text, False
            await forms.send(self._part(".league-day"), field, sharing.share)

    def _choose_span(self, span: str) -> None:
        self._span = span
        forms.check(self.dialog, "league-span", span)
        standings.draw_standings(self._part(".league-standings"), self._board, span, self._date)

    def _show_all_winners(self) -> None:
        self._shows_all = True
        standings.draw_honours(self._part(".honours"), self._board, True)
        dom.focus(self._part(".honours [data-span]:not([hidden]) button"))

    def _on_score(self, event: "DomEvent") -> object:
        button = event.target.closest("button:enabled")
        return self._actions.show_round(self._board, button.value, self._date) if button else None

    async def _show_period(self, span: str, date: str) -> None:
        self._choose_span(span)
        await self._go_to(date)
        self._part(".league-standings").scrollIntoView()

    def _on_honour(self, event: "DomEvent") -> object:
        button = event.target.closest("button[value]")
        return self._show_period(*button.value.split()) if button else None
