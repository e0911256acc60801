"""How does your family play? A fold for each question, filled when it is first opened."""

from golf.browser import dom
from golf.engine.cards import RANKS
from golf.features.setup.controls import Bonus, own_value
from golf.features.setup.draft import Draft
from golf.features.setup.obstacles import Obstacle
from golf.features.setup.questions import QUESTIONS, Question
from golf.features.setup.screens.fields import Field, field_for
from golf.features.setup.screens.pack_editor import PackEditor
from golf.text import words
from golf.text.language import _
from golf.widgets import dialogs, forms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element
    from golf.features.setup.screens.fields import Change


class HouseRules:
    def __init__(self, dialog: "Element", draft: Draft, change: "Change") -> None:
        self._dialog, self._draft, self._change = dialog, draft, change
        self._folds: dict[str, Element] = {}
        self._filled: list[str] = []
        self._fields: list[Field] = []
        self._own_values: dict[tuple[str, ...], Field] = {}
        self._pack: PackEditor | None = None

    def show(self) -> None:
        """The folds wait for their page to be opened, so that New game opens sooner."""
        if not self._folds:
            self._folds = {question.id: self._fold(question) for question in QUESTIONS}
            self._dialog.querySelector(".questions").append(*[self._folds[question.id] for question in QUESTIONS])
            self.refresh()

    def _fold(self, question: Question) -> "Element":
        fold = dom.fill(dom.clone("rule-question"), asks=question.asks)
        dom.mark(fold, "data-question", question.id)
        # A tap comes before the fold is painted open. A search of the page opens it without one.
        dom.listen(fold.querySelector("summary"), "click", lambda _event: self._fill(question))
        dom.listen(fold, "toggle", lambda _event: self._fill(question))
        return fold

    def _fill(self, question: Question) -> None:
        if question.id in self._filled:
            return
        self._filled.append(question.id)
        fold = self._folds[question.id]
        for control in question.controls:
            parent = fold.querySelector(".fields")
            controls = [control]
            if isinstance(control, Bonus):
                parent = dom.make("div", "bonus", parent=parent)
                controls.append(control.amount)
            for each in controls:
                self._fields.append(field_for(each, self._draft, self._change))
                parent.append(self._fields[-1].element)
        if question.id == "cards":
            self._pack = PackEditor(fold.querySelector(".fields"), self._draft, self._change)
        if question.id == "values":
            self._offer_own_values(fold)
        self.refresh()

    def _offer_own_values(self, fold: "Element") -> None:
        section = dom.clone("own-values")
        suits, rank = section.querySelector(".suits"), section.querySelector(".of-rank")
        forms.add_options(rank, [(each, words.ranks_title(each)) for each in reversed(RANKS)])

        def add() -> None:
            cards = tuple(rank.value + suit for suit in suits.value)
            self._change(lambda: self._draft.single_out(cards))
            dom.focus(self._own_values[cards].element.querySelector(".less"))

        dialogs.on(section, ".add", add)
        fold.append(section)

    def _own_value(self, cards: tuple[str, ...]) -> Field:
        control = own_value(cards)
        field, button = field_for(control, self._draft, self._change), dom.clone("remove-value")
        field.element.append(button)

        def remove() -> None:
            self._change(lambda: control.write(self._draft, None))
            dom.focus(self._folds["values"].querySelector(".add"))

        label = _("{name}: remove", name=control.label(self._draft))
        dom.mark(dialogs.on(field.element, ".remove", remove), "aria-label", label)
        self._folds["values"].querySelector(".own-values").append(field.element)
        return field

    def _all_fields(self) -> list[Field]:
        return self._fields + list(self._own_values.values()) + (list(self._pack.fields.values()) if self._pack else [])

    def open_at(self, control_id: str) -> None:
        """Make sure that a control is on the page."""
        for question in QUESTIONS:
            if any(control.id == control_id for control in question.controls):
                self._fill(question)

    def mistyped(self) -> Obstacle | None:
        return next((Obstacle(says=f.mistake, control=f.control.id) for f in self._all_fields() if f.mistake), None)

    def drop_typing(self) -> None:
        for field in self._all_fields():
            field.drop_typing()

    def refresh(self) -> None:
        if not self._folds:
            return
        for question in QUESTIONS:
            dom.fill(self._folds[question.id], answer=question.summary(self._draft))
        self._folds["values"].hidden = self._draft.is_numbered
        if self._pack:
            self._pack.refresh()
        groups = self._draft.card_groups() if "values" in self._filled else []
        for cards in [cards for cards in self._own_values if cards not in groups]:
            self._own_values.pop(cards).element.remove()
        for cards in groups:
            if cards not in self._own_values:
                self._own_values[cards] = self._own_value(cards)
        for field in self._all_fields():
            field.refresh()
