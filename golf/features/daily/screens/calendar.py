"""A month of daily rounds. Each day so far is a button, which shows its result or offers its round."""

from golf.browser import dom
from golf.features.daily import months
from golf.features.daily.mode import FIRST_ROUND
from golf.features.daily.rounds import Rounds
from golf.text import formats
from golf.text.language import _
from golf.widgets import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.browser.web import DomEvent, Element


def _label(date: str, mark: str, is_begun: bool, today: str) -> str:
    day = formats.date(date, long=True)
    if mark:
        return _("{date}: beat Pro", date=day) if mark == "won" else _("{date}: played", date=day)
    if date == today:
        return _("{date}: today", date=day)
    return _("{date}: not finished", date=day) if is_begun else _("{date}: missed", date=day)


class Calendar:
    def __init__(self, element: "Element", choose: "Callable[[str], object]", on_turn: "Callable[[], object]") -> None:
        self._element, self._choose, self._on_turn = element, choose, on_turn
        self._days = element.querySelector(".days")
        self.month = ""
        self._earlier = dialogs.on(element, ".earlier", lambda: self._turn(-1))
        self._later = dialogs.on(element, ".later", lambda: self._turn(1))
        dom.listen(self._days, "click", self._on_click)
        element.querySelector(".weekdays").append(*[dom.make("span", "", day) for day in formats.weekdays()])

    def draw(self, attempts: Rounds, today: str, chosen: str) -> None:
        focused = dom.focused()
        focused_date = focused.getAttribute("data-date") if focused else None
        dates = list(attempts.by_date) + [today, FIRST_ROUND]
        self._earlier.disabled = self.month <= months.month_of(min(dates))
        self._later.disabled = self.month >= months.month_of(max(dates))
        dom.fill(self._element, month=formats.month(self.month))
        self._days.replaceChildren()
        for date in months.cells(self.month):
            result, day = attempts.result(date), date[8:].lstrip("0")
            is_button = date in attempts.by_date or date == today or FIRST_ROUND <= date < today
            cell = dom.make("button" if is_button else "span", "day", day, self._days)
            if is_button:
                mark = "" if not result else "won" if result.rival_scores and result.is_win else "played"
                dom.mark(cell, "data-date", date)
                dom.mark(cell, "data-mark", mark or None)
                dom.mark(cell, "aria-label", _label(date, mark, date in attempts.by_date, today))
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
