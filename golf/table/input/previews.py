"""While a person holds a card: what each swap would do."""

from golf.browser import dom
from golf.engine.moves import Move
from golf.engine.scoring import hand_lines, total
from golf.table.drawing.place import paint
from golf.table.drawing.table import Table
from golf.table.presenter import Presenter
from golf.text import formats

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import DomEvent, Element


class Previews:
    def __init__(self, table: Table, presenter: Presenter) -> None:
        self._table, self._presenter = table, presenter
        dom.listen(table.element, "pointerover", self._on_hover)
        dom.listen(table.element, "focusin", lambda event: self.show(event.target.closest(":focus-visible")))
        dom.listen(table.element, "focusout", lambda _: self.show(None))

    def _on_hover(self, event: "DomEvent") -> None:
        if event.pointerType != "touch":
            self.show(event.target.closest("[data-slot]"))

    def show(self, element: "Element | None") -> None:
        self._table.clear_preview()
        move = self._table.action_at(element)
        if not element or not isinstance(move, Move) or move.kind != "swap":
            return
        view = self._presenter.view
        hand = list(view.hands[view.seat])
        hand[move.slot] = view.held
        ghost = dom.make("span", "preview", parent=element)
        ghost.setAttribute("aria-hidden", "true")
        ghost.append(paint(dom.clone("card"), view.held))
        if not view.rules.swap_face_down:  # where what shows is no guide to a hand
            dom.make("span", "outcome", "= " + formats.number(total(hand_lines(view.rules, view.seat, hand))), ghost)
