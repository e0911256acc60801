"""What a device keeps of each live table that it is at, so that it can come back to it."""

from golf.engine import jsontext
from golf.engine.fields import Fields
from golf.features.live.upgrade import upgraded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.rules import Json
    from golf.store.stores import Store

_ROOM, _TAB = "live:", "live-tab:"
_RESERVE = "live-reserve"  # space that is held for games to grow into, should the store fill up
FINISHED_KEPT = 5
RESERVED = 40_000  # characters
_LEAP = 100_000  # more messages than a game has


def game_id(room: str, game: int) -> str:
    return f"live-{room}-{game}"


class Room(Fields):
    name: str
    fragment: str  # of its invitation
    own_secret: str  # this device's private key, made for this table alone
    entered: str = ""  # when
    state: "Json"  # a `Dealer`'s or a `Guest`'s data

    @property
    def roster(self) -> "Json":
        roster: Json = self.state.get("roster") or {}
        return roster

    @property
    def is_dealers(self) -> bool:
        return "seed" in self.state

    @property
    def is_watchers(self) -> bool:
        return bool(self.state.get("wish", {}).get("watches"))

    def is_spent(self) -> bool:
        """This device has left for good or was sent away, so that its key is of no more use at the table."""
        return bool(self.state.get("has_left") or self.state.get("is_refused"))

    def is_finished(self) -> bool:
        """Whether there is nothing to go back to. A game's transcript gets its seed with the last hole."""
        roster, transcripts = self.roster, self.state.get("transcripts", [])
        if self.is_spent() or roster.get("closed") or self.is_watchers:
            return True
        ended = [each["game"] for each in transcripts if each["seed"] is not None]
        return bool(roster.get("has_begun")) and roster["game"] in ended

    def is_playing(self, game: str) -> bool:
        is_going_on = bool(self.roster.get("has_begun")) and not self.is_finished()
        return is_going_on and game == game_id(self.name, self.roster["game"])


class Rooms:
    def __init__(self, store: "Store", tab: str) -> None:
        """`tab` is a name that no other tab has."""
        self._store, self._tab = store, tab
        self._unstored: dict[str, Room] = {}  # these last as long as the page

    def find(self, name: str) -> Room | None:
        return self._unstored.get(name) or self._stored(name)

    def _stored(self, name: str) -> Room | None:
        try:
            room = Room(**jsontext.loads(self._store.get(_ROOM + name) or ""))
            room.state = upgraded(room.state)
        except (ValueError, TypeError, KeyError, AttributeError):
            return None
        return room

    def _all(self) -> list[Room]:
        """The oldest first."""
        names = {key[len(_ROOM) :] for key in self._store.keys(_ROOM)} | set(self._unstored)
        found = {name: room for name, room in [(name, self.find(name)) for name in names] if room}
        return [found[name] for _entered, name in sorted([(room.entered, name) for name, room in found.items()])]

    def unfinished(self) -> list[Room]:
        """The latest first."""
        return [room for room in self._all()[::-1] if not room.is_finished()]

    def enter(self, room: Room) -> None:
        """This tab takes the table over from any other. Only finished tables make room for it."""
        if not self._store.set(_TAB + room.name, self._tab):
            self._store.remove(_TAB + room.name)
        for name in self._finished(room)[:-FINISHED_KEPT]:
            self.forget(name)
        self._store.set(_RESERVE, " " * RESERVED)

    def _finished(self, apart_from: Room) -> list[str]:
        return [room.name for room in self._all() if room.name != apart_from.name and room.is_finished()]

    def is_ours(self, room: Room) -> bool:
        return self._store.get(_TAB + room.name) in (self._tab, None)

    def keep(self, room: Room) -> bool:
        while not self._write(room):
            if not self._make_space(room):
                if room.name not in self._unstored:
                    self._leap_ahead(room.name)
                self._unstored[room.name] = room
                return False
        self._unstored.pop(room.name, None)
        return True

    def _write(self, room: Room) -> bool:
        """In a full store, the reserve gives up just what the table grows by, and takes back what it shrinks by."""
        key, text = _ROOM + room.name, jsontext.dumps(dict(room.__dict__))
        growth = _size(key, text) - _size(key, self._store.get(key))
        if self._store.set(key, text):
            if growth < 0:
                self._add_to_reserve(-growth)
            return True
        return self._add_to_reserve(-growth) and self._store.set(key, text)

    def _add_to_reserve(self, characters: int) -> bool:
        held = len(self._store.get(_RESERVE) or "")
        wanted = min(RESERVED, max(0, held + characters))
        return wanted != held and self._store.set(_RESERVE, " " * wanted)

    def _make_space(self, room: Room) -> bool:
        if self._add_to_reserve(-RESERVED):  # a browser that counts space in some other way
            return True
        finished = self._finished(room)
        if finished:
            self.forget(finished[0])
        return bool(finished)

    def _leap_ahead(self, name: str) -> None:
        """The last copy that fitted stays. To be heeded later, its numbers must pass all that is sent from now on."""
        room = self._stored(name)
        if room:
            for counter in ("serial", "number", "count"):
                if counter in room.state:
                    room.state[counter] += _LEAP
            room.entered = ""  # which frees the space for the digits
            self._write(room)

    def forget(self, name: str) -> None:
        self._unstored.pop(name, None)
        self._store.remove(_ROOM + name)
        self._store.remove(_TAB + name)
        if not self._store.keys(_ROOM):
            self._store.remove(_RESERVE)


def _size(key: str, text: str | None) -> int:
    return 0 if text is None else len(key) + len(text)
