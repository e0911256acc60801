"""A real hand, tapped in card by card and counted as it goes."""

from golf.browser import dom
from golf.engine.cards import GONE, JOKER, RANKS, SUITS
from golf.engine.scoring import total
from golf.features.scorepad import card_keys, hands, sentences
from golf.features.scorepad.editor import PadEditor
from golf.table.drawing.place import paint, picture, tint, tint_by
from golf.table.input.keys import key_meant
from golf.text import formats, words
from golf.text.language import _, pgettext
from golf.text.names import short_names
from golf.widgets import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.browser.web import DomEvent, Element

_TYPED_NUMBERS = list("0123456789-,")


class HandPane:
    """`leave` is given the seat whose hand comes next, or None."""

    def __init__(
        self, pane: "Element", editor: PadEditor, number: int, seat: int, leave: "Callable[[int | None], None]"
    ) -> None:
        self._pane, self._editor, self._number, self._seat, self._leave = pane, editor, number, seat, leave
        self._rules = rules = editor.pad.rules
        entry = editor.pad.hole(number).entries[seat]
        self._tapping = hands.Tapping(rules, entry)
        self._saved = self._tapping.entry()
        dom.fill(pane, title=_("{name}, hole {hole}", name=short_names(editor.pad.names)[seat], hole=number + 1))
        grid = pane.querySelector(".pad-slots")
        dom.set_variables(grid, columns=rules.layout.width, rows=rules.layout.height)
        self._slots = [self._slot(slot) for slot in range(rules.layout.size)]
        grid.append(*self._slots)
        tint_by(pane, rules.cards)
        self._is_numbered = rules.cards.is_numbered
        ranks = rules.cards.ranks if self._is_numbered else list(RANKS) + [JOKER] * bool(rules.jokers)
        self._cards = ranks + [GONE] * rules.sweep
        pane.querySelector(".ranks").classList.toggle("many", len(self._cards) > 15)
        self._keys = [self._rank_key(card) for card in self._cards]
        pane.querySelector(".ranks").append(*self._keys)
        dom.listen(pane.querySelector(".ranks"), "click", lambda event: self._on_tap(event, self._tapping.tap))
        dom.listen(pane.querySelector(".suits"), "click", lambda event: self._on_tap(event, self._tapping.tap_suit))
        dom.listen(pane, "keydown", self._on_key)
        dialogs.on(pane, ".rub-out", lambda: self._do(self._tapping.rub_out))
        dialogs.on(pane, ".back-to-hole", lambda: leave(None))
        dialogs.on(pane, ".onward", self._onward)
        self._draw()
        dom.focus(pane)

    def _slot(self, slot: int) -> "Element":
        button = dom.clone("place")
        dom.listen(button, "click", lambda _event: self._do(lambda: self._tapping.choose(slot)))
        return button

    def _rank_key(self, card: str) -> "Element":
        if card == GONE:
            return _key(card, "–", pgettext("a column of cards", "cleared"), _("Column cleared away"))
        if self._is_numbered:
            key = _key(card, words.index(card), "", words.index(card))
            tint(key, card)
            return key
        worth = _("by suit") if hands.needs_suit(self._rules, card) else words.signed(hands.points(self._rules, card))
        return _key(card, words.index(card), worth, f"{words.index(card)}, {worth}")

    def _suit_key(self, card: str) -> "Element":
        worth = words.signed(hands.points(self._rules, card))
        key = _key(self._rules.cards.suit(card), "", worth, f"{words.card_name(card)}, {worth}")
        key.prepend(picture(card))
        return key

    def _on_tap(self, event: "DomEvent", act: "Callable[[str], None]") -> None:
        button = event.target.closest("[data-key]")
        if button:
            self._do(lambda: act(button.getAttribute("data-key") or ""))

    def _on_key(self, event: "DomEvent") -> None:
        typed, tapping = dom.key_pressed(event), self._tapping
        if not typed or event.ctrlKey or event.metaKey or event.altKey:
            return
        key = key_meant(typed, event.code, event.shiftKey).upper()
        if key == "BACKSPACE":
            self._do(tapping.rub_out)
        elif tapping.rank and key in card_keys.SUITS:
            self._do(lambda: tapping.tap_suit(card_keys.SUITS[key]))
        elif self._is_numbered and (key in _TYPED_NUMBERS or (key == " " and not event.target.matches("button"))):
            self._do(lambda: tapping.type_number(key))
            dom.focus(self._pane)  # so that a space parts two numbers, and presses no key
        elif self._is_numbered and key == "X" and GONE in self._cards:
            self._do(lambda: tapping.tap(GONE))
        elif not self._is_numbered and card_keys.CARDS.get(key) in self._cards:
            self._do(lambda: tapping.tap(card_keys.CARDS[key]))
        elif key == "ENTER" and not event.target.matches("button"):
            self._onward()
        else:
            return
        event.preventDefault()

    def _do(self, act: "Callable[[], None]") -> None:
        act()
        if self._tapping.entry() != self._saved:
            self._saved = self._tapping.entry()
            self._editor.enter(self._number, self._seat, self._saved)
        self._draw()
        # The key that had the focus may have gone, or be out of use.
        focused = dom.focused()
        if self._tapping.slot is None or self._tapping.rank or not focused:
            dom.focus(self._pane)

    def _onward(self) -> None:
        if hands.EMPTY not in self._tapping.cards:
            self._leave(self._following())

    def _following(self) -> int | None:
        return self._editor.pad.hole(self._number).next_missing(self._seat)

    def _draw(self) -> None:
        tapping, rules, pane = self._tapping, self._rules, self._pane
        lines = hands.lines(rules, self._seat, tapping.cards)
        matched = [slot for line in lines if line.reason == "match" for slot in line.slots]
        for slot, (button, card) in enumerate(zip(self._slots, tapping.cards)):
            card = tapping.rank if tapping.rank and slot == tapping.slot else card
            paint(button.querySelector(".card"), None if card in (hands.EMPTY, GONE) else hands.in_full(rules, card))
            is_suitless = not self._is_numbered and card in list(RANKS)
            for name, is_so in (("suitless", is_suitless), ("gone", card == GONE), ("matched", slot in matched)):
                button.classList.toggle(name, is_so)
            dom.mark(button, "aria-current", "true" if slot == tapping.slot else None)
            button.setAttribute("aria-label", f"{words.place(rules.layout, slot)}, {sentences.slot_name(card)}")
        for key in self._keys:
            key.disabled = tapping.slot is None
        pane.classList.toggle("asking-suit", bool(tapping.rank))
        suits = [self._suit_key(tapping.rank + suit) for suit in SUITS] if tapping.rank else []
        pane.querySelector(".suits").replaceChildren(*suits)
        following = self._following()
        names = short_names(self._editor.pad.names)
        onward = _("Done") if following is None else _("Next: {name}", name=names[following])
        dom.fill(
            pane,
            onward=onward,
            counted=formats.number(total(lines)),
            workings=sentences.workings(tapping, lines, rules),
        )
        pane.querySelector(".onward").disabled = hands.EMPTY in tapping.cards


def _key(value: str, label: str, worth: str, spoken: str) -> "Element":
    key = dom.fill(dom.clone("pad-key"), label=label, worth=worth)
    key.setAttribute("data-key", value)
    key.setAttribute("aria-label", spoken)
    return key
