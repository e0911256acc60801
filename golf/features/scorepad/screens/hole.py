"""One hole of a scorepad: a field for each name, and a keypad that has the minus sign that phones' lack."""

from golf.browser import dom, guard
from golf.engine.errors import GolfError
from golf.engine.scoring import total
from golf.features.scorepad import sentences, typed
from golf.features.scorepad.editor import PadEditor
from golf.features.scorepad.holes import PadHole, has_table_rules
from golf.features.scorepad.screens.hand import HandPane
from golf.text import formats
from golf.text.errors import say
from golf.text.language import _
from golf.text.names import distinct_names, short_names
from golf.widgets import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.browser.web import DomEvent, Element

WHO_WENT_OUT = _("Who went out? With these rules, it changes the scores.")
_STEPS = {"ArrowUp": -1, "ArrowDown": 1}


class HolePane:
    """`go_to` opens another hole, and `leave` goes back to the card."""

    def __init__(
        self,
        parent: "Element",
        editor: PadEditor,
        number: int,
        seat: int | None,
        go_to: "Callable[[int], None]",
        leave: "Callable[[], None]",
    ) -> None:
        self._parent, self._editor, self._number, self._leave = parent, editor, number, leave
        self._as_opened, pad = self._hole, editor.pad
        self._totals = pad.totals() if 0 < number == len(pad.scores()) else []
        self._problems: dict[int, str] = {}  # by seat, for each field whose text is no score
        self._seat, self._keypad = 0, typed.Keypad()
        self._pane = pane = dom.fill(dom.clone("pad-hole"), title=_("Hole {hole}", hole=number + 1))
        self._rows = [self._row(seat, name) for seat, name in enumerate(distinct_names(pad.names))]
        self._fields = [row.querySelector(".score") for row in self._rows]
        pane.querySelector(".pad-entries").append(*self._rows)
        pane.querySelector(".as-typed").hidden = not has_table_rules(pad.rules)
        parent.replaceChildren(pane)

        dialogs.on(pane, ".to-card", lambda: self._if_readable(leave))
        dialogs.on(pane, ".earlier", lambda: self._if_readable(lambda: go_to(number - 1))).disabled = not number
        dialogs.on(pane, ".later", lambda: self._if_readable(lambda: go_to(number + 1)))
        dialogs.on(pane, ".restore", self._restore)
        dialogs.on(pane, ".onward", self._onward)
        dialogs.on(pane, ".to-hand", lambda: self._tap_in(self._seat))
        keypad = pane.querySelector(".digits")
        dom.listen(keypad, "click", self._on_keypad)
        dom.listen(keypad, "mousedown", lambda event: event.preventDefault())  # the field keeps the focus
        playing = self._hole.playing
        self._choose(seat if seat is not None and seat in playing else (self._hole.missing() + playing)[0])

    @property
    def _hole(self) -> PadHole:
        return self._editor.pad.hole(self._number)

    def _row(self, seat: int, name: str) -> "Element":
        row = dom.fill(dom.clone("pad-entry"), name=name)
        field = dialogs.on(row, ".score", lambda: self._on_typed(seat), "input")
        field.setAttribute("aria-label", _("{name}’s score", name=name))
        dialogs.on(row, ".out input", lambda: self._on_out(seat), "change").setAttribute(
            "aria-label", _("{name} went out", name=name)
        )
        dialogs.on(row, ".who", lambda: self._choose(seat))
        dom.listen(field, "focus", lambda _event: self._choose(seat) if seat != self._seat else None)
        dom.listen(field, "keydown", self._on_key)
        return row

    def refresh(self, typing: int | None = None) -> None:
        """Show the hole as it now is, but for the text of a field that is being typed in or cannot be read."""
        hole, pad, pane = self._hole, self._editor.pad, self._pane
        missing, asks = hole.missing(), hole.asks_who_went_out()
        for seat, (row, field) in enumerate(zip(self._rows, self._fields)):
            row.hidden = seat in hole.away
            text = formats.number(total(hole.sheets()[seat])) if hole.has_score(seat) else ""
            if seat != typing and seat not in self._problems and field.value != text:
                field.value = text
            so_far = _("{points} so far", points=formats.number(self._totals[seat])) if self._totals else ""
            dom.fill(row, remark=sentences.entry_note(hole, seat, pad.rules) or so_far)
            dom.mark(field, "aria-invalid", "true" if seat in self._problems and seat != typing else None)
            row.querySelector(".out").hidden = not asks
            row.querySelector(".out input").checked = seat == hole.out
        pane.querySelector(".later").disabled = self._number + 1 >= pad.holes_open()
        is_corrected = self._as_opened.is_finished() and hole.data() != self._as_opened.data()
        pane.querySelector(".restore").hidden = not is_corrected
        others = [seat for seat in missing if seat != self._seat]
        dom.fill(pane, onward=_("Next") if others else _("Done"), problem="")

    def _choose(self, seat: int) -> None:
        self._rows[self._seat].classList.remove("chosen")
        self._seat, self._keypad = seat, typed.Keypad()
        self._rows[seat].classList.add("chosen")
        self.refresh()
        dom.focus(self._fields[seat])
        self._fields[seat].select()
        guard.call_on(self._rows[seat], "scrollIntoView", {"block": "nearest"})

    def _on_keypad(self, event: "DomEvent") -> None:
        button, field = event.target.closest("[data-key]"), self._fields[self._seat]
        if button:
            field.value = self._keypad.press(field.value, button.getAttribute("data-key") or "")
            self._read_field(self._seat)

    def _on_typed(self, seat: int) -> None:
        self._keypad.note_typing()
        self._read_field(seat)

    def _read_field(self, seat: int) -> None:
        entry = self._as_opened.entries[seat]  # stands for as long as the text is no score
        self._problems.pop(seat, None)
        try:
            entry = typed.score(self._fields[seat].value)
        except GolfError as error:
            self._problems[seat] = say(error)
        self._editor.enter(self._number, seat, entry)
        self.refresh(typing=seat)

    def _on_key(self, event: "DomEvent") -> None:
        key = dom.key_pressed(event)
        if key == "Enter":
            event.preventDefault()
            self._onward()
        elif key in _STEPS:
            event.preventDefault()
            playing = self._hole.playing
            self._choose(playing[(playing.index(self._seat) + _STEPS[key]) % len(playing)])

    def _on_out(self, seat: int) -> None:
        self._editor.mark_out(self._number, seat)
        self.refresh()

    def _restore(self) -> None:
        self._problems.clear()
        self._editor.restore(self._number, self._as_opened)
        self._choose(self._seat)

    def _if_readable(self, act: "Callable[[], None]") -> None:
        if self._problems:
            seat = self._seat if self._seat in self._problems else min(self._problems)
            self._choose(seat)
            dom.fill(self._pane, problem=self._problems[seat])
        else:
            act()

    def _onward(self) -> None:
        self._if_readable(self._move_on)

    def _move_on(self) -> None:
        hole = self._hole
        following = hole.next_missing(self._seat)
        if following is not None and self._seat in hole.missing():
            # Or the second half of a double tap would give this player's score to the next.
            name = short_names(self._editor.pad.names)[self._seat]
            self._choose(self._seat)
            dom.fill(self._pane, problem=_("{name} needs a score. To skip it for now, tap another name.", name=name))
        elif following is not None:
            self._choose(following)
        elif hole.is_finished():
            self._leave()
        else:
            problem = sentences.still_needs(self._editor.pad, self._number)
            dom.fill(self._pane, problem=problem if hole.missing() else WHO_WENT_OUT)

    def _tap_in(self, seat: int) -> None:
        """The hand's pane lies over this one, which waits."""

        def come_back(following: int | None) -> None:
            hand.remove()
            if following is not None:
                self._tap_in(following)
                return
            self._pane.hidden = False
            self._choose(seat)
            if not self._hole.missing() and not self._hole.is_finished():
                dom.fill(self._pane, problem=WHO_WENT_OUT)

        self._problems.pop(seat, None)
        self._pane.hidden, hand = True, dom.clone("pad-hand")
        self._parent.append(hand)
        HandPane(hand, self._editor, self._number, seat, come_back)
