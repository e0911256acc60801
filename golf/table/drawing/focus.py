"""A keyboard player's focus, which is never lost and moves with the arrows."""

from golf.browser import dom
from golf.table.drawing.table import Table
from golf.widgets import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element

SIDEWAYS_COST = 2.5  # an arrow prefers what lies straight ahead to what is nearer but off to one side


class Focus:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._keyboard_in_use = False
        self._placed: Element | None = None

    def use_keyboard(self, is_in_use: bool) -> None:
        self._keyboard_in_use = is_in_use
        dom.mark(self._table.element, "data-keyboard", is_in_use)

    def was_placed_on(self, element: "Element") -> bool:
        """Whether the table put the focus there, and not the player."""
        return element == self._placed

    def step(self, across: int, down: int) -> None:
        """Move the focus to the nearest card or button in that direction."""
        current = dom.focused()
        if not current:
            self.keep()
            return
        x, y, _ = dom.box(current)
        nearest: tuple[float, Element] | None = None
        for button in self._table.element.querySelectorAll("button:not([inert] *)"):
            other_x, other_y, width = dom.box(button)
            ahead = (other_x - x) * across + (other_y - y) * down
            distance = ahead + SIDEWAYS_COST * abs((other_x - x) * down + (other_y - y) * across)
            if width and ahead > width / 4 and (not nearest or distance < nearest[0]):
                nearest = (distance, button)
        if nearest:
            dom.focus(nearest[1])

    def keep(self) -> None:
        """Bring the focus to a legal move, or at least off a button that has gone."""
        if not self._keyboard_in_use or dialogs.is_open():
            return
        table, current = self._table, dom.focused()
        lost = not current or not dom.box(current)[2]
        if table.targets and (lost or (current and current.matches(".place:not([data-legal])"))):
            self._place(table.targets[0][0])
        elif lost:
            self._place(dom.find("#home [data-slot]"))

    def scroll_home(self) -> None:
        """In large print the player may have scrolled up to the rivals. Its scrolling starts from the near edge."""
        if dom.root.getAttribute("data-text") == "large":
            dom.find("#room").scrollTop = 0

    def _place(self, element: "Element") -> None:
        self._placed = element
        dom.focus(element)
