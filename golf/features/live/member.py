"""What a dealer and a guest have in common. Neither has a clock, a timer or a socket: each is told the time."""

from golf.engine import jsontext
from golf.engine.view import View
from golf.features.live.finished_holes import FinishedHoles
from golf.features.live.protocol import GONE_AFTER, IDLE_AFTER, Roster
from golf.table.drivers.driver import Update

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol

    from golf.engine.rules import Json
    from golf.engine.steps import Steps
    from golf.features.live.protocol import Channel, Presence
    from golf.table.drivers.driver import Action

    class Surroundings(Protocol):
        def now(self) -> float:
            """In milliseconds."""

        def timestamp(self) -> str: ...
        def random_text(self) -> str: ...
        def parse_json(self, text: str) -> Any: ...


BETWEEN_PRECAUTIONS = 2000  # milliseconds


class Member:
    """`keep` is given `data()` before anything is sent, so that a restart at any instant loses nothing."""

    def __init__(self, channel: "Channel", device: "Surroundings", keep: "Callable[[Json], object]") -> None:
        self._channel, self._device, self._keep = channel, device, keep
        self.roster: Roster | None = None
        self.view: View | None = None
        self.books: list[FinishedHoles] = []  # of this game, and of the one before it
        self.news: list[Update] = []  # for the table to take
        self.reactions: list[tuple[int, str]] = []  # likewise, each with its seat
        self._stirred = device.now()  # when a person last did something at this table
        self._sent = 0.0
        self.pending = ""  # the action that the dealer has yet to answer

    @property
    def seat(self) -> int | None:
        return self.roster.seat_of(self._channel.key) if self.roster else None

    def is_invited(self, view: View) -> bool:
        roster = self.roster
        if not roster or roster.closed or self.seat != view.seat or self.pending:
            return False
        return view.seat not in roster.ready if view.turn is None else view.turn == view.seat

    def presence(self) -> "list[Presence]":
        """By seat."""
        return list(self.roster.presence) if self.roster else []

    def receive(self, sender: str, text: str) -> None:
        """Whatever is wrong with a message, it changes nothing and stops nothing."""
        raise NotImplementedError

    def act(self, action: "Action") -> None:
        raise NotImplementedError

    def react(self, reaction: str) -> None:
        raise NotImplementedError

    def tick(self) -> None:
        """Send whatever has come due. Call this a few times a second."""
        raise NotImplementedError

    def work(self) -> "Steps[None]":
        """Whatever must follow a message or an action, and may take a while."""
        yield

    def has_work(self) -> bool:
        return False

    def has_thinking_to_do(self) -> bool:
        return False

    def can_be_woken(self) -> bool:
        """For a wake that is only a precaution: not so soon after a message, nor at an idle table."""
        return self._device.now() - self._sent > BETWEEN_PRECAUTIONS and not self._is_idle()

    def wake(self) -> None:
        """A relay has been reached, or the player is back: messages may have been missed either way."""
        raise NotImplementedError

    def leave(self, for_good: bool) -> None:
        raise NotImplementedError

    def record(self) -> "Json":
        """The game, as far as this device may know it."""
        return self.books[-1].record()

    def data(self) -> "Json":
        raise NotImplementedError

    def _send(self, message: "Json") -> None:
        self._sent = self._device.now()
        self._keep(self.data())
        self._channel.send(jsontext.dumps(message))

    def _is_idle(self) -> bool:
        """An idle table sends nothing at all."""
        return self._device.now() - self._stirred >= IDLE_AFTER

    def _is_overdue(self, last_heard: float) -> bool:
        """Silence means that a device has gone, but only while heartbeats are due."""
        return min(self._device.now(), self._stirred + IDLE_AFTER) - last_heard > GONE_AFTER
