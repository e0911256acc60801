"""How many holes? The usual answers, and beside them any other that the house rules have given."""

from golf.browser import dom
from golf.features.setup.draft import Draft
from golf.text.language import ngettext
from golf.widgets import forms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element
    from golf.features.setup.screens.fields import Change

_USUAL, _OTHER = ("1", "3", "6", "9", "18"), "other"


class LengthForm:
    def __init__(self, dialog: "Element", draft: Draft, change: "Change") -> None:
        self._draft = draft
        options = [(holes, holes) for holes in _USUAL] + [(_OTHER, "")]
        self._group = forms.choices(dialog, "how-long", options, lambda value: change(lambda: self._choose(value)))
        self._other = self._group.querySelector(".choice:last-child")
        self._other_length: tuple[int, int] | None = None  # holes and target. It stays on offer, as a way back

    def _choose(self, value: str) -> None:
        holes, target = self._other_length if self._other_length and value == _OTHER else (int(value), 0)
        self._draft.put("holes", holes)
        self._draft.put("target", target)

    def refresh(self) -> None:
        holes, target = self._draft.get("holes"), self._draft.get("target")
        is_usual = not target and str(holes) in _USUAL
        if not is_usual:
            self._other_length = holes, target
            label = ngettext("Stop at {count} point", "Stop at {count} points", target) if target else str(holes)
            dom.fill(self._other, label=label).classList.toggle("wordy", bool(target))
        self._other.hidden = not self._other_length
        forms.check(self._group, "how-long", holes if is_usual else _OTHER)
