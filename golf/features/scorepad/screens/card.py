"""A scorepad's card: who is ahead, every score, and the way to each hole."""

from golf.browser import dom, guard, tasks
from golf.engine.scoring import total
from golf.features.results.screens import picture, standings
from golf.features.results.standings import Standings
from golf.features.scorepad import sentences
from golf.features.scorepad.editor import PadEditor
from golf.table.drawing.scorecard import NINE, card_columns, scorecard
from golf.text import formats
from golf.text.language import _
from golf.text.names import distinct_names, short_names
from golf.widgets import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.browser.web import DomEvent, Element

_TWO_LINES = 18  # the characters of a name that fit beside its scores


class CardPane:
    """`open_hole` takes a hole and perhaps a seat. `set_up` is told whether to change this pad or start another."""

    def __init__(
        self,
        editor: PadEditor,
        site_title: str,
        open_hole: "Callable[[int, int | None], None]",
        set_up: "Callable[[bool], object]",
    ) -> None:
        self._editor, self._open_hole, self._set_up = editor, open_hole, set_up
        self._site_title = site_title
        self.element = card = dom.clone("pad-card")
        self._columns: list[int | None] = []  # the hole that each column opens
        self._drawing = tasks.OneAtATime()
        self._every_hole = dialogs.on(card, ".every-hole input", self.draw, "change")
        dialogs.on(card, ".carry-on", self._carry_on)
        dialogs.on(card, ".change", lambda: set_up(True))
        dialogs.on(card, ".another", lambda: set_up(False))
        dom.listen(card.querySelector(".pad-holes"), "click", self._on_hole_button)
        dom.listen(card.querySelector(".scores-frame"), "click", self._on_cell)

    def draw(self) -> None:
        pad, card = self._editor.pad, self.element
        scores, is_over = pad.scores(), pad.over
        holes = len(scores) + (not is_over) if pad.rules.target else pad.rules.holes
        hole, is_begun = len(scores) + 1, len(pad.holes) > len(scores)
        onward = _("Finish hole {hole}", hole=hole) if is_begun else _("Score hole {hole}", hole=hole)
        dom.fill(card, standing=sentences.standing(pad), about=sentences.about(pad), left_out=sentences.left_out(pad))
        dom.fill(card, carry_on=_("Play again") if is_over else onward)
        dom.fill(card, comings=sentences.comings_and_goings(pad))
        names = short_names(pad.names, _TWO_LINES)
        longest_word = max([len(word) for name in names for word in name.split(" ")])
        dom.set_variables(card, names=len(names), shown=holes, letters=longest_word)
        card.classList.toggle("over", is_over)
        self._draw_ending()
        card.querySelector(".another").hidden = is_over
        card.querySelector(".every-hole").hidden = len(scores) <= NINE
        is_whole = self._every_hole.checked and len(scores) > NINE
        table = scorecard(names, scores, holes, is_whole)
        columns = card_columns(holes, is_whole, len(scores))
        if pad.away:
            self._mark_absences(table, columns)
        if is_begun and not is_over:
            self._pencil_in(table, columns, len(scores))
        card.querySelector(".scores-frame").replaceChildren(table)
        self._columns = [None]  # the names
        for _heading, classes, span in columns:
            self._columns.append(span.start if "sum" not in classes and span.start < pad.holes_open() else None)
        buttons = card.querySelector(".pad-holes")
        buttons.replaceChildren()
        for number in range(len(pad.holes)):
            button = dom.make("button", "plain", str(number + 1), buttons)
            button.value = str(number)
            button.setAttribute("aria-label", _("Hole {hole}", hole=number + 1))
        card.querySelector(".corrections").hidden = not pad.holes

    def _pencil_in(self, table: "Element", columns: list[tuple[str, str, range]], number: int) -> None:
        """The scores so far of a hole that is not finished, and so does not count yet."""
        hole = self._editor.pad.hole(number)
        for seat, row in enumerate(list(table.querySelectorAll("tbody tr"))):
            for cell, (_heading, classes, span) in zip(list(row.querySelectorAll("td")), columns):
                if "sum" not in classes and span.start == number and hole.has_score(seat):
                    dom.make("span", "pencilled", formats.number(total(hole.sheets()[seat])), cell)

    def _mark_absences(self, table: "Element", columns: list[tuple[str, str, range]]) -> None:
        """Points that were given go in brackets, and only those who played can have the best score."""
        pad, rows = self._editor.pad, list(table.querySelectorAll("tbody tr"))
        scores, contenders, cells = pad.scores(), pad.contenders(), [list(row.querySelectorAll("td")) for row in rows]
        for seat, row in enumerate(rows):
            row.classList.toggle("gone-home", seat not in contenders)
        for column, (_heading, classes, span) in enumerate(columns):
            if classes == "sum" or span.start >= len(scores):
                continue
            is_total = "grand" in classes
            points = pad.totals() if is_total else scores[span.start]
            rivals = contenders if is_total else pad.hole(span.start).playing
            low = min([points[seat] for seat in rivals])
            for seat, own in enumerate(points):
                text = formats.number(own) if is_total else sentences.on_card(pad, span.start, seat, own)
                is_best = seat in rivals and own == low
                style = "best" if is_best else "" if is_total or seat in rivals else "missed"
                cells[seat][column].replaceChildren(dom.make("mark" if is_best else "span", style, text))

    def _draw_ending(self) -> None:
        pad, holder = self._editor.pad, self.element.querySelector(".pad-ending")
        frame = self.element.querySelector(".picture-holder")
        self._drawing.cancel()
        holder.replaceChildren()
        frame.replaceChildren()
        if pad.over:
            seats, names = pad.contenders(), distinct_names(pad.names)
            scores = [[hole[seat] for seat in seats] for hole in pad.scores()]
            result = Standings.of_names([names[seat] for seat in seats], scores)
            holder.append(standings.draw(result, result.headline(), result.margin(), True, result.winners))
            # These are told as if everyone on the podium, and nobody else, had played every hole.
            for story in holder.querySelectorAll(".story, .afterwords") if sentences.comings_and_goings(pad) else ():
                story.remove()
            self._drawing.start(picture.offer(frame, result, self._site_title, sentences.about(pad)))

    def _carry_on(self) -> None:
        pad = self._editor.pad
        if pad.over:
            self._set_up(False)
        else:
            self._open_hole(len(pad.scores()), None)

    def _on_hole_button(self, event: "DomEvent") -> None:
        button = event.target.closest("button")
        if button:
            self._open_hole(int(button.value), None)

    def _on_cell(self, event: "DomEvent") -> None:
        cell = event.target.closest("td, th")
        number = self._columns[guard.read("cellIndex", cell)] if cell else None
        if number is not None:
            row = guard.read("parentElement.rowIndex", cell)
            self._open_hole(number, row - 1 if row else None)
