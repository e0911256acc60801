"""A scorepad's names, rules and length."""

from golf.browser import dom, guard
from golf.engine.errors import GolfError
from golf.engine.rules import USUAL_TARGET, Rules
from golf.play.scorepad import terms, typed
from golf.play.scorepad.pad import MAX_NAMES, MIN_NAMES, Pad
from golf.ui import dialogs
from golf.ui.screens import forms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.browser.web import DomEvent, Element

_LENGTHS = [("holes", "Number of holes"), ("target", "Target score")]


class SetupPane:
    """It starts from `pad`, if there is one. `start` takes the names, the rules and the name of the rules."""

    def __init__(
        self,
        parent: "Element",
        choices: tuple[list[terms.Choice], int],
        pad: Pad | None,
        is_change: bool,
        start: "Callable[[list[str], Rules, str], None]",
        cancel: "Callable[[], None]",
    ) -> None:
        self._choices, self._start = choices[0], start
        self._seats = len(pad.names) if pad and is_change and pad.holes else 0  # settled once scoring has begun
        self._pane = pane = dom.clone("pad-setup")
        parent.replaceChildren(pane)
        self._fields: list[Element] = []
        for name in pad.names if pad else []:
            self._add_field().value = name
        self._on_name()
        dom.listen(pane.querySelector(".pad-names"), "input", lambda _: self._on_name())
        dom.listen(pane, "keydown", self._on_key)

        self._rules = dialogs.on(pane, "select", self._on_rules, "change")
        forms.add_options(self._rules, [(str(n), choice.label) for n, choice in enumerate(self._choices)])
        self._rules.value = str(choices[1])
        forms.choices(pane, "pad-length", _LENGTHS, lambda _: self._show_length())
        self._set_length(pad.rules if pad else self._choice().rules)
        self._is_length_chosen = is_change
        dialogs.on(pane, "[name=pad-length]", self._on_length, "input")

        pane.querySelector(".intro").hidden = bool(pad)
        pane.querySelector(".kept").hidden = is_change or not pad
        pane.querySelector(".rescoring").hidden = not self._seats
        dialogs.on(pane, ".cancel", cancel)
        button = dialogs.on(pane, ".start", self._submit)
        if is_change:
            button.textContent = "Save changes"
        dom.focus(button if pad else self._fields[0])

    def _add_field(self) -> "Element":
        field, number = dom.clone("pad-name"), len(self._fields) + 1
        field.setAttribute("aria-label", f"Player {number}")
        field.setAttribute("placeholder", f"Player {number}" if number <= MIN_NAMES else "Add a player")
        self._pane.querySelector(".pad-names").append(field)
        self._fields.append(field)
        return field

    def _names(self) -> list[str]:
        return [field.value for field in self._fields]

    def _on_name(self) -> None:
        """There is always room for one more, up to the most."""
        while len(self._fields) < MIN_NAMES or (
            not self._seats and len(self._fields) < MAX_NAMES and self._fields[-1].value.strip()
        ):
            self._add_field()
        dom.fill(self._pane, problem="")

    def _on_key(self, event: "DomEvent") -> None:
        if dom.key_pressed(event) != "Enter":
            return
        if event.target.matches("input[type=text]"):
            event.preventDefault()
            following = guard.read("nextElementSibling", event.target)
            if following and event.target.value.strip():
                guard.call_on(following, "focus")
            else:
                dom.focus(self._pane.querySelector(".start"))
                dom.fill(self._pane, problem=_sentence(typed.name_problem(self._names())))

    def _choice(self) -> terms.Choice:
        return self._choices[int(self._rules.value)]

    def _on_rules(self) -> None:
        """Rules that have a length of their own bring it, unless the player has chosen one."""
        choice = self._choice()
        keys = choice.rules.given() if choice.name else choice.rules.changed()
        if not self._is_length_chosen and any(key in keys for key in ("holes", "target")):
            self._set_length(choice.rules)

    def _on_length(self) -> None:
        self._is_length_chosen = True
        dom.fill(self._pane, problem="")

    def _set_length(self, rules: Rules) -> None:
        forms.check(self._pane, "pad-length", "target" if rules.target else "holes")
        self._pane.querySelector("[name=pad-holes]").value = str(rules.holes)
        self._pane.querySelector("[name=pad-target]").value = str(rules.target or USUAL_TARGET)
        self._show_length()

    def _is_to_target(self) -> bool:
        return self._pane.querySelector("[name=pad-length][value=target]").checked

    def _show_length(self) -> None:
        self._pane.querySelector(".for-holes").hidden = self._is_to_target()
        self._pane.querySelector(".for-target").hidden = not self._is_to_target()

    def _submit(self) -> None:
        choice, length = self._choice(), self._pane.querySelector(".row:not([hidden]) input").value
        try:
            names = typed.names(self._names(), self._seats)
            rules = terms.with_length(choice.rules, self._is_to_target(), length)
        except GolfError as error:
            dom.fill(self._pane, problem=_sentence(str(error)))
        else:
            self._start(names, rules, choice.name)


def _sentence(problem: str) -> str:
    return problem and problem + "."
