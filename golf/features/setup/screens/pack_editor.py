"""A pack of numbers: how many there are of each, and a way to add another."""

from golf.browser import dom, guard
from golf.engine.pack import NUMBERS, Pack
from golf.features.setup.controls import Copies
from golf.features.setup.draft import Draft
from golf.features.setup.screens.fields import Field, field_for
from golf.table.drawing.place import picture, tint_by
from golf.text import words
from golf.text.language import ngettext
from golf.widgets import dialogs, forms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element
    from golf.features.setup.screens.fields import Change

_ADDED = 4  # cards of a new number


class PackEditor:
    """A number that is stepped down to none keeps its field, so that nothing moves from under a finger."""

    def __init__(self, parent: "Element", draft: Draft, change: "Change") -> None:
        self._draft, self._change = draft, change
        self._element = dom.clone("pack-editor")
        self._grid, self._missing = self._element.querySelector(".copies"), self._element.querySelector("select")
        self._counts: dict[str, int] | None = None  # the pack that the fields were made for
        self.fields: dict[str, Field] = {}
        dialogs.on(self._element, ".add", self._add)
        parent.append(self._element)

    def _add(self) -> None:
        card = self._missing.value
        if card:
            self._change(lambda: Copies(card).write(self._draft, _ADDED))
            guard.call_on(self.fields[card].element, "scrollIntoView", {"block": "nearest"})
            dom.focus(self.fields[card].element.querySelector(".less"))

    def refresh(self) -> None:
        counts = self._draft.get("pack")
        self._element.hidden = counts is None
        if counts is not self._counts:
            self._counts, self.fields = counts, {}
            self._grid.replaceChildren()
        if counts is None:
            return
        added = [card for card in NUMBERS if card in counts and card not in self.fields]
        for card in added:
            self._make_field(card)
        if added:
            self._missing.replaceChildren()
            forms.add_options(self._missing, [(card, words.index(card)) for card in NUMBERS if card not in self.fields])
        if len(counts) > 1:
            tint_by(self._grid, Pack.of_numbers(counts))
        size = sum(counts.values())
        dom.fill(self._element, size=ngettext("{count} card in all", "{count} cards in all", size))

    def _make_field(self, card: str) -> None:
        field = field_for(Copies(card), self._draft, self._change)
        field.element.prepend(picture(card))
        higher = next(
            (self.fields[other].element for other in NUMBERS if other in self.fields and int(other) > int(card)), None
        )
        self._grid.insertBefore(field.element, higher)
        self.fields[card] = field
