"""What a dealer owes the other devices, and when the next message is due."""

from golf.engine import jsontext
from golf.engine.game import Game
from golf.features.live import updates
from golf.features.live.finished_holes import FinishedHoles
from golf.features.live.protocol import MOST_ASKING, MOST_UPDATES_A_MESSAGE
from golf.features.live.roster import Roster
from golf.relays.envelopes import LONGEST_TEXT, Envelopes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.rules import Json

# Messages that carry no move come from an allowance that refills.
_ALLOWANCE, _REFILL_MS = 10, 4000
_MOST_UPDATES = 48  # beyond which one whole view is kinder to the relays
_ROOM_FOR_THE_REST, _LEAST_ROOM_FOR_HOLES = 1500, 3000  # bytes


def size(data: object) -> int:
    return len(jsontext.dumps(data).encode())


def room_beside(message: "Json") -> int:
    return LONGEST_TEXT - _ROOM_FOR_THE_REST - size(message)


class Backlog:
    def __init__(self) -> None:
        self.updates: list[tuple[Json, list[Json]]] = []  # what everyone saw, and each seat's secrets
        self.owes_whole_view = False
        self._holes: list[tuple[int, int]] = []  # a game, and the first hole wanted
        self._reactions: list[tuple[int, str]] = []
        self._due: float | None = None
        self._allowance_full_at = 0.0

    def owe(self, at: float) -> None:
        self._due = at if self._due is None else min(at, self._due)

    def add_update(self, game: Game, move: str) -> None:
        if len(self.updates) == _MOST_UPDATES:
            self.updates, self.owes_whole_view = [], True
        self.updates.append((updates.public_part(game, move), updates.secrets(game)))

    def add_holes(self, game: int, first: int) -> None:
        if (game, first) not in self._holes:
            self._holes = self._holes[-MOST_ASKING:] + [(game, first)]

    def add_reaction(self, seat: int, reaction: str) -> None:
        self._reactions = [each for each in self._reactions if each[0] != seat] + [(seat, reaction)]

    def start_afresh(self) -> None:
        """The seats may be others."""
        self.updates, self._reactions = [], []

    def draws_on_allowance(self, now: float) -> bool:
        """Whether a message with no move in it is to go now."""
        if self._due is None or now < max(self._due, self._allowance_full_at - (_ALLOWANCE - 1) * _REFILL_MS):
            return False
        self._allowance_full_at = max(now, self._allowance_full_at) + _REFILL_MS
        return True

    def fill(
        self,
        message: "Json",
        roster: Roster,
        game: Game | None,
        books: list[FinishedHoles],
        envelopes: Envelopes,
        now: float,
    ) -> None:
        """Put into a message as much as a relay has room for."""
        room = room_beside(message)
        parts: list[tuple[Json, list[Json]]] = []
        while self.updates and len(parts) < MOST_UPDATES_A_MESSAGE:
            public, secrets = self.updates[0]
            room -= size(public) + 2 * size(secrets)  # sealing makes text longer
            if room < 0 and parts:
                break
            parts.append(self.updates.pop(0))
        if not parts:
            if self.owes_whole_view and game:
                parts = [(updates.public_part(game, "", is_whole=True), updates.secrets(game))]
            self.owes_whole_view = False
        message.update(updates=[each[0] for each in parts], reactions=self._reactions, sealed={}, pages=[])
        for key in roster.guests if parts and roster.rules.has_private_cards else ():
            own = [[each[1][seat] for seat in roster.seats_of(key)] for each in parts]
            message["sealed"][key] = envelopes.seal(key, jsontext.dumps(own))
        if self._holes and not self.updates:
            self._add_pages(message, books)
        self._reactions, self._due = [], now if self._holes or self.owes_whole_view else None

    def _add_pages(self, message: "Json", books: list[FinishedHoles]) -> None:
        room = room_beside(message)
        if room >= _LEAST_ROOM_FOR_HOLES or not message["updates"]:
            game, first = self._holes.pop(0)
            message["pages"] = [book.pages(first, room) for book in books if book.game == game]
