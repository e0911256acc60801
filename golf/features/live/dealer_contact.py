"""What a guest knows of whether its dealer is there, and how soon to call again."""

from golf.features.live.bulletin import Bulletin
from golf.features.live.protocol import Pace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_MOST_DOUBLINGS = 8


class DealerContact:
    def __init__(self, key: str, now: "Callable[[], float]") -> None:
        self.key, self._now = key, now
        self.latest: Bulletin | None = None  # of its passing ones, since this page opened
        self.has_left = False
        self.is_in_doubt = True  # that it is there, and that nothing has been missed
        self.is_owed_a_call = True
        self.tries = 0  # calls since it was last heard
        self._heard = now()
        self._asked: float | None = None  # when the first call that is still unanswered was sent

    @property
    def silent_for(self) -> float:
        return self._now() - self._heard

    @property
    def owes_an_answer(self) -> bool:
        return self._asked is not None or not self.latest

    def is_away(self, pace: Pace) -> bool:
        is_unanswered = self._asked is not None and self._now() - self._asked > pace.unanswered_after
        return self.has_left or is_unanswered or self.silent_for > pace.gone_after

    def begin_term(self, key: str) -> None:
        if key != self.key:
            self.has_left = False
            self.restart_clock()
        self.key, self.latest, self.tries = key, None, 0

    def hear(self, bulletin: Bulletin) -> None:
        self.latest, self.has_left, self.is_in_doubt, self.tries = bulletin, bulletin.leaves, False, 0
        self.restart_clock()

    def restart_clock(self) -> None:
        self._heard, self._asked = self._now(), None

    def call_soon(self) -> None:
        self.is_owed_a_call, self.tries = True, 0

    def note_call(self, wants_an_answer: bool) -> None:
        self.is_owed_a_call, self.tries = False, min(self.tries + 1, _MOST_DOUBLINGS)
        if wants_an_answer and self._asked is None:
            self._asked = self._now()

    def between_tries(self, pace: Pace) -> float:
        return min(pace.heartbeat, pace.first_retry << (self.tries - 1)) if self.tries else pace.soonest_retry
