"""A scorepad's names, rules and length."""

from golf.browser import dom, guard
from golf.engine.errors import GolfError
from golf.engine.fields import Fields
from golf.engine.rules import USUAL_TARGET, Rules
from golf.features.scorepad import absences, terms, typed
from golf.features.scorepad.pad import MAX_NAMES, MIN_NAMES, Pad
from golf.text.errors import say
from golf.text.language import _
from golf.text.names import distinct_names, tidy
from golf.widgets import dialogs, forms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.browser.web import DomEvent, Element

_LENGTHS = [("holes", _("Number of holes")), ("target", _("Play to a score"))]


class Answers(Fields):
    """The form as it stands."""

    names: list[str]
    gone: list[int]
    rules: terms.RulesOnOffer
    length: list[str]  # its kind, the holes and the target
    is_length_chosen: bool


class SetupPane:
    """It starts from `pad`, if there is one. `start` takes what `Pad.with_terms` does, and may refuse as that does."""

    def __init__(
        self,
        parent: "Element",
        choices: tuple[list[terms.RulesOnOffer], int],
        pad: Pad | None,
        is_change: bool,
        start: "Callable[[list[str], Rules, str, list[int]], None]",
        cancel: "Callable[[], None]",
    ) -> None:
        self._choices, self._start = choices[0], start
        self.is_edited = False
        begun = pad if pad and is_change and pad.holes else None
        self._scored = [
            seat for hole in (begun.holes if begun else []) for seat in hole.playing if hole.has_score(seat)
        ]
        self._pane = pane = dom.clone("pad-setup")
        parent.replaceChildren(pane)
        self._fields: list[Element] = []
        left_out = absences.gone_home(pad.away) if pad and not is_change else []
        for seat, name in enumerate(pad.names if pad else []):
            if seat not in left_out:
                self._add_field().value = name
        self._on_name()
        self._gone = self._ask_who_has_gone(begun) if begun else []
        pane.querySelector(".pad-comings").hidden = not begun or begun.over
        dom.listen(pane, "input", lambda _event: self._on_edit())
        dom.listen(pane.querySelector(".pad-names"), "input", lambda _event: self._on_name())
        dom.listen(pane, "keydown", self._on_key)

        self._rules = dialogs.on(pane, "select", self._on_rules, "change")
        forms.add_options(self._rules, [(str(n), choice.label) for n, choice in enumerate(self._choices)])
        self._rules.value = str(choices[1])
        forms.choices(pane, "pad-length", _LENGTHS, lambda _event: self._show_length())
        self._set_length(pad.rules if pad else self._choice().rules)
        self._is_length_chosen = is_change
        dialogs.on(pane, "[name=pad-length]", self._on_length, "input")

        pane.querySelector(".intro").hidden = bool(pad)
        pane.querySelector(".kept").hidden = is_change or not pad
        pane.querySelector(".rescoring").hidden = not begun
        dom.mark(dialogs.on(pane, ".cancel", cancel), "data-back", bool(pad))
        button = dialogs.on(pane, ".start", self._submit)
        if is_change:
            button.textContent = _("Save changes")
        dom.focus(button if pad else self._fields[0])

    def answers(self) -> Answers:
        length = [self._pane.querySelector(f"[name=pad-{name}]").value for name in ("holes", "target")]
        return Answers(
            names=self._names(),
            gone=[seat for seat, box in enumerate(self._gone) if box.checked],
            rules=self._choice(),
            length=["target" if self._is_to_target() else "holes"] + length,
            is_length_chosen=self._is_length_chosen,
        )

    def put_back(self, answers: Answers) -> None:
        for seat, name in enumerate(answers.names):
            (self._fields[seat] if seat < len(self._fields) else self._add_field()).value = name
        for seat, box in enumerate(self._gone):
            box.checked = seat in answers.gone
        for number, choice in enumerate(self._choices):
            if (choice.name, choice.rules) == (answers.rules.name, answers.rules.rules):
                self._rules.value = str(number)
                break
        self._write_length(*answers.length)
        self._is_length_chosen, self.is_edited = answers.is_length_chosen, True

    def _on_edit(self) -> None:
        self.is_edited = True
        dom.fill(self._pane, problem="")

    def _ask_who_has_gone(self, pad: Pad) -> "list[Element]":
        labels = [dom.fill(dom.clone("pad-gone"), name=name) for name in distinct_names(pad.names)]
        self._pane.querySelector(".pad-gone").append(*labels)
        boxes = [label.querySelector("input") for label in labels]
        for seat in absences.gone_home(pad.away):
            boxes[seat].checked = True
        hole = pad.hole_in_play() + 1
        late = _("Anyone you add joins at hole {hole}, with the same score as whoever is in last place.", hole=hole)
        dom.fill(self._pane, arriving=late if hole > 1 else _("Anyone you add joins at hole 1."))
        return boxes

    def _add_field(self) -> "Element":
        field, number = dom.clone("pad-name"), len(self._fields) + 1
        field.setAttribute("aria-label", _("Player {number}", number=number))
        field.setAttribute(
            "placeholder", _("Player {number}", number=number) if number <= MIN_NAMES else _("Add a player")
        )
        self._pane.querySelector(".pad-names").append(field)
        self._fields.append(field)
        return field

    def _names(self) -> list[str]:
        return [field.value for field in self._fields]

    def _on_name(self) -> None:
        """There is always room for one more, up to the most."""
        while len(self._fields) < MIN_NAMES or (len(self._fields) < MAX_NAMES and tidy(self._fields[-1].value)):
            self._add_field()

    def _on_key(self, event: "DomEvent") -> None:
        if dom.key_pressed(event) != "Enter":
            return
        if event.target.matches("input[type=text]"):
            event.preventDefault()
            following = guard.read("nextElementSibling", event.target)
            if following and tidy(event.target.value):
                guard.call_on(following, "focus")
            else:
                dom.focus(self._pane.querySelector(".start"))
                dom.fill(self._pane, problem=typed.name_problem(self._names()))

    def _choice(self) -> terms.RulesOnOffer:
        return self._choices[int(self._rules.value)]

    def _on_rules(self) -> None:
        """Rules that have a length of their own bring it, unless the player has chosen one."""
        choice = self._choice()
        keys = choice.rules.given() if choice.name else choice.rules.changed()
        if not self._is_length_chosen and any(key in keys for key in ("holes", "target")):
            self._set_length(choice.rules)

    def _on_length(self) -> None:
        self._is_length_chosen = True

    def _set_length(self, rules: Rules) -> None:
        self._write_length("target" if rules.target else "holes", str(rules.holes), str(rules.target or USUAL_TARGET))

    def _write_length(self, kind: str, holes: str, target: str) -> None:
        forms.check(self._pane, "pad-length", kind)
        self._pane.querySelector("[name=pad-holes]").value = holes
        self._pane.querySelector("[name=pad-target]").value = target
        self._show_length()

    def _is_to_target(self) -> bool:
        return self._pane.querySelector("[name=pad-length][value=target]").checked

    def _show_length(self) -> None:
        self._pane.querySelector(".for-holes").hidden = self._is_to_target()
        self._pane.querySelector(".for-target").hidden = not self._is_to_target()

    def _submit(self) -> None:
        choice, length = self._choice(), self._pane.querySelector(".row:not([hidden]) input").value
        try:
            typed.names(self._names(), self._scored)
            rules = terms.with_length(choice.rules, self._is_to_target(), length)
            self._start([tidy(name) for name in self._names()], rules, choice.name, self.answers().gone)
        except GolfError as error:
            dom.fill(self._pane, problem=say(error))
