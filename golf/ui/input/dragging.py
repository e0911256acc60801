"""While a person holds a card: previews of each swap, and dragging the card to its place."""

from golf.browser import dom, guard, tasks
from golf.engine.moves import Move
from golf.engine.scoring import hand_lines, total
from golf.play import words
from golf.ui.input.actions import Actions
from golf.ui.presenter import Presenter
from golf.ui.table.place import paint
from golf.ui.table.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import DomEvent, Element


class Dragging:
    def __init__(self, table: Table, actions: Actions, presenter: Presenter) -> None:
        self._table, self._actions, self._presenter = table, actions, presenter
        self._held = table.piles.held
        self._grip: tuple[float, float] | None = None
        dom.listen(table.element, "pointerover", self._on_hover)
        dom.listen(table.element, "focusin", lambda event: self._preview(event.target.closest(":focus-visible")))
        dom.listen(table.element, "focusout", lambda _: self._preview(None))
        dom.listen(self._held.element, "pointerdown", self._on_grip)
        dom.listen(self._held.element, "pointermove", self._on_drag)
        dom.listen(self._held.element, "pointerup", self._on_drop)
        dom.listen(self._held.element, "lostpointercapture", lambda _: self._let_go())

    def _on_hover(self, event: "DomEvent") -> None:
        if event.pointerType != "touch" and not self._grip:
            self._preview(event.target.closest("[data-slot]"))

    def _preview(self, element: "Element | None") -> None:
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
            dom.make("span", "outcome", "= " + words.number(total(hand_lines(view.rules, view.seat, hand))), ghost)

    def _on_grip(self, event: "DomEvent") -> None:
        if not self._held.code or not self._table.targets:
            return
        try:
            guard.call_on(self._held.element, "setPointerCapture", event.pointerId)
        except guard.BrowserError:
            return
        self._grip = (event.clientX, event.clientY)
        self._held.element.classList.add("dragged")

    def _on_drag(self, event: "DomEvent") -> None:
        if self._grip:
            x, y = self._grip
            self._held.card.style.setProperty("translate", f"{event.clientX - x}px {event.clientY - y}px")
            self._preview(_target_at(event))

    def _on_drop(self, event: "DomEvent") -> None:
        action = self._table.action_at(_target_at(event)) if self._grip else None
        if action:
            self._actions.take(action)
            # The swap starts from where the card was dropped, so it must lie there a moment longer.
            self._grip = None
            tasks.later(30, self._put_down)

    def _let_go(self) -> None:
        if self._grip:
            self._grip = None
            self._put_down()

    def _put_down(self) -> None:
        self._held.element.classList.remove("dragged")
        self._held.card.style.removeProperty("translate")
        self._preview(None)


def _target_at(event: "DomEvent") -> "Element | None":
    return next((e for e in dom.at_point(event.clientX, event.clientY) if e.matches(".place[data-legal]")), None)
