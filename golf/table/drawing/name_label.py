"""A name in a space that may be too narrow for it."""

from golf.browser import dom
from golf.text import names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element


def write_name(element: "Element", table: list[str], seat: int) -> "Element":
    """However little room it gets, what tells it from the other names at the table stays in sight."""
    pieces = names.pieces(table, seat)
    if len(pieces) == 1:
        element.textContent = pieces[0]
    else:
        label = dom.make("span", "name-pieces")
        label.append(*[dom.make("span", "", piece) for piece in pieces])
        element.replaceChildren(label)
    return element
