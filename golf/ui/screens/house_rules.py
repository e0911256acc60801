"""The set-up screen's switches, layout and card values."""

from golf.browser import dom, guard
from golf.engine import house
from golf.engine.cards import POINTS
from golf.engine.layouts import DIRECTIONS, LAYOUTS
from golf.engine.rules import MAX_AMOUNT, MAX_DECKS
from golf.play import help, words
from golf.play.setup.draft import Draft
from golf.ui import dialogs
from golf.ui.screens import forms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeAlias

    from golf.browser.web import Element

    Change: TypeAlias = Callable[[Callable[[], object]], None]

_HEADINGS = {"jokers": "Cards", "speed-golf": "Flipping", "early-knock": "Going out", "negative-pairs": "Scoring"}
_COUNTED = {"jokers": 8, "knock_early": 10}
_NUMBERS = {"opening_flips": range(4), "decks": range(1, MAX_DECKS + 1)}


class HouseRules:
    def __init__(self, dialog: "Element", draft: Draft, change: "Change") -> None:
        self._dialog, self._draft, self._change = dialog, draft, change
        self._switches = [(switch, self._switch_row(switch)) for switch in house.SWITCHES]
        self._values = [(rank, self._value_field(rank)) for rank in "A23456789TJQKX"]
        layouts = [(name, name.replace("x", " × ")) for name in LAYOUTS]
        forms.choices(dialog, "layout", layouts, lambda name: change(lambda: draft.set_key("layout", name)))
        for key in _NUMBERS:
            self._number_choices(key)
        dialogs.on(dialog, "[name=lines]", self._on_lines, "change")

    def _number_choices(self, key: str) -> None:
        numbers = [(str(number), str(number)) for number in _NUMBERS[key]]
        forms.choices(self._dialog, key, numbers, lambda n: self._change(lambda: self._draft.set_key(key, int(n))))

    def _on_lines(self) -> None:
        lines = [d for d in DIRECTIONS if d == "columns" or self._dialog.querySelector(f"[name={d}]").checked]
        self._change(lambda: self._draft.set_key("lines", lines))

    def _switch_row(self, switch: house.Switch) -> "Element":
        row = dom.fill(dom.clone("switch"), name=switch.name)
        box, amount = row.querySelector("[type=checkbox]"), row.querySelector("[type=number]")
        dom.listen(box, "change", lambda _: self._change(lambda: self._draft.switch(switch, box.checked)))
        if switch.amount:
            most = _COUNTED.get(switch.amount[0])
            dom.mark(amount, "aria-label", switch.name + " amount")
            self._on_number(amount, 1 if most else -MAX_AMOUNT, most, lambda n: self._draft.switch(switch, True, n))
        switches = self._dialog.querySelector(".switches")
        if switch.id in _HEADINGS:
            dom.make("h3", "", _HEADINGS[switch.id], switches)
        switches.append(row)
        return row

    def _value_field(self, rank: str) -> "Element":
        label = dom.fill(dom.clone("card-value"), label=words.index(rank))
        field = label.querySelector("input")
        self._on_number(field, -MAX_AMOUNT, None, lambda points: self._draft.set_value(rank, points))
        self._dialog.querySelector(".card-values").append(label)
        return field

    def _on_number(self, field: "Element", least: int, most: int | None, use: "Callable[[int], object]") -> None:
        dom.mark(field, "min", least)
        dom.mark(field, "max", most or MAX_AMOUNT)

        def on_change() -> None:
            if guard.call_on(field, "reportValidity"):
                self._change(lambda: use(int(float(field.value))))

        dom.listen(field, "change", lambda _: on_change())

    def has_a_bad_amount(self) -> bool:
        """If so, the browser says what is wrong beside it."""
        field = self._dialog.querySelector("[type=number]:invalid:not([hidden])")
        if field:
            dom.mark(field.closest("details") or field, "open", True)
            guard.call_on(field, "reportValidity")
        return bool(field)

    def refresh(self) -> None:
        dialog, rules = self._dialog, self._draft.rules
        active = house.switches_on(rules)
        for switch, row in self._switches:
            on, amount = switch in active, row.querySelector("[type=number]")
            rivals = [other.name for other in active if switch.group and other.group == switch.group and not on]
            dom.fill(row, says=help.sentence(switch, rules) + "".join([f" Replaces {name}." for name in rivals]))
            row.querySelector("[type=checkbox]").checked = on
            amount.hidden = not (on and switch.amount)
            amount.value = str(switch.amount_in(rules)) if on and switch.amount else "1"
        for rank, field in self._values:
            field.value = str(rules.values.get(rank, POINTS[rank]))
        forms.check(dialog, "layout", rules.layout.name)
        forms.check(dialog, "opening_flips", rules.opening_flips)
        forms.check(dialog, "decks", rules.decks)
        dialog.querySelector("[name=lines]").hidden = rules.layout.name != "3x3"
        for direction in DIRECTIONS[1:]:
            dialog.querySelector(f"[name={direction}]").checked = direction in rules.lines
