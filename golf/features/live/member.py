"""What a dealer and a guest have in common. Neither has a clock, a timer or a socket: each is told the time."""

from golf.engine import jsontext
from golf.engine.view import View
from golf.features.live import protocol
from golf.features.live.channel import RoomChannel
from golf.features.live.handover import OtherDealers
from golf.features.live.protocol import Call, OtherVersion, Pace
from golf.features.live.roster import Roster
from golf.features.live.transcript import Transcript
from golf.signals import Signal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol, TypeAlias

    from golf.engine.rules import Json
    from golf.engine.steps import Steps
    from golf.features.live.bulletin import Bulletin
    from golf.features.live.roster import Presence
    from golf.table.drivers.driver import Action, Update

    Keep: TypeAlias = Callable[[Json], object]

    class Surroundings(Protocol):
        def now(self) -> float:
            """In milliseconds."""

        def timestamp(self) -> str: ...
        def random_text(self) -> str: ...
        def parse_json(self, text: str) -> Any: ...
        def is_hidden(self) -> bool: ...


class MemberSignals:
    """They outlast a change of role."""

    def __init__(self) -> None:
        self.updated: Signal[[dict[int, Update]]] = Signal()  # by seat. It may be shown once the member has ticked
        self.reacted: Signal[[int, str]] = Signal()  # a seat, and its reaction
        self.changes_role: Signal[[Json]] = Signal()  # the data of the member that this device is to become


class Member:
    """`keep` is given `data()` before anything is sent, so that a restart at any instant loses nothing."""

    def __init__(
        self, data: "Json", channel: RoomChannel, device: "Surroundings", keep: "Keep", signals: MemberSignals
    ) -> None:
        self._channel, self._device, self._keep, self._signals = channel, device, keep, signals
        self.key = channel.key
        self.roster: Roster | None = None
        self.views: dict[int, View] = {}  # by seat, for each that this device shows
        self.transcripts = [Transcript(**each) for each in data.get("transcripts", [])]  # of the last two games
        self.pending = ""  # the action that the dealer has yet to answer
        self.peeks: list[list[int]] = []  # the seat and slot of each that the player is yet to be shown
        self.has_left = False
        self._count: int = data.get("count", 0)  # of this device's calls
        self._other_dealers = OtherDealers(data.get("trusted", []))
        self._last_activity = device.now()  # when a person last did something at this table
        self._sent = -1e15

    @property
    def seats(self) -> list[int]:
        return self.roster.seats_of(self.key) if self.roster else []

    @property
    def view(self) -> View | None:
        """That of this device's player to move, or else of its first."""
        first = self.views[min(self.views)] if self.views else None
        return self.views[first.turn] if first and first.turn is not None and first.turn in self.views else first

    @property
    def is_watching(self) -> bool:
        return False

    @property
    def is_slowed(self) -> bool:
        """Whether the relays ration what this device sends, or one that it waits for."""
        raise NotImplementedError

    @property
    def is_idle(self) -> bool:
        """An idle table sends nothing at all."""
        return self._device.now() - self._last_activity >= protocol.IDLE_AFTER

    def is_invited(self, view: View) -> bool:
        roster = self.roster
        if not roster or roster.closed or roster.heir or view.seat not in self.seats or self.pending:
            return False
        return view.seat not in roster.ready if view.turn is None else view.turn == view.seat

    def presence(self) -> "list[Presence]":
        """By seat."""
        if not self.roster:
            return []
        presence, can_tell = list(self.roster.presence), self._can_tell_who_is_here()
        for seat, key in enumerate(self.roster.keys):
            if key != self.key and presence[seat] == "here" and not can_tell:
                presence[seat] = "unknown"
        return presence

    def hear_call(self, sender: str, call: Call, is_stored: bool) -> None:
        raise NotImplementedError

    def hear_bulletin(self, bulletin: "Bulletin") -> None:
        """Raises Malformed, and then nothing has changed."""
        raise NotImplementedError

    def hear_other_version(self, sender: str, other: OtherVersion, is_dealers: bool) -> None:
        raise NotImplementedError

    def act(self, action: "Action") -> None:
        raise NotImplementedError

    def react(self, reaction: str) -> None:
        raise NotImplementedError

    def seat_people(self, names: list[str]) -> None:
        """Correct the names of the people at this device, or add to them."""
        raise NotImplementedError

    def tick(self) -> None:
        """Send whatever has come due. Call this a few times a second, and after doing anything to the member."""
        raise NotImplementedError

    def has_work(self) -> bool:
        raise NotImplementedError

    def work(self, has_weights: bool) -> "Steps[None]":
        """Whatever must follow a message or an action, and may take a while."""
        raise NotImplementedError

    def catch_up(self) -> None:
        """A relay has been reached: messages may have been missed either way."""
        raise NotImplementedError

    def note_activity(self) -> None:
        """A person is at this device."""
        was_idle, self._last_activity = self.is_idle, self._device.now()
        if was_idle:
            self.catch_up()

    def forget_peeks(self) -> None:
        self.peeks = []
        self._keep(self.data())

    def say_goodbye(self) -> None:
        """The page is closing, perhaps only to reload."""
        raise NotImplementedError

    def leave(self, for_good: bool) -> None:
        raise NotImplementedError

    def record(self) -> "Json":
        """The game, as far as this device may know it."""
        return self.transcripts[-1].record()

    def data(self) -> "Json":
        raise NotImplementedError

    @property
    def _pace(self) -> Pace:
        return protocol.SLOW if self.is_slowed else protocol.USUAL

    def _can_tell_who_is_here(self) -> bool:
        return self._channel.is_working and not self.is_idle

    def _note_whose_guest(self, sender: str, call: Call) -> None:
        if self.roster and sender in self.roster.keys:
            self._other_dealers.trust([call.dealer])

    def _become(self, data: "Json") -> None:
        self._signals.changes_role.send(dict(data, count=self._count, trusted=self._other_dealers.trusted))

    def _show(self, seen: "dict[int, Update]") -> None:
        self.views = {seat: update.view for seat, update in seen.items()}
        self._signals.updated.send(seen)

    def _send(self, message: "Json", audiences: list[list[str]] | None) -> None:
        self._sent = self._device.now()
        self._keep(self.data())
        self._channel.send(jsontext.dumps(message), "roster" in message, audiences)
