"""Dragging a card to its place. A drag from a pile draws or takes as it starts, and goes on with the card in hand."""

from golf.browser import dom, guard
from golf.table.drawing.table import Table
from golf.table.gestures import spots
from golf.table.gestures.presses import Presses
from golf.table.input.actions import Actions
from golf.table.input.elements import spot_of
from golf.table.input.previews import Previews
from golf.table.presenter import Presenter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import DomEvent, Element


class _Grip:
    def __init__(self, source: "Element", event: "DomEvent") -> None:
        x, y, _ = dom.box(source)
        self.source, self.pointer = source.id, event.pointerId
        self.to_centre = (x - event.clientX, y - event.clientY)
        self.point = (event.clientX, event.clientY)
        self.is_dragging = False
        self.has_left = False  # until it has, letting go is only a clumsy tap


class Dragging:
    def __init__(self, table: Table, actions: Actions, presenter: Presenter, presses: Presses) -> None:
        self._actions, self._presenter, self._presses = actions, presenter, presses
        self._previews = Previews(table, presenter)
        self._felt, self._held = table.element, table.piles.held
        self._grip: _Grip | None = None
        self._is_lifted = False
        for place in (table.piles.deck, table.piles.discard, self._held):
            self._listen(place.element)
        presenter.settled.listen(self._on_rest)

    def _listen(self, source: "Element") -> None:
        dom.listen(source, "pointerdown", lambda event: self._on_press(source, event))
        dom.listen(source, "pointermove", self._on_move)
        dom.listen(source, "pointerup", self._on_drop)
        dom.listen(source, "lostpointercapture", self._on_lost)

    def _is_holding(self) -> bool:
        view = self._presenter.view
        return view.turn == view.seat and bool(view.held) and not view.seats[view.seat].bot

    def _can_drag(self, source: str) -> bool:
        presenter = self._presenter
        if source == spots.HELD:
            return self._is_holding() and bool(presenter.invitation or not presenter.driver.has_panel)
        return bool(presenter.invitation) and presenter.view.phase == "draw"

    def _on_press(self, source: "Element", event: "DomEvent") -> None:
        if not event.isPrimary or event.button or not self._can_drag(source.id):
            return
        try:
            guard.call_on(source, "setPointerCapture", event.pointerId)
        except guard.BrowserError:
            return
        self._grip = _Grip(source, event)

    def _on_move(self, event: "DomEvent") -> None:
        grip = self._grip
        if not grip or grip.pointer != event.pointerId:
            return
        grip.point = (event.clientX, event.clientY)
        if not grip.is_dragging:
            if not self._presses.drags(grip.pointer, *grip.point):
                return
            grip.is_dragging = self._is_lifted = True
            self._held.element.classList.add("dragged")
            dom.mark(self._felt, "data-dragging", True)
            if grip.source != spots.HELD and self._can_drag(grip.source):
                self._actions.choose(grip.source, event.timeStamp)
        self._carry(grip)

    def _carry(self, grip: _Grip) -> None:
        (x, y), (across, down), (home_x, home_y, _) = grip.point, grip.to_centre, self._held.box()
        under = _under(grip)
        grip.has_left = grip.has_left or not under or under.id != grip.source
        self._held.card.style.setProperty("translate", f"{x + across - home_x}px {y + down - home_y}px")
        self._previews.show(under)

    def _on_drop(self, event: "DomEvent") -> None:
        grip = self._grip
        if not grip or grip.pointer != event.pointerId:
            return
        self._grip, under, spot = None, _under(grip), spots.FELT
        if grip.has_left and under:
            spot = spots.dropped(grip.source, spot_of(under) or spots.FELT, self._presenter.view, bool(self._held.code))
        if spot:
            self._actions.choose(spot, event.timeStamp, may_hurry=False)
        # A move starts from where the card was dropped, so it lies there until the table is next at rest.
        if not spot or self._presenter.invitation:
            self._put_down()

    def _on_lost(self, event: "DomEvent") -> None:
        if self._grip and self._grip.pointer == event.pointerId:
            self._grip = None
            self._put_down()

    def _on_rest(self) -> None:
        grip = self._grip
        if grip and grip.is_dragging and self._is_holding():
            self._carry(grip)
        elif self._is_lifted:
            self._grip = None
            self._put_down()

    def _put_down(self) -> None:
        if self._is_lifted:
            self._is_lifted = False
            self._held.element.classList.remove("dragged")
            dom.mark(self._felt, "data-dragging", False)
            self._held.card.style.removeProperty("translate")
            self._previews.show(None)


def _under(grip: _Grip) -> "Element | None":
    return next((element for element in dom.at_point(*grip.point) if element.matches("button")), None)
