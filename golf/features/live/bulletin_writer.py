"""What a dealer owes the other devices, when that is due, and the messages that carry it."""

from golf.engine import jsontext
from golf.engine.game import Game
from golf.features.live import updates
from golf.features.live.attendance import Attendance
from golf.features.live.channel import RoomChannel
from golf.features.live.protocol import MOST_ASKING, MOST_UPDATES_A_MESSAGE, VERSION
from golf.features.live.roster import Roster
from golf.features.live.transcript import Transcript
from golf.relays.envelopes import LONGEST_TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.engine.rules import Json

# Messages that carry no move come from an allowance that refills.
_ALLOWANCE, _REFILL_MS = 10, 4000
_MOST_UPDATES = 48  # beyond which one whole view is kinder to the relays
_GATHERING_MS = 1200  # for which news of who is ready waits, to travel together
_ROOM_FOR_THE_REST, _LEAST_ROOM_FOR_HOLES = 1500, 3000  # bytes


class BulletinWriter:
    def __init__(
        self, data: "Json", roster: Roster, attendance: Attendance, channel: RoomChannel, now: "Callable[[], float]"
    ) -> None:
        self._roster, self._attendance, self._channel, self._now = roster, attendance, channel, now
        self.number: int = data.get("number", 0)  # of the last update
        self.serial: int = data.get("serial", 0)  # of the last message
        self.owes_whole_view = False
        self._updates: list[tuple[Json, list[Json]]] = []  # what everyone saw, and each seat's secrets
        self._holes: list[tuple[int, int]] = []  # a game, and the first hole wanted
        self._reactions: list[tuple[int, str]] = []
        self._due: float | None = None
        self._allowance_full_at = 0.0
        self._roster_text = self._lasting_text = ""  # as it last was, and as it was last stored
        self._is_unstored = False

    def owe(self, within_ms: float = 0) -> None:
        at = self._now() + within_ms
        self._due = at if self._due is None else min(at, self._due)

    def note_roster(self) -> bool:
        """Whether it has changed. If so, it is owed."""
        before, self._roster_text = self._roster_text, self._roster.text()
        if before != self._roster_text:
            self._is_unstored = True
            self.owe(_GATHERING_MS if self._roster.ready else 0)
        return before != self._roster_text

    def add_update(self, game: Game, move: str) -> None:
        self.number += 1
        if len(self._updates) == _MOST_UPDATES:
            self._updates, self.owes_whole_view = [], True
        self._updates.append((updates.public_part(game, move), updates.secrets(game)))

    def add_holes(self, game: int, first: int) -> None:
        if (game, first) not in self._holes:
            self._holes = self._holes[-MOST_ASKING:] + [(game, first)]
        self.owe()

    def add_reaction(self, seat: int, reaction: str) -> None:
        self._reactions = [each for each in self._reactions if each[0] != seat] + [(seat, reaction)]
        self.owe()

    def start_afresh(self) -> None:
        """The seats may be others."""
        self._updates, self._reactions = [], []

    def take_turn(self) -> bool:
        """Whether a message is to go now. One with no move in it draws on the allowance."""
        now = self._now()
        if self._updates:
            return True
        if self._due is None or now < max(self._due, self._allowance_full_at - (_ALLOWANCE - 1) * _REFILL_MS):
            return False
        self._allowance_full_at = max(now, self._allowance_full_at) + _REFILL_MS
        return True

    def passing(self, fields: "Json", game: Game | None, transcripts: list[Transcript]) -> "Json":
        """One message for all: the roster, these fields, and as much of what is owed as a relay has room for."""
        roster, client = self._roster, self._channel.client
        self.serial += 1
        self.note_roster()
        message: Json = dict(self._heading(), **fields)
        message.update(
            roll=self._attendance.roll(self._now()), hears=client.hearing(), is_slowed=client.state == "slow"
        )
        parts = self._take_updates(_room_beside(message), game)
        message.update(updates=[each[0] for each in parts], reactions=self._reactions, sealed={})
        message["number"] -= len(self._updates)
        for key in roster.guests if parts and roster.rules.has_private_cards else ():
            own = [[each[1][seat] for seat in roster.seats_of(key)] for each in parts]
            message["sealed"][key] = self._channel.envelopes.seal(key, jsontext.dumps(own))
        if self._holes and not self._updates and (not parts or _room_beside(message) >= _LEAST_ROOM_FOR_HOLES):
            wanted, first = self._holes.pop(0)
            room = _room_beside(message)
            message["excerpts"] = [each.excerpt(first, room) for each in transcripts if each.game == wanted]
        self._reactions, self._due = [], self._now() if self._holes or self.owes_whole_view else None
        return message

    def _take_updates(self, room: int, game: Game | None) -> "list[tuple[Json, list[Json]]]":
        parts: list[tuple[Json, list[Json]]] = []
        while self._updates and len(parts) < MOST_UPDATES_A_MESSAGE:
            public, secrets = self._updates[0]
            room -= _size(public) + 2 * _size(secrets)  # sealing makes text longer
            if room < 0 and parts:
                break
            parts.append(self._updates.pop(0))
        if not parts:
            if self.owes_whole_view and game:
                parts = [(updates.public_part(game, "", is_whole=True), updates.secrets(game))]
            self.owes_whole_view = False
        return parts

    def store(self, transcripts: list[Transcript]) -> None:
        """The roster and the last holes, if they have changed in a way that should outlast the page."""
        lasting = self._roster.text(only_lasting=True) if self._is_unstored else self._lasting_text
        self._is_unstored = False
        if lasting != self._lasting_text:
            self._lasting_text, message = lasting, self._heading()
            for transcript in transcripts[::-1]:
                message["excerpts"] += transcript.last_excerpts(_room_beside(message))
            self._channel.store(jsontext.dumps(message))

    def _heading(self) -> "Json":
        return {
            "v": VERSION,
            "serial": self.serial,
            "number": self.number,
            "roster": self._roster.data(),
            "devices": self._attendance.devices(self._roster.guests),
            "excerpts": [],
        }


def _size(data: object) -> int:
    return len(jsontext.dumps(data).encode())


def _room_beside(message: "Json") -> int:
    return LONGEST_TEXT - _ROOM_FOR_THE_REST - _size(message)
