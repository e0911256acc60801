"""Another try at one decision. The table stays as it is, and each answer is judged."""

from golf.engine.moves import Move
from golf.engine.seats import home_seat
from golf.engine.view import View
from golf.table.drivers.driver import Driver, Update

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.table.drivers.driver import Action


class RetryDriver(Driver):
    has_panel = shows_known = is_one_persons = True

    def __init__(self, view: View, judge: "Callable[[Move], object]", rules_name: str = "") -> None:
        super().__init__()
        self._view, self._judge, self.rules_name = view, judge, rules_name
        self.near_seat = home_seat(view.seats) if view.seats[view.seat].bot else view.seat

    def submit(self, seat: int, action: "Action") -> None:
        if seat == self._view.seat and isinstance(action, Move) and action in self._view.moves():
            self._judge(action)

    def _first_update(self) -> Update:
        return Update(view=self._view, invites=True)
