"""What a device keeps of each live table that it is at, so that it can come back to it."""

from golf.engine import jsontext
from golf.engine.fields import Fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.rules import Json
    from golf.store.stores import Store

_ROOM, _TAB = "live:", "live-tab:"
_RESERVE = "live-reserve"  # space that is held for games to grow into, should the store fill up
FINISHED_KEPT = 5
RESERVED = 40_000  # characters
_LEAP = 100_000  # more messages than a game has


class Room(Fields):
    name: str
    fragment: str  # of its invitation
    own_secret: str  # this device's private key, made for this table alone
    is_dealer: bool
    entered: str = ""  # when
    state: "Json"  # a `Dealer`'s or a `Guest`'s data

    def is_finished(self) -> bool:
        """A game's book gets its seed with the last hole."""
        roster, books = self.state.get("roster"), self.state.get("books", [])
        if not roster:
            return False
        return bool(roster.get("closed")) or any(b["game"] == roster["game"] and b["seed"] is not None for b in books)


class Rooms:
    def __init__(self, store: "Store", tab: str) -> None:
        """`tab` is a name that no other tab has."""
        self._store, self._tab = store, tab
        self._unstored: dict[str, Room] = {}  # these last as long as the page

    def find(self, name: str) -> Room | None:
        if name in self._unstored:
            return self._unstored[name]
        return self._stored(name)

    def _stored(self, name: str) -> Room | None:
        try:
            return Room(**jsontext.loads(self._store.get(_ROOM + name) or ""))
        except (ValueError, TypeError):
            return None

    def enter(self, room: Room) -> None:
        """This tab takes the table over from any other. Only finished tables make room for it."""
        if not self._store.set(_TAB + room.name, self._tab):
            self._store.remove(_TAB + room.name)
        for name in self._finished(room)[:-FINISHED_KEPT]:
            self.forget(name)
        self._store.set(_RESERVE, " " * RESERVED)

    def _finished(self, apart_from: Room) -> list[str]:
        """The oldest first."""
        others = [self.find(key[len(_ROOM) :]) for key in self._store.keys(_ROOM) if key != _ROOM + apart_from.name]
        return [name for _, name in sorted([(o.entered, o.name) for o in others if o and o.is_finished()])]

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
            for counter in ("serial", "number") if room.is_dealer else ("count",):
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
