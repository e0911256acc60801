"""What a dealer and a guest have in common. Neither has a clock, a timer or a socket: each is told the time."""

from golf.engine import jsontext
from golf.engine.view import View
from golf.features.live import protocol
from golf.features.live.channel import RoomChannel
from golf.features.live.finished_holes import FinishedHoles
from golf.features.live.protocol import Call, OtherVersion, Pace
from golf.features.live.roster import Roster
from golf.table.drivers.driver import Update

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol

    from golf.engine.rules import Json
    from golf.engine.steps import Steps
    from golf.features.live.bulletin import Bulletin
    from golf.features.live.roster import Presence
    from golf.table.drivers.driver import Action

    class Surroundings(Protocol):
        def now(self) -> float:
            """In milliseconds."""

        def timestamp(self) -> str: ...
        def random_text(self) -> str: ...
        def parse_json(self, text: str) -> Any: ...
        def is_hidden(self) -> bool: ...


class Member:
    """`keep` is given `data()` before anything is sent, so that a restart at any instant loses nothing."""

    def __init__(
        self, data: "Json", channel: RoomChannel, device: "Surroundings", keep: "Callable[[Json], object]"
    ) -> None:
        self._channel, self._device, self._keep = channel, device, keep
        self.key = channel.key
        self.roster: Roster | None = None
        self.views: dict[int, View] = {}  # by seat, for each that this device shows
        self.books = [
            FinishedHoles.from_data(book) for book in data.get("books", [])
        ]  # of this game and the one before
        self.news: list[dict[int, Update]] = []  # for the table to take
        self.reactions: list[tuple[int, str]] = []  # likewise, each with its seat
        self.pending = ""  # the action that the dealer has yet to answer
        self.peeks: list[list[int]] = []  # the seat and slot of each that the player is yet to be shown
        self.successor: Json | None = None  # the data of the member that this device is to become
        self.has_left = False
        self._count: int = data.get("count", 0)  # of this device's calls
        self._vouched: list[str] = []  # the dealers that seated devices follow
        self._stirred = device.now()  # when a person last did something at this table
        self._sent = -1e15
        self._stored = ""  # stands for what this device's stored event says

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
        return self._channel.client.state == "slow"

    @property
    def is_idle(self) -> bool:
        """An idle table sends nothing at all."""
        return self._device.now() - self._stirred >= protocol.IDLE_AFTER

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

    def work(self) -> "Steps[None]":
        """Whatever must follow a message or an action, and may take a while."""
        raise NotImplementedError

    def wake(self) -> None:
        """A relay has been reached: messages may have been missed either way."""
        raise NotImplementedError

    def stir(self) -> None:
        """A person is at this device."""
        was_idle, self._stirred = self.is_idle, self._device.now()
        if was_idle:
            self.wake()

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
        return self.books[-1].record()

    def data(self) -> "Json":
        raise NotImplementedError

    @property
    def _pace(self) -> Pace:
        return protocol.SLOW if self.is_slowed else protocol.USUAL

    def _can_tell_who_is_here(self) -> bool:
        return self._channel.is_working and not self.is_idle

    def _note_vouching(self, sender: str, call: Call) -> None:
        if self.roster and sender in self.roster.keys and call.dealer not in self._vouched:
            self._vouched = self._vouched[-protocol.MOST_REFUSED :] + [call.dealer]

    def _may_deal(self, key: str) -> bool:
        """Before the start anyone with the link could have a seat. After it, only a player can take the deck."""
        roster = self.roster
        return not roster or (
            key not in roster.refused and (not roster.has_begun or key in roster.keys + self._vouched)
        )

    def _send(self, message: "Json", audiences: list[list[str]] | None) -> None:
        self._sent = self._device.now()
        self._keep(self.data())
        self._channel.send(jsontext.dumps(message), "roster" in message, audiences)
