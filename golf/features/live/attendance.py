"""What a dealer knows of the other devices: when each was last heard, and which relays reach it."""

from golf.features.live.protocol import MOST_ASKING, Call, Pace


class _Visitor:
    def __init__(self, now: float) -> None:
        self.call: Call | None = None  # its latest
        self.since = now  # when it was last heard, or else when it could first have been
        self.is_here = False
        self.is_to_be_asked = False  # in the next message
        self.asked: float | None = None  # when, if it has yet to answer


class Attendance:
    def __init__(self) -> None:
        self._visitors: dict[str, _Visitor] = {}
        self._watchers: list[tuple[str, list[str]]] = []  # each one's key, and the relays that reach it

    def track(self, keys: list[str], now: float) -> None:
        """Those who have a seat or ask for one, and no others."""
        self._visitors = {key: self._visitors.get(key) or _Visitor(now) for key in keys}

    def last_call(self, key: str) -> Call | None:
        return self._visitors[key].call if key in self._visitors else None

    def hear(self, key: str, call: Call, is_here: bool, now: float) -> None:
        visitor = self._visitors[key] = _Visitor(now)
        visitor.call, visitor.is_here = call, is_here

    def hear_watcher(self, key: str, call: Call) -> None:
        self._watchers = [each for each in self._watchers if each[0] != key][-MOST_ASKING:] + [(key, call.hears)]

    def is_here(self, key: str) -> bool:
        return key in self._visitors and self._visitors[key].is_here

    def devices(self, guests: list[str]) -> int:
        """How many play at the table now, with the dealer's."""
        return 1 + len([key for key in guests if self.is_here(key)])

    def is_hidden(self, key: str) -> bool:
        call = self.last_call(key)
        return bool(call and call.is_hidden)

    def is_slowed(self) -> bool:
        return any(each.is_here and each.call and each.call.is_slowed for each in self._visitors.values())

    def call_roll(self, keys: list[str]) -> None:
        """These must answer at once, or count as away."""
        for key in keys:
            if key in self._visitors and self._visitors[key].asked is None:
                self._visitors[key].is_to_be_asked = True

    def is_in_doubt(self, key: str) -> bool:
        visitor = self._visitors.get(key)
        return bool(visitor and (visitor.is_to_be_asked or visitor.asked is not None))

    def roll(self, now: float) -> list[str]:
        """For the message that is about to go."""
        for visitor in self._visitors.values():
            if visitor.is_to_be_asked:
                visitor.is_to_be_asked, visitor.asked = False, now
        return [key for key, visitor in self._visitors.items() if visitor.asked is not None]

    def restart_clocks(self, now: float) -> None:
        """Nobody could have been heard until now."""
        for visitor in self._visitors.values():
            visitor.since, visitor.asked = now, None if visitor.asked is None else now

    def newly_gone(self, now: float, pace: Pace) -> list[str]:
        gone = []
        for key, visitor in self._visitors.items():
            is_silent = visitor.is_here and now - visitor.since > pace.gone_after
            if is_silent or (visitor.asked is not None and now - visitor.asked > pace.unanswered_after):
                visitor.is_here, visitor.asked = False, None
                gone.append(key)
        return gone

    def audiences(self) -> list[list[str]] | None:
        """None while someone who may be listening has not said where."""
        visitors = self._visitors.values()
        if any(each.asked is not None and not each.call for each in visitors):
            return None
        return [each.call.hears for each in visitors if each.call and each.is_here] + [
            each[1] for each in self._watchers
        ]
