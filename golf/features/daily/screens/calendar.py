"""A month of daily rounds. A day that was played is a button that shows its result."""

from golf.browser import dom
from golf.features.daily import months
from golf.features.daily.rounds import Rounds
from golf.widgets import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.browser.web import DomEvent, Element


class Calendar:
    def __init__(self, element: "Element", choose: "Callable[[str], object]", on_turn: "Callable[[], object]") -> None:
        self._element, self._choose, self._on_turn = element, choose, on_turn
        self._days = element.querySelector(".days")
        self.month = ""
        self._earlier = dialogs.on(element, ".earlier", lambda: self._turn(-1))
        self._later = dialogs.on(element, ".later", lambda: self._turn(1))
        dom.listen(self._days, "click", self._on_click)

    def draw(self, attempts: Rounds, today: str, chosen: str) -> None:
        focused = dom.focused()
        focused_date = focused.getAttribute("data-date") if focused else None
        dates = list(attempts.by_date) + [today]
        self._earlier.disabled = self.month <= months.month_of(min(dates))
        self._later.disabled = self.month >= months.month_of(max(dates))
        dom.fill(self._element, month=months.name(self.month))
        self._days.replaceChildren()
        for date in months.cells(self.month):
            result, day = attempts.result(date), date[8:].lstrip("0")
            is_button = date in attempts.by_date or date == today
            cell = dom.make("button" if is_button else "span", "day", day, self._days)
            if is_button:
                mark = "" if not result else "won" if result.rival_scores and result.is_win else "played"
                said = {"": "today" if date == today else "not finished", "won": "beat Pro", "played": "played"}[mark]
                dom.mark(cell, "data-date", date)
                dom.mark(cell, "data-mark", mark or None)
                dom.mark(cell, "aria-label", f"{day} {months.name(self.month)}: {said}")
                dom.mark(cell, "aria-pressed", "true" if date == chosen else "false")
                dom.mark(cell, "aria-current", "date" if date == today else None)
            if date == focused_date:
                dom.focus(cell)

    def _turn(self, by: int) -> None:
        self.month = months.after(self.month, by)
        self._on_turn()

    def _on_click(self, event: "DomEvent") -> None:
        day = event.target.closest("[data-date]")
        if day:
            self._choose(day.getAttribute("data-date") or "")
