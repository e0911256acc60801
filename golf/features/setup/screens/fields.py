"""The element that shows each kind of control on the set-up screen."""

from golf.browser import dom
from golf.engine.errors import GolfError
from golf.features.setup.controls import Amount, Choice, Control
from golf.features.setup.draft import Draft
from golf.text import errors, formats
from golf.text.language import _
from golf.widgets import dialogs, forms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeAlias

    from golf.browser.web import DomEvent

    Change: TypeAlias = Callable[[Callable[[], object]], None]

_SHORT_LABEL = 18  # letters. Choices that are longer go one under another


class Field:
    mistake = ""  # what is wrong with what has been typed

    def __init__(self, template: str, control: Control, draft: Draft, change: "Change") -> None:
        self.control, self._draft, self._change = control, draft, change
        self.element = dom.clone(template)
        self._drawn: object = None
        dom.mark(self.element, "data-control", control.id)

    def _write(self, value: object) -> None:
        self._change(lambda: self.control.write(self._draft, value))

    def drop_typing(self) -> None:
        self.mistake, self._drawn = "", None

    def refresh(self) -> None:
        control, draft = self.control, self._draft
        label, says, warning = control.label(draft), control.says(draft), control.warning(draft)
        is_shown = control.is_shown(draft)
        state = (is_shown, control.read(draft), label, says, warning, draft.get("layout"))
        if state == self._drawn:
            return
        self._drawn = state
        self.element.hidden = not is_shown
        dom.fill(self.element, label=label, says=says, warning=warning)
        self._show_value(is_shown)

    def _show_value(self, is_shown: bool) -> None:
        raise NotImplementedError


class TickField(Field):
    def __init__(self, control: Control, draft: Draft, change: "Change") -> None:
        super().__init__("tick-field", control, draft, change)
        self._box = dialogs.on(self.element, "input", lambda: self._write(self._box.checked), "change")

    def _show_value(self, is_shown: bool) -> None:
        self._box.checked = self.control.read(self._draft)


class ChoiceField(Field):
    def __init__(self, control: Choice, draft: Draft, change: "Change") -> None:
        super().__init__("choice-field", control, draft, change)
        self._choice, options = control, control.options
        self.element.querySelector("fieldset").name = control.id
        labels = [(str(number), label) for number, (_value, label) in enumerate(options)]
        group = forms.choices(self.element, control.id, labels, lambda number: self._write(options[int(number)][0]))
        group.classList.toggle("listed", max([len(label) for _value, label in options]) > _SHORT_LABEL)

    def _show_value(self, is_shown: bool) -> None:
        chosen = self._choice.read(self._draft)
        for radio, (value, _label) in zip(self.element.querySelectorAll("input"), self._choice.options):
            radio.checked = value == chosen
            radio.parentElement.hidden = not self._choice.offers(self._draft, value)


class AmountField(Field):
    """A number counts from the moment that it is typed. Its buttons reach below zero on any keyboard."""

    def __init__(self, control: Amount, draft: Draft, change: "Change") -> None:
        super().__init__("amount-field", control, draft, change)
        self._amount, label = control, control.label(draft)
        self._input = dialogs.on(self.element, "input", lambda: self._on_typing(False), "input")
        self._is_typing = False
        dialogs.on(self.element, "input", lambda: self._on_typing(True), "change")
        dialogs.on(self.element, "input", lambda: self._input.select(), "focus")
        dom.listen(self._input, "keydown", self._on_key)
        dom.mark(self._input, "aria-label", label)
        # A phone's number pad has no minus sign.
        dom.mark(self._input, "inputmode", "numeric" if control.least >= 0 else None)
        dom.mark(dialogs.on(self.element, ".less", lambda: self._step(-1)), "aria-label", _("{name}: less", name=label))
        dom.mark(dialogs.on(self.element, ".more", lambda: self._step(1)), "aria-label", _("{name}: more", name=label))

    def _on_key(self, event: "DomEvent") -> None:
        key = dom.key_pressed(event)
        if key in ("ArrowUp", "ArrowDown"):
            event.preventDefault()
            self._step(1 if key == "ArrowUp" else -1)

    def _step(self, direction: int) -> None:
        self.drop_typing()
        self._write(self._amount.stepped(self._draft, direction))

    def _on_typing(self, is_finished: bool) -> None:
        try:
            number = self._amount.parse(self._input.value)
        except GolfError as error:
            if is_finished:  # until then it may be on its way to a good number
                self.mistake = errors.say(error)
                dom.mark(self._input, "aria-invalid", "true")
                self._change(lambda: None)
        else:
            self.drop_typing()
            self._is_typing = not is_finished
            self._write(number)
            self._is_typing = False

    def _show_value(self, is_shown: bool) -> None:
        self.mistake = ""
        dom.mark(self._input, "aria-invalid", None)
        if is_shown and not self._is_typing:
            self._input.value = formats.number(self._amount.read(self._draft))


def field_for(control: Control, draft: Draft, change: "Change") -> Field:
    if isinstance(control, Choice):
        return ChoiceField(control, draft, change)
    if isinstance(control, Amount):
        return AmountField(control, draft, change)
    return TickField(control, draft, change)
