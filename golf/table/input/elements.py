"""Between the table's elements and the spots that `table/gestures` decides about."""

from golf.browser import dom
from golf.table.drawing.table import Table
from golf.table.gestures import spots

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element

CONTROLS = "button, label, summary, a, input, select"


def spot_of(element: "Element") -> str | None:
    """None for what is off the table, and for a control that does something other than play."""
    if not element.matches("#table, #table *") or element.closest("#panel"):
        return None
    control = element.closest(CONTROLS + ", #held")
    if not control:
        return spots.FELT
    seat, slot = control.closest("[data-seat]"), control.getAttribute("data-slot")
    if seat and slot:
        return spots.card(int(seat.getAttribute("data-seat") or 0), int(slot))
    return spots.named(control.id) or None


def seat_named_by(element: "Element") -> int | None:
    """The seat whose name plate or portrait this is. A held card may lie inside a plate, and is neither."""
    seat = element.closest("[data-seat]") if element.closest(".plate") and not element.closest("#held") else None
    return int(seat.getAttribute("data-seat") or 0) if seat else None


def seat_explained_by(element: "Element") -> int | None:
    """The seat whose bonus or penalty this is."""
    seat = element.closest("[data-seat]") if element.closest(".score-lines button") else None
    return int(seat.getAttribute("data-seat") or 0) if seat else None


def element_at(table: Table, spot: str) -> "Element | None":
    seat, slot = spots.seat_and_slot(spot)
    if seat >= 0:
        places = table.seats[seat].places
        return places[slot].element if slot < len(places) else None
    return dom.find("#" + (spots.PILE if spot == spots.TAKE else spot)) if spot else None
